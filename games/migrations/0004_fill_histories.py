from django.apps.registry import Apps
from django.db import migrations

# In SQL, since a large site has millions of seats.
ENTRIES = """
INSERT INTO games_historyentry (player_id, game_id, variant, public, finished, place, captures)
SELECT COALESCE(player.merged_into_id, player.id), game.id, game.variant, game.public, game.finished,
    CASE WHEN COUNT(*) = 1 AND NOT game.abandoned THEN MIN(seat.place) END, MIN(seat.captures)
FROM games_participant seat
JOIN games_game game ON game.id = seat.game_id
JOIN accounts_player player ON player.id = seat.player_id
WHERE game.finished IS NOT NULL
GROUP BY game.id, COALESCE(player.merged_into_id, player.id)
"""
CAREERS = """
INSERT INTO games_career (player_id, variant, games, wins, captures, public_games, private_games)
SELECT player_id, variant, COUNT(place),
    SUM(CASE WHEN place = 1 THEN 1 ELSE 0 END),
    SUM(CASE WHEN place IS NULL THEN 0 ELSE captures END),
    SUM(CASE WHEN public THEN 1 ELSE 0 END),
    SUM(CASE WHEN public THEN 0 ELSE 1 END)
FROM games_historyentry
GROUP BY player_id, variant
"""


def find_opponents(apps: Apps, schema_editor: object) -> None:
    seats = apps.get_model("games", "Participant").objects
    for rating in apps.get_model("games", "Rating").objects.all():
        met = seats.filter(game__in=rating.changes.values("participant__game"))
        others = met.exclude(player=rating.player_id).order_by("player_id")
        rating.opponents = list(others.values_list("player_id", flat=True).distinct()[:3])
        rating.listed = rating.games >= 10 and len(rating.opponents) == 3
        rating.save(update_fields=["opponents", "listed"])


class Migration(migrations.Migration):
    dependencies = [("games", "0003_histories_and_rating_rules")]

    operations = [
        migrations.RunSQL(
            [ENTRIES, CAREERS], ["DELETE FROM games_career", "DELETE FROM games_historyentry"]
        ),
        migrations.RunPython(find_opponents, migrations.RunPython.noop),
    ]
