"""Pairing strangers for rated duels: who meets whom, who starts, and who has to wait longer."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from ramz.tables.chance import Chance

# Two people meet if their ratings differ by no more than this, plus so much for each second
# that either has waited.
FIRST_GAP, GAP_A_SECOND = 200, 20
# By the number of games missed. The first may be an accident, and costs nothing.
PAUSES = (0, 0, 120, 300, 900, 1800)
FORGIVEN_AFTER = 86400


class Conduct(NamedTuple):
    """The games that were called off because of a player, and when the last one was."""

    missed: int = 0
    missed_at: float = 0

    def after_game(self) -> Conduct:
        """A game that is played makes up for one that was missed."""
        return Conduct(max(0, self.missed - 1), self.missed_at)

    def after_miss(self, at: float) -> Conduct:
        return Conduct(self.misses(at) + 1, at)

    def misses(self, now: float) -> int:
        return self.missed if now < self.missed_at + FORGIVEN_AFTER else 0

    def pause(self, now: float) -> float:
        """Seconds until this player may be paired."""
        seconds = PAUSES[min(self.missed, len(PAUSES) - 1)]
        return max(0, self.missed_at + seconds - now) if seconds else 0


class Seeker(NamedTuple):
    rating: float
    since: float
    player: str
    # Rated games that they started, less those that the other started.
    extra_starts: int = 0
    started_last: bool = False


def pairs(seekers: Sequence[Seeker], now: float, chance: Chance) -> list[tuple[Seeker, Seeker]]:
    """Each pair with its starter first. Whoever has waited longest gets the nearest rating."""
    free = sorted({seeker.player: seeker for seeker in seekers}.values())
    found = []
    for seeker in sorted(free, key=lambda it: it.since):
        at = bisect_left(free, seeker)
        if free[at : at + 1] != [seeker]:
            continue
        neighbors = free[max(0, at - 1) : at] + free[at + 1 : at + 2]
        if near := [it for it in neighbors if _may_meet(seeker, it, now)]:
            _, _, other = min((abs(it.rating - seeker.rating), it.since, it) for it in near)
            del free[at]
            del free[bisect_left(free, other)]
            found.append(_starter_first(seeker, other, chance))
    return found


def _may_meet(one: Seeker, other: Seeker, now: float) -> bool:
    waited = max(0, now - one.since) + max(0, now - other.since)
    return abs(one.rating - other.rating) <= FIRST_GAP + GAP_A_SECOND * waited


def _starter_first(one: Seeker, other: Seeker, chance: Chance) -> tuple[Seeker, Seeker]:
    drawn = [(one, other)[at] for at in chance.order(2)]
    first, second = sorted(drawn, key=lambda it: (it.extra_starts, it.started_last))
    return first, second
