import asyncio
import time
from typing import Any

import msgspec
from django.utils import translation

from accounts import sockets
from accounts.identity import Identity
from games import log, play
from games.bots.hint import hint
from games.models import Game
from games.play import Head, Setup
from lobby import chat
from lobby.chat import reactions
from lobby.live import clock, messages, registry
from lobby.live.messages import Move, Roll, TableChange
from lobby.live.room import Room
from lobby.matching import finding
from lobby.matching.open_challenges import send_open_challenges
from lobby.models import OVER, PLAYING, game_options
from lobby.tables import (
    admission,
    call_vote,
    colours,
    departures,
    host_actions,
    lost_seats,
    rematch,
    seat_requests,
    shared_device,
    starting,
    teams,
    timer_vote,
)
from lobby.tables.draft import Draft, not_now, not_seated
from lobby.tables.options import Options
from lobby.tables.table_view import TableView
from wire import background, bus, database
from wire.batches import Batched

HISTORY_COST = 10
"""A game's turns take as much of a socket's allowance as this many other messages."""
CHANGE_COST = 2
"""Likewise a change to the table, which takes the database's write lock."""
CHAT_DELAY_SECONDS = 5
"""How long before it is published a line may have been dated."""

_lost_seat = Batched(lost_seats.find_all)
_find = Batched(finding.find_all)
_chat_history = Batched(chat.histories)


class TableConsumer(sockets.PlayerConsumer):
    messages = messages.decoder
    room: Room | None = None
    _played_here = False
    _status = ""

    async def opened(self) -> None:
        await super().opened()
        code = finding.code_in(self.scope["url_route"]["kwargs"]["code"])
        if lost := await _lost_seat((code, self.player)):
            self.tell_of(lost)
        await _find(finding.Search(self.who, code, self.address))
        self.room = room = registry.room_for(code)
        await room.enter(self)
        await self.send_chat_history()
        await send_open_challenges(self)

    def closed(self) -> None:
        if self.room is not None:
            registry.leave(self.room, self)
        super().closed()

    def check(self) -> None:
        super().check()
        view = self.room and self.room.view
        if view:
            if view.status != self._status:  # Watching a game is not being idle.
                self._status, self.active_at = view.status, time.monotonic()
            # Whoever finished a game behind a gate that has closed may still see its result.
            self._played_here |= view.status == PLAYING and self.who.player in view.numbers
            status = PLAYING if view.status == OVER and self._played_here else view.status
            admission.require_entry(
                self.who, view.numbers, view.variant, status, sockets.closed_gates, bool(view.match)
            )

    def become(self, who: Identity) -> None:
        unmuted = (self.who.muted | self.who.blocked) - who.muted - who.blocked
        super().become(who)
        if unmuted:
            background.spawn(self.send_chat_history())

    def may_idle_out(self) -> bool:
        view = self.room and self.room.view
        return not view or view.status == OVER

    async def handle(self, message: Any) -> None:
        room = self.room
        assert room is not None
        if isinstance(message, Roll | Move):
            await room.act(lambda view, head: self._decide(view, head, message))
            # The game bounds how many of these there are, however fast a program plays.
            self.allowance.refund()
        elif isinstance(message, messages.Chat):
            await database.run(chat.say, room.code, self.who, message.text, message.phrase)
        elif isinstance(message, messages.React):
            await database.run(reactions.react, room.code, self.who, message.reaction)
        elif isinstance(message, messages.Hint):
            await self._send_hint(room)
        elif isinstance(message, messages.Turns):
            await self._send_turns(room)
        elif isinstance(message, messages.Resync):
            room.send_state(self)
        else:
            await self._change(room, message)

    async def _change(self, room: Room, message: TableChange) -> None:
        if not (self._is_seated or isinstance(message, messages.AskSeat | messages.TakeBack)):
            await room.reload()
            if not self._is_seated:
                raise not_seated()
        self.allowance.spend(CHANGE_COST)
        await room.edit(change_table, self.who, message)

    @property
    def _is_seated(self) -> bool:
        view = self.room.view if self.room else None
        return view is not None and self.who.player in view.numbers

    def tell_of(self, lost: lost_seats.SeatLost) -> None:
        with translation.override(self.language):
            self.reply(lost_seats.frame(lost))

    def _own_game(self, view: TableView | None, head: Head | None) -> tuple[Setup, Head]:
        if view is None or self.who.player not in view.numbers:
            raise not_seated()
        if view.setup is None or head is None:
            raise play.stale()
        return view.setup, head

    def _decide(self, view: TableView, head: Head | None, message: Roll | Move) -> Head:
        setup, head = self._own_game(view, head)
        play.expect(head, view.numbers[self.who.player or 0], message.seq)
        if isinstance(message, Roll):
            after = play.roll(setup, head, time.time())
        else:
            after = play.move(setup, head, message.origin, time.time())
        if message.auto:  # What a page does by itself is no sign of life.
            after.missed = head.missed
        return after

    async def _send_hint(self, room: Room) -> None:
        view = room.view
        _setup, head = self._own_game(view, room.head)
        assert view is not None
        play.expect(head, view.numbers[self.who.player or 0], head.seq)
        if (
            head.roll is None
            or view.match
            or sum(seat.player is not None for seat in view.seats) > 1
        ):
            raise not_now()
        advice = await asyncio.get_running_loop().run_in_executor(
            clock.thinking, hint, head.position, head.roll
        )
        self.reply({"type": "hint", "seq": head.seq, **advice})

    async def _send_turns(self, room: Room) -> None:
        setup, head = room.view and room.view.setup, room.head
        if not setup or head is None:
            raise not_now()
        self.allowance.spend(HISTORY_COST)
        turns = await database.run(_turns, setup.id, head.seq)
        self.reply({"type": "turns", "game": setup.key, "seq": head.seq, "turns": turns})

    async def send_chat_history(self) -> None:
        view = self.room and self.room.view
        if not view or self.player not in view.numbers:
            return
        lines = await _chat_history((view.code, self.player))
        with translation.override(self.language):
            frames = [chat.frame(said) for said in lines]
            self.reply({"type": "chat_history", "lines": frames, "phrases": chat.phrases()})


def change_table(draft: Draft, who: Identity, message: TableChange) -> None:
    player = who.player
    if draft.table.match_id and not isinstance(message, messages.TournamentChange):
        raise not_now()
    match message:
        case messages.Ready(commitment, seed):
            starting.ready(draft, player, commitment, seed)
        case messages.Start(True, None) if draft.table.status == OVER:
            rematch.go_on(draft, player)
        case messages.Start(accept, proposer):
            starting.start_early(draft, player, accept, proposer)
        case messages.Reopen():
            rematch.invite_others(draft, player)
        case messages.AddComputer(level):
            host_actions.add_computer(draft, player, level)
        case messages.AddLocal(name):
            shared_device.add(draft, player, name)
        case messages.Colour(colour, seat_id):
            colours.pick(draft, player, colour, seat_id)
        case messages.Team(team, seat_id, swap):
            teams.pick(draft, player, team, seat_id, swap)
        case messages.TurnAway(seat_id):
            host_actions.turn_away(draft, player, seat_id)
        case messages.ChangeOptions():
            wanted = Options(**game_options(message), private=True, fit_board=message.fit_board)
            host_actions.change_options(draft, who, wanted)
        case messages.Resign(seat):
            departures.resign(draft, player, seat)
        case messages.StandIn(seat):
            departures.stand_in(draft, player, seat)
        case messages.Remove(seat):
            departures.remove_absent(draft, player, seat)
        case messages.Back():
            departures.come_back(draft, player)
        case messages.TimerOff(accept, proposer):
            timer_vote.vote(draft, player, accept, proposer)
        case messages.Call(accept, proposer):
            call_vote.vote(draft, player, accept, proposer)
        case messages.Rematch(accept):
            rematch.vote(draft, who, accept)
        case messages.AskSeat(seat, seat_id):
            seat_requests.ask(draft, who, seat, seat_id)
        case messages.GiveSeat(asker, accept):
            seat_requests.answer(draft, player, asker, accept)
        case messages.TakeBack():
            seat_requests.take_back(draft, player)


def _turns(game: int, up_to: int) -> list[dict[str, Any]]:
    turns = log.turns_of(Game.objects.get(pk=game), up_to)
    return [{**msgspec.to_builtins(last), "seq": seq} for seq, last in turns]


@bus.on(chat.Said)
def _deliver(said: chat.Said) -> None:
    room = registry.held.get(said.code)
    for socket in room.sockets if room else ():
        if socket.player in said.audience:
            with translation.override(socket.language):
                socket.reply(chat.frame(said))


@bus.on(reactions.Reacted)
def _show_reaction(reacted: reactions.Reacted) -> None:
    room = registry.held.get(reacted.code)
    for socket in room.sockets if room else ():
        if reactions.reaches(reacted, socket.who):
            socket.reply(reactions.frame(reacted))


@bus.on(lost_seats.SeatLost)
def _seat_lost(lost: lost_seats.SeatLost) -> None:
    room = registry.held.get(lost.code)
    for socket in room.sockets if room else ():
        if socket.player == lost.player and isinstance(socket, TableConsumer):
            socket.tell_of(lost)


@bus.on(bus.Missed)
def _missed(event: bus.Missed) -> None:
    background.spawn(_resend_chat(event.since - CHAT_DELAY_SECONDS))


async def _resend_chat(since: float) -> None:
    for code in await database.insist(chat.tables_spoken_at, since):
        room = registry.held.get(code)
        for socket in list(room.sockets) if room else ():
            if isinstance(socket, TableConsumer):
                await socket.send_chat_history()
