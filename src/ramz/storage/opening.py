"""Opening a database and bringing its schema up to date."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from ramz.storage import postgres, sqlite
from ramz.storage.errors import DatabaseError, cause

# It may refuse a database, which then stays as it was.
Check = Callable[[Connection], None]


def open_engine(location: str | None, check: Check | None = None) -> Engine:
    """Open a SQLite file or a PostgreSQL database, making and migrating its tables as needed."""
    if location and postgres.is_url(location):
        engine, name = postgres.engine_for(location), "on PostgreSQL"
    else:
        path = sqlite.path_of(location)
        engine, name = sqlite.engine_for(path), str(path)
    try:
        with changing_schema(engine) as connection:
            migrate(connection)
            if check:
                check(connection)
    except BaseException as error:
        engine.dispose()
        if isinstance(error, OSError | DBAPIError):
            raise DatabaseError(f"can't open the database {name}: {cause(error)}") from None
        raise
    return engine


@contextmanager
def beside_servers(location: str | None) -> Iterator[Connection]:
    """One transaction on a database that may be in use. It is neither made nor migrated."""
    with _existing(location) as connection:
        newest = ScriptDirectory.from_config(_config()).get_current_head()
        if MigrationContext.configure(connection).get_current_revision() != newest:
            raise DatabaseError(
                "this release of Ramz has not served that database yet; start it once first"
            )
        yield connection


@contextmanager
def reading(location: str | None) -> Iterator[Connection]:
    """Like `beside_servers`, for a long read of any schema that this release can open."""
    with _existing(location) as connection:
        _check_known(connection)
        if connection.dialect.name != "sqlite":
            postgres.allow_long_work(connection)
        yield connection


@contextmanager
def _existing(location: str | None) -> Iterator[Connection]:
    if location and postgres.is_url(location):
        engine = postgres.engine_for(location)
    elif os.path.isfile(path := sqlite.path_of(location)):  # noqa: PTH113 (a name can be too long)
        engine = sqlite.engine_for(path)
    else:
        raise DatabaseError(f"there is no database at {path}")
    try:
        with engine.begin() as connection:
            yield connection
    except DBAPIError as error:
        raise DatabaseError(f"can't use the database: {cause(error)}") from None
    finally:
        engine.dispose()


def claimed(location: str | None) -> AbstractContextManager[None]:
    """Be the only one to change a SQLite file. PostgreSQL is there to be shared."""
    return nullcontext() if postgres.is_url(location) else sqlite.claimed(sqlite.path_of(location))


def changing_schema(engine: Engine) -> AbstractContextManager[Connection]:
    """One transaction, during which no server can start."""
    if engine.name == "sqlite":
        return sqlite.changing_schema(engine)
    return postgres.changing_schema(engine)


def migrate(connection: Connection, revision: str = "head") -> None:
    _check_known(connection)
    command.upgrade(_config(connection), revision)


def _check_known(connection: Connection) -> None:
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in revisions():
        raise DatabaseError(
            f"the database has schema {current!r}, from a newer Ramz; update Ramz to open it"
        )


def revisions() -> set[str]:
    """Every schema that this release can open."""
    return {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
