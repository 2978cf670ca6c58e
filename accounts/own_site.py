"""What the host has chosen in the admin. Each process keeps a copy, so asking costs no query."""

import secrets
import threading
from typing import Any, Literal

import msgspec
from django.conf import settings
from django.db import transaction

from accounts.models import SiteChoices
from wire import background, bus, database

ChatMode = Literal["text", "phrases", "off"]


class Choices(msgspec.Struct, frozen=True):
    """With no arguments, a site whose host has chosen nothing."""

    version: str = ""
    """Another after each save."""
    chosen_name: str = ""
    logo: str = "die"
    accent: str = ""
    welcome: str = ""
    imprint: str = ""
    conduct: str = ""
    """The site's house rules, which are not a game's."""
    withheld_games: tuple[str, ...] = ()
    """Not those on offer, so that a new release's games are offered."""
    default_game: str = "classic"
    chat: ChatMode = "text"
    sign_up: bool = True
    invitation_only: bool = False

    @property
    def name(self) -> str:
        if settings.LUDO_SITE_NAME_IS_SET:
            return str(settings.LUDO_SITE_NAME)
        return self.chosen_name or str(settings.LUDO_SITE_NAME)


class ChoicesSaved(bus.Event):
    pass


_held: Choices | None = None
_reading = threading.Lock()
"""One at a time, or an older reading could overtake a newer."""
_USUAL = Choices()


def current() -> Choices:
    return _held or _USUAL


def is_read() -> bool:
    return _held is not None


def stored() -> Choices:
    row = SiteChoices.objects.first()
    return msgspec.convert({**row.values, "version": row.version}, Choices) if row else _USUAL


def read() -> None:
    """Bring this process's copy up to date."""
    global _held
    with _reading:
        version = SiteChoices.objects.values_list("version", flat=True).first() or ""
        if _held is None or _held.version != version:
            _held = stored()


def save(**changes: Any) -> None:
    with database.exclusive("site choices"):
        values = {**msgspec.to_builtins(stored()), **changes}
        del values["version"]
        row = {"values": values, "version": secrets.token_hex(6)}
        SiteChoices.objects.update_or_create(pk=1, defaults=row)
        transaction.on_commit(read)
        bus.publish(ChoicesSaved())


@background.every(1)
async def refresh() -> None:
    """Polled too, since an event may be lost."""
    await database.run(read)


@bus.on(ChoicesSaved)
def _saved(event: ChoicesSaved) -> None:
    background.spawn(refresh())
