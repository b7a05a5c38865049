"""`ramz puzzle`: print a day's puzzle."""

from __future__ import annotations

import datetime
import os
import re
from typing import Annotated
from zoneinfo import ZoneInfo

import typer

from ramz.text import RamzError, isolate, quote


def puzzle(
    date: Annotated[
        str | None,
        typer.Option(
            metavar="YYYY-MM-DD",
            help="By default today in Tehran, or in the zone that RAMZ_PUZZLE_TIMEZONE names.",
        ),
    ] = None,
    level: Annotated[str, typer.Option(metavar="NAME", help="easy, medium or hard.")] = "easy",
) -> None:
    """Print the daily puzzle as a note sheet. `ramz solve` gives its solution."""
    from ramz.coach import puzzles

    day = puzzles.today(_zone(puzzles.TEHRAN)) if date is None else _day(date)
    print(puzzles.daily(day, level.lower()))


def _day(text: str) -> datetime.date:
    found = re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)", text.strip())
    try:
        day = datetime.date(*map(int, found.groups())) if found else None
    except ValueError:
        day = None
    # A Jalali date looks the same, and must not be taken for one in the Middle Ages.
    if day is None or day.year < 1900:
        raise RamzError(
            "bad-date",
            f"{quote(text)} is not a date; give a Gregorian one like 2027-03-21",
            f"{isolate(quote(text))} تاریخ نیست؛ یک تاریخ میلادی مثل {isolate('2027-03-21')} بده",
        )
    return day


def _zone(default: ZoneInfo) -> ZoneInfo:
    name = os.environ.get("RAMZ_PUZZLE_TIMEZONE")
    try:
        return ZoneInfo(name) if name else default
    except (KeyError, ValueError, OSError):
        raise RamzError(
            "bad-setting",
            f"RAMZ_PUZZLE_TIMEZONE is not valid: {quote(name)} is no zone like Asia/Tehran",
            f"مقدار {isolate('RAMZ_PUZZLE_TIMEZONE')} درست نیست",
        ) from None
