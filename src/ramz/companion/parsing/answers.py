"""Answers, in the many ways that people type them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ramz.companion.parsing.words import AND, Word, joined, typed
from ramz.companion.sheet import SheetError
from ramz.inference import possible_answers
from ramz.rules import POSITIONS, Answer, Question, spell
from ramz.text import isolate, quote

YES = {"yes", "y", "true", "بله", "بلی", "اره", "اری"}
_NO = {"no", "n", "false", "نه", "خیر", "نخیر"}
_NONE = {"none", "no", "nowhere", "نه", "خیر", "هیچ", "هیچی", "هیچکدام", "هیچکدوم", "هیچجا"}
_NONE |= {"ندارم", "ندارد", "نداره", "نیست"}


def read_answer(words: Sequence[Word], question: Question, length: int) -> Answer:
    """An answer of the shape that the question takes, whether or not a code could give it."""
    text, none = joined(words, " "), joined(words) in _NONE
    match question.kind:
        case "yes-no" if text in YES | _NO:
            return text in YES
        case "count" | "sum" if none:
            return 0
        case "count" | "sum" if number := re.fullmatch(r"([0-9]{1,9})(\.0+)?( تا)?", text):
            return int(number[1])
        case "positions" | "runs" if none:
            return ()
        case "positions" | "runs" if groups := _groups(words, length):
            return _runs(groups) if question.kind == "runs" else tuple(sorted("".join(groups)))
    possible = possible_answers(question, length)
    example = f"{question} {spell(possible[len(possible) // 2])}"
    if not words:
        raise SheetError(
            "missing-answer",
            f"{question} has no answer; write it like {example}",
            f"پاسخ {isolate(question)} جا افتاده؛ مثل {isolate(example)} بنویس",
        )
    raise SheetError(
        "unknown-answer",
        f"{quote(typed(words))} is not an answer to {question}; write it like {example}",
        f"{isolate(quote(typed(words)))} پاسخِ {isolate(question)} نیست؛ "
        f"مثل {isolate(example)} بنویس",
    )


def _groups(words: Sequence[Word], length: int) -> list[str]:
    """Each word's positions, `B-D` being B to D. There are none if a word is something else."""
    groups = [word.key.upper() for word in words if word.key not in AND]
    if not all(re.fullmatch(f"[{POSITIONS}](-?[{POSITIONS}])*", group) for group in groups):
        return []
    if beyond := set("".join(groups)) & set(POSITIONS[length:]):
        raise SheetError(
            "unknown-position",
            f"there is no position {min(beyond)} with four players: they have A to D",
            f"بازی چهارنفره جایگاه {isolate(min(beyond))} ندارد",
        )
    return [
        POSITIONS[POSITIONS.index(min(group[::2])) : POSITIONS.index(max(group[::2])) + 1]
        if re.fullmatch(".-.", group)
        else "".join(sorted(group.replace("-", "")))
        for group in groups
    ]


def _runs(groups: list[str]) -> tuple[str, ...]:
    """`A B`, `AB BC` and `ABDE` each have one meaning. `A B C D` has two."""
    if all(len(group) == 1 for group in groups):
        letters = "".join(sorted(groups))
        if len(letters) > 3 and letters in POSITIONS:
            apart = f"{letters[:2]} {letters[2:]}"
            raise SheetError(
                "ambiguous-runs",
                f"{quote(' '.join(groups))} could be one run or two; "
                f"join each run's letters, as in {letters} or {apart}",
                f"معلوم نیست {isolate(' '.join(groups))} یک ردیف است یا دو تا؛ "
                f"حرف‌های هر ردیف را بچسبان، مثل {isolate(letters)} یا {isolate(apart)}",
            )
        groups = [letters]
    runs: list[str] = []
    for run in sorted(run for group in groups for run in _stretches(group)):
        if runs and len(run) > 1 and runs[-1][-1] == run[0]:
            runs[-1] += run[1:]
        else:
            runs.append(run)
    return tuple(runs)


def _stretches(letters: str) -> list[str]:
    return "".join(position if position in letters else " " for position in POSITIONS).split()
