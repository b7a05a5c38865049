"""What every line of reasoning gives back."""

from __future__ import annotations

from typing import NamedTuple

from ramz.coach.notes.claims import Claim, Tiles, spelled
from ramz.text import Text


class Case(NamedTuple):
    """A row as in `0b 3 ? ? 9w`: a bare number has either color, and `?` is any tile."""

    row: str
    fits: bool

    def slots(self) -> list[Tiles]:
        return [spelled(sign.strip("?")) for sign in self.row.split()]


class Reason(NamedTuple):
    """Whole sentences, then maybe a `clause` that runs on into the conclusion.

    `effort` is how hard it is to follow, where one more answer to keep in mind counts 1.
    `needs` is a fact that it passes through, which is better written down first.
    """

    sentences: tuple[Text, ...] = ()
    clause: Text | None = None
    effort: float = 0
    cases: tuple[Case, ...] = ()
    needs: Claim | None = None
