"""The page for organising tournaments, a tournament's own, and its view for a projector."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import gates, identity
from lobby.models import Tournament
from lobby.tournaments import finding, listings, overview, standings
from wire import addresses, qr_codes
from wire.refusals import Refusal


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    who = identity.of_request(request)
    boot = {**listings.for_visitor(who), "staff": who.staff}
    return render(request, "tournaments/index.html", {"tournaments_boot": boot})


@require_safe
@never_cache
def tournament(request: HttpRequest, code: str) -> HttpResponse:
    """Enters nobody, since chat apps fetch links for their previews."""
    return _page(request, code, "tournament", "tournaments/tournament.html")


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    return _page(request, code, "tournament_screen", "tournaments/screen.html")


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    """Drawn for any code, so that it tells nobody which tournaments exist."""
    if not (code := finding.code_in(code)):
        raise Http404
    return qr_codes.response(addresses.public_url(request) + reverse("tournament", args=[code]))


def _page(request: HttpRequest, code: str, route: str, template: str) -> HttpResponse:
    try:
        found = finding.for_request(request, code)
    except gates.GateClosed as closed:
        return redirect(closed.page(request.get_full_path()))
    except Refusal as refusal:
        context = {"refusal": refusal.describe()}
        return render(request, "tournaments/refused.html", context, status=refusal.status)
    if code != found.code:
        return redirect(route, found.code)
    who, site = identity.of_request(request), addresses.public_url(request)
    organising = who.player is not None and who.player == found.organiser_id
    boot = {
        "code": code,
        "share_url": site + found.url,
        "qr_url": reverse("tournament_qr", args=[code]),
        "loopback_only": addresses.is_loopback(site),
        "staff": who.staff,
        "removed_names": _removed_names(found) if organising else {},
        "overview": overview.of(found),
    }
    return render(request, template, {"tournament": found, "tournament_boot": boot})


def _removed_names(tournament: Tournament) -> dict[str, str]:
    """The overview leaves them out, since a name may be why its owner was removed."""
    lines = standings.described(tournament)
    return {line["player"]: line["name"] for line in lines if not line["rank"]}
