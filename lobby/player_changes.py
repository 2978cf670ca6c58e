"""What a change to a player means for their tables, chat and challenges."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts import events
from accounts.models import Player
from games.models import Participant
from lobby import chat
from lobby.chat import reports
from lobby.matching import challenges
from lobby.models import OVER, PLAYING, Challenge, ChatLine, EndedChallenge, Seat, Table
from lobby.tables import departures, editing, lost_seats
from lobby.tables.draft import Draft
from lobby.tournaments import player_changes as tournaments


def tables_of(player: Player) -> QuerySet[Table]:
    return Table.objects.filter(seats__player=player)


def evict(player: Player, reason: str = "") -> None:
    """Take the player from every table. Running games count it as resigning, or as a removal."""
    tournaments.withdraw(player)
    editing.edit_each(tables_of(player), departures.evict, player.pk, reason)
    challenges.withdraw(challenges.involving(player.pk))


def _show_afresh(draft: Draft) -> None:
    draft.changed = True


def _hand_over(draft: Draft, guest: Player, member: Player) -> None:
    table = draft.table
    if any(seat.player_id == member.pk for seat in draft.seats):
        _give_up_guest_seat(draft, guest, member)
    else:
        for seat in draft.seats:
            if seat.player_id == guest.pk:
                seat.player = member
    if wins := table.kept_wins.get(str(guest.pk)):
        table.kept_wins = {**table.kept_wins, str(member.pk): wins}
    if table.host_id == guest.pk:
        table.host = member
    for subject in table.votes:
        if guest.pk in draft.votes(subject):
            draft.vote(subject, guest.pk, accept=False)
            draft.vote(subject, member.pk)
    lines = ChatLine.objects.filter(table_code=table.code).order_by("-pk")
    for line in lines[: chat.HISTORY]:
        if guest.pk in line.audience:
            line.audience = [*line.audience, member.pk]
            line.save(update_fields=["audience"])


def _give_up_guest_seat(draft: Draft, guest: Player, member: Player) -> None:
    """Nobody plays against themselves. The game's record still tells the two seats apart."""
    seats = draft.seats_of(guest.pk)
    if not seats:
        return
    in_play = any(seat in draft.still_playing() for seat in seats)
    if draft.table.game is not None:
        draft.table.game.participants.filter(player=guest, local_name="").update(
            local_name=guest.name
        )
    departures.evict(draft, guest.pk)
    if in_play:
        for seat in draft.seats_of(member.pk):
            lost_seats.note(draft, seat, "signed_in")


def _keep_away(draft: Draft, guest: Player, member: Player) -> None:
    table = draft.table
    table.turned_away = [member.pk if each == guest.pk else each for each in table.turned_away]


@receiver([events.renamed, events.changed_avatar])
def _show_change(player: Player, **kwargs: Any) -> None:
    transaction.on_commit(partial(tournaments.show_change, player))
    # Each table in a transaction of its own, since a player may sit at a hundred.
    transaction.on_commit(partial(editing.edit_each, tables_of(player), _show_afresh))
    chat.show_change(player)


@receiver(events.changed_speed)
def _changed_speed(player: Player, **kwargs: Any) -> None:
    against_computers = tables_of(player).filter(status=PLAYING, seats__level__gt="")
    transaction.on_commit(partial(editing.edit_each, against_computers, _show_afresh))


@receiver(events.merged)
def _merged(player: Player, member: Player, **kwargs: Any) -> None:
    tournaments.merge(player, member)
    # Where the member has a seat, or has lost one, their own story is the one to tell.
    seated = member.seats.filter(left=False).values("table__code")
    known = Q(table_code__in=seated) | Q(table_code__in=member.lost_seats.values("table_code"))
    player.lost_seats.exclude(known).update(player=member)
    editing.edit_each(tables_of(player), _hand_over, player, member)
    # Searched as text, since SQLite can't look inside a JSON list.
    closed_to_guest = Table.objects.filter(turned_away__icontains=str(player.pk))
    editing.edit_each(closed_to_guest, _keep_away, player, member)
    challenges.withdraw(challenges.involving(player.pk))
    chat.show_change(player)
    for owned in (player.chat_lines, player.reports, player.reported_lines):
        owned.update(player=member)
    player.reports_made.update(reporter=member)


@receiver(events.erased)
def _erased(player: Player, **kwargs: Any) -> None:
    tournaments.erase(player)
    for named in (Seat.objects, Participant.objects):
        named.filter(player=player).update(local_name="")
    evict(player)
    _show_change(player)
    player.chat_lines.all().delete()
    player.lost_seats.all().delete()
    EndedChallenge.objects.filter(challenger=player).delete()
    reports.forget(player)


@receiver(events.related)
def _related(player: Player, other: Player, kind: str, **kwargs: Any) -> None:
    if kind == "block":
        between = Q(challenger=player, opponent=other) | Q(challenger=other, opponent=player)
        challenges.withdraw(Challenge.objects.filter(between))
        # Settling takes back a rematch that the blocker had agreed to.
        editing.edit_each(tables_of(player).filter(status=OVER), lambda draft: None)
