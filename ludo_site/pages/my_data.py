"""Everything that the site holds on a player, as a download."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.utils import is_mfa_enabled
from allauth.socialaccount.models import SocialAccount
from django.db.models import F, ForeignObjectRel
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from accounts import players, preferences
from accounts.models import Player, User
from lobby.models import Result

WITHHELD = {"reports", "reported_lines"}
"""Even the time or the table of a report would tell who made it."""
NOT_AS_ROWS = {"former_guests", "relations", "participations", "admissions", "seats", *WITHHELD}
"""Told in other words, or not at all."""
OTHERS_COLUMNS = {
    "chat_lines": {"audience"},
    "reports_made": {"name"},
    "tournaments_organised": {"seed"},
}
"""Who has muted the player; a name that its owner may have deleted since; and a seed, from which
the pairings could be worked out again and the blocks found."""


def collect(player: Player) -> dict[str, Any]:
    selves = [player, *player.former_guests.all()]
    user = player.user
    data: dict[str, Any] = {
        "id": str(player.pk),
        "name": player.name,
        "earlier_guest_names": [guest.name for guest in selves[1:]],
        "created": player.created,
        "last_seen": player.last_seen,
        "silenced_until": player.silenced_until,
        "banned_until": player.banned_until,
        "settings": preferences.of(player),
        "account": user and _account(user),
        "relations": list(
            player.relations.values("kind", "other", "created", name=F("other__name"))
        ),
        "beta_admissions": list(player.admissions.values("created", beta_code=F("code__code"))),
        "tables": list(player.seats.values("local_name", "colour", "team", code=F("table__code"))),
        "games": [
            game
            for each in selves
            for game in each.participations.order_by("game", "seat").values(
                *("seat", "colour", "local_name", "place", "out"),
                key=F("game__key"),
                variant=F("game__variant"),
                house_rules=F("game__house_rules"),
                started=F("game__started"),
                offline_id=F("game__offline_id"),
            )
        ],
        "tournament_results": list(
            Result.objects.filter(entrant__player__in=selves).values(
                *("came", "place", "hundredths"),
                tournament=F("match__tournament__code"),
                round=F("match__round"),
            )
        ),
    }
    # Every other table that refers to a player, so that a new one can't be forgotten.
    for relation in Player._meta.get_fields():
        if isinstance(relation, ForeignObjectRel) and relation.name not in NOT_AS_ROWS:
            model = relation.related_model
            rows = model._base_manager.filter(**{f"{relation.field.name}__in": selves})
            hidden = OTHERS_COLUMNS.get(relation.name, ())
            columns = [f.attname for f in model._meta.concrete_fields if f.name not in hidden]
            data[relation.name] = list(rows.order_by("pk").values(*columns))
    return data


def _account(user: User) -> dict[str, Any]:
    addresses = EmailAddress.objects.filter(user=user).order_by("pk")
    return {
        "email": user.email,
        "email_addresses": list(addresses.values("email", "verified")),
        "joined": user.date_joined,
        "last_sign_in": user.last_login,
        "two_step_sign_in": is_mfa_enabled(user),
        "signs_in_with": list(SocialAccount.objects.filter(user=user).values("provider", "uid")),
        "staff": user.is_staff,
    }


@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = players.of_request(request)
    if player is None:
        return redirect("account")
    return JsonResponse(
        collect(player),
        json_dumps_params={"ensure_ascii": False, "indent": 2},
        headers={"Content-Disposition": 'attachment; filename="my-data.json"'},
    )
