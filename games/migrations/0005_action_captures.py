from django.apps.registry import Apps
from django.db import migrations, models


def note_captures(apps: Apps, schema_editor: object) -> None:
    """Finished games have had theirs counted, so only running games need them.

    Only a capture adds to another seat's yard, which position text shows as `x`.
    """
    for game in apps.get_model("games", "Game").objects.filter(finished=None):
        before = yards(game.start)
        for action in game.actions.exclude(action="roll").order_by("seq"):
            after = yards(action.position)
            for seat, (then, now) in enumerate(zip(before, after, strict=False)):
                if now > then:
                    game.actions.filter(pk=action.pk).update(captures=seat)
            before = after


def yards(position: str) -> list[int]:
    return [pieces.count("x") for pieces in position.partition(" ")[2].split(" ")[0].split("/")]


class Migration(migrations.Migration):
    dependencies = [("games", "0004_fill_histories")]

    operations = [
        migrations.AddField(
            model_name="action",
            name="captures",
            field=models.PositiveSmallIntegerField(null=True, help_text="the victim's seat"),
        ),
        migrations.RunPython(note_captures, migrations.RunPython.noop),
    ]
