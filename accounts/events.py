"""What happens to players, for open sockets (events) and for the packages above (signals)."""

from django.dispatch import Signal

from wire.bus import Event


class PlayersChanged(Event):
    """Their name, avatar, relations, admissions or standing may have changed."""

    players: list[int]


class Sanctioned(Event):
    """A ban or a silence. Sockets obey it at once, without first asking the database."""

    player: int
    banned_until: float
    silenced_until: float


class GatesChanged(Event):
    pass


class SessionsEnded(Event):
    """Some sessions of this player may be over."""

    player: int


class ForPlayers(Event):
    """An encoded frame for every socket of these players, or of everyone."""

    players: list[int] | None
    frame: str


# Each is sent inside the transaction that makes the change, with `player`.
renamed = Signal()
changed_avatar = Signal()
changed_speed = Signal()
merged = Signal()  # also with `member`
erased = Signal()  # also with the `user` that is about to be deleted, or None
related = Signal()  # also with `other` and `kind`
