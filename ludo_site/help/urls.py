from django.conf import settings
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from ludo_site.help import manifest, own_pages, pages, switcher
from ludo_site.help.topics import TOPICS
from ludo_site.pages import accent, browser_errors, notices
from wire.api import endpoint

LANGUAGE = "|".join(code for code, _ in settings.LANGUAGES)

app_name = "help"
urlpatterns = [
    *(
        re_path(rf"^(?:(?P<language>{LANGUAGE})/)?{t.route}$", pages.show, {"name": name}, name)
        for name, t in TOPICS.items()
    ),
    re_path(rf"^(?P<language>{LANGUAGE})/(?P<page>(?:.*/)?)$", switcher.enter, name="enter"),
    path("house-rules/", own_pages.show, {"name": "conduct"}, "conduct"),
    path("imprint/", own_pages.show, {"name": "imprint"}, "imprint"),
    re_path(r"^accent/(?P<colour>[0-9a-f]{6})\.css$", accent.sheet, name="accent"),
    path("language/", switcher.choose, name="language"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("api/v1/notices", endpoint(get=notices.read)),
    path("favicon.ico", manifest.favicon),
    path(
        "api/v1/browser-errors",
        csrf_exempt(endpoint(post=browser_errors.receive)),
        name="browser-errors",
    ),
]
