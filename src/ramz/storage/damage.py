"""Values that their columns can't have held, and how to keep each to its own row.

SQLite stores anything in any column, and checks no text. Nothing here quotes a value.
"""

from __future__ import annotations

import logging
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Column, Connection, Double, Integer, Select, Text

from ramz.storage.sqlite import Garbled

# What a damaged text reads as. It is no id, and no JSON.
UNREADABLE = "\N{REPLACEMENT CHARACTER}"
_OUTCOME, _BASE64 = "won|lost|drawn", r"[\w=+/-]+"
_PATTERNS = {
    "seats.outcome": _OUTCOME,
    "results.outcome": _OUTCOME,
    "results.winners": "([0-3]( [0-3])*)?",
    "results.bots": r"([\w-]+( [\w-]+)*)?",
    "puzzle_days.day": r"\d{4}-\d\d-\d\d",
    "push_subscriptions.endpoint": "(?i:https?)://.+",
    "push_subscriptions.language": "en|fa",
    "push_keys.private": _BASE64,
    "push_keys.public": _BASE64,
}
# These are only shown, so a row is still of use with what can be read of them.
_LABELS = ("name", "label")
_KEY = re.compile(r"[\w-]{1,64}", re.ASCII)

log = logging.getLogger(__name__)


class Damage(NamedTuple):
    table: str
    key: tuple[object, ...]
    column: str

    def __str__(self) -> str:
        key = "/".join(str(it) if _KEY.fullmatch(str(it)) else "?" for it in self.key)
        return f"{self.table} {key}: {self.column}"


class Checked(NamedTuple):
    """A row with a blank for each damaged value, and the names of those columns."""

    values: tuple[Any, ...]
    damaged: frozenset[str]


@lru_cache(maxsize=100_000)
def report(damage: Damage) -> None:
    """Once, however often the row is read."""
    log.error("a stored value is damaged, in %s", damage)


def sound(
    connection: Connection, query: Select[Any], parameters: Mapping[str, Any] | None = None
) -> list[tuple[Any, ...]]:
    """A query's rows, without the damaged ones."""
    rows = checked(connection, query, parameters)
    return [row.values for row in rows if row.damaged.issubset(_LABELS)]


def salvaged(
    connection: Connection, query: Select[Any], parameters: Mapping[str, Any] | None = None
) -> list[tuple[Any, ...]]:
    """A query's rows, with a blank for each damaged value."""
    return [row.values for row in checked(connection, query, parameters)]


def checked(
    connection: Connection, query: Select[Any], parameters: Mapping[str, Any] | None = None
) -> Iterator[Checked]:
    """It reports what it finds. What is selected from a subquery or computed is not checked."""
    columns = list(query.selected_columns)
    width = len(columns)
    tests = [(at, it, test_of(it)) for at, it in enumerate(columns) if isinstance(it, Column)]
    tests = [it for it in tests if hasattr(it[1].table, "metadata")]
    keys = {it.table.name: list(it.table.primary_key) for _, it, _ in tests}
    present = set(columns)
    if lacking := [it for key in keys.values() for it in key if it not in present]:
        query, columns = query.add_columns(*lacking), columns + lacking
    for row in connection.execute(query, parameters).all():
        values, damaged = list(row[:width]), set()
        for at, column, fits in tests:
            if values[at] is not None and not fits(values[at]):
                found = dict(zip(columns, row, strict=True))
                key = tuple(found[it] for it in keys[column.table.name])
                report(Damage(column.table.name, key, column.name))
                values[at] = blank(column, values[at])
                damaged.add(column.name)
        yield Checked(tuple(values), frozenset(damaged))


def faults(columns: Sequence[Column[Any]], row: Sequence[Any]) -> list[Column[Any]]:
    pairs = zip(columns, row, strict=True)
    return [column for column, value in pairs if value is not None and not test_of(column)(value)]


def blank(column: Column[Any], value: object) -> object:
    if isinstance(column.type, Text):
        return value[:] if column.name in _LABELS and isinstance(value, Garbled) else UNREADABLE
    # A date that is damaged was there: the token is still spent, and the pass has expired.
    return None if column.nullable and not column.name.endswith("_at") else 0


@cache
def test_of(column: Column[Any]) -> Callable[[Any], bool]:
    if pattern := _PATTERNS.get(f"{column.table.name}.{column.name}"):
        matches = re.compile(pattern, re.ASCII).fullmatch
        return lambda it: type(it) is str and "\0" not in it and bool(matches(it))
    if isinstance(column.type, Text):
        return lambda it: type(it) is str and "\0" not in it
    if isinstance(column.type, Integer):
        limit = 2**63 if isinstance(column.type, BigInteger) else 2**31
        return lambda it: isinstance(it, int) and -limit <= it < limit
    if isinstance(column.type, Double):
        return lambda it: isinstance(it, int | float) and math.isfinite(it)
    return lambda _: True
