from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_room_for_six_and_colours")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="called",
            field=models.BooleanField(
                default=False, help_text="stopped early, and placed by standing"
            ),
        ),
    ]
