"""The arena's baseline."""

from __future__ import annotations

from dataclasses import dataclass

from ramz.bots.bot import chance_for, likeliest
from ramz.inference import solve
from ramz.rules import Ask, Declare, Move, View


@dataclass(frozen=True, slots=True)
class Random:
    """Asks any card, and declares when it is sure."""

    seed: int | str

    def choose(self, view: View) -> Move:
        chance, solution = chance_for(self.seed, view), solve(view)
        view.legal.check_in_race()
        if solution.codes == 1 or view.legal.must_declare:
            return Declare(likeliest(solution, chance))
        return Ask(chance.choice(chance.choice(view.face_up).questions))
