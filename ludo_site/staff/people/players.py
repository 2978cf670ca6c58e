import re
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from accounts import names
from accounts.models import Player
from games.models import Participant
from games.records import history
from lobby import player_changes
from lobby.models import Online
from ludo_site.staff.base import filters, links
from ludo_site.staff.base.read_only import Records
from ludo_site.staff.people import members, moderation

RECENT_LINES = 30


def matching(typed: str) -> QuerySet[Player]:
    """By part of a name in any spelling, by id or profile link, or by e-mail address."""
    typed = typed.strip()
    wanted = Q(name_key__contains=names.key(typed) or typed) | Q(user__email__iexact=typed)
    link = re.search(r"/players/(\d+)", typed)
    if (number := link[1] if link else typed.removeprefix("#")).isdecimal() and len(number) < 19:
        wanted |= Q(pk=int(number))
    return Player.objects.filter(wanted)


def _kinds() -> dict[str, Q]:
    return {
        "online": Q(pk__in=Online.objects.values("player")),
        "members": Q(user__isnull=False),
        "guests": Q(user=None, merged_into=None, erased=False),
        "staff": Q(user__is_staff=True),
        "silenced": Q(silenced_until__gt=timezone.now()),
        "banned": Q(banned_until__gt=timezone.now()),
    }


@admin.register(Player)
class PlayerAdmin(Records[Player]):
    change_form_template = "admin/player.html"
    fields = ["id", "kind", "standing", "created", "last_seen", "tables", "records", "codes"]
    list_display = ["__str__", "id", "kind", "standing", "last_seen"]
    list_filter = [filters.one_of("kind", _kinds)]
    list_select_related = ["user", "merged_into"]
    search_fields = ["name"]
    search_help_text = "A name or part of one, an id, or an e-mail address."
    offers = (
        *(moderation.Rename, moderation.Silence, moderation.LiftSilence),
        *(moderation.Ban, moderation.LiftBan),
        *(members.MakeResetLink, members.DropSecondStep, members.Appoint, members.Dismiss),
    )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Player], search_term: str
    ) -> tuple[QuerySet[Player], bool]:
        return queryset & matching(search_term) if search_term else queryset, False

    def details(self, row: Player) -> dict[str, Any]:
        return {"lines": row.chat_lines.select_related("player").order_by("-pk")[:RECENT_LINES]}

    def kind(self, player: Player) -> str:
        if player.merged_into is not None:
            return format_html("guest, now {}", links.to(player.merged_into))
        if player.user is None:
            return "deleted" if player.erased else "guest"
        user = player.user
        return "superuser" if user.is_superuser else "staff" if user.is_staff else "member"

    def standing(self, player: Player) -> str:
        ends = {"banned": player.banned_until, "silenced": player.silenced_until}
        terms = [f"{what} {term}" for what, end in ends.items() if (term := moderation.term(end))]
        return ", ".join(terms) or "good"

    def tables(self, player: Player) -> str:
        return links.joined(map(links.to, player_changes.tables_of(player).distinct()))

    def records(self, player: Player) -> str:
        games = Participant.objects.filter(player__in=history.ids_of(player))
        return format_html(
            '<a href="{}?player={id}">Games ({})</a>, '
            '<a href="{}?player={id}">Reports about them ({})</a>',
            reverse("admin:games_game_changelist"),
            games.values("game").distinct().count(),
            reverse("admin:lobby_report_changelist"),
            player.reports.count(),
            id=player.pk,
        )

    @admin.display(description="Beta codes")
    def codes(self, player: Player) -> str:
        return links.joined(
            links.to(each.code) for each in player.admissions.select_related("code")
        )
