from django.urls import include, path, re_path

from lobby import api, pages
from wire.api import endpoint

CHALLENGE = r"^api/v1/challenges/(?P<number>[0-9]{1,18})"

urlpatterns = [
    path("", pages.home, name="home"),
    path("lobby/", pages.lobby, name="lobby"),
    path("people/", pages.people, name="people"),
    path("play/", pages.play, name="play"),
    path("t/<code>/", pages.table, name="table"),
    path("t/<code>/screen/", pages.screen, name="table_screen"),
    path("t/<code>/qr.svg", pages.qr_code, name="table_qr"),
    path("api/v1/me/tables", endpoint(get=api.list_own_tables)),
    path("api/v1/tables", endpoint(get=api.list_tables, post=api.open_table)),
    path("api/v1/tables/<code>/join", endpoint(post=api.join)),
    path("api/v1/tables/<code>/leave", endpoint(post=api.leave)),
    path("api/v1/games/<key>/carry-on", endpoint(post=api.carry_on)),
    path("api/v1/quick-play", endpoint(post=api.play_quickly)),
    path("api/v1/find-table", endpoint(post=api.find_table)),
    path("", include("lobby.tournaments.urls")),
    path("api/v1/challenges", endpoint(post=api.challenge)),
    re_path(CHALLENGE + "$", endpoint(get=api.read_challenge, delete=api.turn_down_challenge)),
    re_path(CHALLENGE + "/accept$", endpoint(post=api.accept_challenge)),
    path("api/v1/players/<other>/report", endpoint(post=api.report)),
]
