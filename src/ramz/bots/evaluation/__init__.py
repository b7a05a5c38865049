"""The one judge of a position: each move's chance of winning, from a seat's view alone."""

from __future__ import annotations

from ramz.bots.evaluation.chances import Evaluated, check_effort
from ramz.rules import Move, View

__all__ = ["Evaluated", "evaluate"]


def evaluate(
    view: View, effort: float = 1.0, including: Move | None = None, reads: bool = True
) -> list[Evaluated]:
    """Every face-up question and the best declaration, best first, and any move to be included.

    The same view and effort always give the same result. In a last turn no question is listed.
    Off turn the moves are in the order that they would have on turn, and the chances allow for
    the others moving first. Without `reads`, no conclusions are drawn from which moves the rivals
    chose. A seat that is out of the race gets a `RamzError`.
    """
    # The search is slow to load, and most programs never need it.
    from ramz.bots.evaluation.position import Position
    from ramz.bots.evaluation.rating import rate

    check_effort(effort)
    if including is not None:
        view.legal.check(including)
    return rate(Position(view, effort, reads), including)
