"""The one way that a table changes: lock, change, settle, store, then tell every process."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

from django.db.models import QuerySet
from django.utils import timezone

from lobby.models import PLAYING, Table
from lobby.tables import (
    arrival,
    attendance,
    call_vote,
    rematch,
    seat_requests,
    starting,
    table_view,
    time_limit,
    timer_vote,
)
from lobby.tables.admission import TableNotFound
from lobby.tables.draft import Draft, drafts_of
from lobby.tables.table_view import TableChanged, TableGone, TableView
from wire import bus
from wire.database import writing
from wire.row_writes import RowWrites

P = ParamSpec("P")


class NoSuchTable(TableNotFound):
    """It is gone for everyone, and not just hidden from whoever asked."""


def edit(
    code: str, change: Callable[Concatenate[Draft, P], object], *args: P.args, **kwargs: P.kwargs
) -> TableView | None:
    """Run `change` on the table's draft; a refusal from it undoes everything.

    Returns the table as it then is, or None if nobody is left and it is gone.
    """
    with writing():
        try:
            table = Table.objects.select_for_update().get(code=code)
        except Table.DoesNotExist:
            raise NoSuchTable from None
        draft = Draft(table, timezone.now())
        change(draft, *args, **kwargs)
        return _store([draft])[code]


def edit_together(changes: list[tuple[str, Callable[[Draft], object]]]) -> list[TableView | None]:
    """Like `edit` for each code and change of attendance, in one transaction of a few queries.

    It waits for no table and ends no game, since either could deadlock among so many locks. So a
    table that is locked, out of time or gone gets None, and is for the caller to `edit` by itself.
    """
    codes = [code for code, _ in changes]
    with writing():
        now = timezone.now()
        tables = Table.objects.filter(code__in=codes).exclude(time_up__lte=now)
        drafts = drafts_of(list(tables.select_for_update(skip_locked=True)), now)
        by_code = {draft.table.code: draft for draft in drafts}
        for code, change in changes:
            if code in by_code:
                change(by_code[code])
        views = _store(drafts)
    return [views.get(code) for code in codes]


def read(code: str) -> TableView | None:
    """The table as it is, without locking it; None if it is gone."""
    tables = Table.objects.filter(code=code)
    while table := tables.first():
        view = table_view.of(Draft(table, timezone.now()))
        if tables.filter(revision=view.revision).exists():  # Else its seats may be newer.
            return view
    return None


def edit_each(
    tables: QuerySet[Table],
    change: Callable[Concatenate[Draft, P], object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    for code in list(tables.order_by("code").values_list("code", flat=True).distinct()):
        with suppress(NoSuchTable):
            edit(code, change, *args, **kwargs)


def _store(drafts: list[Draft]) -> dict[str, TableView | None]:
    views: dict[str, TableView | None] = {}
    kept, writes = [], RowWrites()
    for draft in drafts:
        table = draft.table
        if draft.people or table.status == PLAYING:
            _settle(draft)
            draft.note_differences(writes)
            kept.append(draft)
        else:
            bus.publish(TableGone(table.code), draft.listeners)
            table.delete()
            views[table.code] = None
    writes.run()
    for draft in kept:
        views[draft.table.code] = view = table_view.of(draft)
        if draft.changed:
            bus.publish(TableChanged(view), view.listeners)
    return views


def _settle(draft: Draft) -> None:
    """Whatever the change was, do what follows from the table as it now stands."""
    people = draft.people
    if people and draft.table.host_id not in people and not draft.table.match_id:
        draft.table.host_id = people[0]
    time_limit.settle(draft)
    attendance.settle(draft)
    arrival.settle(draft)
    call_vote.settle(draft)
    seat_requests.settle(draft)
    timer_vote.settle(draft)
    rematch.settle(draft)
    starting.settle(draft)
