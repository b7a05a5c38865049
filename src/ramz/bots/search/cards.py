"""The cards as the kernel holds them.

`faces` packs the face-up cards in order, five bits each and counted from 1. `pile` has a bit for
each card that has not been shown.
"""

from __future__ import annotations

import numpy as np

from ramz.rules import CARDS, QUESTIONS, View

CARD_OF = np.array([CARDS.index(question.card) + 1 for question in QUESTIONS])
# A card's questions are those from `FIRST_QUESTION[card]` up to `FIRST_QUESTION[card + 1]`.
FIRST_QUESTION = np.searchsorted(CARD_OF, np.arange(len(CARDS) + 2))


def cards_of(view: View) -> tuple[int, int]:
    """The view's `faces` and `pile`."""
    faces = sum(CARDS.index(card) + 1 << 5 * at for at, card in enumerate(view.face_up))
    return faces, sum(2 << at for at, card in enumerate(CARDS) if card not in view.shown)
