"""The standings as a CSV file."""

from __future__ import annotations

import csv
import io

from ramz.club.events.shapes import EventView
from ramz.text import Language, Text

_HEADINGS = {
    "rank": Text("Rank", "رتبه"),
    "name": Text("Name", "نام"),
    "points": Text("Points", "امتیاز"),
    "head-to-head": Text("Head to head", "بازی رودررو"),
    "opponents": Text("Opponents' points", "امتیاز حریف‌ها"),
    "beaten": Text("Beaten opponents' points", "امتیاز حریف‌های شکست‌خورده"),
    "won": Text("Won", "برد"),
    "drawn": Text("Drawn", "برد مشترک یا بی‌برنده"),
    "lost": Text("Lost", "باخت"),
    "byes": Text("Byes", "استراحت"),
}
_NAMELESS = Text("Player {}", "بازیکن {}")
# A cell that starts with a zero-width space is no formula, number or date, and unlike an
# apostrophe it doesn't show.
TEXT_MARK = "\u200b"


def standings_csv(event: EventView, language: Language) -> bytes:
    names = {it["number"]: it["name"] for it in event["entrants"]}
    # Games won have a column anyway.
    shown = [(at, it) for at, it in enumerate(event["tie_breaks"]) if it != "wins"]
    columns = ["rank", "name", "points", *(it for _, it in shown), "won", "drawn", "lost", "byes"]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_HEADINGS[it].say(language) for it in columns)
    for row in event["standings"]:
        name = names[row["entrant"]] or _NAMELESS.say(language).format(row["entrant"])
        scores = [row["points"], *(row["tie_breaks"][at] for at, _ in shown)]
        games = [row["won"], row["drawn"], row["lost"], row["byes"]]
        writer.writerow([row["rank"], _as_text(name), *(f"{it:g}" for it in scores), *games])
    # Without the byte order mark, Excel reads the file in the system's old code page.
    return file.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    plain = name[0].isalpha() and not any(it.isnumeric() for it in name)
    if not plain or name.casefold() in ("true", "false"):
        name = TEXT_MARK + name
    # Where the list separator is a semicolon, Excel starts a new cell after each.
    return name.replace(";", ";" + TEXT_MARK)
