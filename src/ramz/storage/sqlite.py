"""What is particular to SQLite: a file, which one server at a time may use."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event

from ramz.storage.errors import DatabaseError, cause

# The first with RETURNING.
_OLDEST = (3, 35)
# A killed server's lock takes a moment to go.
_CLAIM_SECONDS = 1


def default_path() -> Path:
    return user_data_path("ramz", appauthor=False) / "ramz.sqlite3"


def path_of(location: str | None) -> Path:
    if not location:
        return default_path()
    name = location.removeprefix("sqlite:///")
    if "://" in name or name == ":memory:":
        # The location is left out, because a URL may hold a password.
        raise DatabaseError("the database must be a SQLite file's path, or a postgresql:// URL")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise DatabaseError(f"can't open the database {name}: no such home folder") from None


def engine_for(path: Path) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise DatabaseError(f"Ramz needs SQLite 3.35, and this Python has {sqlite3.sqlite_version}")
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _tune)
    return engine


@contextmanager
def changing_schema(engine: Engine) -> Iterator[Connection]:
    Path(engine.url.database or "").parent.mkdir(parents=True, exist_ok=True)
    with engine.begin() as connection:
        # Python's driver would run DDL outside any transaction, and a kill would half-migrate.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other servers off a file. The lock is SQLite's own, so it goes when we die."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise DatabaseError(f"can't open the database {path}: it is a folder")
        name = f"{os.path.realpath(path)}-lock"
        lock = sqlite3.connect(name, timeout=_CLAIM_SECONDS, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"can't open the database {path}: {cause(error)}") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise DatabaseError(f"can't lock the database {path}: {error}") from None
            raise DatabaseError(
                f"another Ramz is using {path}, and would not see this one's changes; "
                "stop it first, or let both share a PostgreSQL database"
            ) from None
        yield


def _tune(connection: Any, _record: object) -> None:
    # FULL syncs the log at each commit, so an acknowledged move outlives a power cut.
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain sync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")
    # The log grows while a backup reads, and would otherwise keep that size.
    connection.execute("PRAGMA journal_size_limit=16777216")
