"""Checks of this machine's disk and clock."""

from __future__ import annotations

import ctypes
import shutil
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from ramz.cli.doctor.findings import Finding, fault, note, ok

_MEGABYTE = 1_000_000
_LEAST_FREE = 100 * _MEGABYTE
# What ntp_gettime(3) returns for a clock that nothing keeps right.
_TIME_ERROR = 5


def check_disk(database: Path) -> Iterator[Finding]:
    try:
        free, size = shutil.disk_usage(database.parent).free, database.stat().st_size
    except OSError:
        yield note("disk", "Not checked, since the database was not found.")
        return
    room = f"{free // _MEGABYTE:,} MB are free"
    if free < _LEAST_FREE:
        yield fault("disk", f"Only {room}, and on a full disk no move is stored. Make room.")
    elif free < _LEAST_FREE + size:
        yield fault("disk", f"Only {room}, too little for a backup of the database. Make room.")
    else:
        yield ok("disk", f"{room}.")


def check_clock() -> Iterator[Finding]:
    reading = f"This machine says {datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
    match _is_synchronized():
        case True:
            yield ok("clock", f"{reading}, and keeps its clock in step.")
        case False:
            yield note("clock", f"{reading}, but may drift. Run: timedatectl set-ntp true")
        case None:
            yield note("clock", f"{reading}. If that is wrong, turn on automatic time.")


def _is_synchronized() -> bool | None:
    """The kernel's own word, so no time server is asked. None if it doesn't say."""
    state = -1
    if sys.platform == "linux" and (read := getattr(ctypes.CDLL(None), "ntp_gettime", None)):
        state = read(ctypes.create_string_buffer(256))
    return None if state < 0 else state != _TIME_ERROR
