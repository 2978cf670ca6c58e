"""The picture of each seat at a table."""

from accounts import avatars
from games import characters
from lobby.models import Seat


def of(seats: list[Seat]) -> dict[int, str]:
    """By the seat's id: a computer's character, a player's avatar, or a spare one."""
    faces = characters.cast((seat.pk, seat.level) for seat in seats)
    for seat in sorted(seats, key=lambda seat: seat.local):
        if seat.player:
            own = avatars.of(seat.player)
            faces[seat.pk] = avatars.spare(own, [*faces.values()]) if seat.local else own
    return faces
