from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import_module("games.records.results")  # registers its signal receivers
        import_module("games.puzzles.answers")  # likewise
        import_module("wire.sqlite_statistics")  # registers its hourly job
