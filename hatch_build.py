"""Build hook: compiles the catalogs and puts the site's files inside the wheel."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteFiles(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        for source in Path(self.root, "locale").glob("*/LC_MESSAGES/*.po"):
            with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
                catalog = read_po(text)
                # Babel would stamp it with the minute of the build, so no two builds would agree.
                catalog.creation_date = datetime.fromtimestamp(0, UTC)
                write_mo(compiled, catalog)
        # An editable install reads these folders from the checkout.
        if version != "editable":
            for folder in ("locale", "static", "templates"):
                build_data["force_include"][folder] = f"ludo_site/{folder}"
