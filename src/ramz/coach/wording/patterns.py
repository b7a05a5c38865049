"""The common lines of reasoning about one hand, each with its own wording.

A pattern gives the grounds for a claim, or None where it doesn't apply. It reads one answer
against the sheet, and says which of the sheet's marks it starts from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ramz.coach.notes.claims import Claim, Tiles, colored, colors, numbered, numbers
from ramz.coach.reasoning.premises import Evidence, Premises
from ramz.coach.wording import words
from ramz.coach.wording.words import letter, letters, say
from ramz.rules import POSITIONS, Answer, Question
from ramz.text import Text

COUNTED = {Question.COUNT_BLACK: "b", Question.COUNT_WHITE: "w"}
_SUMMED = {Question.SUM_BLACK: "b", Question.SUM_WHITE: "w"}
_SUMS = {
    Question.SUM_LEFT: (slice(3), "the left three sum to {}", "جمع سه کاشی چپ {} است"),
    Question.SUM_MIDDLE: (slice(1, -1), "the middle tiles sum to {}", "جمع وسطی‌ها {} است"),
    Question.SUM_RIGHT: (slice(-3, None), "the right three sum to {}", "جمع سه کاشی راست {} است"),
    Question.SUM_ALL: (slice(None), "all tiles sum to {}", "جمع کل {} است"),
}


def spoken_of(question: Question | None, length: int) -> Sequence[int]:
    """The positions on which an answer depends."""
    if question == Question.RANGE:
        return 0, length - 1
    if question == Question.C_ABOVE_4:
        return (2,)
    return range(length)[_SUMS[question][0]] if question in _SUMS else range(length)


@dataclass
class Reading:
    """One answer, set against the sheet's marks on the same hand."""

    premises: Premises
    claim: Claim
    at: int
    question: Question
    answer: Answer

    @cached_property
    def slots(self) -> list[Tiles]:
        return [self.premises.sheet.slot(self.claim.row, at) for at in range(self.premises.length)]

    def number(self, at: int) -> int | None:
        found = numbers(self.slots[at])
        return found[0] if len(found) == 1 else None

    def color(self, at: int) -> str | None:
        found = colors(self.slots[at])
        return found[0] if len(found) == 1 else None

    def run(self) -> list[int]:
        """The positions that the answer links with the claim's."""
        runs = self.answer if isinstance(self.answer, tuple) else ()
        return [POSITIONS.index(it) for run in runs if POSITIONS[self.at] in run for it in run]


Grounds = tuple[Text, Tiles] | None


def _stated(step: Reading) -> Grounds:
    if step.question.kind != "positions" or step.at not in step.run():
        return None
    number, places = int(step.question[-1]), step.answer
    assert isinstance(places, tuple)
    if len(places) == 2 and number != 5:
        text = say(
            "both {}s were named, and the black one always lies left",
            "جای هر دو {} گفته شده و مشکی همیشه سمت چپ است",
            number,
        )
        return text, numbered(number) & colored("bw"[places.index(POSITIONS[step.at])])
    return words.located(number, places), numbered(number)


def _rest_of_sum(step: Reading) -> Grounds:
    places = spoken_of(step.question, step.premises.length)
    if step.question not in _SUMS or step.at not in places:
        return None
    others = [at for at in places if at != step.at]
    known = [number for at in others if (number := step.number(at)) is not None]
    if len(known) < len(others):
        return None
    total = say(*_SUMS[step.question][1:], step.answer)
    text = say("{}, and {}", "{} و {}", words.are(others, known), total)
    assert isinstance(step.answer, int)
    return text, numbered(step.answer - sum(known))


def _other_end(step: Reading) -> Grounds:
    last = step.premises.length - 1
    if step.question != Question.RANGE or step.at not in (0, last):
        return None
    if step.answer == 9:
        text = Text("only a 0 and a 9 lie 9 apart", "اختلاف 9 فقط با صفر و 9 درمی‌آید")
        return text, numbered(9 if step.at else 0)
    if (other := step.number(last - step.at)) is None:
        return None
    text = say(
        "{}, and the two ends lie {} apart",
        "{} و بزرگ‌ترین عدد {} تا از کوچک‌ترین بیشتر است",
        words.are([last - step.at], [other]),
        step.answer,
    )
    assert isinstance(step.answer, int)
    return text, numbered(other + step.answer if step.at else other - step.answer)


def _rising(step: Reading) -> Grounds:
    for at in step.run() if step.question == Question.CONSECUTIVE else ():
        if at != step.at and (number := step.number(at)) is not None:
            text = say(
                "{}, and {} rise one by one",
                "{} و عددهای {} متوالی‌اند",
                words.are([at], [number]),
                letters(step.run()),
            )
            return text, numbered(number + step.at - at)
    return None


def _neighbors_color(step: Reading) -> Grounds:
    if step.question != Question.SAME_COLOR:
        return None
    for at in step.run():
        if at != step.at and (color := step.color(at)):
            text = say(
                "{} is {}, and {} share a color",
                "کاشی {} {} است و {} هم‌رنگ‌اند",
                *(letter(at), words.COLORS[color], letters(step.run())),
            )
            return text, colored(color)
    for at in (step.at - 1, step.at + 1):
        color = step.color(at) if 0 <= at < step.premises.length else None
        if at not in step.run() and color in ("b", "w") and "g" not in colors(step.slots[step.at]):
            text = say(
                "{0} is {1}, and {2} doesn't share its color and can't be a 5",
                "کاشی {0} {1} است. {2} با آن هم‌رنگ نیست و طبق یادداشت‌هایت 5 هم نیست",
                *(letter(at), words.COLORS[color], letter(step.at)),
            )
            return text, colored("w" if color == "b" else "b")
    return None


def _color_count(step: Reading) -> Grounds:
    if not (color := COUNTED.get(step.question)):
        return None
    name, others = words.COLORS[color], [at for at in range(len(step.slots)) if at != step.at]
    count = say("{} is {}", "{} {} است", words.topic(step.question), step.answer)
    if step.answer == len(step.slots):
        return say("every tile is {}", "تمام کاشی‌ها {} هستند", name), colored(color)
    may = [at for at in others if color in colors(step.slots[at])]
    if len(may) + 1 == step.answer:
        rest = letters(at for at in others if at not in may)
        text = say("{}, and {} can't be {}", "{} و در {} کاشی {} نیست", count, rest, name)
        return text, colored(color)
    found = [at for at in others if step.color(at) == color]
    if len(found) != step.answer:
        return None
    if found:
        count = say("{}, and {}", "{} و {}", count, words.are_colored(found, color))
    return count, colored(*set("bgw") - {color})


def _color_sum(step: Reading) -> Grounds:
    if not (color := _SUMMED.get(step.question)) or step.color(step.at) != color:
        return None
    others = [at for at, tiles in enumerate(step.slots) if at != step.at and color in colors(tiles)]
    if not others or any(len(step.slots[at]) > 1 for at in others):
        return None
    known = [min(step.slots[at]).number for at in others]
    text = say(
        "your sheet has {} tiles only at {}, which sum to {}, and {}",
        "طبق یادداشت‌هایت {}‌ها فقط در {} هستند و جمعشان {} است. {}",
        *(words.COLORS[color], letters(sorted([*others, step.at])), step.answer),
        words.are(others, known),
    )
    assert isinstance(step.answer, int)
    return text, numbered(step.answer - sum(known)) & colored(color)


_PATTERNS: tuple[Callable[[Reading], Grounds], ...] = (
    _stated,
    _rest_of_sum,
    _other_end,
    _rising,
    _neighbors_color,
    _color_count,
    _color_sum,
)


def slot_grounds(premises: Premises, claim: Claim, evidence: Sequence[Evidence]) -> Text | None:
    """Why a slot is as claimed."""
    assert claim.at is not None
    said = {each.question: each.answer for each in evidence if each.question}
    if len(said) < len(evidence):
        return None
    if len(said) > 1:
        return _difference(claim, said, premises.length)
    step = Reading(premises, claim, claim.at, *said.popitem())
    for found in filter(None, (pattern(step) for pattern in _PATTERNS)):
        if text := next(_completed(step, *found), None):
            return text
    return None


def _completed(step: Reading, text: Text, tiles: Tiles) -> Iterator[Text]:
    """The grounds, with what more it takes to get from their tiles to the claim's."""
    wanted, slot = step.claim.tiles, step.slots[step.at]
    own, crossed = (step.premises.barred(step.claim.row, cause) for cause in ("own", "crossed"))
    if tiles <= wanted:
        yield text
    elif len(tiles) == 2 and tiles - own <= wanted:
        held = words.tiles(tiles & own)
        yield say("{}, and you hold the {} yourself", "{}. {} هم دست خودت است", text, held)
    elif len(tiles) == 2 and tiles - crossed <= wanted:
        gone = words.tiles(tiles & crossed)
        yield say("{}, and you have crossed out {}", "{}. {} را هم خط زده‌ای", text, gone)
    else:
        for mark in (colored(*colors(slot)), numbered(*numbers(slot)), slot):
            if tiles & mark <= wanted:
                yield say("{}; {}", "{}. {}", words.slot_is(step.at, mark), text)


def _difference(claim: Claim, sums: dict[Question, Answer], length: int) -> Text | None:
    """Sums that overlap in all but one position."""
    left, right, whole = map(sums.get, (Question.SUM_LEFT, Question.SUM_RIGHT, Question.SUM_ALL))
    if not isinstance(whole, int) or claim.at is None or len(sums) != length - 2:
        return None
    part = {0: right, 3: left}.get(claim.at) if length == 4 else None
    if isinstance(part, int) and numbered(whole - part) <= claim.tiles:
        return say(
            "all tiles sum to {}, and the three other than {} to {}",
            "جمع کل {} است و بدون {} می‌شود {}",
            *(whole, letter(claim.at), part),
        )
    if (length, claim.at) == (5, 2) and isinstance(left, int) and isinstance(right, int):
        twice = words.latin(f"{left} + {right} − {whole} = {left + right - whole}")
        if numbered(left + right - whole) <= claim.tiles:
            return say(
                "the left and right sums both count {}, and the sum of all counts it once: {}",
                "{} هم در جمع چپ هست و هم در جمع راست، ولی در جمع کل یک بار می‌آید: {}",
                *(letter(2), twice),
            )
    return None
