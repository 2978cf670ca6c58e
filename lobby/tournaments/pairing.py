"""Who sits with whom in a round. Pure: the same players, blocks and seed give the same tables.

Every two who share a table cost something: a little for the gap in their points, far more for each
earlier meeting, and for a block more than all the rest. The search swaps players to lower the sum.
"""

import random
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

COMPUTER = 0
"""Among those whom a player has met. No player has this id."""
REPEAT, BLOCK, BARRED = 10**9, 10**14, 10**18
MAX_SWAPS = 400
PATIENCE = 120
"""Swaps that bring no better seating, before the search accepts the clashes that are left."""

Numbers = NDArray[np.int64]


class Contender(NamedTuple):
    id: int
    points: int
    """In hundredths."""
    met: tuple[int, ...] = ()
    """An id for each earlier opponent, as often as they have met."""


def pair(
    contenders: Sequence[Contender], blocks: Collection[tuple[int, int]], size: int, seed: str
) -> list[list[int]]:
    """Tables of up to `size` ids, the leaders' first. Whoever is alone at one plays a computer."""
    chance = random.Random(seed)
    order = sorted(contenders)
    chance.shuffle(order)
    order.sort(key=lambda contender: -contender.points)
    if size == 2 and len(order) % 2:
        order.append(Contender(COMPUTER, order[-1].points))
    costs = _costs(order, blocks)
    # As few tables as can be, and as even: nine in fours are 3, 3 and 3.
    shares = np.array_split(np.arange(len(order)), -(-len(order) // size))
    seating = _Seating(costs, np.repeat(np.arange(len(shares)), [len(s) for s in shares]))
    seating = _without_clashes(seating, chance)
    seating.improve()
    tables = [[each for each in table if order[each].id != COMPUTER] for table in seating.tables()]
    tables = _parted(tables, costs >= BLOCK, size)
    tables.sort(key=lambda table: (-sum(order[i].points for i in table) / len(table), min(table)))
    return [[order[each].id for each in sorted(table)] for table in tables]


def _costs(order: list[Contender], blocks: Collection[tuple[int, int]]) -> Numbers:
    index = {contender.id: at for at, contender in enumerate(order)}
    points = np.array([contender.points for contender in order], np.int64)
    clashes = np.zeros((len(order), len(order)), np.int64)
    for at, contender in enumerate(order):
        np.add.at(clashes[at], [index[other] for other in contender.met if other in index], 1)
    clashes = REPEAT * clashes**2  # A third meeting is worse than two second ones.
    for one, other in blocks:
        if one in index and other in index:
            clashes[index[one], index[other]] = BLOCK
    costs: Numbers = np.maximum(clashes, clashes.T) + np.subtract.outer(points, points) ** 2
    np.fill_diagonal(costs, 0)
    return costs


class _Seating:
    """Each player's table, by their place in the order, and what they would cost at each table."""

    def __init__(self, costs: Numbers, table_of: Numbers) -> None:
        self.costs, self.table_of = costs, table_of
        self.everyone = np.arange(len(costs))
        self._cost_at = np.stack([costs[table].sum(axis=0) for table in self.tables()], axis=1)

    def tables(self) -> list[list[int]]:
        numbers = range(self.table_of.max() + 1)
        return [np.flatnonzero(self.table_of == number).tolist() for number in numbers]

    @property
    def own_costs(self) -> Numbers:
        return self._cost_at[self.everyone, self.table_of]

    def changes(self, player: int) -> Numbers:
        """What swapping this player with each other would add to the sum."""
        own, table = self.own_costs, self.table_of[player]
        after = self._cost_at[player, self.table_of] + self._cost_at[:, table]
        changes = after - 2 * self.costs[player] - own - own[player]
        return np.where(self.table_of == table, BARRED, changes)

    def swap(self, one: int, other: int) -> None:
        difference = self.costs[other] - self.costs[one]
        self._cost_at[:, self.table_of[one]] += difference
        self._cost_at[:, self.table_of[other]] -= difference
        self.table_of[[one, other]] = self.table_of[[other, one]]

    def improve(self) -> None:
        """Swap until no single swap helps."""
        swapped = True
        while swapped:
            swapped = False
            for player in range(len(self.costs)):
                changes = self.changes(player)
                if changes[other := int(changes.argmin())] < 0:
                    self.swap(player, other)
                    swapped = True


def _without_clashes(seating: _Seating, chance: random.Random) -> _Seating:
    """A tabu search: it moves someone who has a clash even if that costs more for now."""
    seating.improve()
    best, lowest, found_at = seating.table_of.copy(), sum(seating.own_costs.tolist()), 0
    rests_until = np.zeros(len(best), np.int64)
    for step in range(MAX_SWAPS):
        clashing = np.flatnonzero(seating.own_costs >= REPEAT).tolist()
        if not clashing or step - found_at > PATIENCE:
            break
        player = chance.choice(clashing)
        changes = np.where(rests_until > step, BARRED, seating.changes(player))
        if changes[other := int(changes.argmin())] < BARRED:
            seating.swap(player, other)
            rests_until[[player, other]] = step + chance.randint(2, 5)
            if (total := sum(seating.own_costs.tolist())) < lowest:
                best, lowest, found_at = seating.table_of.copy(), total, step
    return _Seating(seating.costs, best)


def _parted(tables: list[list[int]], blocked: NDArray[np.bool_], size: int) -> list[list[int]]:
    """Where no swap could keep a block, someone moves to a free seat or to a table of their own."""
    moving = []
    for table in tables:
        while (clashes := blocked[np.ix_(table, table)].sum(axis=0)).any():
            moving.append(table.pop(int(clashes.argmax())))
    for player in moving:
        free = [t for t in tables if len(t) < size and not blocked[player, t].any()]
        if free:
            min(free, key=len).append(player)
        else:
            tables.append([player])
    for lonely in (table for table in tables if len(table) == 1):
        spare = [(t, p) for t in tables if len(t) > 2 for p in t if not blocked[lonely[0], p]]
        if spare:
            table, company = max(spare, key=lambda each: (len(each[0]), -abs(each[1] - lonely[0])))
            table.remove(company)
            lonely.append(company)
    return tables
