"""The front page, the lobby, a table, and the people whom one has met."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import gates, identity, logos, players
from accounts.models import Player
from games import catalogue, engine_files, offer
from games.models import Participant
from games.records import history
from lobby import api
from lobby.matching import finding, listings
from lobby.models import PLAYING, WAITING, Table
from lobby.tables import lost_seats
from lobby.tournaments import listings as tournament_listings
from wire import addresses, qr_codes
from wire.refusals import Refusal

RECENT_GAMES = 30
PICK_SECONDS = 8
"""For the last to arrive at a private table to begin picking a colour, at LUDO_PACE 1."""


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    context = {"front_tables": api.front_tables(request), "offered": offer.variants()}
    return render(request, "lobby/home.html", context)


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    listed = tournament_listings.for_visitor(identity.of_request(request))["listed"]
    return render(request, "lobby/lobby.html", {"tournaments_boot": {"listed": listed}})


@require_safe
@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    """Takes no seat, since chat apps fetch links for their previews. The page's script joins."""
    return _table_page(request, code, "table", "lobby/table.html")


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    """The table on a TV."""
    return _table_page(request, code, "table_screen", "lobby/screen.html")


@require_safe
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    """A table's page for an offline game, which only the browser knows."""
    boot = {
        "offline": {"rules_url": engine_files.rules_url(), "pace": settings.LUDO_PACE},
        "played": history.families(players.of_request(request)),
    }
    context = {"found": True, "offline": True, "title": _("Offline game"), "table_boot": boot}
    return render(request, "lobby/table.html", context)


def _table_page(request: HttpRequest, code: str, route: str, template: str) -> HttpResponse:
    try:
        found = api.find(request, code)
    except gates.GateClosed as closed:
        return redirect(closed.page(request.get_full_path()))
    except Refusal as refusal:
        context = _table_context(request, finding.code_in(code), None)
        context["table_boot"]["refusal"] = refusal.describe()
        lost = lost_seats.find(finding.code_in(code), identity.of_request(request).player)
        context["lost_seat"] = lost and lost_seats.frame(lost)
        return render(request, "lobby/table.html", context, status=refusal.status)
    if code != found.code:
        return redirect(route, found.code)
    return render(request, template, _table_context(request, code, found))


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Drawn for any code, so that it tells nobody which tables exist."""
    code = finding.code_in(code)
    if not code:
        raise Http404
    return qr_codes.response(addresses.public_url(request) + listings.url(code))


@require_safe
@never_cache
def people(request: HttpRequest) -> HttpResponse:
    lists: dict[str, list[Any]] = {"recent": [], "mute": [], "block": [], "favourite": []}
    if player := players.of_request(request):
        lists["recent"] = [players.describe(other) for other in _recent_opponents(player)]
        for relation in player.relations.select_related("other").order_by("-pk"):
            lists[relation.kind].append(players.describe(relation.other))
    return render(request, "lobby/people.html", {"people_boot": lists})


def _recent_opponents(player: Player) -> list[Player]:
    own = Participant.objects.filter(player__in=[player, *player.former_guests.all()])
    games = list(own.order_by("-game").values_list("game", flat=True)[:RECENT_GAMES])
    seats = Participant.objects.filter(game__in=games).select_related("player__merged_into")
    met = (s.player.merged_into or s.player for s in seats.order_by("-game") if s.player)
    return [other for other in dict.fromkeys(met) if other != player and not other.erased]


def _table_context(request: HttpRequest, code: str, found: Table | None) -> dict[str, Any]:
    site = addresses.public_url(request)
    share_url = f"{site}/t/{code}/"
    boot: dict[str, Any] = {"code": code, "found": found is not None, "share_url": share_url}
    title, description = _("Table not found"), ""
    if found is not None:
        player = players.of_request(request)
        seats = list(found.seats.filter(left=False))
        boot |= {
            "loopback_only": addresses.is_loopback(site),
            "qr_url": reverse("table_qr", args=[code]),
            "seated": player is not None and any(s.player_id == player.pk for s in seats),
            "status": found.status,
            "private": found.private,
            "variant": found.coming["variant"],
            "host": found.host.name if found.host else "",
            "free_seats": 0 if found.status == PLAYING else found.capacity - len(seats),
            "played": history.families(player),
            "tournament": found.match.tournament.code if found.match else None,
            "pick_ms": round(PICK_SECONDS * settings.LUDO_PACE * 1000),
        }
        title = catalogue.game(found.variant)["title"]
        description = (
            _("You are invited to play. Open the link and take a seat: no account, no ads.")
            if found.status == WAITING and not found.match
            else _("Open the link to see the game.")
        )
    return {
        "code": code,
        "found": found is not None,
        "title": title,
        "description": description,
        "share_url": share_url,
        "image_url": site + logos.url("preview.png"),
        "table_boot": boot,
    }
