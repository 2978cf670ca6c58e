from django.db import migrations, models

from games.rules import Position


def note_captures(apps, schema_editor):
    """Finished games have had theirs counted, so only running games need them."""
    for game in apps.get_model("games", "Game").objects.filter(finished=None):
        before = game.start
        for action in game.actions.exclude(action="roll").order_by("seq"):
            if action.action == "move":
                moves = Position.parse(before).moves(action.roll)
                action.captures = next(m.captures for m in moves if m.origin == action.origin)
                if action.captures is not None:
                    action.save(update_fields=["captures"])
            before = action.position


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
