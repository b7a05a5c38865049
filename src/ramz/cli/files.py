"""Reading the file that a command is given."""

from __future__ import annotations

import sys
from pathlib import Path

from ramz.text import RamzError, isolate, persian_digits

MAX_RECORD_BYTES = 1024 * 1024


def read_input(name: str, limit: int) -> bytes:
    """A file's bytes, or standard input's for `-`. No more than `limit` bytes are accepted."""
    shown = "standard input" if name == "-" else f"'{name}'"
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with Path(name).open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise RamzError(
            "unreadable-file",
            f"can't read {shown}: {reason(error)}",
            f"فایل {isolate(name)} خوانده نشد",
        ) from None
    if len(data) > limit:
        raise RamzError(
            "too-large",
            f"{shown} is too large: the limit is {limit // 1024} kB",
            f"فایل {isolate(name)} از {persian_digits(limit // 1024)} کیلوبایت بزرگ‌تر است",
        )
    return data


def reason(error: Exception) -> str:
    """Why the system refused a file, without its error number."""
    return (getattr(error, "strerror", None) or str(error)).lower()
