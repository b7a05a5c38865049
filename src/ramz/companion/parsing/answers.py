"""Answers, in the many ways that people type them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ramz.companion.parsing.terms import meaning, plain
from ramz.companion.parsing.words import AND, NUMBERS, Word, dash, joined, number, parted, typed
from ramz.companion.sheet import SheetError
from ramz.inference import possible_answers
from ramz.rules import POSITIONS, Answer, Question, spell
from ramz.text import isolate, persian_digits, quote

YES = {"yes", "y", "true", "بله", "بلی", "اره", "اری"}
_AGREED = YES | {"yeah", "yep", "yup", "هست", "اوهوم", "✓", "✔", "✅"}
_NO = {"no", "n", "false", "nope", "نه", "خیر", "نخیر", "نیست", "نوچ", "✗", "✘", "❌"}
_NONE = {"none", "no", "nowhere", "نه", "خیر", "هیچ", "هیچی", "هیچکدام", "هیچکدوم", "هیچجا"}
_NONE |= {"ندارم", "ندارد", "نداره", "نیست", "نداشت", "nothing", "nope", "nil"}
_NONE |= {"-", "x", "×", "✗", "✘", "❌"}
_SMALL_WORDS = {"is", "it", "it's", "are", "at", "in", "the", "has", "have", "i", "equals"}
_SMALL_WORDS |= {"said", "گفت", "تو", "خونه"}
_SMALL_WORDS |= {"است", "هست", "بود", "شد", "میشه", "میشود", "در", "دارم", "دارد", "داره"}
_UNITS = {"tile": "tiles", "pair": "pairs", "pair-or-even": "pairs"}
# Each way to name the five positions. One answer keeps to one way.
_ALPHABETS = [
    {
        name: position
        for position, names in zip(POSITIONS, way.split(), strict=True)
        for name in names.split("/")
    }
    for way in (
        "a b c d e",
        "1 2 3 4 5",
        "الف/ا ب پ ت ث",
        "الف/ا ب ج د ه",
        "first/1st second/2nd third/3rd fourth/4th fifth/5th",
        "اول/اولی دوم/دومی سوم/سومی چهارم/چهارمی پنجم/پنجمی",
    )
]
_ALPHABETS.append({name: POSITIONS[at - 1] for name, at in NUMBERS.items() if 1 <= at <= 5})
_THROUGH = {"to", "through", "تا"}
# What may part two runs, from the strongest.
_RUN_BREAKS = ("[)/]", "[;؛|]", "[,،]", "&")


def read_answer(words: Sequence[Word], question: Question, length: int) -> Answer:
    """An answer of the shape that the question takes, whether or not a code could give it."""
    second = dash(words[-1].tail) if words else []
    if second and parted(second[0]):
        raise SheetError(
            "two-answers",
            f"{quote(typed([*words, *second]))} could be one answer or two; "
            "give each opponent's answer with a name",
            f"معلوم نیست {isolate(quote(typed([*words, *second])))} یک پاسخ است یا دو تا؛ "
            "پاسخ هر حریف را با نامش بنویس",
        )
    if (answer := _answer(words, question, length)) is not None:
        return answer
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


def is_answer(words: Sequence[Word], question: Question) -> bool:
    """Whether the words are meant as an answer, even one that `read_answer` refuses."""
    try:
        return _answer(words, question, len(POSITIONS)) is not None
    except SheetError:
        return True


def is_none(words: Sequence[Word]) -> bool:
    keys = [_key(word) for word in _telling(words)]
    several = keys and all(key in _NONE and key.isalpha() and key != "x" for key in keys)
    return "".join(keys) in _NONE or bool(several and not any(map(parted, words[1:])))


def unit(word: Word) -> str | None:
    """What a word after a number says was counted: "tiles" or "pairs"."""
    return _UNITS.get(meaning(word))


def _key(word: Word) -> str:
    return word.key.strip("()[]!\ufe0f")


def _telling(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if _key(word) not in _SMALL_WORDS]


def _answer(words: Sequence[Word], question: Question, length: int) -> Answer | None:
    if question.kind == "yes-no":
        return _yes_or_no(words)
    words = _telling(words)
    if question.kind in ("count", "sum"):
        return _amount(words, question, length)
    if is_none(words) or number(words) == 0:
        return ()
    if len(words) > 1 and words[0].key in YES:
        words = words[1:]
    words = [word for word in words if meaning(word) not in ("where", "tile")]
    groups, gaps = _groups(words, length)
    if not groups:
        return None
    return _runs(groups, gaps) if question.kind == "runs" else tuple(sorted("".join(groups)))


def _yes_or_no(words: Sequence[Word]) -> bool | None:
    said = " ".join(map(_key, _telling(words) or words))
    if said in _AGREED:
        return True
    return False if said.removesuffix(" نیست") in _NO else None


def _amount(words: Sequence[Word], question: Question, length: int) -> int | None:
    # It is both "no" and "nine", and means none wherever that is an answer.
    if joined(words) == "نه" and 0 not in possible_answers(question, length):
        return 9
    units = set()
    subject = question.removeprefix("count-")
    while question.kind == "count" and len(words) > 1:
        if not (unit(words[-1]) or meaning(words[-1]) == subject):
            break
        units.add(unit(words[-1]))
        words = words[:-1]
    amount = 0 if is_none(words) else number([w._replace(key=_key(w)) for w in words])
    if question is not Question.COUNT_PAIRS:
        return None if "pairs" in units else amount
    if amount is not None and units == {"tiles"}:
        return None if amount % 2 else amount // 2
    if amount == 4 and not units:
        raise SheetError(
            "pairs-as-tiles",
            f"{question} counts pairs, and 4 tiles are 2 pairs; write 2 pairs, or 4 tiles",
            f"{isolate(question)} "
            + persian_digits("جفت‌ها را می‌شمارد و 4 کاشی یعنی 2 جفت؛ بنویس «2 جفت» یا «4 کاشی»"),
        )
    return amount


def _groups(words: Sequence[Word], length: int) -> tuple[list[str], list[str]]:
    """Each word's positions, `B-D` being B to D, and what comes before each.

    There are none if a word is something else.
    """
    names: list[str] = []
    gaps: list[str] = []
    gap, through = "", False
    for word in words:
        gap += word.gap
        if word.key in AND or word.key == "/":
            gap += "/" if word.key == "/" else "&"
        elif word.key in _THROUGH and names and not through:
            through = True
        else:
            for name in re.sub("(?<=[a-e])[&+](?=[a-e])", "", plain(word)).split("/"):
                if through:
                    names[-1] += f"-{name}"
                else:
                    names.append(name)
                    gaps.append(gap)
                gap, through = "/", False
            gap = ")" * word.key.endswith(")")
    groups = [] if through else _lettered(names)
    if beyond := set("".join(groups)) & set(POSITIONS[length:]):
        raise SheetError(
            "unknown-position",
            f"there is no position {min(beyond)} with four players: they have A to D",
            f"بازی چهارنفره جایگاه {isolate(min(beyond))} ندارد",
        )
    spread = [
        POSITIONS[POSITIONS.index(min(group[::2])) : POSITIONS.index(max(group[::2])) + 1]
        if re.fullmatch(".-.", group)
        else "".join(sorted(group.replace("-", "")))
        for group in groups
    ]
    return spread, gaps


def _lettered(names: list[str]) -> list[str]:
    """The same in the letters A to E, with their hyphens."""
    # `where-7 two` says how many as well as where.
    if len(names) == 1 and NUMBERS.get(names[0]) in (1, 2):
        return []
    for alphabet in _ALPHABETS:
        groups = ["-".join(_letters(part, alphabet) for part in name.split("-")) for name in names]
        if all(re.fullmatch(f"[{POSITIONS}](-?[{POSITIONS}])*", group) for group in groups):
            return groups
    return []


def _letters(name: str, alphabet: dict[str, str]) -> str:
    # Persian letters join into other words, such as `ده`, so only Latin ones may be run together.
    parts = name if name.isascii() and name not in alphabet else [name]
    return "".join(alphabet.get(part, "?") for part in parts)


def _runs(groups: list[str], gaps: list[str]) -> tuple[str, ...]:
    """`A B`, `AB BC`, `ABDE` and `A B, C D` each have one meaning. `A B C D` has two."""
    if all(len(group) == 1 for group in groups):
        letters = "".join(sorted(groups))
        groups = (
            _told_apart(groups, gaps) if len(letters) > 3 and letters in POSITIONS else [letters]
        )
    runs: list[str] = []
    for run in sorted(run for group in groups for run in _stretches(group)):
        if runs and len(run) > 1 and runs[-1][-1] == run[0]:
            runs[-1] += run[1:]
        else:
            runs.append(run)
    return tuple(runs)


def _told_apart(letters: list[str], gaps: list[str]) -> list[str]:
    for mark in _RUN_BREAKS:
        marked = (
            " " * bool(re.search(mark, gap)) + it for gap, it in zip(gaps, letters, strict=True)
        )
        runs = "".join(marked).split()
        if len(runs) > 1 and all(len(run) > 1 for run in runs):
            return runs
    whole = "".join(sorted(letters))
    apart = f"{whole[:2]} {whole[2:]}"
    raise SheetError(
        "ambiguous-runs",
        f"{quote(' '.join(letters))} could be one run or two; "
        f"join each run's letters, as in {whole} or {apart}",
        f"معلوم نیست {isolate(' '.join(letters))} یک ردیف است یا دو تا؛ "
        f"حرف‌های هر ردیف را بچسبان، مثل {isolate(whole)} یا {isolate(apart)}",
    )


def _stretches(letters: str) -> list[str]:
    return "".join(position if position in letters else " " for position in POSITIONS).split()
