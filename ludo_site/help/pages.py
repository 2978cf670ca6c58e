"""The help pages: at a plain address in the visitor's language, and at one address a language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from games import catalogue
from games.rules import HOUSE_RULES
from lobby import tidy
from ludo_site.help import switcher
from ludo_site.help.differences import COMPARED, DIFFERENCES
from ludo_site.help.topics import TOPICS
from ludo_site.pages import browser_errors

# The privacy page reads these from the code that does the deleting.
DAYS_KEPT = {
    "guest": tidy.GUEST_IS_KEPT.days,
    "table": max(tidy.PUBLIC_GAME_WAITS, tidy.PRIVATE_GAME_WAITS, tidy.PRIVATE_TABLE_WAITS).days,
    "chat": tidy.CHAT_IS_KEPT.days,
    "errors": browser_errors.KEPT.days,
}


@require_safe
def show(request: HttpRequest, name: str, language: str = "") -> HttpResponse:
    topic = TOPICS[name]
    reading = language or request.LANGUAGE_CODE
    alternates = {code: topic.path(code) for code, _ in settings.LANGUAGES}
    context = {
        "topic": topic,
        "topics": [(other, other.path(language)) for other in TOPICS.values()],
        "paths": {other.name: other.path(language) for other in TOPICS.values()},
        "address_language": language,
        "canonical": topic.path(language),
        "alternates": {**alternates, "x-default": topic.path()},
        "kept": DAYS_KEPT,
        "house_rules": [
            (rule, *catalogue.RULES[rule])
            for rule in HOUSE_RULES
            if name in HOUSE_RULES[rule].families
        ],
        "compared": [(family, catalogue.GAMES[family][0]) for family in COMPARED],
        "differences": DIFFERENCES.values(),
    }
    with translation.override(reading):
        response = render(request, f"help/{name}.html", context)
    response["Content-Language"] = reading
    if language:
        switcher.follow(request, response, language)
    return response
