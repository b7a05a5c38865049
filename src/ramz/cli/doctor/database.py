"""Checks of the database, which only read it."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from ramz.cli.doctor.findings import (
    CLOCK_TOLERANCE_SECONDS,
    Finding,
    Level,
    duration,
    fault,
    note,
    ok,
    within,
)
from ramz.server.ops.damage import damage_in
from ramz.storage import DatabaseError, postgres
from ramz.storage.errors import cause
from ramz.storage.opening import revisions

PATIENCE_SECONDS = 60
_TOPIC = "database"


def check_sqlite(path: Path) -> list[Finding]:
    return _in_time(lambda: _sqlite(path), "Restore a backup, or check RAMZ_DATABASE.")


def check_postgres(url: str) -> list[Finding]:
    return _in_time(lambda: _postgres(url), "Check RAMZ_DATABASE, and that PostgreSQL is running.")


def check_notices(url: str, direct: str | None) -> Finding:
    """Whether servers on this database hear of each other's moves at once."""
    topic, setting = "notices", "RAMZ_DIRECT_DATABASE" if direct else "RAMZ_DATABASE"
    try:
        heard = within(PATIENCE_SECONDS, lambda: postgres.carries_notices(url, direct or url))
    except TimeoutError:
        return fault(topic, f"No answer came in {PATIENCE_SECONDS} s. Check {setting}.")
    except DatabaseError as error:
        return fault(topic, f"They can't be listened for: {error}. Check {setting}.")
    if heard:
        return ok(topic, "Servers hear of each other's moves at once.")
    if direct:
        return fault(
            topic,
            "None arrives. RAMZ_DIRECT_DATABASE must name the same database as RAMZ_DATABASE, "
            "past any transaction pooler.",
        )
    return note(
        topic,
        "The pooler passes on none, so other servers' moves show a second late. "
        "Set RAMZ_DIRECT_DATABASE to a URL that goes past it.",
    )


def _in_time(check: Callable[[], Iterator[Finding]], remedy: str) -> list[Finding]:
    found: list[Finding] = []
    try:
        within(PATIENCE_SECONDS, lambda: found.extend(check()))
    except TimeoutError:
        if any(finding.topic == _TOPIC for finding in found):
            return [*found, note(_TOPIC, "It is too large to check every row in time.")]
        return [*found, fault(_TOPIC, f"It wasn't read in {PATIENCE_SECONDS} s. Check its disk.")]
    except DatabaseError as error:
        found.append(fault(_TOPIC, f"It can't be read: {error}."))
    except (OSError, DBAPIError) as error:
        found.append(fault(_TOPIC, f"It can't be read: {cause(error)}. {remedy}"))
    return found


def _sqlite(path: Path) -> Iterator[Finding]:
    if refusal := _unusable(path):
        yield fault(_TOPIC, refusal)
        return
    path = path.resolve()
    log = Path(f"{path}-wal")
    written = max(file.stat().st_mtime for file in (path, log) if file.exists())
    if (ahead := written - time.time()) > CLOCK_TOLERANCE_SECONDS:
        yield fault(
            "clock",
            f"The database was last written {duration(ahead)} in the future. "
            "Check this machine's date, and turn on automatic time.",
        )
    # With no log there is no server, and even a reader would leave a log behind.
    uri = f"{path.as_uri()}?{'mode=ro' if log.exists() else 'immutable=1'}"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=NullPool
    )
    with engine.connect() as connection:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            yield fault(_TOPIC, f"{path} fails SQLite's integrity check. Restore a backup.")
        else:
            yield from _contents(connection, str(path))


def _unusable(path: Path) -> str | None:
    wrong_user = "Run this as the server's user; if you did, make that user the owner."
    try:
        size = path.stat().st_size
    except PermissionError:
        return f"This user may not read {path}. {wrong_user}"
    except (FileNotFoundError, NotADirectoryError):
        return f"There is none at {path}. Start Ramz to make one, or check RAMZ_DATABASE."
    if not path.is_file():
        return f"{path} is not a file. Check RAMZ_DATABASE."
    if not size:
        return f"{path} is empty. Restore a backup, or delete it to start with no games."
    for place in (path.parent, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if place.exists() and not os.access(place, os.R_OK | os.W_OK):
            return f"This user may not write to {place}. {wrong_user}"
    return None


def _postgres(url: str) -> Iterator[Finding]:
    engine = postgres.engine_for(url)
    try:
        with engine.connect() as connection:
            ask = connection.exec_driver_sql
            if ask("SHOW transaction_read_only").scalar() == "on":
                yield fault(_TOPIC, "It is read-only. Point RAMZ_DATABASE at the primary.")
                return
            before = time.time()
            now = ask("SELECT extract(epoch FROM clock_timestamp())::float8").scalar_one()
            if (apart := max(now - time.time(), before - now)) > CLOCK_TOLERANCE_SECONDS:
                yield fault(
                    "clock",
                    f"PostgreSQL's clock and this machine's are {duration(apart)} apart. "
                    "Turn on automatic time on both.",
                )
            postgres.allow_long_work(connection)
            yield from _contents(connection, "The PostgreSQL database")
    finally:
        engine.dispose()


def _contents(connection: Connection, name: str) -> Iterator[Finding]:
    yield (schema := _schema(connection, name))
    if schema.level is not Level.FAULT and (damage := damage_in(connection)):
        yield fault(
            _TOPIC,
            f"Damaged values: {len(damage):,}, such as {damage[0]}. Other rows still work. "
            "Check the disk, and keep an older backup; see Damage in docs/hosting.md.",
        )


def _schema(connection: Connection, name: str) -> Finding:
    schema, known = MigrationContext.configure(connection).get_current_revision(), revisions()
    if schema is None:
        return fault(
            _TOPIC, f"{name} has never been served. Start Ramz on it, or check RAMZ_DATABASE."
        )
    if schema not in known:
        return fault(_TOPIC, f"{name} is from a newer Ramz. Upgrade Ramz, or restore a backup.")
    if schema != max(known):
        return note(_TOPIC, f"{name} will be upgraded at the next start. Make a backup first.")
    return ok(_TOPIC, f"{name} can be read, and is up to date.")
