from django.urls import path

from games import api, engine_files
from games.puzzles import api as puzzle_api
from games.puzzles import page as puzzle_page
from games.records import pages
from wire.api import endpoint

urlpatterns = [
    path("games/<key>/", pages.replay, name="replay"),
    path("players/<id>/", pages.profile, name="profile"),
    path("me/games/", pages.my_games, name="my_games"),
    path("leaderboard/", pages.leaderboard, name="leaderboard"),
    path("engine/<name>", engine_files.serve, name="engine_file"),
    path("puzzle/", puzzle_page.puzzle, name="puzzle"),
    path("puzzle/<day>/", puzzle_page.puzzle),
    path(
        "api/v1/puzzles/<day>", endpoint(get=puzzle_api.read_puzzle, post=puzzle_api.answer_puzzle)
    ),
    path("api/v1/catalogue", endpoint(get=api.read_catalogue)),
    path("api/v1/length", endpoint(get=api.read_length)),
    path("api/v1/boards/<variant>", endpoint(get=api.read_board)),
    path("api/v1/offline-games", endpoint(post=api.add_offline_game)),
    path("api/v1/games/<key>", endpoint(get=api.read_record), name="record"),
    path("api/v1/games/<key>/replay", endpoint(get=api.read_replay)),
    path("api/v1/games/<key>/review", endpoint(get=api.read_review)),
    path("api/v1/games/<key>/ratings", endpoint(get=api.read_ratings)),
]
