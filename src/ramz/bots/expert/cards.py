"""The cards as compiled code holds them.

`faces` packs the face-up cards in order, five bits each and counted from 1. `pile` has a bit for
each card that has not been shown.
"""

from __future__ import annotations

import numpy as np

from ramz.bots.expert.compiled import inner
from ramz.rules import CARDS, QUESTIONS, View

_CARD_OF = np.array([CARDS.index(question.card) + 1 for question in QUESTIONS])
# A card's questions are those from `FIRST[card]` up to `FIRST[card + 1]`.
FIRST = np.searchsorted(_CARD_OF, np.arange(len(CARDS) + 2))


def cards_of(view: View) -> tuple[int, int]:
    """The view's `faces` and `pile`."""
    faces = sum(CARDS.index(card) + 1 << 5 * at for at, card in enumerate(view.face_up))
    return faces, sum(2 << at for at, card in enumerate(CARDS) if card not in view.shown)


@inner
def stir(luck: int, salt: int) -> int:
    """A new random number below 2**31 from an old one."""
    mixed = (luck + salt % 65_521 * 40_503 + 1) * 1_103_515_245 & 0x7FFFFFFF
    return (mixed ^ mixed >> 15) * 739_982_445 >> 16 & 0x7FFFFFFF


@inner
def take_card(faces: int, pile: int, question: int, luck: int) -> tuple[int, int]:
    """The cards once a question has been asked, and `luck` has drawn the next one."""
    at = 0
    while faces >> at & 31 != _CARD_OF[question]:
        at += 5
    if not pile:
        return faces & (1 << at) - 1 | faces >> at + 5 << at, pile
    count, rest = 0, pile
    while rest:
        count, rest = count + 1, rest & rest - 1
    rest, card = pile, 0
    for _ in range(luck * count >> 31):
        rest &= rest - 1
    while not rest >> card & 1:
        card += 1
    return faces & ~(31 << at) | card << at, pile ^ 1 << card
