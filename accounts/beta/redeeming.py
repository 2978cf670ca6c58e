"""Letting a visitor in with a code."""

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import events, players, session_owners
from accounts.beta import codes
from accounts.models import Admission, BetaCode
from wire import bus
from wire.database import exclusive
from wire.limits import Limit
from wire.refusals import Refusal

# Only codes that don't exist count. One session can't use up its address's share, which leaves
# a class of forty three slips each.
WRONG_IN_SESSION = Limit("beta-session", 10, 300)
WRONG_AT_ADDRESS = Limit("beta-address", 150, 300)


def admit(session_key: str, address: str, typed: str) -> None:
    """Spend one use of the code on this session's player, unless they have used it before."""
    code = _find(session_key, address, typed)
    # Two tabs of one newcomer must not become two guests.
    with exclusive(f"admit {session_key}"):
        player = session_owners.identify(session_key).player
        if code.revoked:
            raise Refusal("bad_code", _("That code has been withdrawn. Ask for a new one."))
        if player is not None and code.admissions.filter(player=player).exists():
            return
        if code.expires is not None and code.expires <= timezone.now():
            raise Refusal("bad_code", _("That code has expired. Ask for a new one."))
        if not BetaCode.objects.filter(pk=code.pk, used__lt=F("uses")).update(used=F("used") + 1):
            raise Refusal("bad_code", _("That code has been used up. Ask for a new one."))
        if player is None:
            # A socket can't set a cookie, so the guest goes into the session that it came with.
            session = session_owners.load_session(session_key)
            player = players.new_guest(session, address).pk
            session.save()
        if not Admission.objects.get_or_create(code=code, player_id=player)[1]:
            # The same member, on another device in this very moment.
            BetaCode.objects.filter(pk=code.pk).update(used=F("used") - 1)
        bus.publish(events.PlayersChanged([player]))


def _find(session_key: str, address: str, typed: str) -> BetaCode:
    # Past a limit a right guess is refused like a wrong one, or guessing could go on.
    WRONG_IN_SESSION.check(session_key)
    WRONG_AT_ADDRESS.check(address)
    code = BetaCode.objects.filter(code=codes.read(typed)).first()
    if code is None:
        WRONG_IN_SESSION.spend(session_key)
        WRONG_AT_ADDRESS.spend(address)
        raise Refusal("bad_code", _("We don't know that code. Check it and try again."))
    return code
