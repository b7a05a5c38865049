"""Backing up a SQLite file, and copying one into an empty database of either kind."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, Row, Table, Text, delete, exists, func, insert, select
from sqlalchemy.exc import DBAPIError

from ramz.storage import damage, postgres, schema, sqlite
from ramz.storage.errors import DatabaseError, cause
from ramz.storage.opening import changing_schema, claimed, open_engine
from ramz.storage.queries import heartbeats

_ROWS_AT_ONCE = 1000
_SILENCE_SECONDS = 5
# A server writes these just by running, so they don't make a database any less empty.
_UPKEEP = (schema.servers, schema.service)


def back_up(location: str | None, target: Path) -> int:
    """Write one moment of a file, which may be in use. Returns how many tables it holds."""
    source = _source(location)
    with _explained(f"can't back up {source} to {target}"):
        # An earlier database's log would be replayed into the new file.
        for taken in (target, Path(f"{target}-wal")):
            if os.path.lexists(taken):
                raise DatabaseError(f"{taken} is already there; choose a new name")
        # The name appears only once the file is whole.
        with TemporaryDirectory(prefix=".ramz-backup-", dir=target.parent) as folder:
            draft = Path(folder, "backup")
            count = _snapshot(source, draft)
            draft.rename(target)
    return count


def copy(location: str, target: str) -> dict[str, int]:
    """Copy all or nothing, and leave the source as it is. Returns the rows of each kind."""
    source = _source(location)
    with _explained(f"can't copy {source}"), ExitStack() as stack:
        # A running server would go on taking moves that the copy lacks.
        if os.access(source.parent, os.W_OK):
            stack.enter_context(sqlite.claimed(source))
        if not postgres.is_url(target) and sqlite.path_of(target).resolve() == source.resolve():
            raise DatabaseError(f"{source} can't be copied into itself")
        draft = Path(stack.enter_context(TemporaryDirectory(prefix="ramz-copy-")), "source")
        _snapshot(source, draft)
        old = open_engine(str(draft))
        stack.callback(old.dispose)
        stack.enter_context(claimed(target))
        new = open_engine(target)
        stack.callback(new.dispose)
        with old.connect() as reading, changing_schema(new) as writing:
            _check_empty(writing)
            if reading.execute(select(schema.service)).first():
                # This mends the draft's service time, by which everything ages.
                heartbeats.lock_service(reading)
            tables = schema.metadata.sorted_tables
            counts = {table.name: _copy_rows(table, reading, writing) for table in tables}
            if new.name != "sqlite":
                # Tables name the servers of their players, so no number may be given out again.
                sequence = func.pg_get_serial_sequence(schema.servers.name, "id")
                writing.execute(select(func.setval(sequence, func.max(schema.servers.c.id))))
    return counts


def _source(location: str | None) -> Path:
    if postgres.is_url(location):
        raise DatabaseError("this reads a SQLite file; for PostgreSQL, use pg_dump")
    path = sqlite.path_of(location)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        raise DatabaseError(f"there is no database at {path}")
    sqlite.check_log(path)
    return path


def _snapshot(source: Path, target: Path) -> int:
    target.touch(0o600)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        if not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'tables'").fetchone():
            raise DatabaseError(f"{source} is not a Ramz database")
        # In one step. In several, it would start over after each move.
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")
        if new.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DatabaseError(f"{source} is damaged: it fails SQLite's integrity check")
        count: int = new.execute("SELECT count(*) FROM tables").fetchone()[0]
    return count


def _check_empty(connection: Connection) -> None:
    if connection.dialect.name != "sqlite" and heartbeats.living(connection, _SILENCE_SECONDS):
        raise DatabaseError("a Ramz is running on the target; stop it first")
    for table in schema.metadata.sorted_tables:
        if table in _UPKEEP:
            connection.execute(delete(table))
        elif connection.execute(select(table).limit(1)).first():
            raise DatabaseError(f"the target already holds {table.name}; copy into an empty one")


def _copy_rows(table: Table, reading: Connection, writing: Connection) -> int:
    count = 0
    query = select(table)
    # A row whose link to its table or event is damaged has nothing to belong to.
    for link in table.foreign_keys:
        query = query.where(exists().where(link.column == link.parent))
    for rows in reading.execute(query).partitions(_ROWS_AT_ONCE):
        writing.execute(insert(table), [_storable(table, row) for row in rows])
        count += len(rows)
    return count


def _storable(table: Table, row: Row[Any]) -> dict[str, object]:
    """PostgreSQL takes no value of the wrong kind, and one must not keep back all the rest."""
    values = row._asdict()
    for column in damage.faults(list(table.c), row):
        value = values[column.name]
        if isinstance(column.type, Text):
            values[column.name] = _escaped(value)
        elif column.name.endswith("_at") and not column.nullable:
            # At 0, the row would be old enough to delete.
            values[column.name] = time.time()
        else:
            values[column.name] = damage.blank(column, value)
    return values


def _escaped(value: object) -> str:
    r"""A bad byte becomes `\xff`, which loses nothing, and which no JSON reader accepts."""
    raw = value.raw if isinstance(value, sqlite.Garbled) else value
    text = raw.decode(errors="backslashreplace") if isinstance(raw, bytes) else str(raw)
    return text.replace("\0", r"\x00")


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise DatabaseError(f"{failure}: {cause(error)}") from None
