"""A sheet exactly as Ramz saves it, where a name is a name whatever its words mean."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ramz.companion.parsing import keywords
from ramz.companion.parsing.layout.rows import visible
from ramz.companion.parsing.layout.speakers import is_own
from ramz.companion.parsing.lines import names_a_question
from ramz.companion.parsing.names import LONGEST_NAME
from ramz.companion.parsing.spelling import count_tiles
from ramz.companion.parsing.words import joined, split, typed
from ramz.companion.sheet import Entry, Role, Sheet
from ramz.inference import Fact, possible_answers
from ramz.rules import QUESTIONS, Code, Question, spell
from ramz.text import RamzError

_CODE = r"\d[bwg](?: \d[bwg]){3,4}"
_TOP = re.compile(rf"players ([234])\nme ({_CODE})")
_WRONG = re.compile(rf"wrong ({_CODE})")
_ANSWER = re.compile(rf"(.+) ({'|'.join(QUESTIONS)}) (\w+(?: [A-E]+)?)")


def read_export(lines: Sequence[str]) -> Sheet | None:
    """None for any other text, and where the sheet doesn't vouch for its names."""
    lines = [*lines]
    while lines and not lines[-1]:
        lines.pop()
    if not (top := _TOP.fullmatch("\n".join(lines[:2]))):
        return None
    try:
        return _sheet(int(top[1]), Code.parse(top[2]), lines)
    except RamzError:
        return None


def _sheet(players: int, hand: Code, lines: Sequence[str]) -> Sheet | None:
    stated: list[tuple[int, Role]] = [(1, "players"), (2, "hand")]
    names: list[str] = []
    entries: dict[int, Entry] = {}
    for number, line in enumerate(lines[2:], 3):
        if wrong := _WRONG.fullmatch(line):
            entries[number] = Code.parse(wrong[1])
        elif said := _ANSWER.fullmatch(line):
            name, question = said[1], Question(said[2])
            answers = [it for it in possible_answers(question, len(hand)) if spell(it) == said[3]]
            names += [name] * (name not in names)
            if not answers or len(names) >= players:
                return None
            entries[number] = Fact(names.index(name) + 1, question, answers[0])
        elif line.startswith("against ") and not entries:
            names.append(line.removeprefix("against "))
            stated.append((number, "names"))
        else:
            return None
    if len({joined(split(name)) for name in names}) != players - 1:
        return None
    names = ["" if name == f"Opponent {seat}" else name for seat, name in enumerate(names, 1)]
    facts = [entry for entry in entries.values() if isinstance(entry, Fact)]
    introduced = len(stated) - 2 == len(names)
    if not all(map(_is_name, filter(None, names))):
        return None
    if not (introduced or _vouched_for(names, facts, hand)):
        return None
    shown = tuple(" ".join(visible(name).split()) for name in names)
    return Sheet(players, hand, shown, (*entries.values(),), (*entries,), stated=(*stated,))


def _is_name(name: str) -> bool:
    words = split(name)
    if len(name) > LONGEST_NAME or typed(words) != name or "#" in name:
        return False
    if joined(words) in ("me", "من") or re.match(r"(?i)opponent \d( is:|$)", name):
        return False
    return not names_a_question(words) and count_tiles(words) < 2


def _vouched_for(names: Sequence[str], facts: Sequence[Fact], hand: Code) -> bool:
    """Whether all answer one question, or the only one answers twice, and none is you."""
    for seat, name in enumerate(names, 1):
        unlike_yours = sum(
            it.seat == seat and it.answer != it.question.answer(hand) for it in facts
        )
        # One could be a slip in an answer of your own.
        if is_own(split(name)) and unlike_yours < 2:
            return False
        if not unlike_yours and (len(names) == 1 or joined(split(name)) in keywords.YOU):
            return False
    seats = [{it.seat for it in facts if it.question is question} for question in QUESTIONS]
    return len(facts) > 1 and max(map(len, seats)) == len(names)
