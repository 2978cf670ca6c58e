from importlib import import_module

from django.contrib.admin.apps import SimpleAdminConfig


class StaffAdminConfig(SimpleAdminConfig):
    """Discovers nothing: allauth's own pages would show the staff everyone's TOTP secret."""

    default_site = "ludo_site.staff.site.StaffSite"

    def ready(self) -> None:
        super().ready()
        for module in (
            *("people.players", "tables", "games", "people.todo", "beta.codes", "notice_list"),
            *("tournaments", "audit_list", "overview.tally"),
        ):
            import_module(f"ludo_site.staff.{module}")
