"""CPU time, memory and accuracy of inference, beside the tests' plain enumeration.

Run from the project's root: python -m benchmarks.inference
"""

from __future__ import annotations

import platform
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from statistics import mean, median

import numpy as np

from ramz import CARDS, Question
from ramz.inference import Knowledge, Solution, rank, solve
from ramz.inference.entropy import entropy
from tests.enumeration import all_deals, marginal, random_questions, worth

GAMES = 12
PLAIN_DEALS = 20_000
# The most questions that six cards can offer: the four choice cards, and two with many answers.
WIDEST = [question for card in CARDS if len(card.questions) == 2 for question in card.questions]
WIDEST += [Question.SUM_BLACK, Question.SUM_ALL]

COLD_START = """
import sys, time, tracemalloc
import numpy as np
from ramz import Game
from ramz.inference import Knowledge, solve
rng = np.random.default_rng(0)
known = [Knowledge.from_view(Game.new(int(players), seed=0).view(0)) for players in sys.argv[2:]]
if sys.argv[1] == "memory":
    tracemalloc.start()
start = time.thread_time()
for knowledge in known:
    solve(knowledge).sample(1, rng)
print(1e3 * (time.thread_time() - start), *(size / 1e6 for size in tracemalloc.get_traced_memory()))
"""


def milliseconds(work: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(1e3 * (time.process_time() - start))
    return median(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def positions(players: int) -> list[tuple[Solution, Sequence[Question]]]:
    """Each position's solution and face-up questions, after 0 to 6 random questions."""
    games = [game for seed in range(GAMES) for game in random_questions(players, seed, 6)]
    views = [game.view(game.turn) for game in games]
    return [(solve(view), view.questions) for view in views]


def report(name: str, works: Sequence[Callable[[], object]], repeats: int = 3) -> None:
    times = [milliseconds(work, repeats) for work in works]
    memory = peak_megabytes(works[times.index(max(times))])
    print(f"  {name:36}{len(works):5}{median(times):10.2f}{max(times):10.2f}{memory:9.1f}")


def likeliest(knowledge: Knowledge) -> object:
    return solve(knowledge).candidates(10)


def plain_counts(knowledge: Knowledge) -> object:
    return marginal(all_deals(knowledge))


def plain_ranking(deals: list[object], questions: Sequence[Question]) -> object:
    return [worth(deals, question) for question in questions]


def speed(players: int) -> None:
    cases = positions(players)
    solutions = [solution for solution, _ in cases]
    small = [case for case in cases if 1_000 <= case[0].deals <= PLAIN_DEALS][:4]
    rng = np.random.default_rng(0)
    print(f"\n{f'{players} players':38}cases median ms  worst ms  peak MB")
    report("solve, and list ten codes", [partial(likeliest, s.knowledge) for s in solutions])
    report("list every code", [s.candidates for s in solutions])
    report("rank the face-up cards", [partial(rank, *case) for case in cases])
    report("rank the widest six cards", [partial(rank, s, WIDEST) for s in solutions])
    report("sample 1,000 deals", [partial(s.sample, 1_000, rng) for s in solutions])
    report("small: solve", [partial(likeliest, s.knowledge) for s, _ in small])
    report("small: plain enumeration", [partial(plain_counts, s.knowledge) for s, _ in small], 1)
    report("small: rank", [partial(rank, *case) for case in small])
    listed = [(list(all_deals(s.knowledge)), questions) for s, questions in small]
    report("small: plain ranking", [partial(plain_ranking, *case) for case in listed], 1)
    start = solutions[0]
    walked = min(start.deals, 100_000)
    plain = milliseconds(lambda: marginal(islice(all_deals(start.knowledge), walked)), 1)
    print(f"  plain enumeration of {walked:,} of the first {start.deals:,} deals: {plain:.0f} ms")


def true_worths(solution: Solution, questions: Sequence[Question]) -> list[tuple[float, float]]:
    """Bits and codes left, from every deal. It goes a target at a time to spare memory."""
    space, table = solution.space, solution.table
    kinds = [len(table.possible[question]) for question in questions]
    heard = [np.zeros(kind ** (len(space.parts) - 1)) for kind in kinds]
    allowed = [np.zeros_like(counts) for counts in heard]
    given, ends = np.zeros(len(questions)), np.cumsum(space.target_deals)
    for code, deals in zip(*solution.marginal(), strict=True):
        at = int(np.argmax(space.codes == code))
        _, *hands = space.deal(np.arange(ends[at] - space.target_deals[at], ends[at]))
        for index, question in enumerate(questions):
            said = np.zeros(len(hands[0]), np.intp)
            for hand in hands:
                said = said * kinds[index] + table.answers[question].take(hand)
            counts = np.bincount(said, minlength=len(heard[index]))
            heard[index] += counts * (deals / len(said))
            allowed[index] += counts > 0
            given[index] += entropy(counts) * deals / solution.deals
    return [
        (entropy(counts) - bits, float((counts * codes).sum()) / solution.deals)
        for counts, codes, bits in zip(heard, allowed, given, strict=True)
    ]


def accuracy(players: int) -> None:
    estimated = [case for case in positions(players) if not rank(*case)[0].exact]
    widest = max(solution.deals for solution, _ in estimated)
    cases = [case for case in estimated if case[0].deals == widest][:2]
    cases += [case for case in estimated if case[0].deals < widest][:4]
    errors, code_errors, losses = [], [], []
    for solution, questions in cases:
        ranked = rank(solution, questions)
        truth = true_worths(solution, [each.question for each in ranked])
        losses.append(max(bits for bits, _ in truth) - truth[0][0])
        for each, (bits, codes_after) in zip(ranked, truth, strict=True):
            errors.append(abs(each.bits - bits))
            code_errors.append(abs(each.codes_after / codes_after - 1))
    print(
        f"  estimates for {len(errors)} questions in {len(cases)} positions: bits off by "
        f"{mean(errors):.3f} (worst {max(errors):.3f}), codes_after by {mean(code_errors):.1%} "
        f"(worst {max(code_errors):.1%}); the first choice loses at most {max(losses):.3f} bits"
    )


def tables() -> None:
    def cold(measure: str, counts: str) -> list[float]:
        command = [sys.executable, "-c", COLD_START, measure, *counts.split()]
        return [float(word) for word in subprocess.check_output(command, text=True).split()]

    print("\ntables, in a new process   ms  kept MB  peak MB")
    for counts in ("2", "3", "4", "2 3 4"):
        _, kept, peak = cold("memory", counts)
        print(f"  {counts + ' players':20}{cold('time', counts)[0]:7.0f}{kept:9.1f}{peak:9.1f}")


def main() -> None:
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}")
    tables()
    for players in (2, 3, 4):
        speed(players)
        if players > 2:
            accuracy(players)


if __name__ == "__main__":
    main()
