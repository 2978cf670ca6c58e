"""What a change to a player means for their tables, chat and challenges."""

from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts import events
from accounts.models import Player
from games.models import Participant
from lobby import challenges, departures, editing, reports
from lobby.draft import Draft
from lobby.models import OVER, PLAYING, Challenge, ChatLine, Seat, Table


def tables_of(player: Player) -> QuerySet[Table]:
    return Table.objects.filter(seats__player=player)


def evict(player: Player, reason: str = "") -> None:
    """Take the player from every table. Running games count it as resigning, or as a removal."""
    editing.edit_each(tables_of(player), departures.evict, player.pk, reason)
    challenges.withdraw(challenges.involving(player.pk))


def _show_afresh(draft: Draft) -> None:
    draft.changed = True


def _hand_over(draft: Draft, guest: Player, member: Player) -> None:
    table = draft.table
    if draft.seats_of(member.pk) and table.status != PLAYING:
        draft.drop(lambda seat: seat.player_id == guest.pk)
    for seat in draft.seats:
        if seat.player_id == guest.pk:
            seat.player = member
    if table.host_id == guest.pk:
        table.host = member
    for subject in table.votes:
        if guest.pk in draft.votes(subject):
            draft.vote(subject, guest.pk, accept=False)
            draft.vote(subject, member.pk)
    for line in ChatLine.objects.filter(table_code=table.code):
        if guest.pk in line.audience:
            line.audience = [*line.audience, member.pk]
            line.save(update_fields=["audience"])


def _keep_away(draft: Draft, guest: Player, member: Player) -> None:
    table = draft.table
    table.turned_away = [member.pk if each == guest.pk else each for each in table.turned_away]


@receiver(events.renamed)
def _renamed(player: Player, **kwargs: Any) -> None:
    editing.edit_each(tables_of(player), _show_afresh)


@receiver(events.merged)
def _merged(player: Player, member: Player, **kwargs: Any) -> None:
    editing.edit_each(tables_of(player), _hand_over, player, member)
    # Sifted here, since SQLite can't look inside a JSON list.
    lists = Table.objects.exclude(turned_away=[]).values_list("pk", "turned_away")
    closed_to_guest = Table.objects.filter(pk__in=[pk for pk, away in lists if player.pk in away])
    editing.edit_each(closed_to_guest, _keep_away, player, member)
    challenges.withdraw(challenges.involving(player.pk))
    for owned in (player.chat_lines, player.reports, player.reported_lines):
        owned.update(player=member)
    player.reports_made.update(reporter=member)


@receiver(events.erased)
def _erased(player: Player, **kwargs: Any) -> None:
    for named in (Seat.objects, Participant.objects):
        named.filter(player=player).update(local_name="")
    evict(player)
    _renamed(player)
    player.chat_lines.all().delete()
    reports.forget(player)


@receiver(events.related)
def _related(player: Player, other: Player, kind: str, **kwargs: Any) -> None:
    if kind == "block":
        between = Q(challenger=player, opponent=other) | Q(challenger=other, opponent=player)
        challenges.withdraw(Challenge.objects.filter(between))
        # Settling takes back a rematch that the blocker had agreed to.
        editing.edit_each(tables_of(player).filter(status=OVER), lambda draft: None)
