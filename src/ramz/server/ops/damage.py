"""Finding every damaged row of a database, without changing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Table, exists, inspect, select

from ramz.api import notes
from ramz.api.coaching import reviews
from ramz.api.runtime import StoredSheet
from ramz.server.live import rows
from ramz.server.people.events import records
from ramz.storage import schema
from ramz.storage.damage import Damage, faults
from ramz.storage.opening import reading
from ramz.storage.sqlite import read_any_text

_ROWS_AT_ONCE = 500
_SHEET = TypeAdapter(notes.Sheet)


def find_damage(location: str | None) -> list[Damage]:
    """It replays every game. Servers may be running, and the schema may be an earlier one."""
    with reading(location) as connection:
        return damage_in(connection)


def damage_in(connection: Connection) -> list[Damage]:
    if connection.dialect.name == "sqlite":
        read_any_text(connection.connection.driver_connection)
    present = inspect(connection).get_table_names()
    tables = [it for it in schema.metadata.sorted_tables if it.name in present]
    return list(dict.fromkeys(it for table in tables for it in _in_table(connection, table)))


def is_sheet(text: str) -> bool:
    return _reads(_SHEET.validate_json, text, strict=True) and notes.is_whole(StoredSheet(0, text))


def _in_table(connection: Connection, table: Table) -> Iterator[Damage]:
    for link in table.foreign_keys:
        orphans = select(*table.primary_key).where(~exists().where(link.column == link.parent))
        for key in connection.execute(orphans).all():
            yield Damage(table.name, tuple(key), link.parent.name)
    present = {it["name"] for it in inspect(connection).get_columns(table.name)}
    columns = [it for it in table.c if it.name in present]
    for row in connection.execute(select(*columns).execution_options(yield_per=_ROWS_AT_ONCE)):
        values, wrong = row._asdict(), {it.name for it in faults(columns, row)}
        for name, value in values.items():
            is_sound = _DOCUMENTS.get((table.name, name))
            if name in wrong or (is_sound and value is not None and not is_sound(values)):
                yield Damage(table.name, tuple(values[it.name] for it in table.primary_key), name)


def _reads(read: Callable[..., object], *arguments: object, **options: object) -> bool:
    try:
        read(*arguments, **options)
    except Exception:
        return False
    return True


def _is_table(row: Mapping[str, Any]) -> bool:
    return _reads(rows.read_table, row["id"], row["state"]) or rows.is_newer(row["state"])


_DOCUMENTS: dict[tuple[str, str], Callable[[Mapping[str, Any]], bool]] = {
    ("tables", "state"): _is_table,
    ("tables", "presence"): lambda row: _reads(rows.Connections.from_json, row["presence"]),
    ("notes", "sheet"): lambda row: is_sheet(row["sheet"]),
    ("reviews", "record"): lambda row: reviews.is_record(row["id"], row["record"]),
    ("reviews", "result"): lambda row: reviews.is_result(row["result"]),
    ("events", "state"): lambda row: _reads(records.STATE.validate_json, row["state"]),
}
