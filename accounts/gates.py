"""The beta gates: who may pass while a part of the site is closed."""

from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import events, own_site
from accounts.identity import Identity
from accounts.models import BetaCode, Gate
from wire import bus
from wire.database import writing
from wire.refusals import Refusal


class GateClosed(Refusal):
    def __init__(self, gate: str) -> None:
        message = _("This game is in beta testing. You need a code to play.")
        if own_site.current().invitation_only:
            message = _("You need an invitation code to play.")
        super().__init__("beta_required", message)
        self.gate = gate
        self.details = {"gate": gate}

    def page(self, heading_for: str) -> str:
        """The address of this gate's page, which leads on to that one."""
        game = {} if self.gate == Gate.Name.SITE else {"game": self.gate}
        return f"{page_path()}?{urlencode({'next': heading_for, **game}, safe='/')}"


def page_path() -> str:
    return reverse("invitation" if own_site.current().invitation_only else "beta")


def closed() -> frozenset[str]:
    shut = frozenset(Gate.objects.filter(closed=True).values_list("name", flat=True))
    return shut | {Gate.Name.SITE.value} if own_site.current().invitation_only else shut


def why_it_stays_closed(name: str) -> str:
    """For the staff, who can't open the site's gate on a site that is by invitation."""
    if name == Gate.Name.SITE and own_site.current().invitation_only:
        return "The site is by invitation only. Switch that off in the admin, under Your site."
    return ""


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
    if gate := barring(who, shut, family):
        raise GateClosed(gate)
