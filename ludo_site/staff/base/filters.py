"""Filters for the admin's lists."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.models import Player
from games.records import history


def one_of(name: str, choices: Callable[[], dict[str, Q]]) -> type[admin.SimpleListFilter]:
    """The choices are made for each request, since some depend on the time."""

    class OneOf(admin.SimpleListFilter):
        title = parameter_name = name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(choice, choice.capitalize()) for choice in choices()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(choices().get(self.value() or "", Q()))

    return OneOf


def by_player(theirs: Callable[[list[int]], Q]) -> type[admin.SimpleListFilter]:
    """Shows only when a player's page has linked to the list."""

    class ByPlayer(admin.SimpleListFilter):
        title = parameter_name = "player"

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            if (wanted := self.value()) is None:
                return []
            try:
                self.player = Player.objects.get(pk=wanted)
            except (ValueError, Player.DoesNotExist) as error:
                raise IncorrectLookupParameters from error
            return [(wanted, str(self.player))]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(theirs(history.ids_of(self.player)))

    return ByPlayer
