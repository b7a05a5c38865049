"""Writing to a terminal without letting anyone's text steer it."""

from __future__ import annotations

import io
import sys
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

# Controls, lone surrogates, and line and paragraph breaks.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e"


def plain(text: str) -> str:
    """One line of text, with whatever a terminal would obey spelled out as an escape."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in _UNSAFE_CATEGORIES or char in _DIRECTION_OVERRIDES
        else char
        for char in text
    )


def complain(message: str) -> None:
    print(f"ramz: {plain(message)}", file=sys.stderr)


def tolerate_any_encoding() -> None:
    """Escape what the output's encoding lacks, such as Persian on an old console."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def progress(steps: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Show a progress bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, label, total, console=Console(stderr=True), transient=True)
