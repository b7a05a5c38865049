"""Everything that chance decides at a table."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Literal

from ramz.rules import Deal, Question

Purpose = Literal["deal", "seats", "bots", "clock", "ids", "numbers"]

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 14
TABLE_ID = re.compile(f"[a-z0-9]{{{_ID_LENGTH}}}")
NUMBER_LENGTH = 6


def _secure(_purpose: Purpose) -> Random:
    return SystemRandom()


@dataclass(frozen=True)
class Chance:
    """`Chance()` can't be foreseen. With a stream for each purpose, a test can repeat its deals."""

    stream: Callable[[Purpose], Random] = _secure

    @classmethod
    def seeded(cls, seed: int | str) -> Chance:
        source = Random(seed)
        return cls(lambda _purpose: source)

    def deal(self, players: int) -> Deal:
        return Deal.shuffled(players, self.stream("deal"))

    def order(self, players: int) -> tuple[int, ...]:
        """Each seat's place."""
        return tuple(self.stream("seats").sample(range(players), players))

    def bot_seed(self) -> int:
        return self.stream("bots").getrandbits(48)

    def question(self, questions: Sequence[Question]) -> Question:
        """The one that the clock asks."""
        return self.stream("clock").choice(questions)

    def table_id(self) -> str:
        """About 69 random bits, in letters that survive a messenger's link detection."""
        source = self.stream("ids")
        return "".join(source.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))

    def table_number(self) -> int:
        """A number to read aloud. It never starts with a 0, which people leave out."""
        return self.stream("numbers").randrange(10 ** (NUMBER_LENGTH - 1), 10**NUMBER_LENGTH)
