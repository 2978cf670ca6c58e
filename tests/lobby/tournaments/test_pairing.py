import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lobby.tournaments import scoring
from lobby.tournaments.pairing import COMPUTER, Contender, pair

sizes, seeds = st.integers(2, 6), st.text(max_size=4)


@st.composite
def fields(draw):
    """Players with any points and past, and blocks among them."""
    count = draw(st.integers(2, 30))
    ids, points = st.integers(1, count), st.integers(0, 6000)
    met = st.lists(st.integers(COMPUTER, count + 1), max_size=6).map(tuple)
    players = [Contender(id, draw(points), draw(met)) for id in range(1, count + 1)]
    return players, draw(st.lists(st.tuples(ids, ids), max_size=2 * count))


def neighbours(tables):
    return {frozenset(two) for table in tables for two in combinations(table, 2)}


def season(count, size, rounds, blocks=()):
    """Each round's tables with the points before it, when the places fall by chance."""
    chance, points = random.Random(count), Counter()
    met = {id: [] for id in range(1, count + 1)}
    for number in range(rounds):
        players = [Contender(id, points[id], tuple(met[id])) for id in met]
        tables = pair(players, blocks, size, str(number))
        yield tables, points.copy()
        for table in tables:
            seats = table if len(table) > 1 else [*table, COMPUTER]
            for place, id in enumerate(chance.sample(seats, len(seats)), 1):
                points[id] += scoring.hundredths(place, len(seats))
                met.get(id, []).extend(other for other in seats if other != id)


@settings(max_examples=60)
@given(fields(), sizes, seeds)
def test_everyone_sits_once_and_never_with_a_block(field, size, seed):
    players, blocks = field
    tables = pair(players, blocks, size, seed)
    assert sorted(id for table in tables for id in table) == [each.id for each in players]
    assert all(1 <= len(table) <= size for table in tables)
    assert neighbours(tables).isdisjoint(map(frozenset, blocks))


@settings(max_examples=30)
@given(fields(), sizes, seeds)
def test_without_blocks_the_tables_are_few_and_even(field, size, seed):
    players, _ = field
    lengths = [len(table) for table in pair(players, [], size, seed)]
    assert len(lengths) == -(-len(players) // size)
    assert max(lengths) - min(lengths) <= 1
    assert lengths.count(1) == (size == 2 and len(players) % 2)


@settings(max_examples=20)
@given(fields(), sizes, seeds)
def test_the_order_of_players_and_who_blocked_whom_make_no_difference(field, size, seed):
    players, blocks = field
    turned = [(other, one) for one, other in reversed(blocks)]
    assert pair(players, blocks, size, seed) == pair(players[::-1], turned, size, seed)


@settings(max_examples=30)
@given(st.lists(st.integers(0, 6000), min_size=12, max_size=12), st.sampled_from([2, 3, 4, 6]))
def test_strangers_sit_in_the_order_of_their_points(points, size):
    tables = pair([Contender(id, each) for id, each in enumerate(points, 1)], [], size, "")
    assert [points[id - 1] for table in tables for id in table] == sorted(points, reverse=True)


def test_the_seed_draws_the_first_round():
    players = [Contender(id, 0) for id in range(1, 17)]
    assert len({str(pair(players, [], 4, seed)) for seed in "abcde"}) == 5


@pytest.mark.parametrize(
    ("count", "size", "rounds"), [(4, 2, 3), (9, 3, 2), (16, 4, 2), (28, 4, 4), (256, 4, 10)]
)
def test_nobody_meets_twice_while_there_are_enough_others(count, size, rounds):
    meetings = Counter()
    for tables, _ in season(count, size, rounds):
        meetings.update(neighbours(tables))
    assert set(meetings.values()) == {1}


def test_a_large_field_still_sits_by_points_after_many_rounds():
    *_, (tables, points) = season(128, 4, 6)
    gaps = [max(points[id] for id in t) - min(points[id] for id in t) for t in tables]
    assert sum(gaps) / len(gaps) < 200


def test_the_computer_is_not_played_twice_by_the_same_player():
    alone = [t[0] for tables, _ in season(7, 2, 4) for t in tables if len(t) == 1]
    assert len(set(alone)) == len(alone) == 4


def test_a_block_at_the_only_table_makes_two_even_ones():
    tables = pair([Contender(id, 0) for id in range(1, 5)], [(1, 2)], 4, "")
    assert [len(table) for table in tables] == [2, 2]


def test_someone_whom_all_have_blocked_plays_the_computer():
    blocks = [(other, 1) for other in range(2, 10)]
    assert [1] in pair([Contender(id, 0) for id in range(1, 10)], blocks, 4, "")


@pytest.mark.parametrize(
    ("seats", "points"),
    [(2, [6, 0]), (3, [6, 3, 0]), (4, [6, 4, 2, 0]), (6, [6, 4.8, 3.6, 2.4, 1.2, 0])],
)
def test_the_points_lie_evenly_between_six_and_none(seats, points):
    places = range(1, seats + 1)
    assert [scoring.shown(scoring.hundredths(place, seats)) for place in places] == points
