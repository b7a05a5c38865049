"""From a `Sheet` to text that reads back as the same sheet."""

from __future__ import annotations

from dataclasses import replace

from ramz.companion.parsing.parser import parse
from ramz.companion.parsing.words import split, typed
from ramz.companion.sheet import Entry, Sheet, SheetError
from ramz.inference import Fact
from ramz.rules import Code, Question, spell


def write(sheet: Sheet) -> str:
    """A name that a sheet can't hold, such as `me` or another's, is written as `Opponent 2`."""
    named = replace(sheet, names=("",) * len(sheet.names), entries=())
    # Trying each name on the parser keeps the two from ever disagreeing about names.
    probe = tuple(Fact(seat, Question.WHERE_0, ()) for seat in sheet.opponents)
    for at, name in enumerate(sheet.names):
        names = list(named.names)
        names[at] = typed(split(name.replace("#", " ")))
        if _reads_back(tried := replace(named, names=tuple(names), entries=probe)):
            named = tried
    sheet = replace(sheet, names=named.names)
    speakers = dict.fromkeys(entry.seat for entry in sheet.entries if isinstance(entry, Fact))
    return _text(sheet, introduce=any(sheet.names) and [*speakers] != [*sheet.opponents])


def write_entry(sheet: Sheet, entry: Entry) -> str:
    if isinstance(entry, Code):
        return f"wrong {entry}"
    said = f"{entry.question} {spell(entry.answer)}"
    return said if sheet.names == ("",) else f"{sheet.name(entry.seat)} {said}"


def _text(sheet: Sheet, introduce: bool) -> str:
    lines = [f"players {sheet.players}", f"me {sheet.hand}"]
    if introduce:
        lines += [f"against {sheet.name(seat)}" for seat in sheet.opponents]
    lines += [write_entry(sheet, entry) for entry in sheet.entries]
    return "\n".join(lines) + "\n"


def _reads_back(sheet: Sheet) -> bool:
    try:
        return parse(_text(sheet, introduce=any(sheet.names))) == sheet
    except SheetError:
        return False
