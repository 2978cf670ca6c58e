"""A game's replay, a member's profile, one's own games, and the leaderboard."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import players
from accounts.models import Player
from games import catalogue, offer
from games.records import credit, history, profiles, ratings, record, reviews, summaries
from games.rules import VARIANTS
from wire.refusals import Refusal

GAMES_A_PAGE = 20
LEADERS_A_PAGE = 50


@require_safe
@never_cache
def replay(request: HttpRequest, key: str) -> HttpResponse:
    try:
        game = record.find(key)
    except Refusal as refusal:
        raise Http404 from refusal
    summary = summaries.of(game, history.with_players().filter(game=game))
    own = history.ids_of(players.of_request(request))
    seats = sorted((each.participant for each in summary.standings), key=lambda each: each.seat)
    held = [each for each in seats if each.player_id in own]
    bottom = credit.own_seat(seats, own) or next(iter(held), None)
    boot = {
        "id": game.key,
        "variant": game.variant,
        "house_rules": game.house_rules,
        "names": {each.participant.seat: each.name for each in summary.standings},
        "seats": [{"seat": each.seat, "colour": each.paint} for each in seats],
        "sides": sorted({game.side_of(each.seat) for each in seats}),
        "bottom": bottom.seat if bottom else 0,
        "called": game.called,
        "offline": game.offline,
        "review_version": reviews.VERSION,
    }
    unrated = ratings.UNRATED.get(game.unrated)
    context = {"summary": summary, "game": game, "unrated": unrated, "replay_boot": boot}
    return render(request, "games/replay.html", context)


@require_safe
@never_cache
def profile(request: HttpRequest, id: str) -> HttpResponse:
    try:
        member = players.by_id(id)
    except Refusal as refusal:
        raise Http404 from refusal
    if member.is_guest:
        raise Http404
    if str(member.pk) != id:
        return redirect("profile", member.pk)
    visitor = players.of_request(request)
    own, viewer = history.ids_of(member), history.ids_of(visitor)
    context = {"member": member, **_career(request, member, own, viewer)}
    if visitor is not None and visitor != member:
        context["score"] = history.head_to_head(viewer, own)
    return render(request, "games/profile.html", context)


@require_safe
@never_cache
def my_games(request: HttpRequest) -> HttpResponse:
    player = players.of_request(request)
    own = history.ids_of(player)
    context = _career(request, player, own, own) if player else {}
    return render(request, "games/my_games.html", context)


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    variant = request.GET.get("variant", offer.default())
    if variant not in VARIANTS:
        raise Http404
    variant = credit.counted_as(variant)
    player = players.of_request(request)
    mine = player.ratings.filter(variant=variant).first() if player else None
    pages = Paginator(ratings.leaders(variant)[: ratings.LEADERS_LISTED], LEADERS_A_PAGE)
    context = {
        "variant": variant,
        "variants": {
            each: catalogue.variant_name(each)
            for each in map(credit.counted_as, [*offer.variants(), variant])
        },
        "page": pages.get_page(request.GET.get("page")),
        "games_needed": ratings.GAMES_TO_BE_LISTED,
        "games_to_go": max(0, ratings.GAMES_TO_BE_LISTED - (mine.games if mine else 0)),
        "opponents_to_go": ratings.OPPONENTS_TO_BE_LISTED - len(mine.opponents if mine else ()),
    }
    return render(request, "games/leaderboard.html", context)


def _career(
    request: HttpRequest, player: Player, own: list[int], viewer: list[int]
) -> dict[str, Any]:
    page = Paginator(history.games(own, viewer), GAMES_A_PAGE).get_page(request.GET.get("page"))
    rows = []
    for game in page:
        seats = list(game.participants.all())
        summary, seat = summaries.of(game, seats), credit.own_seat(seats, own)
        rows.append((summary, next((s for s in summary.standings if s.participant == seat), None)))
    return {"cards": profiles.cards(player, own), "page": page, "rows": rows}
