"""Making a tournament, and changing its name, its chat and its place in the lobby."""

from datetime import timedelta
from typing import Literal

import msgspec
from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import UNSET, UnsetType

from accounts import gates, names
from accounts.identity import Identity
from games import offer
from lobby.models import OVER, PLAYING, Tournament, game_options
from lobby.tables import options
from lobby.tables.options import Options
from lobby.tournaments import editing, finding, tables
from wire import codes, text
from wire.database import writing
from wire.refusals import Refusal

MAX_NAME = 60
MAX_ROUNDS = 10
MAX_UNFINISHED = 30
MAX_NOTICE = timedelta(days=30)
NOT_IN_TOURNAMENTS = ("computers", "local_names", "colours", "own_name", "paints", "teams")

Chat = Literal["text", "phrases", "off"]


class Plan(msgspec.Struct):
    name: str
    rounds: int
    options: Options = msgspec.field(default_factory=Options)
    chat: Chat = "text"
    starts_in_ms: int | None = None


class Changes(msgspec.Struct):
    name: str | UnsetType = UNSET
    chat: Chat | UnsetType = UNSET
    starts_in_ms: int | UnsetType | None = UNSET


def create(who: Identity, plan: Plan) -> Tournament:
    chosen = _checked_options(plan.options)
    offer.require(chosen.variant)
    finding.require_entry(who, chosen.variant, gates.closed())
    organiser = who.require_name()
    if not 1 <= plan.rounds <= MAX_ROUNDS:
        raise Refusal("bad_request", _("A tournament has 1 to %(most)d rounds."), most=MAX_ROUNDS)
    unfinished = Tournament.objects.filter(organiser=organiser).exclude(status=OVER)
    if settings.LUDO_RATE_LIMITS and unfinished.count() >= MAX_UNFINISHED:
        message = _("You have too many unfinished tournaments. End one of them first.")
        raise Refusal("too_many", message)
    tournament = Tournament(
        name=_checked_name(plan.name),
        organiser_id=organiser,
        options=game_options(chosen),
        rounds=plan.rounds,
        chat=plan.chat,
    )
    if plan.starts_in_ms is not None:
        _list(tournament, who, plan.starts_in_ms)
    with writing():
        while not tournament.code or Tournament.objects.filter(code=tournament.code).exists():
            tournament.code = codes.new(finding.CODE_LENGTH)
        tournament.save()
    return tournament


def change(code: str, who: Identity, changes: Changes) -> None:
    with editing.edit(code) as tournament:
        before = tournament.name, tournament.chat
        if changes.name is not UNSET:
            tournament.name = _checked_name(changes.name)
        if changes.chat is not UNSET:
            tournament.chat = changes.chat
        if changes.starts_in_ms is None:
            tournament.listed, tournament.next_round_at = False, None
        elif changes.starts_in_ms is not UNSET:
            _list(tournament, who, changes.starts_in_ms)
    if before != (tournament.name, tournament.chat):
        tables.show_afresh(tournament)


def require_organiser(who: Identity, tournament: Tournament) -> int:
    if who.player is None or who.player != tournament.organiser_id:
        raise Refusal("not_host", _("Only the organiser can do that."))
    return who.player


def _list(tournament: Tournament, who: Identity, starts_in_ms: int) -> None:
    if not who.staff:
        raise Refusal("forbidden", _("Only the staff can list a tournament in the lobby."))
    editing.require_unfinished(tournament)
    if not 0 <= starts_in_ms <= MAX_NOTICE.total_seconds() * 1000:
        message = _("The starting time must be within the next %(days)d days.")
        raise Refusal("bad_request", message, days=MAX_NOTICE.days)
    if tournament.options["minutes"] is None:
        raise Refusal("bad_request", _("A tournament that runs by itself needs a time limit."))
    tournament.listed = True
    if tournament.status != PLAYING:
        tournament.next_round_at = timezone.now() + timedelta(milliseconds=starts_in_ms)


def _checked_name(typed: str) -> str:
    name = text.one_line(typed)
    length = len(names.CHARACTER.findall(name))
    if not text.is_visible(name) or length > MAX_NAME or len(name) > MAX_NAME * names.MAX_PARTS:
        message = _("A tournament's name has 1 to %(most)d characters.")
        raise Refusal("bad_request", message, most=MAX_NAME)
    return name


def _checked_options(wanted: Options) -> Options:
    unfit = [name for name in NOT_IN_TOURNAMENTS if getattr(wanted, name)]
    if unfit or "teams" in wanted.house_rules:
        message = _("A tournament can't have the option %(option)s.")
        raise Refusal("bad_request", message, option=unfit[0] if unfit else "teams")
    return options.checked(msgspec.structs.replace(wanted, private=True))
