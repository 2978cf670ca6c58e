from datetime import timedelta
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts import identity
from games import catalogue
from lobby.models import OVER, Entrant, Tournament
from lobby.tournaments import endings, finding, organising, standings
from ludo_site.staff.base import links
from ludo_site.staff.base.acts import Act
from ludo_site.staff.base.read_only import Records
from ludo_site.staff.people import players


class Change(Act[Tournament]):
    def change(self, **changes: Any) -> None:
        who = identity.of_request(self.request)
        organising.change(self.subject.code, who, organising.Changes(**changes))


class ListTournament(Change):
    slug, label = "list", "List in the lobby"
    explanation = "Anyone may then join it. It starts at this time, and runs by itself."
    starts = forms.DateTimeField(
        label="Starts, in UTC", widget=forms.DateTimeInput({"type": "datetime-local"})
    )

    def obstacle(self) -> str:
        if self.subject.status == OVER:
            return "This tournament is over."
        return "" if self.subject.options["minutes"] else "Its rounds have no time limit."

    def perform(self) -> str:
        starts = self.cleaned_data["starts"]
        self.change(starts_in_ms=(starts - timezone.now()) // timedelta(milliseconds=1))
        return f"Listed it for {starts:%Y-%m-%d %H:%M %Z}."


class UnlistTournament(Change):
    slug, label = "unlist", "Take off the list"
    explanation = "Its players stay, and its organiser starts the rounds."

    def obstacle(self) -> str:
        return "" if self.subject.listed and self.subject.status != OVER else "It is not listed."

    def perform(self) -> str:
        self.change(starts_in_ms=None)
        return "Took it off the list."


class RenameTournament(Change):
    slug, label = "rename", "Rename"
    name = forms.CharField()

    def perform(self) -> str:
        self.change(name=self.cleaned_data["name"])
        return "Renamed it."


class EndTournament(Act[Tournament]):
    slug, label, harsh = "end", "End the tournament", True
    explanation = "Its running games are called, and the standings are then final."

    def obstacle(self) -> str:
        return "This tournament is over." if self.subject.status == OVER else ""

    def perform(self) -> str:
        # Afterwards, so that each of its tables has a short transaction of its own.
        transaction.on_commit(partial(endings.end, self.subject.code))
        return "Ended the tournament."


@admin.register(Tournament)
class TournamentAdmin(Records[Tournament]):
    change_form_template = "admin/tournament.html"
    # Each is named, since the seed would give the blocks away.
    fields = [
        "name",
        "run_by",
        "rules",
        "status",
        "progress",
        "chat",
        "listed",
        "starts",
        "created",
    ]
    list_display = ["code", "name", "run_by", "status", "progress", "listed", "created"]
    list_filter = ["status", "listed"]
    list_select_related = ["organiser"]
    lookups = frozenset({"status__exact", "listed__exact"})
    offers = (ListTournament, UnlistTournament, RenameTournament, EndTournament)
    search_fields = ["code"]
    search_help_text = "A tournament's code, link or name, or a player's name."

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Tournament], search_term: str
    ) -> tuple[QuerySet[Tournament], bool]:
        if search_term:
            people = players.matching(search_term)
            queryset = queryset.filter(
                Q(code=finding.code_in(search_term))
                | Q(name__icontains=search_term.strip())
                | Q(organiser__in=people)
                | Q(pk__in=Entrant.objects.filter(player__in=people).values("tournament"))
            )
        return queryset, False

    def details(self, row: Tournament) -> dict[str, Any]:
        return {"standings": standings.described(row)}

    @admin.display(description="Organiser")
    def run_by(self, tournament: Tournament) -> str:
        return links.to(tournament.organiser)

    def rules(self, tournament: Tournament) -> str:
        options = tournament.options
        house_rules = map(catalogue.house_rule_name, options["house_rules"])
        limit = [f"{options['minutes']} min"] if options["minutes"] else []
        size = f"tables of {options['players']}"
        return ", ".join([catalogue.variant_name(options["variant"]), *house_rules, size, *limit])

    @admin.display(description="Round")
    def progress(self, tournament: Tournament) -> str:
        return f"{tournament.round} of {tournament.rounds}"

    @admin.display(description="Next round")
    def starts(self, tournament: Tournament) -> str:
        return f"{tournament.next_round_at:%Y-%m-%d %H:%M}" if tournament.next_round_at else "-"
