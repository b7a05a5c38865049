"""Two guided games."""

from collections.abc import Callable, Iterator

from ramz.coach.lessons import center, duel
from ramz.coach.lessons.steps import Step

__all__ = ["LESSONS", "Step"]

LESSONS: dict[str, Callable[[], Iterator[Step]]] = {"duel": duel.steps, "center": center.steps}
