from django.urls import path

from lobby.tournaments import api, pages
from wire.api import endpoint

ONE = "api/v1/tournaments/<code>"
PLAYER = ONE + "/players/<player>"

urlpatterns = [
    path("tournaments/", pages.index, name="tournaments"),
    path("tournaments/<code>/", pages.tournament, name="tournament"),
    path("tournaments/<code>/screen/", pages.screen, name="tournament_screen"),
    path("tournaments/<code>/qr.svg", pages.qr_code, name="tournament_qr"),
    path("tournaments/<code>/results.csv", endpoint(get=api.download), name="tournament_csv"),
    path("api/v1/tournaments", endpoint(get=api.list_tournaments, post=api.create)),
    path(ONE, endpoint(get=api.read, patch=api.change)),
    path(ONE + "/rounds", endpoint(get=api.read_rounds)),
    path(ONE + "/join", endpoint(post=api.join)),
    path(ONE + "/leave", endpoint(post=api.leave)),
    path(ONE + "/next-round", endpoint(post=api.begin_round)),
    path(ONE + "/end-round", endpoint(post=api.end_round)),
    path(ONE + "/end", endpoint(post=api.end)),
    path(PLAYER, endpoint(patch=api.rename, delete=api.remove)),
    path(PLAYER + "/readmit", endpoint(post=api.readmit)),
    path(PLAYER + "/hand-over", endpoint(post=api.give_place)),
]
