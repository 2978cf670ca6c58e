from django.apps.registry import Apps
from django.db import migrations, models


def name_the_reported(apps: Apps, schema_editor: object) -> None:
    """Today's name is the nearest that is known to the one at the time."""
    players = apps.get_model("accounts", "Player").objects.filter(pk=models.OuterRef("player"))
    apps.get_model("lobby", "Report").objects.update(name=models.Subquery(players.values("name")))


class Migration(migrations.Migration):
    dependencies = [("lobby", "0002_process_trouble")]

    operations = [
        migrations.AddField(
            model_name="report",
            name="name",
            field=models.TextField(blank=True, help_text="the player's, when they were reported"),
        ),
        migrations.RunPython(name_the_reported, migrations.RunPython.noop),
    ]
