"""What is particular to PostgreSQL, which any number of servers share."""

from __future__ import annotations

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event

from ramz.storage.errors import DatabaseError, cause

CHANNEL = "ramz_tables"
_URL = re.compile(r"postgres(?:ql)?(?:\+psycopg)?://")
_SCHEMA_LOCK = int.from_bytes(b"ramz")
_RETRY_SECONDS = 1
# Left to itself, libpq waits many minutes for a host that has gone. The URL may overrule these.
_DEFAULTS = {
    "application_name": "ramz",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# A frozen server must not keep its row locks, and an acknowledged move must be on disk.
_SETTINGS = """SELECT set_config('statement_timeout', '10s', {local}),
    set_config('idle_in_transaction_session_timeout', '5s', {local}),
    CASE WHEN current_setting('synchronous_commit') = 'off'
        THEN set_config('synchronous_commit', 'on', {local}) END"""
_BACKEND = "SELECT pg_backend_pid()"
_ECHO_SECONDS = 2

log = logging.getLogger(__name__)


def is_url(location: str | None) -> bool:
    return bool(location and _URL.match(location))


def engine_for(url: str) -> Engine:
    engine = create_engine(
        "postgresql+psycopg://",
        connect_args=_parameters(url),
        hide_parameters=True,
        # Under a stricter default, two heartbeats at once would fail each other.
        isolation_level="READ COMMITTED",
    )
    # Before SQLAlchemy's own first statements.
    event.listen(engine, "connect", _tune, insert=True)
    event.listen(engine, "begin", _tune_transaction)
    return engine


@contextmanager
def changing_schema(engine: Engine) -> Iterator[Connection]:
    """Servers that start together come through here one at a time."""
    with engine.begin() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise DatabaseError(f"the database's encoding is {encoding}, and names need UTF8")
        if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
            raise DatabaseError("the database is read-only; is it a standby?")
        allow_long_work(connection)
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        yield connection


def allow_long_work(connection: Connection) -> None:
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")


async def listen(
    url: str, on_change: Callable[[str, int], None], on_connect: Callable[[], None]
) -> None:
    """Report each table's new versions, for ever. Those between two connections are lost.

    Where no notice can arrive, `on_connect` is called again and again instead.
    """
    import psycopg

    parameters, away = _parameters(url), False
    parameters["prepare_threshold"] = None
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as line:
                if not await _hears(line, parameters):
                    break
                await line.execute(f"LISTEN {CHANNEL}")
                away = False
                on_connect()
                async for notice in line.notifies():
                    words = notice.payload.split()
                    for table, version in zip(words[::2], words[1::2], strict=False):
                        if version.isdecimal():
                            on_change(table, int(version))
        except psycopg.Error as error:
            if not away:
                log.warning("can't hear the other servers: %s", cause(error))
            away = True
        await asyncio.sleep(_RETRY_SECONDS)
    log.warning(
        "the database's pooler passes on no notices, so other servers' moves show a second late; "
        "set RAMZ_DIRECT_DATABASE to a URL that goes past it"
    )
    while True:
        on_connect()
        await asyncio.sleep(_RETRY_SECONDS / 2)


async def _hears(line: Any, parameters: dict[str, Any]) -> bool:
    """Under transaction pooling LISTEN succeeds, and its notices go to whoever comes next."""
    if await (await line.execute(_BACKEND)).fetchone() == (line.info.backend_pid,):
        return True
    channel = _echo_channel()
    await line.execute(f"LISTEN {channel}")
    async with await type(line).connect(autocommit=True, **parameters) as other:
        await other.execute(f"NOTIFY {channel}")
    return bool([it async for it in line.notifies(timeout=_ECHO_SECONDS, stop_after=1)])


def carries_notices(url: str, listener_url: str) -> bool:
    """Whether a notice sent through `url` reaches a server that listens at `listener_url`."""
    listening, sending = _parameters(listener_url), _parameters(url)
    import psycopg

    channel = _echo_channel()
    try:
        with psycopg.connect(autocommit=True, **listening) as line:
            line.execute(f"LISTEN {channel}")
            with psycopg.connect(autocommit=True, **sending) as other:
                other.execute(f"NOTIFY {channel}")
            return bool(list(line.notifies(timeout=_ECHO_SECONDS, stop_after=1)))
    except psycopg.Error as error:
        raise DatabaseError(cause(error)) from None


def _echo_channel() -> str:
    return f"ramz_echo_{secrets.token_hex(8)}"


def _parameters(url: str) -> dict[str, Any]:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise DatabaseError(
            "PostgreSQL needs a driver: install Ramz again with its extra, as ramz[postgres]"
        ) from None
    # libpq's own messages quote the URL, or the piece of a password that it took for a host.
    unreadable = DatabaseError(
        "can't read the PostgreSQL URL; write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any of @ / % and spaces in the password percent-encoded"
    )
    try:
        given = conninfo_to_dict(_URL.sub("postgresql://", url, count=1))
    except (ProgrammingError, UnicodeError):
        raise unreadable from None
    place = f"{given.get('host')}{given.get('dbname')}"
    if "@" in place or not re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
        raise unreadable
    return _DEFAULTS | given | {"client_encoding": "utf8"}


def _tune(connection: Any, record: Any) -> None:
    """Behind a pooler, each transaction may run in another session, which others use too."""
    # A pooler has to make up the process id that it gives a client.
    backend = connection.execute(_BACKEND, prepare=False).fetchone()
    record.info["pooled"] = backend != (connection.info.backend_pid,)
    if record.info["pooled"]:
        connection.prepare_threshold = None
    else:
        connection.execute(_SETTINGS.format(local="false"))
    connection.commit()


def _tune_transaction(connection: Connection) -> None:
    driver: Any = connection.connection.driver_connection
    if connection.info["pooled"] and not driver.autocommit:
        connection.exec_driver_sql(_SETTINGS.format(local="true"))
