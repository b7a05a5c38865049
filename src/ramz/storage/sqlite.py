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


class Garbled(str):
    """A stored text that isn't UTF-8, as far as it can be read."""

    raw: bytes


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
    check_log(path)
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


def is_empty(path: Path) -> bool:
    """Whether there is a file that SQLite takes for a new database, as it does one of one byte."""
    return _size(path) in (0, 1)


def check_log(path: Path) -> None:
    """SQLite would delete a log whose database is empty or gone, and the latest games with it."""
    log = f"{os.path.realpath(path)}-wal"
    if _size(path) in (None, 0, 1) and _size(Path(log)):
        raise DatabaseError(
            f"the database {path} is empty or gone, but its latest changes are in {log}; "
            "put the database back, or move that file away to restore a backup or start anew"
        )


def _size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None


def read_any_text(connection: Any) -> None:
    """At a byte that isn't UTF-8, the driver would fail the whole query, and quote the row."""
    connection.text_factory = _decoded


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        text = Garbled(raw.decode(errors="replace"))
        text.raw = raw
        return text


def _tune(connection: Any, _record: object) -> None:
    read_any_text(connection)
    # FULL syncs the log at each commit, so an acknowledged move outlives a power cut.
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain sync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")
    # The log grows while a backup reads, and would otherwise keep that size.
    connection.execute("PRAGMA journal_size_limit=16777216")
