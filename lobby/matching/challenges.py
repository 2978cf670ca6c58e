"""Inviting someone who is online to a game."""

from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import identity, preferences
from accounts.events import ForPlayers
from accounts.identity import Identity
from accounts.models import Player
from games import offer
from lobby.matching import listings
from lobby.models import Challenge, EndedChallenge
from lobby.presence import online
from lobby.tables import admission, editing, options, seating
from lobby.tables.admission import Access
from lobby.tables.options import Options
from wire import bus
from wire.consumer import encode
from wire.database import exclusive
from wire.limits import Limit
from wire.refusals import Refusal

LIFETIME = timedelta(seconds=60)
CHALLENGES = Limit("challenges", 30, 600)
TO_ONE_PLAYER = Limit("challenges-to-one", 5, 600)


def send(player: Player, who: Identity, opponent: Player, wanted: Options) -> Challenge | str:
    """The challenge; or, if the opponent had just challenged this player, their table's code."""
    wanted = options.checked(msgspec.structs.replace(wanted, private=True, local_names=[]))
    if opponent == player:
        raise Refusal("bad_request", _("That is you. Choose another player."))
    if wanted.solo:
        raise Refusal("bad_request", _("Leave a seat free for the player whom you challenge."))
    seating.require_may_open(who, wanted)
    CHALLENGES.spend(player.pk)
    with exclusive("challenges"):
        if theirs := _open().filter(challenger=opponent, opponent=player).first():
            return _accept(theirs, who)
        if not _is_available(opponent, who):
            # The same words whether they are offline, take no challenges, or have blocked you.
            raise Refusal("unavailable", _("That player can't be challenged right now."))
        TO_ONE_PLAYER.spend(f"{player.pk}:{opponent.pk}")
        withdraw(Challenge.objects.filter(challenger=player, opponent=opponent))
        challenge = Challenge.objects.create(
            challenger=player, opponent=opponent, options=msgspec.to_builtins(wanted)
        )
        _tell(challenge, describe(challenge))
    return challenge


def accept(who: Identity, challenge_id: int) -> str:
    with exclusive("challenges"):
        challenge = _open().filter(pk=challenge_id, opponent=who.require_name()).first()
        if challenge is None:
            raise Refusal("not_found", _("That challenge is no longer open."))
        return _accept(challenge, who)


def turn_down(who: Identity, challenge_id: int) -> None:
    with exclusive("challenges"):
        for challenge in involving(who.require_name()).filter(pk=challenge_id):
            _end(challenge, "declined" if challenge.opponent_id == who.player else "withdrawn")


def status(who: Identity, challenge_id: int) -> dict[str, Any]:
    """The newest frame about a challenge that this player sent."""
    own = {"pk": challenge_id, "challenger": who.require_name()}
    if challenge := Challenge.objects.filter(**own).first():
        return describe(challenge)
    if ended := EndedChallenge.objects.filter(**own).first():
        return _ending(ended)
    raise Refusal("not_found", _("That challenge is no longer open."))


def withdraw(challenges: QuerySet[Challenge]) -> None:
    for challenge in challenges:
        _end(challenge, "withdrawn")


def involving(player: int, *others: int) -> QuerySet[Challenge]:
    players = [player, *others]
    return _open().filter(Q(challenger__in=players) | Q(opponent__in=players))


def waiting() -> list[Challenge]:
    return list(_open())


def expire(now: datetime) -> None:
    """End the challenges that have run out, and those that either side has walked away from."""
    settled = Q(created__lt=now - timedelta(seconds=online.LINGER_SECONDS))
    left = settled & (Q(challenger__online=None) | Q(opponent__online=None))
    ended = Challenge.objects.filter(Q(created__lte=now - LIFETIME) | left).distinct()
    for number in list(ended.values_list("pk", flat=True)):
        with exclusive("challenges"):
            for challenge in ended.filter(pk=number):
                _end(challenge, "expired" if challenge.created <= now - LIFETIME else "withdrawn")


def describe(challenge: Challenge) -> dict[str, Any]:
    left = challenge.created + LIFETIME - timezone.now()
    return {
        "type": "challenge",
        "id": str(challenge.pk),
        "from": {"id": str(challenge.challenger_id), "name": challenge.challenger.shown_name},
        "to": {"id": str(challenge.opponent_id), "name": challenge.opponent.shown_name},
        "options": challenge.options,
        "ms_left": max(0, round(left.total_seconds() * 1000)),
    }


def _open() -> QuerySet[Challenge]:
    challenges = Challenge.objects.select_related("challenger", "opponent")
    return challenges.filter(created__gt=timezone.now() - LIFETIME)


def _is_available(opponent: Player, who: Identity) -> bool:
    accepts = preferences.of(opponent)["challenges"]
    return (
        admission.access(who, [opponent.pk]) is Access.OPEN
        and bool(opponent.name)
        and online.is_online(opponent.pk)
        and accepts != "nobody"
        and (accepts == "everyone" or who.player in identity.of_player(opponent).favourites)
    )


def _accept(challenge: Challenge, who: Identity) -> str:
    offer.require(challenge.options["variant"])
    code = seating.open_table(challenge.challenger, msgspec.convert(challenge.options, Options))
    editing.edit(code, seating.join, who)
    _end(challenge, "accepted", listings.url(code))
    return code


def _end(challenge: Challenge, outcome: str, url: str = "") -> None:
    values = {"challenger_id": challenge.challenger_id, "outcome": outcome, "url": url}
    _tell(challenge, _ending(EndedChallenge.objects.get_or_create(values, pk=challenge.pk)[0]))
    challenge.delete()


def _ending(ended: EndedChallenge) -> dict[str, Any]:
    url = ended.url or None
    return {"type": "challenge_ended", "id": str(ended.pk), "outcome": ended.outcome, "url": url}


def _tell(challenge: Challenge, frame: dict[str, Any]) -> None:
    bus.publish(ForPlayers([challenge.challenger_id, challenge.opponent_id], encode(frame)))
