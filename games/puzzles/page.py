"""The puzzle's page. Only the browser knows which day it is, so its script fetches the puzzle."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.puzzles.days import Days
from wire import addresses
from wire.refusals import Refusal


@require_safe
@never_cache
def puzzle(request: HttpRequest, day: str | None = None) -> HttpResponse:
    days = Days.now()
    try:
        asked = days.find(day) if day else None
    except Refusal as refusal:
        raise Http404 from refusal
    boot = {**days._asdict(), "day": asked, "site": addresses.public_url(request)}
    return render(request, "games/puzzle.html", {"puzzle_boot": boot})
