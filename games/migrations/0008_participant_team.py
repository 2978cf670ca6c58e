from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0007_game_called")]

    operations = [
        migrations.AddField(
            model_name="participant",
            name="team",
            field=models.PositiveSmallIntegerField(help_text="its number at the table", null=True),
        ),
    ]
