"""One move: list the deals, weigh them by the rivals' moves, and search."""

from __future__ import annotations

import random

import numpy as np

from ramz.bots.bot import chance_for, likeliest
from ramz.bots.expert.cards import cards_of
from ramz.bots.expert.desk import DECLARE, MAX_LINES, Desk, clear, desk_for
from ramz.bots.expert.lines import best_guess
from ramz.bots.expert.opening import duel_question, table_question
from ramz.bots.expert.rivals.public import Public, imagine, public_history
from ramz.bots.expert.rivals.reading import read
from ramz.bots.expert.search import best_move
from ramz.inference import Solution, solve
from ramz.inference.subsets import Floats, Ints
from ramz.rules import QUESTIONS, Ask, Declare, Move, View

# A unit of work is about one deal looked at once. These are by the number of players.
_READING_WORK = {2: 1_000_000, 3: 600_000, 4: 600_000}
_MINDS_WORK = {2: 1_200_000, 3: 1_000_000, 4: 1_000_000}
_SEARCH_WORK = {2: 3_000_000, 3: 4_000_000, 4: 4_000_000}
_MOST_DEALS = {2: 400, 3: MAX_LINES, 4: MAX_LINES}
# The questions tried at each of the expert's later turns, with few deals and with many.
_FEW_DEALS = 40
_WIDE, _NARROW = (0, 4, 2, 1, 1, 1), (0, 2, 1, 1, 1, 1)


def decide(view: View, seed: int | str, effort: float, reads: bool = True) -> Move:
    solution, chance = solve(view), chance_for(seed, view)
    view.legal.check_in_race()
    if solution.codes == 1:
        return Declare(likeliest(solution, chance))
    desk, history = desk_for(view), public_history(view)
    if solution.deals <= max(_FEW_DEALS, _MOST_DEALS[view.players] * effort**0.5):
        move = _searched(desk, view, history, solution, effort, reads, chance)
        if move:
            return move
    if view.legal.must_declare:
        return Declare(likeliest(solution, chance))
    if not view.variant.has_center:
        return Ask(duel_question(desk, view, history[-1], solution, effort, chance))
    return Ask(table_question(view, history[-1], solution))


def _searched(
    desk: Desk,
    view: View,
    history: list[Public],
    solution: Solution,
    effort: float,
    reads: bool,
    chance: random.Random,
) -> Move | None:
    """The move that wins most often, or None if the rivals' minds are too large to follow."""
    deals, weights = _deals(desk, solution)
    prior, shift = weights.copy(), int(desk.shift)
    held = {
        seat: np.unique(deals >> shift * seat & (1 << shift) - 1, return_inverse=True)
        for seat in solution.knowledge.opponents
    }
    for seat, (codes, which) in held.items():
        work = int(_READING_WORK[view.players] * effort) if reads else 0
        by_code = np.bincount(which, prior).astype(np.float64)
        reading = read(desk, view, history, seat, codes, by_code, work)
        weights *= reading.fit[which]
        desk.alert[seat] = reading.alert
    if view.legal.must_declare:
        by_target = np.bincount(deals >> shift * view.players, weights)
        return Declare(solution.table.code(int(by_target.argmax())))
    clear(desk)
    for seat, (codes, which) in held.items():
        if seat not in view.standing.out:
            minds = imagine(desk, history[-1], seat, codes, _MINDS_WORK[view.players])
            if minds is None:
                return None
            desk.mind[: len(deals), seat] = minds[which]
    desk.deal[: len(deals)], desk.weight[: len(deals)] = deals, weights
    desk.breadth[:] = _WIDE if len(deals) <= _FEW_DEALS else _NARROW
    moves = [*(QUESTIONS.index(question) for question in view.questions), DECLARE]
    work = max(1, int(_SEARCH_WORK[view.players] * effort))
    move = best_move(desk, len(deals), moves, cards_of(view), work, chance)
    if move is None:
        return None
    if move == DECLARE:
        return Declare(solution.table.code(best_guess(desk, 0, len(deals))[0]))
    return Ask(QUESTIONS[move])


def _deals(desk: Desk, solution: Solution) -> tuple[Ints, Floats]:
    """Every deal that fits, sorted. Those that differ only in which 5 is where count as one."""
    space, shift = solution.space, int(desk.shift)
    parts = [codes.astype(np.int64) for codes in space.deal(np.arange(solution.deals))]
    deals = parts[0] << shift * int(desk.players) | int(desk.my_code) << shift * int(desk.me)
    for seat, codes in zip(space.parts, parts, strict=True):
        if seat is not None:
            deals |= codes << shift * seat
    deals, counts = np.unique(deals, return_counts=True)
    return deals, counts.astype(np.float64)
