"""What a check reports, and the time that it gets."""

from __future__ import annotations

import enum
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, TypeVar

from ramz.cli.terminal import plain

T = TypeVar("T")

# Clocks that differ by more than this can't both be right.
CLOCK_TOLERANCE_SECONDS = 60
_LONGEST_LINE = 500


class Level(enum.Enum):
    OK = "ok"
    # Something that was not checked, or that doesn't stop play.
    NOTE = "note"
    FAULT = "FAULT"


class Finding(NamedTuple):
    level: Level
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.level.value:<6}{self.topic:<9}{plain(self.text[:_LONGEST_LINE])}"


def ok(topic: str, text: str) -> Finding:
    return Finding(Level.OK, topic, text)


def note(topic: str, text: str) -> Finding:
    return Finding(Level.NOTE, topic, text)


def fault(topic: str, text: str) -> Finding:
    return Finding(Level.FAULT, topic, text)


def within(seconds: float, work: Callable[[], T]) -> T:
    """Raise TimeoutError on time. A socket's timeout covers no name lookup or trickling reply."""
    done: Future[T] = Future()

    def run() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return done.result(seconds)


def duration(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if abs(seconds) >= 2 * length:
            return f"{abs(seconds) / length:,.0f} {unit}"
    return f"{abs(seconds):.0f} seconds"
