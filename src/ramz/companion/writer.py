"""From a `Sheet` to text that reads back as the same sheet."""

from __future__ import annotations

from dataclasses import replace

from ramz.companion.parsing.layout.rows import visible
from ramz.companion.parsing.names import LONGEST_NAME
from ramz.companion.parsing.parser import parse
from ramz.companion.sheet import Entry, Sheet, SheetError
from ramz.inference import Fact
from ramz.rules import Code, spell

_LONGEST_TITLE = 1000


def write(sheet: Sheet) -> str:
    """If a line can't start with one of the names, such as `me`, all start like `Opponent 2`."""
    names = tuple(_one_line(name, LONGEST_NAME) for name in sheet.names)
    sheet = replace(sheet, names=names, title=_one_line(sheet.title, _LONGEST_TITLE))
    speakers = dict.fromkeys(entry.seat for entry in sheet.entries if isinstance(entry, Fact))
    against = [f"against {sheet.name(seat)}" for seat in sheet.opponents]
    # Trying the text on the parser keeps the two from ever disagreeing about names.
    for introductions in ([], against) if [*speakers] == [*sheet.opponents] else (against,):
        if any(names) and _reads_back(text := _text(sheet, introductions), sheet):
            return text
    seated = [f"Opponent {seat} is: {name}" for seat, name in enumerate(names, 1) if name]
    return _text(replace(sheet, names=("",) * len(names)), seated)


def write_entry(sheet: Sheet, entry: Entry) -> str:
    if isinstance(entry, Code):
        return f"wrong {entry}"
    said = f"{entry.question} {spell(entry.answer)}"
    return said if sheet.names == ("",) else f"{sheet.name(entry.seat)} {said}"


def _one_line(text: str, longest: int) -> str:
    return " ".join(visible(text).split())[:longest].rstrip()


def _text(sheet: Sheet, introductions: list[str]) -> str:
    lines = [f"title: {sheet.title}"] if sheet.title else []
    lines += [f"players {sheet.players}", f"me {sheet.hand}", *introductions]
    lines += [write_entry(sheet, entry) for entry in sheet.entries]
    lines += [f"me {asked} {spell(asked.answer(sheet.hand))}" for asked in sheet.told]
    return "\n".join(lines) + "\n"


def _reads_back(text: str, sheet: Sheet) -> bool:
    try:
        read = parse(text)
    except SheetError:
        return False
    return (read, read.title, read.told) == (sheet, sheet.title, sheet.told)
