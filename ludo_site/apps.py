from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "ludo_site"

    def ready(self) -> None:
        # These register signal receivers and background jobs.
        for module in ("beta.feedback", "pages.browser_errors"):
            import_module(f"ludo_site.{module}")
