"""Which question a set of meanings asks, and the refusals when it is two or none."""

from __future__ import annotations

from collections.abc import Set

from ramz.companion.sheet import SheetError
from ramz.rules import Question
from ramz.text import isolate, quote

SIDES = {"left", "right", "middle", "center", "first", "last", "either-end", "lowest", "highest"}
# How many tiles a sum may name.
SIZES = {Question.SUM_LEFT: (3,), Question.SUM_RIGHT: (3,), Question.SUM_MIDDLE: (2, 3)}
# Several questions for one set are its readings.
_ASKS = {
    "sum": "sum-all",
    "sum black": "sum-black",
    "sum white": "sum-white",
    "sum left, left, sum first, sum lowest": "sum-left",
    "sum right, right, sum last, sum highest": "sum-right",
    "sum middle, middle, sum center": "sum-middle",
    "sum either-end": "sum-left sum-right",
    "count even, even": "count-even",
    "count odd, odd": "count-odd",
    "count black": "count-black",
    "count white": "count-white",
    "black, count sum black": "count-black sum-black",
    "white, count sum white": "count-white sum-white",
    "count pair, pair, count same, count pair same, pair same, same-number": "count-pairs",
    "count pair-or-even same, pair-or-even same": "count-pairs",
    "count pair-or-even, pair-or-even": "count-pairs count-even",
    "minus, minus highest lowest": "range",
    "rising, rising neighbor": "consecutive",
    "color, same color, same color neighbor, color neighbor": "same-color",
    "neighbor, rising color, rising same color": "consecutive same-color",
}
_READINGS = {
    frozenset(meanings.split()): [*map(Question, questions.split())]
    for sets, questions in _ASKS.items()
    for meanings in sets.split(",")
}


def readings(meanings: Set[str]) -> list[Question]:
    said = {"sum" if meaning == "total" else meaning for meaning in meanings} - {"all"}
    if "same-color" in said:
        said = said - {"same-color"} | {"same", "color"}
    if "same-number" in said and len(said) > 1:
        said = said - {"same-number"} | {"same"}
    if said & {"black", "white"}:
        said.discard("color")
    if said & {"rising", "neighbor", "color"}:
        said -= {"where", "where-after"}
    return _READINGS.get(frozenset(said), [])


def two_readings(text: str, *meant: object) -> SheetError:
    return SheetError(
        "ambiguous-question",
        f"{quote(text)} could be {' or '.join(map(str, meant))}; write the one that you mean",
        f"معلوم نیست {isolate(quote(text))} یعنی {' یا '.join(map(isolate, meant))}؛ "
        "یکی از این‌ها را بنویس",
    )


def unknown_question(text: str, *meant: str) -> SheetError:
    if meant:
        fix = f"did you mean {' or '.join(meant)}?"
        fix_fa = f"منظورت {' یا '.join(map(isolate, meant))} بود؟"
    else:
        examples = "sum-all, where-7, same-color"
        fix = f"questions are written like {examples}"
        fix_fa = f"سؤال را مثل {isolate(examples)} بنویس"
    return SheetError(
        "unknown-question",
        f"{quote(text)} is not a question; {fix}",
        f"سؤالی به نام {isolate(quote(text))} نداریم؛ {fix_fa}",
    )


def stray_word(word: str, question: Question) -> SheetError:
    return SheetError(
        "stray-word",
        f"{quote(word)} could be a name, or change the question {question}; "
        "write one question, by an id like sum-black",
        f"معلوم نیست {isolate(quote(word))} نام است یا سؤالِ {isolate(question)} را عوض می‌کند؛ "
        f"فقط یک سؤال بنویس، به شکل {isolate('sum-black')}",
    )


def other_comparison(text: str) -> SheetError:
    return SheetError(
        "unknown-question",
        f"{quote(text)} is not what the card asks; "
        "write c-above-4 yes if C is 5 or more, and c-above-4 no if it is 4 or less",
        f"کارت، {isolate(quote(text))} را نمی‌پرسد؛ اگر کاشی {isolate('C')} از ۴ بزرگ‌تر است "
        f"بنویس {isolate('c-above-4 yes')}، وگرنه {isolate('c-above-4 no')}",
    )
