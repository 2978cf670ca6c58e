from importlib import import_module

from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = "Tables"

    def ready(self) -> None:
        # These register signal receivers and background jobs.
        for module in (
            "player_changes",
            "live.failover",
            "live.chat_mode",
            "tidy",
            "tournaments.director",
        ):
            import_module(f"lobby.{module}")
