import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import Player
from games import dice
from games.models import Game, Participant
from games.rules import VARIANTS
from games.rules.board import COLOURS
from lobby.matching import finding
from lobby.models import Table
from ludo_site.staff.base import filters, links
from ludo_site.staff.base.read_only import Records
from ludo_site.staff.people import players

STATES = {
    "running": Q(finished=None),
    "finished": Q(finished__isnull=False, abandoned=False, called=False),
    "stopped early": Q(called=True),
    "abandoned": Q(abandoned=True),
    "played offline": Q(offline_id__isnull=False),
}
NO_SEEDS = "None: the dice were rolled on the player's device."


def _played_by(people: Iterable[int] | QuerySet[Player]) -> Q:
    return Q(pk__in=Participant.objects.filter(player__in=people).values("game"))


@admin.register(Game)
class GameAdmin(Records[Game]):
    change_form_template = "admin/game.html"
    fields = ["rules", "public", "result", "started", "finished", "see", "commitment", "seeds"]
    list_display = ["key", "rules", "result", "public", "started", "see"]
    list_filter = [
        filters.by_player(_played_by),
        filters.one_of("state", lambda: STATES),
        filters.one_of("variant", lambda: {name: Q(variant=name) for name in VARIANTS}),
    ]
    search_fields = ["key"]
    search_help_text = "A game's id or link, its table's code, or a player's name."
    sortable_by = ()

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).prefetch_related("participants__player", "table")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if search_term:
            link = re.search(r"/games/([A-Za-z0-9]+)", search_term)
            tables = Table.objects.filter(code=finding.code_in(search_term))
            queryset = queryset.filter(
                Q(key=link[1] if link else search_term.strip())
                | _played_by(players.matching(search_term))
                | Q(pk__in=tables.values("game"))
            )
        return queryset, False

    def details(self, row: Game) -> dict[str, Any]:
        # Position text names seats by their usual colours, which need not be those picked.
        seats: dict[int | None, str] = {
            each.seat: each.paint
            if each.paint == COLOURS[each.seat]
            else f"{each.paint} ({COLOURS[each.seat][0]})"
            for each in row.participants.all()
        }
        return {
            "moves": [
                (move, seats.get(move.seat, ""), _clock(move.at))
                for move in row.actions.exclude(action="roll").order_by("seq")
            ]
        }

    def rules(self, game: Game) -> str:
        return links.rules(game)

    def result(self, game: Game) -> str:
        seats = {each.seat: each for each in game.participants.all()}
        sides = [[seats[seat] for seat in side] for side in sorted({*map(game.side_of, seats)})]
        sides.sort(key=lambda side: side[0].place or len(seats) + 1)
        where = "Played offline. " if game.offline else ""
        return format_html("{}{}{}", where, _state(game), links.joined(map(_standing, sides)))

    @admin.display(description="Link")
    def see(self, game: Game) -> str:
        table = None if game.finished else getattr(game, "table", None)
        if table is not None:
            return format_html('<a href="{}">Watch</a>', links.watch(table))
        return format_html('<a href="{}">Replay</a>', reverse("replay", args=[game.key]))

    def commitment(self, game: Game) -> str:
        return NO_SEEDS if game.offline else dice.commitment(game.server_seed)

    @admin.display(description="Server seed")
    def seeds(self, game: Game) -> str:
        if game.offline:
            return NO_SEEDS
        return game.server_seed if game.finished else "Hidden until the game is over."


def _state(game: Game) -> str:
    if not game.finished:
        return "Running: "
    return "Abandoned: " if game.abandoned else "Stopped early: " if game.called else ""


def _standing(side: list[Participant]) -> str:
    place = f"{side[0].place}. " if side[0].place else ""
    partners = (links.noted(seat, seat.paint, seat.out) for seat in side)
    return format_html("{}{}", place, links.joined(partners, " + "))


def _clock(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%H:%M:%S}"
