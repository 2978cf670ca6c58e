"""Changes to many rows, stored with few statements."""

from collections import defaultdict
from typing import Any

from django.db.models import Model


class RowWrites:
    """Rows that change alike share an UPDATE. `bulk_update` costs as much as saving each."""

    def __init__(self) -> None:
        self._gone: dict[type[Model], list[Any]] = defaultdict(list)
        self._new: dict[type[Model], list[Model]] = defaultdict(list)
        self._alike: dict[tuple[type[Model], str], tuple[dict[str, Any], list[Any]]] = {}

    def delete(self, row: Model) -> None:
        self._gone[type(row)].append(row.pk)

    def insert(self, row: Model) -> None:
        self._new[type(row)].append(row)

    def update(self, row: Model, values: dict[str, Any]) -> None:
        _, keys = self._alike.setdefault((type(row), repr(values)), (values, []))
        keys.append(row.pk)

    def run(self) -> None:
        for model, keys in self._gone.items():
            model._default_manager.filter(pk__in=keys).delete()
        for model, rows in self._new.items():
            model._default_manager.bulk_create(rows)
        for (model, _), (values, keys) in self._alike.items():
            model._default_manager.filter(pk__in=keys).update(**values)
