import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_users"),
        ("games", "0002_ratings_and_reviews"),
        ("lobby", "0003_report_name"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="expired",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="turns missed in this game"
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="kept_wins",
            field=models.JSONField(default=dict, help_text="of players who have left, by id"),
        ),
        migrations.AddField(
            model_name="table",
            name="size",
            field=models.PositiveSmallIntegerField(
                help_text="the seats that the host chose, while a game uses fewer", null=True
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="local_name",
            field=models.CharField(blank=True, max_length=240),
        ),
        migrations.CreateModel(
            name="EndedChallenge",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("outcome", models.CharField(max_length=10)),
                ("url", models.CharField(blank=True, max_length=50)),
                ("created", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "challenger",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LostSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table_code", models.CharField(max_length=12)),
                ("reason", models.CharField(max_length=20)),
                ("created", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lost_seats",
                        to="accounts.player",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="lobby.seat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "table_code"), name="lost_once")
                ],
            },
        ),
    ]
