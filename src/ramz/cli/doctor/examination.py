"""Which checks run, and on what."""

from __future__ import annotations

from collections.abc import Iterator

import httpx

from ramz.cli.doctor import database, machine, server
from ramz.cli.doctor.findings import Finding, Level, fault, note
from ramz.server.settings import Settings
from ramz.storage import postgres, sqlite
from ramz.text import RamzError


def examine(settings: Settings, url: str | None) -> Iterator[Finding]:
    address = url if url is not None else settings.public_url or _listening_at(settings)
    origin = None if address is None else _origin(address)
    if settings.database and postgres.is_url(settings.database):
        yield from (found := database.check_postgres(settings.database))
        if not any(it.level is Level.FAULT and it.topic == "database" for it in found):
            yield database.check_notices(settings.database, settings.direct_database)
        yield note("disk", "Not checked. Watch the free space on PostgreSQL's machine.")
    elif settings.database or sqlite.default_path().exists():
        path = sqlite.path_of(settings.database)
        yield from database.check_sqlite(path)
        yield from machine.check_disk(path)
    else:
        yield note(
            "database",
            "Not checked, since none is in the usual place. On the server, give --database.",
        )
    if settings.direct_database and not postgres.is_url(settings.database):
        yield note("notices", "RAMZ_DIRECT_DATABASE is ignored unless RAMZ_DATABASE is PostgreSQL.")
    yield from machine.check_clock()
    if any(network.prefixlen == 0 for network in settings.trusted_proxies):
        yield fault(
            "proxy",
            "Every address is trusted, so a visitor can pose as any other. "
            "Name only your proxy in RAMZ_TRUSTED_PROXIES.",
        )
    if origin:
        yield from server.check(origin)
    else:
        yield note("server", "Not checked, since RAMZ_PORT is 0. Give the server's URL.")


def _listening_at(settings: Settings) -> str | None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}:{settings.port}" if settings.port else None


def _origin(address: str) -> httpx.URL:
    """A bare domain name or an invite link will do."""
    # The address is left out, because it may hold a password.
    why = "the address must look like https://ramz.example, with no user name or password"
    address = address.strip()
    try:
        url = httpx.URL(address if "://" in address else f"https://{address}")
        usable = url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 65_536
        if usable and "@" not in address:
            url.raw_host.decode().encode("idna")
            return httpx.URL(scheme=url.scheme, netloc=url.netloc)
    except (httpx.InvalidURL, ValueError):
        pass
    raise RamzError("bad-address", why, why)
