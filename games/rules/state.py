"""The facts of a position, without the play."""

from dataclasses import dataclass

from games.rules.board import Pieces
from games.rules.places import UNPLACED, Ranking, Side, settled, sides_among, unplaced_seats
from games.rules.variant import Variant


@dataclass(frozen=True, slots=True, repr=False)
class State:
    rules: Variant
    pieces: Pieces
    turn: int | None
    sixes: int = 0  # Classic and Popular: the sixes just rolled in a row.
    captured: frozenset[int] = frozenset()  # Twist: the seats that have captured.
    ranking: Ranking = UNPLACED
    tries: int = 0  # Three tries: those just spent.

    @property
    def variant(self) -> str:
        return self.rules.name

    @property
    def house_rules(self) -> tuple[str, ...]:
        return self.rules.house_rules

    @property
    def faces(self) -> tuple[int, ...]:
        """The rolls that can come, each as often as its odds."""
        return self.rules.faces

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def abandoned(self) -> bool:
        """Whether the game ended with places still open."""
        return self.over and bool(unplaced_seats(self.pieces, self.ranking))

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that began the game."""
        return tuple(seat for seat, own in enumerate(self.pieces) if own or self.ranking[seat])

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that still take turns."""
        return () if self.over else tuple(unplaced_seats(self.pieces, self.ranking))

    @property
    def places(self) -> dict[int, int]:
        """The place of each seat that has one; 1 is the winner's."""
        return {seat: place for seat, place in enumerate(self.ranking) if place}

    @property
    def sides(self) -> tuple[Side, ...]:
        """The teams that began the game or, without teams, each seat by itself."""
        return tuple(sides_among(self.seats, self.pieces, self.rules.teams))

    def side_of(self, seat: int) -> Side:
        partner = self.rules.partner(seat)
        return (seat,) if partner is None else (min(seat, partner), max(seat, partner))

    def team_of(self, seat: int) -> int | None:
        return self.side_of(seat)[0] if self.rules.teams else None

    @property
    def mover(self) -> int | None:
        """Whose pieces the seat on turn moves: its own or, once they are in, its partner's."""
        rules, seat = self.rules, self.turn
        if seat is not None and rules.teams and rules.has_finished(self.pieces[seat]):
            return rules.partner(seat)
        return seat

    def has_finished(self, seat: int) -> bool:
        """Whether this seat's whole side has."""
        return all(self.rules.has_finished(self.pieces[each]) for each in self.side_of(seat))

    def by_standing(self, ranking: Ranking) -> Ranking:
        """This ranking with its open places given out, as the pieces now stand."""
        return settled(self.pieces, ranking, self.rules.board.goal, self.rules.teams)
