"""The easy and medium bots, which reason on a pencil sheet as people do."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ramz.bots.bot import chance_for, likeliest
from ramz.inference import Fact, Knowledge, Solution, code_table, solve
from ramz.inference.entropy import entropy
from ramz.inference.subsets import Ints
from ramz.rules import TILES, Ask, Declare, Move, Question, Seat, View


class Habits(NamedTuple):
    # Answers about one hand that it sets against its pencil marks in a turn.
    span: int
    # How loosely it picks a question: one that tells this many bits less is e times rarer.
    whim: float
    # Where a miss costs only a turn, the chance that a code must seem to have to be tried.
    nerve: float
    # How often it asks one more question although it could declare.
    dithering: float


EASY = Habits(span=1, whim=2, nerve=0.2, dithering=0.3)
MEDIUM = Habits(span=2, whim=0.8, nerve=0.4, dithering=0.25)
_NERVE_FOR_ONE_TRY = 0.6


@dataclass(frozen=True, slots=True)
class Casual:
    """All that it concludes is true, but it misses what takes many answers at once."""

    habits: Habits
    seed: int | str

    def choose(self, view: View) -> Move:
        chance, habits = chance_for(self.seed, view), self.habits
        knowledge = Knowledge.from_view(view)
        view.legal.check_in_race()
        # Seeded alike on every turn, so that the sheet is the one that it had last time, and more.
        hands: dict[Seat | None, Ints] = {
            seat: self._work_out(knowledge, seat, random.Random(f"{self.seed}/{seat}"), view)
            for seat in knowledge.opponents
        }
        belief = solve(replace(knowledge, facts=()), among=hands)
        best = belief.candidates(1)[0].deals / belief.deals
        ready = best >= (_NERVE_FOR_ONE_TRY if view.variant.one_try else habits.nerve)
        if view.legal.must_declare or (ready and chance.random() >= habits.dithering):
            return Declare(likeliest(belief, chance))
        bits = [_rough_bits(belief, question) for question in view.questions]
        # Nobody asks what their own sheet already answers, while there is something else.
        weights = [math.exp(worth / habits.whim) if worth > 1e-9 else 1e-9 for worth in bits]
        return Ask(chance.choices(view.questions, weights)[0])

    def _work_out(
        self, knowledge: Knowledge, seat: Seat, chance: random.Random, view: View
    ) -> Ints:
        """The codes that it thinks a seat may hold: its marks, and the answers now in mind."""
        table = code_table(view.code_length)
        marked = in_mind = (
            solve(Knowledge(view.players, knowledge.seat, knowledge.hand)).marginal(seat).codes
        )
        heard: list[Fact] = []
        fresh: list[Fact] = []
        for event in (*view.moves, None):
            if event is None or event.seat == view.seat:
                in_mind = marked
                for _, question, answer in self._handful(heard, fresh, chance):
                    in_mind = in_mind[table.gives(question, answer, in_mind)]
                marked = _pencil(table.tiles, marked, in_mind)
            if event and isinstance(event.move, Ask) and seat in dict(event.answers):
                fact = Fact(seat, event.move.question, dict(event.answers)[seat])
                if fact.question.kind in ("positions", "yes-no"):
                    # Such an answer goes straight onto the sheet.
                    marked = marked[table.gives(fact.question, fact.answer, marked)]
                else:
                    fresh.append(fact)
        return in_mind

    def _handful(self, heard: list[Fact], fresh: list[Fact], chance: random.Random) -> list[Fact]:
        """New answers come first, and older ones as they happen to catch the eye."""
        new = fresh[: self.habits.span]
        old = chance.sample(heard, min(len(heard), self.habits.span - len(new)))
        del fresh[: len(new)]
        heard += new
        return new + old


def _pencil(tiles: Ints, marked: Ints, fitting: Ints) -> Ints:
    """The codes that the marks allow, once each slot keeps only the tiles of the fitting codes."""
    slots = np.arange(tiles.shape[1])
    possible = np.zeros((len(slots), len(TILES)), np.bool_)
    possible[slots, tiles[fitting]] = True
    return marked[possible[slots, tiles[marked]].all(axis=1)]


def _rough_bits(belief: Solution, question: Question) -> float:
    """How unsure it is of an opponent's answer, on average."""
    answers = belief.table.answers[question]
    hands = [belief.marginal(seat) for seat in belief.knowledge.opponents]
    return sum(entropy(np.bincount(answers[codes], deals)) for codes, deals in hands) / len(hands)
