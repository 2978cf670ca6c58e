"""The beta gates: who may pass while a part of the site is closed."""

from django.utils.translation import gettext_lazy as _

from accounts import events
from accounts.identity import Identity
from accounts.models import BetaCode, Gate
from wire import bus
from wire.database import writing
from wire.refusals import Refusal


def closed() -> frozenset[str]:
    return frozenset(Gate.objects.filter(closed=True).values_list("name", flat=True))


def revoked_codes() -> frozenset[int]:
    """Those that someone has used."""
    used = BetaCode.objects.filter(revoked=True, used__gt=0)
    return frozenset(used.values_list("pk", flat=True))


def set_closed(name: str, is_closed: bool) -> Gate:
    with writing():
        bus.publish(events.GatesChanged())
        return Gate.objects.update_or_create(name=name, defaults={"closed": is_closed})[0]


def barring(who: Identity, shut: frozenset[str], family: str | None = None) -> str | None:
    """The gate among `shut` that keeps this visitor from the site, or from that kind of game."""
    if who.staff:
        return None
    # A code for one game would be no use without the site around it.
    if Gate.Name.SITE in shut and not who.admitted:
        return Gate.Name.SITE.value
    if family in shut and family not in who.admitted:
        return family
    return None


def require(who: Identity, shut: frozenset[str], family: str | None = None) -> None:
    if barring(who, shut, family):
        raise Refusal("beta_required", _("This game is in beta testing. You need a code to play."))
