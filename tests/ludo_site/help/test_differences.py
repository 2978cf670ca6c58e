"""Each line of the table that compares the games, put to the engine."""

import pytest

from games.rules import YARD, Position, geometry
from ludo_site.help.differences import COMPARED, DIFFERENCES


def facing(game, red, yellow_on=()):
    """Red to roll, with yellow's pieces on these steps of red's."""
    half_a_lap = 20 if game == "german" else 26
    yellow = ["x"] * (4 - len(yellow_on)) + [str(step + half_a_lap) for step in yellow_on]
    return Position.parse(f"{game} {red}/-/{','.join(yellow)}/- r 0")


def shares_a_star(game):
    return any(move.captures is None for move in facing(game, "x,x,x,5", [8]).moves(3))


def is_blocked(game):
    pair = [6, 7] if game == "german" else [7, 7]  # a German square holds one piece
    return not facing(game, "x,x,x,5", pair).moves(4)


def rolls_again_after_a_capture(game):
    position = facing(game, "x,x,x,4", [7])
    (capture,) = position.moves(3)
    return position.again(3, capture) is not None


def loses_the_third_six(game):
    position = facing(game, "x,x,x,1")
    for _ in range(2):
        position = position.play(6, position.moves(6)[0])
    return not position.moves(6)


QUESTIONS = {
    "head_start": lambda game: 0 in Position.start(game).pieces[0],
    "stars": lambda game: bool(geometry(game)["safe"]),
    "shared_stars": shares_a_star,
    "blockades": is_blocked,
    "capture_rolls": rolls_again_after_a_capture,
    "third_six": loses_the_third_six,
    "must_enter": lambda game: [m.origin for m in facing(game, "x,x,x,3").moves(6)] == [YARD],
}


@pytest.mark.parametrize("name", DIFFERENCES)
def test_the_engine_agrees(name):
    assert set(filter(QUESTIONS[name], COMPARED)) == DIFFERENCES[name].games
