"""Making beta codes, showing and reading them, and taking them back."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts import events, names
from accounts.gates import page_path
from accounts.models import Admission, BetaCode, Gate
from wire import bus, codes
from wire.database import writing

LENGTH = 12
"""Of 25 characters, so 55 bits."""
MAX_BATCH = 1000
MAX_USES = 1_000_000
MAX_DAYS = 3650
MAX_LABEL = 100


def make(
    count: int = 1,
    uses: int = 1,
    gates: Iterable[str] = Gate.Name.values,
    label: str = "",
    expires: datetime | None = None,
) -> list[BetaCode]:
    opens = list(gates)
    with writing():
        return BetaCode.objects.bulk_create(
            BetaCode(code=codes.new(LENGTH), label=label, gates=opens, uses=uses, expires=expires)
            for _ in range(count)
        )


def valid() -> Q:
    return Q(revoked=False, used__lt=F("uses")) & ~Q(expires__lte=timezone.now())


def labels(containing: str) -> list[str]:
    """Whatever the case or spacing, in every script: SQLite itself folds only ASCII."""
    stored = BetaCode.objects.values_list("label", flat=True).distinct()
    return [label for label in stored if names.key(containing) in names.key(label)]


def path(code: str) -> str:
    return f"{page_path()}?code={codes.grouped(code)}"


def read(typed: str) -> str:
    """The code in what someone typed or pasted: by itself, in its link or in a sentence."""
    return codes.find_after("[?&]code=", typed, LENGTH)


def revoke(chosen: QuerySet[BetaCode]) -> None:
    with writing():
        tell_holders(chosen)  # First: `chosen` may be those that are not revoked.
        chosen.update(revoked=True)


def tell_holders(chosen: Iterable[BetaCode]) -> None:
    """Make the open sockets of those who used these codes look at their admissions again."""
    holders = Admission.objects.filter(code__in=chosen).values_list("player", flat=True)
    bus.publish(events.PlayersChanged(list(set(holders))))
