"""Opening a database and bringing its schema up to date."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from ramz.text import RamzError


class DatabaseError(RamzError):
    """The database can't be opened. Only the operator sees this, in the terminal."""

    def __init__(self, message: str) -> None:
        super().__init__("database", message, message)


def default_path() -> Path:
    return user_data_path("ramz", appauthor=False) / "ramz.sqlite3"


def open_engine(location: str | None) -> Engine:
    """Open a SQLite file, making and migrating it as needed."""
    path = _sqlite_path(location) if location else default_path()
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _tune_sqlite)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            # Python's driver would run DDL outside any transaction, and a kill would half-migrate.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            migrate(connection)
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except DatabaseError:
        engine.dispose()
        raise
    except (OSError, DBAPIError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise DatabaseError(f"can't open the database {path}: {cause}") from None
    return engine


def migrate(connection: Connection, revision: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise DatabaseError(
            f"the database has schema {current!r}, from a newer Ramz; update Ramz to open it"
        )
    command.upgrade(config, revision)


def _sqlite_path(location: str) -> Path:
    name = location.removeprefix("sqlite:///")
    if "://" in name or name == ":memory:":
        # The location is left out, because a URL may hold a password.
        raise DatabaseError("the database must be a SQLite file: give a path or sqlite:///PATH")
    try:
        return Path(name).expanduser()
    except RuntimeError:
        raise DatabaseError(f"can't open the database {name}: no such home folder") from None


def _tune_sqlite(connection: Any, _record: object) -> None:
    # FULL syncs the log at each commit, so an acknowledged move outlives a power cut.
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
