"""Why a declared code could not have been right."""

from __future__ import annotations

import numpy as np

from ramz.coach.notes.clues import Clue
from ramz.coach.reasoning.proofs import Prover
from ramz.coach.wording import words
from ramz.coach.wording.words import say
from ramz.inference import Fact
from ramz.rules import Code, View
from ramz.text import Text


def contradicted(view: View, code: Code) -> tuple[Clue, ...]:
    """The fewest clues that rule out a target which the view doesn't allow."""
    prover = Prover(view)
    other = np.arange(len(prover.table)) != prover.table.number(code)
    return tuple(prover.clues[at] for at in prover.fewest(None, other))


def impossible(clues: tuple[Clue, ...]) -> Text:
    if not clues:
        return Text(
            "This code needs a tile from the player's own hand.",
            "یکی از کاشی‌های این رمز دست خود بازیکن بود.",
        )
    heard = [
        say("{} was {}", "{} {} بود", words.reply(it.question, row), words.answer(it.answer))
        for _, row, it in clues
        if isinstance(it, Fact)
    ]
    if not heard:
        return Text("This code had been tried already.", "این رمز قبلاً امتحان شده بود.")
    return say(
        "This code contradicted what was heard: {}.",
        "این رمز با پاسخ‌ها نمی‌خواند: {}.",
        words.listed(heard),
    )
