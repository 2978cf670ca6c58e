"""The facts of a position, without the play."""

from dataclasses import dataclass

from games.rules.board import SEATS, Pieces
from games.rules.places import UNPLACED, Ranking, unplaced_seats
from games.rules.variant import Variant


@dataclass(frozen=True, slots=True, repr=False)
class State:
    rules: Variant
    pieces: Pieces
    turn: int | None
    sixes: int = 0  # Classic: the sixes just rolled in a row.
    captured: frozenset[int] = frozenset()  # Twist: the seats that have captured.
    ranking: Ranking = UNPLACED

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
        return tuple(seat for seat in SEATS if self.pieces[seat] or self.ranking[seat])

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that still take turns."""
        return () if self.over else tuple(unplaced_seats(self.pieces, self.ranking))

    @property
    def places(self) -> dict[int, int]:
        """The place of each seat that has one; 1 is the winner's."""
        return {seat: place for seat, place in enumerate(self.ranking) if place}
