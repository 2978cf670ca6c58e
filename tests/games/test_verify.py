import codecs
import copy
import io
import json

import pytest
from django.core.management import CommandError, call_command

from games import dice
from games.rules import Position, replay
from tests.games.playing import PLAYER_SEEDS, SERVER_SEED, TWO_PLAYERS, record_of


@pytest.fixture
def record():
    return record_of(TWO_PLAYERS)


@pytest.fixture
def verify(tmp_path):
    def run(content):
        path, output = tmp_path / "game.json", io.StringIO()
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        call_command("verify", str(path), stdout=output)
        return output.getvalue()

    return run


def ended_by(turn, players=3, computers=()):
    """The record of a game that the given first turn ends."""
    start = Position.start("classic", players)
    (end,) = replay(start, [turn], computers)
    record = record_of(start, seeds=["07be"])
    record |= {"turns": [turn], "positions": [str(end)], "position": str(end)}
    for seat in record["seats"]:
        seat["place"] = end.places.get(seat["seat"])
        seat["player"] = None if seat["seat"] in computers else seat["player"]
    return record


@pytest.mark.parametrize(
    "start",
    [
        TWO_PLAYERS,
        Position.start("twist5", 4, ["quick", "places", "real_shells"]),
        Position.start("german", 3, ["all_in_yard", "two_pieces", "three_tries"]),
        Position.start("popular6", 6, ["two_pieces", "teams"]),
    ],
    ids=str,
)
@pytest.mark.parametrize("resign_at", [None, 9])
def test_a_true_record_holds(verify, start, resign_at):
    record = record_of(start, resign_at=resign_at) | {"id": "an extra field"}
    assert f"Rolls that follow from the seeds: {len(record['turns'])}\n" in verify(record)


def test_an_abandoned_game_holds(verify):
    assert "holds" in verify(ended_by({"action": "abandoned", "roll": None}))


def test_a_game_that_ended_among_computers_holds(verify):
    assert "holds" in verify(ended_by({"action": "resign", "seat": 0}, computers={1, 2}))


def test_an_altered_roll_is_named(verify, record):
    record["turns"][40]["roll"] = record["turns"][40]["roll"] % 6 + 1
    with pytest.raises(CommandError, match="turn 41: the seeds give") as failure:
        verify(record)
    assert failure.value.returncode == 1


def test_an_illegal_move_is_named(verify, record):
    record["turns"][0]["origin"] = 17
    with pytest.raises(CommandError, match=r"turn 1: .* no move from step 17"):
        verify(record)


def other_moves(record):
    """Each legal move that was not played, after the number of its turn."""
    positions = map(Position.parse, [record["start"], *record["positions"]])
    for number, (turn, position) in enumerate(zip(record["turns"], positions, strict=False), 1):
        for move in position.moves(turn["roll"]):
            if move.origin != turn["origin"]:
                yield number, move


def test_any_move_swapped_for_another_legal_one_is_named(verify):
    record = record_of(Position.start("twist5", 2, ["quick"]))
    swaps = list(other_moves(record))
    assert len(swaps) > 10
    for number, move in swaps:
        altered = copy.deepcopy(record)
        altered["turns"][number - 1]["origin"] = move.origin
        with pytest.raises(CommandError, match=f"turn {number}: it leads to"):
            verify(altered)


def test_without_the_positions_a_swapped_move_shows_at_a_later_turn(verify, record):
    number, move = next(other_moves(record))
    del record["positions"]
    assert "holds" in verify(record)
    record["turns"][number - 1]["origin"] = move.origin
    with pytest.raises(CommandError, match=r"does not hold: turn \d+"):
        verify(record)


@pytest.mark.parametrize(
    ("seeds", "cause"),
    [(["07be", "a41f", "ffff"], "more players' seeds"), (["a41f", "07be"], "not sorted")],
)
def test_rolls_that_follow_from_seeds_of_the_servers_choosing_do_not_hold(verify, seeds, cause):
    with pytest.raises(CommandError, match=cause):
        verify(record_of(TWO_PLAYERS, seeds=seeds))


def test_an_altered_server_seed_breaks_the_commitment(verify, record):
    record["dice"]["server_seed"] = "0" * 64
    with pytest.raises(CommandError, match=r"does not match its commitment; turn \d+"):
        verify(record)


def test_an_altered_player_seed_gives_other_rolls(verify, record):
    record["dice"]["player_seeds"][0] = "07bf"
    with pytest.raises(CommandError, match=r"turn \d+: the seeds give"):
        verify(record)


def test_a_departure_cannot_throw_away_another_players_roll(verify):
    record = record_of(Position.start("classic", 3))
    roll = dice.roll(SERVER_SEED, PLAYER_SEEDS, 0, TWO_PLAYERS.faces)
    record["turns"] = [{"action": "resign", "seat": 1, "roll": roll}]
    with pytest.raises(CommandError, match="turn 1: a roll is thrown away"):
        verify(record)


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda record: record["turns"].pop(), "leads to"),
        (lambda record: record["positions"].pop(), "turns, but"),
        (lambda record: record["seats"][0].update(place=4), "red's place"),
        (lambda record: record["seats"][1].update(seat=1), "take the seats"),
        (lambda record: record.update(start="classic 0,0,0,0/-/x,x,x,0/- r 0"), "starts from"),
        (lambda record: record.update(house_rules=["open_road"]), "starts from"),
        (lambda record: record.update(variant="chess"), "unknown variant"),
        (lambda record: record.update(position="nowhere"), "not a position"),
        (lambda record: record.update(status="playing"), "its status"),
        (lambda record: record.update(turns=[], position=record["start"]), "before the game is"),
        (lambda record: record["dice"].update(server_seed=None), "download it after the game"),
        (lambda record: record["dice"].update(server_seed="é"), "dice.server_seed"),
        (lambda record: record["turns"][3].update(roll=True), r"turns\[3\].roll"),
    ],
)
def test_any_other_alteration_is_named(verify, record, alter, cause):
    alter(record)
    with pytest.raises(CommandError, match=cause):
        verify(record)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_holds(verify, record, encoding):
    text = json.dumps(record, indent=4, sort_keys=True, ensure_ascii=False) + "\n"
    assert "holds" in verify(text.replace("\n", "\r\n").encode(encoding))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"", "it is empty", id="empty"),
        pytest.param(codecs.BOM_UTF8, "it is empty", id="only a mark"),
        pytest.param(b"<!doctype html>", "not JSON", id="a page"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0", "not JSON", id="a picture"),
        pytest.param(b'{"variant": "clas', "not JSON", id="cut short"),
        pytest.param('{"name": "Åse"}'.encode("cp1252"), "save it as UTF-8", id="a code page"),
        pytest.param(b"[]", "not a game's record", id="a list"),
        pytest.param(b'{"variant": "classic"}', "missing required field", id="a part"),
        pytest.param(b'{"variant": "\\ud800"}', "not a game's record", id="half a character"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="nested"),
        pytest.param(b" " * 5 * 2**20 + b"{}", "over 5 MB", id="large"),
    ],
)
def test_a_file_that_is_no_record_gets_a_clear_error(verify, content, cause):
    with pytest.raises(CommandError, match=cause) as failure:
        verify(content)
    assert failure.value.returncode == 2


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_path_that_is_no_file_gets_a_clear_error(tmp_path, name):
    with pytest.raises(CommandError, match="cannot be read"):
        call_command("verify", str(tmp_path / name))


def test_a_called_game_holds_with_its_discarded_roll_and_with_no_other(verify):
    roll = dice.roll(SERVER_SEED, ["07be"], 0, TWO_PLAYERS.faces)
    called = {"action": "called", "seat": None, "roll": roll, "origin": None}
    assert "Rolls that follow from the seeds: 1\n" in verify(ended_by(called))
    with pytest.raises(CommandError, match="the seeds give a roll"):
        verify(ended_by(called | {"roll": roll % 6 + 1}))


def test_a_seat_in_the_wrong_team_is_found(verify):
    record = record_of(Position.start("german", 4, ["two_pieces", "teams"]))
    for seat, team in zip(record["seats"], [1, 0, 1, 0], strict=True):
        seat["team"] = team
    verify(record)
    record["seats"][1]["team"] = 1
    with pytest.raises(CommandError, match="team 1 is not a pair of partners: it has red, green,"):
        verify(record)
