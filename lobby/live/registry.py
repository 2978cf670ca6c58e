"""The rooms of this process, and what keeps them level with the database."""

from accounts.sockets import PlayerConsumer
from lobby.live.room import Acted, Room
from lobby.tables import editing, table_view, time_limit
from lobby.tables.table_view import TableChanged, TableGone
from wire import background, bus, database

held: dict[str, Room] = {}


def room_for(code: str) -> Room:
    if code not in held:
        held[code] = Room(code)
    return held[code]


def leave(room: Room, socket: PlayerConsumer) -> None:
    room.exit(socket)
    background.spawn(_record_and_release(room))


async def _record_and_release(room: Room) -> None:
    await room.record_attendance()
    if room.is_empty and room.is_recorded and held.get(room.code) is room:
        room.clock.stop()
        del held[room.code]


@bus.on(TableChanged)
def _table_changed(event: TableChanged) -> None:
    if room := held.get(event.view.code):
        room.adopt(event.view)


@bus.on(TableGone)
def _table_gone(event: TableGone) -> None:
    if room := held.get(event.code):
        room.close()


@bus.on(Acted)
def _acted(event: Acted) -> None:
    if room := held.get(event.code):
        room.advance(event.game, event.head)


@background.every(time_limit.COUNT_EVERY_SECONDS)
async def _count_playing_time() -> None:
    views = (room.view for room in held.values() if room.view and room.view.time_up)
    if codes := [view.code for view in views if background.PROCESS in view.processes]:
        await database.run(count_playing_time, codes)


def count_playing_time(codes: list[str]) -> None:
    editing.edit_each(time_limit.count(codes), lambda draft: None)


@background.every(2)
async def _catch_up() -> None:
    """An event that got lost, or a write that failed, must not leave a table waiting for ever."""
    rooms = list(held.values())
    if not rooms:
        return
    newest = await database.run(table_view.newest, [room.code for room in rooms])
    for room in rooms:
        if not room.is_recorded:
            await _record_and_release(room)
        elif room.view is not None and room.is_behind(newest.get(room.code)):
            await room.reload()
