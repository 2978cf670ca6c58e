"""Chat at a table. Who may read a line is decided when it is said, and again when it is shown."""

import time
from datetime import UTC, datetime
from typing import Any

from django.db.models import Exists, OuterRef

from accounts import events, identity, players, relations, sanctions
from accounts.identity import Identity
from accounts.models import Player
from lobby.chat import modes
from lobby.chat.quick_phrases import PHRASES
from lobby.models import ChatLine, Seat, Table
from lobby.tables import attendance
from lobby.tables.draft import not_seated
from wire import bus, parsing, text
from wire.consumer import encode
from wire.database import writing
from wire.limits import Limit

MAX_LENGTH = 300
HISTORY = 50
LINES_IN_OPEN_CHATS = 1000
LINES = Limit("chat", 10, 10)


class Said(bus.Event):
    code: str
    audience: list[int]
    id: int
    player: int
    name: str
    text: str
    phrase: str


def require_voice(code: str, who: Identity) -> tuple[int, set[int]]:
    """The speaker's id, and those of all who are seated."""
    seats = Seat.objects.filter(table__code=code, left=False, player__isnull=False)
    seated = set(seats.values_list("player", flat=True))
    if who.player is None or who.player not in seated:
        raise not_seated()
    if len(seated) > 1:
        who.require_name()
    if who.silenced_until > time.time():
        raise sanctions.Sanction("silenced", who.silenced_until)
    return who.player, seated


def say(code: str, who: Identity, typed: str | None, phrase: str | None) -> None:
    line = _checked(typed, phrase)
    speaker, seated = require_voice(code, who)
    modes.require(code, typed=bool(line))
    LINES.spend(speaker)
    deaf = relations.deaf_to(speaker, list(seated))
    given = _given_names(code)
    with writing():
        stored = ChatLine.objects.create(
            table_code=code,
            player_id=speaker,
            text=line,
            phrase=phrase or "",
            audience=[player for player in sorted(seated) if player not in deaf],
        )
        attendance.announce(code, _said(stored, given.get(speaker, who.name)))


def history(code: str, player: int) -> list[Said]:
    """The recent lines that this player was there for, less those of anyone muted since."""
    return histories([(code, player)])[0]


def histories(readers: list[tuple[str, int]]) -> list[list[Said]]:
    """For each table's code and player. Only a table where someone has spoken costs a query."""
    spoken = Exists(ChatLine.objects.filter(table_code=OuterRef("code")))
    tables = Table.objects.filter(spoken, code__in={code for code, _ in readers})
    recent = {code: _recent(code) for code in tables.values_list("code", flat=True)}
    known = identity.of_ids([player for code, player in readers if code in recent])
    return [_heard(recent.get(code, []), known.get(player, Identity())) for code, player in readers]


def _recent(code: str) -> list[Said]:
    lines = ChatLine.objects.filter(table_code=code).select_related("player").order_by("-pk")
    given = _given_names(code)
    return [_said(x, given.get(x.player_id, x.player.shown_name)) for x in lines[: 4 * HISTORY]]


def _given_names(code: str) -> dict[int, str]:
    """At a tournament's table: whom its organiser has renamed, and namesakes with their numbers."""
    seats = Seat.objects.filter(table__code=code, table__match__isnull=False).exclude(local_name="")
    return dict(seats.values_list("player", "local_name"))


def _heard(recent: list[Said], who: Identity) -> list[Said]:
    unwanted = who.muted | who.blocked
    heard = [x for x in recent if who.player in x.audience and x.player not in unwanted]
    return heard[:HISTORY][::-1]


def show_change(player: Player) -> None:
    """Tell the player's own pages, and the open chats that hold their lines, who they are now."""
    lines = player.chat_lines.filter(table_code__in=Table.objects.values("code")).order_by("-pk")
    audiences = lines.values_list("audience", flat=True)[:LINES_IN_OPEN_CHATS]
    readers = {player.pk}.union(*audiences)
    now = players.describe(player.merged_into or player)
    change = {"type": "player_changed", "id": str(player.pk), "player": now}
    bus.publish(events.ForPlayers(list(readers), encode(change)))


def tables_spoken_at(since: float) -> set[str]:
    lines = ChatLine.objects.filter(created__gte=datetime.fromtimestamp(since, UTC))
    return set(lines.values_list("table_code", flat=True))


def frame(said: Said) -> dict[str, Any]:
    """The line in the active language."""
    return {
        "type": "chat",
        "id": said.id,
        "player": str(said.player),
        "name": said.name,
        "text": said.text or str(PHRASES.get(said.phrase, "")),
        "phrase": said.phrase or None,
    }


def phrases() -> list[dict[str, str]]:
    return [{"key": key, "text": str(phrase)} for key, phrase in PHRASES.items()]


def _said(line: ChatLine, name: str) -> Said:
    return Said(
        line.table_code, line.audience, line.pk, line.player_id, name, line.text, line.phrase
    )


def _checked(typed: str | None, phrase: str | None) -> str:
    if phrase is not None:
        if phrase not in PHRASES:
            raise parsing.malformed("no such phrase")
        return ""
    line = text.one_line(typed or "")
    text.require_visible(line)
    text.require_at_most(MAX_LENGTH, line)
    return line
