"""What must hold after any faults. Given the database and `Notes`, each yields what is wrong."""

from collections import defaultdict
from itertools import pairwise

from games import dice
from games.rules import Position

TIME_LIMIT_SECONDS = 60


def no_action_was_lost_or_doubled(sql, notes):
    logs = _logs(sql)
    for lost in notes.states.keys() - {game.key for game, _ in logs}:
        yield f"game {lost} is gone"
    for game, actions in logs:
        if [each.seq for each in actions] != list(range(1, len(actions) + 1)):
            yield f"game {game.key} has a gap in its log"
        stored = {(0, game.start, None), *((a.seq, a.position, a.pending) for a in actions)}
        for seen in notes.states[game.key]:
            for seq, *_ in set(seen) - stored:
                yield f"game {game.key}: the state seen at {seq} is not the stored one"
            if any(after[0] < before[0] for before, after in pairwise(seen)):
                yield f"game {game.key}: a player saw it go backwards"
        for each in actions:
            played = each.by == "player" and each.action != "resign"
            if played and (each.seq, each.seat, each.origin) not in notes.asked[game.key]:
                yield f"game {game.key}: nobody asked for action {each.seq}"


def no_roll_changed(sql, notes):
    for game, actions in _logs(sql):
        if notes.commitments[game.key] != {dice.commitment(game.server_seed)}:
            yield f"game {game.key}: the seed is not the promised one"
        faces = Position.parse(game.start).faces
        for n, each in enumerate(each for each in actions if each.action in ("roll", "pass")):
            if each.roll != dice.roll(game.server_seed, game.player_seeds, n, faces):
                yield f"game {game.key}: roll {n} does not follow from the seeds"
        for before, each in pairwise(actions):
            if each.action == "move" and each.roll != before.pending:
                yield f"game {game.key}: move {each.seq} was made with another roll"
        for seq, _ in notes.rolls[game.key] - {(each.seq, each.roll) for each in actions}:
            yield f"game {game.key}: another roll was seen at {seq}"


def no_turn_was_missed(sql, notes):
    """The players act within half a second and keep trying, so any miss is the server's fault."""
    for game, actions in _logs(sql):
        for before, each in pairwise([None, *actions]):
            goes_on = before and (before.by, before.seat) == ("timer", each.seat)
            if each.action == "called":
                if each.at - game.started.timestamp() < TIME_LIMIT_SECONDS:
                    yield f"game {game.key} was called before its time"
            elif each.action == "removed" or (
                each.by == "timer" and not goes_on and each.seq not in notes.let_go[game.key]
            ):
                yield f"game {game.key}: the timer took action {each.seq}, at {each.at:.1f}"


def each_result_counted_once(sql, notes):
    seats = sql(
        "SELECT key, seat, place FROM games_participant JOIN games_game g ON g.id = game_id"
    )
    stored = set(map(tuple, seats))
    for key, places in notes.places.items():
        if any((key, *place) not in stored for place in places):
            yield f"game {key}: other places were seen"
    for wrong, query in MISCOUNTS.items():
        for (subject,) in sql(query):
            yield f"{wrong}: {subject}"


MISCOUNTS = {
    "a game has no result": "SELECT key FROM games_game WHERE finished IS NULL",
    "a game is not once in each player's history": """
        SELECT key FROM games_participant p JOIN games_game g ON g.id = p.game_id
        WHERE player_id IS NOT NULL AND 1 <> (SELECT count(*) FROM games_historyentry h
            WHERE (h.game_id, h.player_id, h.place) = (g.id, p.player_id, p.place))""",
    "a game is rated wrongly, or for only some": """
        SELECT key FROM games_participant p JOIN games_game g ON g.id = p.game_id
        WHERE (public AND unrated = '')::int
            <> (SELECT count(*) FROM games_ratingchange WHERE participant_id = p.id)""",
    "a rating is not the sum of its changes": """
        SELECT id FROM games_rating r WHERE (games, points) <> (
            SELECT count(*), 1000 + coalesce(sum(after - before), 0)
            FROM games_ratingchange WHERE rating_id = r.id)""",
    "a player's career is not the sum of their games": """
        SELECT player_id FROM games_participant p WHERE player_id IS NOT NULL GROUP BY player_id
        HAVING (count(*), count(*) FILTER (WHERE place = 1)) <> (
            SELECT coalesce(sum(games), 0), coalesce(sum(wins), 0)
            FROM games_career WHERE player_id = p.player_id)""",
    "a table's score is not one win": """
        SELECT code FROM lobby_table t WHERE status = 'over'
            AND 1 <> (SELECT sum(wins) FROM lobby_seat WHERE table_id = t.id)""",
    "the dashboard counts another number of games": """
        SELECT count(*) FROM games_game HAVING count(*) <>
            (SELECT count(*) FROM ludo_site_uncountedgame) + (SELECT coalesce(sum(count), 0)
            FROM ludo_site_tally WHERE subject IN ('finished', 'called', 'abandoned'))""",
}

_A_MOVE = "(SELECT min(id) FROM games_action WHERE action = 'move' AND by = 'player' AND seq > 9)"
CHECKS = {
    no_action_was_lost_or_doubled: [
        "DELETE FROM games_action WHERE id = (SELECT max(id) FROM games_action)",
        f"UPDATE games_action SET origin = 99 WHERE id = {_A_MOVE}",
    ],
    no_roll_changed: [
        "UPDATE games_action SET roll = 7 WHERE id = (SELECT min(id) FROM games_action)",
        "UPDATE games_game SET server_seed = repeat('0', 64)",
    ],
    no_turn_was_missed: [f"UPDATE games_action SET by = 'timer' WHERE id = {_A_MOVE}"],
    each_result_counted_once: [
        "UPDATE games_rating SET games = games + 1",
        "UPDATE games_career SET wins = 2 * wins",
        "DELETE FROM games_historyentry WHERE id = (SELECT max(id) FROM games_historyentry)",
        "UPDATE ludo_site_tally SET count = count + 1",
    ],
}
"""Each with damage to the database that it must notice, or its silence would prove nothing."""


def _logs(sql):
    actions = defaultdict(list)
    for each in sql("SELECT * FROM games_action ORDER BY seq"):
        actions[each.game_id].append(each)
    return [(game, actions[game.id]) for game in sql("SELECT * FROM games_game")]
