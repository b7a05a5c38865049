"""The bot that plays to win: it reads its rivals' moves and searches the race."""

from __future__ import annotations

from dataclasses import dataclass

from ramz.bots.evaluation.chances import check_effort
from ramz.rules import Move, View

__all__ = ["Expert"]


@dataclass(frozen=True, slots=True)
class Expert:
    """`effort`, above 0 and at most 1, scales the work that a move may take.

    Without `reads`, it draws no conclusions from which moves its rivals chose.
    """

    seed: int | str
    effort: float = 1.0
    reads: bool = True

    def __post_init__(self) -> None:
        check_effort(self.effort)

    def choose(self, view: View) -> Move:
        # The search is slow to load, and most programs never need it.
        from ramz.bots.expert.decision import decide

        return decide(view, self.seed, self.effort, self.reads)
