"""A page as a browser keeps it: made for nobody, and with no news that would go stale."""

from typing import Any

from django.http import HttpRequest

from ludo_site.pages.context import site


class KeptRequest(HttpRequest):
    """It has no cookie, session or user, so no view can put a visitor into its answer."""

    def __init__(self, path: str, language: str, games: list[str], paths: list[str]) -> None:
        super().__init__()
        self.method = "GET"
        self.path = self.path_info = path
        self.META["HTTP_HOST"] = "localhost"
        self.LANGUAGE_CODE = language
        self.games = games
        self.kept_paths = paths


def context(request: HttpRequest) -> dict[str, Any]:
    if not isinstance(request, KeptRequest):
        return {}
    boot = site(request)["boot"]
    for variant, game in boot["catalogue"]["games"].items():
        game["offered"] = variant in request.games
    return {"boot": {**boot, "kept": True, "notices": []}, "kept_paths": request.kept_paths}
