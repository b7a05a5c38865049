"""Chances from the search, which is run again and again with different luck of the draw."""

from __future__ import annotations

import math
from statistics import fmean

import numpy as np

from ramz.bots.evaluation.chances import Curve, Evaluated, from_log_odds, log_odds
from ramz.bots.evaluation.position import Beliefs, Position
from ramz.bots.search.cards import cards_of
from ramz.bots.search.desk import DECLARE, MAX_LINES, clear
from ramz.bots.search.kernel import best_guess, outlook, outlooks
from ramz.bots.search.rivals.public import imagine
from ramz.inference.subsets import Floats, Ints
from ramz.rules import QUESTIONS, Ask, Code, Declare, Seat

# A unit of work is about one deal looked at once. These are by the number of players.
_MINDS_WORK = {2: 2_500_000, 3: 1_000_000, 4: 1_000_000}
_SEARCH_WORK = {2: 8_000_000, 3: 6_000_000, 4: 5_000_000}
_MOST_DEALS = {2: 640, 3: MAX_LINES, 4: MAX_LINES}
# How often a duelist who is not plainly greedy plays a wily turn, and how much more if cunning.
_WILY, _WILY_IF_CUNNING = 0.5, 0.35
# From the search's log of the odds to the chance against rivals who play as `expert` does.
_CURVES = {2: Curve(-0.75, 0.45), 3: Curve(-0.3, 0.5), 4: Curve(-0.55, 0.5)}
# A wrong declaration shows a reader five tiles that the seat lacks. This is in log odds.
_MISS_TELLS = 1.2
# The questions tried at each of the seat's later turns, with few deals and with many.
_FEW_DEALS = 40
_WIDE, _NARROW = (0, 4, 2, 1, 1, 1), (0, 2, 1, 1, 1, 1)
_PASSES = 96
_SIDE_PASSES = 8
# How much a gap between two moves is taken to vary from pass to pass, until passes show it.
_USUAL_SPREAD = 0.03
# Asking is never quite as good as declaring a code that is certain.
_MOST = 0.995
_GRID = 2.0**-40


def searched(position: Position, also: Code | None) -> list[Evaluated] | None:
    """The moves' chances, or None if the deals or the rivals' minds are too many to follow."""
    view = position.view
    most = max(_FEW_DEALS, _MOST_DEALS[view.players] * position.effort**0.5)
    if position.solution.deals > most or position.beliefs is None:
        return None
    minds = _rival_minds(position, position.beliefs)
    if minds is None:
        return None
    search = _Search(position, position.beliefs, minds)
    rated = search.on_turn()
    if rated is None:
        return None
    if also is not None and Declare(also) != rated[0].move:
        other = search.declaration(also)
        rated.append(other._replace(chance=min(other.chance, rated[0].chance)))
    if view.turn != view.seat:
        assert view.turn is not None
        now, best = search.waiting(view.turn), max(one.chance for one in rated)
        rated = [one._replace(chance=one.chance * now / best if best else now) for one in rated]
    return _fitted(position, rated) if minds else rated


def _fitted(position: Position, rated: list[Evaluated]) -> list[Evaluated]:
    """The search's rivals are simpler than real ones. This corrects it, and keeps the order.

    What a guess wins on the answers alone needs no correction.
    """
    solution, curve = position.solution, _CURVES[position.view.players]
    safe = solution.candidates(1)[0].deals / solution.deals

    def fit(won: float) -> float:
        if won <= safe or safe == 1:
            return min(won, 1.0)
        return safe + (1 - safe) * curve.chance(log_odds((won - safe) / (1 - safe)))

    return [
        Evaluated(move, fit(won), (fit(won + noise) - fit(won - noise)) / 2)
        for move, won, noise in rated
    ]


def _on_grid(chances: Floats | float) -> Floats:
    """Without the last bits, which differ between platforms and would break the search's ties."""
    return np.round(np.asarray(chances, np.float64) / _GRID) * _GRID


def _rival_minds(position: Position, beliefs: Beliefs) -> dict[Seat, Ints] | None:
    """Each rival's mind in each deal."""
    desk, view, minds = position.desk, position.view, {}
    clear(desk)
    for seat, (codes, which, reading) in beliefs.rivals.items():
        desk.alert[seat] = _on_grid(reading.alert)
        wily = _WILY * (1 - reading.greedy) + _WILY_IF_CUNNING * reading.cunning
        desk.wily[seat] = 0 if view.variant.has_center else _on_grid(wily)
        if seat not in view.standing.out:
            found = imagine(desk, position.history[-1], seat, codes, _MINDS_WORK[view.players])
            if found is None:
                return None
            minds[seat] = found[which]
    return minds


class _Search:
    def __init__(self, position: Position, beliefs: Beliefs, minds: dict[Seat, Ints]) -> None:
        self._position, self._beliefs, self._minds = position, beliefs, minds
        self._desk, self._view = position.desk, position.view
        self._cards, self._me = cards_of(position.view), int(position.desk.me)
        self._next = min(minds, key=lambda seat: (seat < self._me, seat), default=self._me)
        self._work = max(1, int(_SEARCH_WORK[self._view.players] * position.effort))
        self._lucks = [position.luck.getrandbits(31) for _ in range(_PASSES)]
        self._desk.breadth[:] = _WIDE if len(beliefs.deals) <= _FEW_DEALS else _NARROW

    def on_turn(self) -> list[Evaluated] | None:
        """The best declaration, and then every question."""
        position, lines = self._position, self._lay()
        number, hit = best_guess(self._desk, 0, lines)
        guess = position.solution.table.code(number)
        if position.solution.codes == 1:
            wait = _MOST * min(hit, self.waiting(self._next))
            asks = [Evaluated(Ask(question), wait, 0.0) for question in position.questions]
            return [Evaluated(Declare(guess), hit, 0.0), *asks]
        asked = [QUESTIONS.index(question) for question in position.questions]
        results = self._passes(lines, [*asked, DECLARE])
        if not results[DECLARE]:
            return None
        miss = 1 - position.chance_of(guess)
        chances = {move: results[move] for move in asked}
        chances[DECLARE] = [hit + self._after_miss(won - hit, miss) for won in results[DECLARE]]
        best = max(chances.values(), key=lambda passes: (len(passes), sum(passes)))
        return [
            Evaluated(Declare(guess), *_beside(best, chances[DECLARE])),
            *(Evaluated(Ask(QUESTIONS[move]), *_beside(best, chances[move])) for move in asked),
        ]

    def declaration(self, code: Code) -> Evaluated:
        """Any declaration: what being right wins, and what is left after a miss."""
        named = self._beliefs.targets == self._position.solution.table.number(code)
        lines = self._lay(np.flatnonzero(named))
        hit = best_guess(self._desk, 0, lines)[1] if lines else 0.0
        if self._view.variant.one_try:
            return Evaluated(Declare(code), hit, 0.0)
        later = self.waiting(self._next, np.flatnonzero(~named))
        later = self._after_miss(later, 1 - self._position.chance_of(code))
        return Evaluated(Declare(code), hit + later, _USUAL_SPREAD / math.sqrt(_SIDE_PASSES))

    def waiting(self, seat: Seat, among: Ints | None = None) -> float:
        """The weight of these deals, or of all, that is won when that seat is to move."""
        desk, lines, won = self._desk, self._lay(among), []
        before = int(desk.work)
        for luck in self._lucks[: _SIDE_PASSES if lines else 0]:
            won.append(outlook(desk, 0, lines, seat, *self._cards, luck, 0, 0))
            if int(desk.work) - before > self._work / 4:
                break
        return fmean(won or [0])

    def _lay(self, among: Ints | None = None) -> int:
        """Put these deals, or all, on the desk as lines, and count them."""
        desk, beliefs = self._desk, self._beliefs
        kept = np.arange(len(beliefs.deals)) if among is None else among
        desk.deal[: len(kept)] = beliefs.deals[kept]
        desk.weight[: len(kept)] = np.maximum(_on_grid(beliefs.weights[kept]), _GRID)
        for seat, minds in self._minds.items():
            desk.mind[: len(kept), seat] = minds[kept]
        return len(kept)

    def _passes(self, lines: int, moves: list[int]) -> dict[int, list[float]]:
        """What each move wins in each pass. The worse moves drop out as the work is spent."""
        desk, before = self._desk, int(self._desk.work)
        won: dict[int, list[float]] = {move: [] for move in moves}
        for done, luck in enumerate(self._lucks, 1):
            results = outlooks(desk, lines, *self._cards, luck, moves)
            if desk.full:
                break
            for move, result in zip(moves, results, strict=True):
                won[move].append(result)
            spent = max((int(desk.work) - before) / self._work, done / _PASSES)
            if spent >= 1:
                break
            if spent >= 0.3:
                moves = sorted(moves, key=lambda move: -sum(won[move]))[: 4 if spent < 0.6 else 2]
        return won

    def _after_miss(self, won: float, whole: float) -> float:
        """What is won of a weight, allowing for what a wrong declaration gives away."""
        if won <= 0 or whole <= 0:
            return 0.0
        told = _MISS_TELLS * self._position.being_read
        return whole * from_log_odds(log_odds(won / whole) - told)


def _beside(best: list[float], other: list[float]) -> tuple[float, float]:
    """A move's chance and noise, from its gap to the best move in the passes that both had."""
    gaps = [ahead - behind for ahead, behind in zip(best, other, strict=False)]
    gap = fmean(gaps)
    squares = _USUAL_SPREAD**2 + sum((one - gap) ** 2 for one in gaps)
    return min(1.0, max(0.0, fmean(best) - gap)), math.sqrt(squares) / len(gaps)
