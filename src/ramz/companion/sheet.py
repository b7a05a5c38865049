"""What a player at a real table has heard."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ramz.inference import Fact, Knowledge, possible_answers
from ramz.rules import Code, Question, Seat, Variant, check_length, spell
from ramz.text import RamzError, Text, isolate, persian_digits, quote

# An opponent's answer, or a declaration of your own that was wrong.
Entry = Fact | Code
# What a line gave, other than entries. `skipped` is a comment like an answer, or a greeting.
Role = Literal["title", "players", "hand", "told", "names", "skipped"]
MAX_ENTRIES = 500


class SheetError(RamzError):
    """A note sheet, or something typed as on one, that can't be read.

    `line` is the number of the line to blame, from 1, if there is one.
    """

    line: int | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """A note sheet. You are seat 0, and `names` are those of seats 1 and up, empty if unnamed.

    A sheet read from text has each entry's line number in `lines`, and any `title` above it.
    `told` has the questions that you answered, and `stated` what the other lines gave.
    `doubts` has the lines that could have been meant otherwise, each with how it was read.
    """

    players: int
    hand: Code
    names: tuple[str, ...]
    entries: tuple[Entry, ...] = ()
    lines: tuple[int, ...] = field(default=(), compare=False)
    title: str = field(default="", compare=False)
    told: tuple[Question, ...] = field(default=(), compare=False)
    stated: tuple[tuple[int, Role], ...] = field(default=(), compare=False)
    doubts: tuple[tuple[int, Text], ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        check_length(self.hand, self.players)
        if len(self.names) != self.players - 1:
            raise SheetError(
                "names",
                f"with {self.players} players a sheet has one name for each opponent",
                "برگه برای هر حریف یک نام لازم دارد",
            )
        if max(len(self.entries), len(self.told)) > MAX_ENTRIES:
            raise too_long()
        for entry in self.entries:
            if isinstance(entry, Code):
                check_length(entry, self.players)
            elif entry.seat in self.opponents:
                check_answer(entry, len(self.hand))
            else:
                raise SheetError(
                    "unknown-opponent",
                    f"a sheet for {self.players} players has no opponent {quote(entry.seat)}",
                    "این برگه چنین حریفی ندارد",
                )

    @property
    def variant(self) -> Variant:
        return Variant.of(self.players)

    @property
    def opponents(self) -> range:
        return range(1, self.players)

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1] or f"Opponent {seat}"

    @property
    def answer_counts(self) -> tuple[int, ...]:
        """How many answers each opponent gave, in the order of `names`."""
        seats = [entry.seat for entry in self.entries if isinstance(entry, Fact)]
        return tuple(map(seats.count, self.opponents))

    @property
    def wrong(self) -> tuple[Code, ...]:
        return tuple(entry for entry in self.entries if isinstance(entry, Code))

    @property
    def skipped(self) -> tuple[int, ...]:
        """The lines with something that was not counted, though it may have been meant to be."""
        return tuple(line for line, role in self.stated if role == "skipped")

    def knowledge(self) -> Knowledge:
        facts = tuple(entry for entry in self.entries if isinstance(entry, Fact))
        return Knowledge(self.players, 0, self.hand, facts, self.wrong)


def too_long() -> SheetError:
    return SheetError(
        "too-many-lines",
        f"a sheet has at most {MAX_ENTRIES} entries",
        f"برگه حداکثر {persian_digits(MAX_ENTRIES)} یادداشت دارد",
    )


def check_answer(fact: Fact, length: int) -> None:
    """Refuse an answer that no code of that length gives."""
    _, question, answer = fact
    possible = possible_answers(question, length)
    # To Python, 1 and True are equal.
    if type(answer) is type(possible[0]) and answer in possible:
        return
    if question.kind in ("count", "sum"):
        fix = f"its answers lie between {possible[0]} and {possible[-1]}"
        fix_fa = persian_digits(f"پاسخ‌هایش بین {possible[0]} و {possible[-1]} است")
    else:
        choices = ", ".join(map(spell, possible))
        fix, fix_fa = f"it is one of: {choices}", f"پاسخش یکی از این‌هاست: {isolate(choices)}"
    said = quote(spell(answer))
    raise SheetError(
        "impossible-answer",
        f"no code of {length} tiles answers {question} with {said}; {fix}",
        f"هیچ رمز {persian_digits(length)} کاشی‌ای به {isolate(question)} "
        f"پاسخ {isolate(said)} نمی‌دهد؛ {fix_fa}",
    )
