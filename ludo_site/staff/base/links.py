"""Links between the admin's pages, and the other cells that its lists share."""

from collections.abc import Iterable

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games import catalogue
from games.models import Game, Participant
from games.records import record
from lobby.models import Seat, Table


def url(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def to(row: Model | None, text: str = "") -> str:
    return format_html('<a href="{}"><bdi>{}</bdi></a>', url(row), text or row) if row else "-"


def joined(links: Iterable[str], between: str = ", ") -> str:
    return format_html_join(between, "{}", ([link] for link in links)) or "-"


def sitter(seat: Seat | Participant) -> str:
    name = record.naming(seat.player, seat.local_name)[0]
    return to(seat.player, name) if seat.player else f"{name} ({seat.level})"


def noted(seat: Seat | Participant, *notes: str | None) -> str:
    """The sitter, with those of the notes that say anything."""
    said = ", ".join(filter(None, notes))
    return format_html("{} ({})", sitter(seat), said) if said else sitter(seat)


def rules(row: Table | Game) -> str:
    house_rules = map(catalogue.house_rule_name, row.house_rules)
    return ", ".join([catalogue.variant_name(row.variant), *house_rules])


def watch(table: Table) -> str:
    """Without `watch`, the page would take a free seat."""
    return reverse("table", args=[table.code]) + "?watch"
