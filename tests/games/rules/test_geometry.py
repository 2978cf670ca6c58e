import json
import math
from itertools import combinations, pairwise

import pytest

from games.rules import VARIANTS, geometry


@pytest.mark.parametrize("variant", ["classic", "popular", "twist5", "twist7"])
def test_every_path_leads_square_by_square_to_the_middle(variant):
    board = json.loads(json.dumps(geometry(variant)))
    assert len(board["paths"]) == 4
    for path in board["paths"]:
        assert len({tuple(square) for square in path}) == board["centre"] + 1
        assert path[-1] == [board["size"] // 2] * 2
        assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(path[:-1]))


def test_classic_starts_are_thirteen_squares_apart_on_one_ring():
    red, green, yellow, blue = geometry("classic")["paths"]
    assert red[0] == [13, 6]
    assert [green[0], yellow[0], blue[0]] == [red[13], red[26], red[39]]


def test_unsafe_starts_takes_their_stars_off_the_board():
    red = geometry("classic")["paths"][0]
    assert len(geometry("classic")["safe"]) == 8
    assert geometry("classic", ["unsafe_starts"])["safe"] == [red[8], red[21], red[34], red[47]]


@pytest.mark.parametrize("variant", ["twist5", "twist7"])
def test_each_twist_lane_is_one_ring_further_in(variant):
    board = geometry(variant)
    last = board["size"] - 1
    rings = [min(row, column, last - row, last - column) for row, column in board["paths"][1]]
    assert rings == sorted(rings)
    assert board["lanes"] == [rings.index(ring) for ring in range(last // 2)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_points_lie_on_the_board_a_square_apart_and_never_overlap(variant):
    board = geometry(variant)
    assert len(board["points"]) == board["seats"]
    for path in board["points"]:
        assert all(0.5 <= each <= board["size"] - 0.5 for point in path for each in point)
        assert all(0.99 < math.dist(a, b) < 1.42 for a, b in pairwise(path[:-1]))
    squares = {tuple(point) for path in board["points"] for point in path}
    assert min(math.dist(a, b) for a, b in combinations(squares, 2)) > 0.99


@pytest.mark.parametrize(("variant", "apart", "ring"), [("popular6", 13, 78), ("german", 10, 40)])
def test_the_starts_are_evenly_spread_round_one_ring(variant, apart, ring):
    board = geometry(variant)
    paths = board["paths"]
    assert [path[0] for path in paths] == paths[0][:ring:apart]
    assert len({tuple(square) for path in paths for square in path[: board["lanes"][1]]}) == ring


def test_german_starts_at_the_foot_of_the_board_and_ends_in_four_goal_squares():
    board = geometry("german")
    assert board["paths"][0][0] == [10, 4]
    assert board["paths"][0][board["goal"] :] == [[9, 5], [8, 5], [7, 5], [6, 5]]
    assert board["safe"] == []
