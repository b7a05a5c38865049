"""The kernel gives what the reference in plain Python gives."""

import gc
import multiprocessing
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

from ramz import Ask, Declare, Game, Resign, bots
from ramz.bots.search import desk as layout
from ramz.bots.search import kernel
from ramz.bots.search.cards import cards_of
from ramz.bots.search.desk import DECLARE, MAX_CODES, Desk, desk_for
from ramz.bots.search.reference.minds import Mind
from ramz.bots.search.reference.opening import lead
from ramz.bots.search.reference.search import Line, Node, Search
from ramz.bots.search.reference.table import Cards, Deal, Table, next_random
from ramz.bots.search.rivals.public import imagine, public_history
from ramz.inference import code_table, solve
from ramz.rules import CARDS, QUESTIONS, TILES
from tests.enumeration import random_questions

PLENTY = 10**9
TABLES = [(2, "first-wins"), (2, "equal-turns"), (3, "first-wins"), (4, "first-wins")]


def read_mind(desk, table, seat, mind):
    """The reference's mind with the deals of one of the kernel's."""
    mask, shift, players = (1 << desk.shift) - 1, desk.shift, desk.players
    rows = desk.rows[desk.start[mind] :][: desk.count[mind]].tolist()
    hands = [tuple(row >> shift * at & mask for at in range(players)) for row in rows]
    return Mind(table, seat, map(Deal, [row >> shift * players for row in rows], hands))


def lay_out(view, chance, most_lines=16, most_rows=6000):
    """Some of the seat's deals with random weights, as lines for the kernel and the reference."""
    desk, table, public = desk_for(view), Table(view), public_history(view)[-1]
    [mine] = imagine(desk, public, view.seat, [desk.my_code], PLENTY)
    deals = sorted(set(read_mind(desk, table, view.seat, mine).deals), key=table.packed)
    deals = sorted(chance.sample(deals, min(len(deals), most_lines)), key=table.packed)
    lines = [Line(deal, chance.random(), {}) for deal in deals]
    for seat in set(range(view.players)) - {view.seat, *view.standing.out}:
        minds = imagine(desk, public, seat, [deal.hands[seat] for deal in deals], PLENTY)
        if minds is None or desk.count[minds].sum() > most_rows:
            return None
        desk.mind[: len(deals), seat] = minds
        for line, mind in zip(lines, minds, strict=True):
            line.minds[seat] = read_mind(desk, table, seat, mind)
    desk.deal[: len(deals)] = [table.packed(deal) for deal in deals]
    desk.weight[: len(deals)] = [line.weight for line in lines]
    desk.alert[:] = [chance.choice([1, 0.9, 0.2]) for _ in range(4)]
    desk.breadth[:] = [2, chance.randint(1, 3), chance.randint(1, 2), 1, 1, 1]
    desk.wily[:] = [chance.choice([0, 0.5, 1]) for _ in range(4)]
    search = Search(table, desk.alert.tolist(), desk.breadth.tolist(), desk.wily.tolist())
    return desk, search, lines


def races(players, rules, seed):
    """Views of a seat with a few codes left, in a game of random questions and wrong guesses."""
    game, chance = Game.new(players, rules, seed), random.Random(seed)
    while not game.over and len(game.moves) < 30:
        view = game.view(game.turn)
        solution = solve(view)
        if solution.codes > 1 and solution.deals <= 300:
            yield view
        if chance.random() < 0.08:
            game = game.play(Declare(view.hand))
        else:
            game = game.play(Ask(chance.choice(view.questions)))


def assert_same_search(view, laid_out, luck):
    desk, search, lines = laid_out
    node, cards = Node(lines, view.seat, Cards.of(view), luck), cards_of(view)
    guess, hit = search.best_guess(lines)
    assert kernel.best_guess(desk, 0, len(lines)) == (guess, pytest.approx(hit))
    moves = [*map(QUESTIONS.index, view.questions), DECLARE]
    expected = [search.action_value(node, action) for action in [*view.questions, None]]
    found = kernel.outlooks(desk, len(lines), *cards, luck, moves)
    assert found == pytest.approx(expected, abs=1e-9)
    for seat in (view.seat, *lines[0].minds):
        found = kernel.outlook(desk, 0, len(lines), seat, *cards, luck, 0, 0)
        assert found == pytest.approx(search.value(node._replace(mover=seat)), abs=1e-9)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_kernel_values_every_move_as_the_reference_does(players, rules):
    chance, seen = random.Random(1), Counter()
    for seed in range(10):
        for view in races(players, rules, seed):
            if laid_out := lay_out(view, chance):
                assert_same_search(view, laid_out, chance.getrandbits(31))
                seen[view.seat] += 1
                seen["after a miss"] += any(event.correct is False for event in view.moves)
        if min(seen[kind] for kind in [*range(players), "after a miss"]) >= 4:
            return
    pytest.fail(f"too few positions of some kind: {seen}")


@pytest.mark.parametrize("rules", ["first-wins", "equal-turns"])
def test_they_agree_as_the_cards_run_out(rules):
    game, chance = Game.new(2, rules, seed=3), random.Random(1)
    compared = 0
    while game.view(1).cards_left > 1:
        game = game.play(Ask(game.view(0).questions[0]))
        view = game.view(1)
        if view.cards_left <= 7:
            assert_same_search(view, lay_out(view, chance), chance.getrandbits(31))
            compared += 1
        game = game.play(Declare(view.hand))
    assert compared == 7


def test_they_agree_when_every_rival_has_left():
    game = random_questions(3, 2, 4)[-1]
    view = game.play(Resign(), 0).play(Resign(), 2).view(1)
    assert_same_search(view, lay_out(view, random.Random(1), most_lines=60), 5)


@pytest.mark.parametrize("seed", range(6))
def test_the_kernel_rolls_out_an_opening_as_the_reference_does(seed):
    game = random_questions(2, seed, 3 + seed % 2)[-1]
    view = game.view(game.turn)
    desk, table, public, me = desk_for(view), Table(view), public_history(view)[-1], view.seat
    hands = tuple(map(code_table(5).number, game.deal.hands))
    [mine], [theirs] = (imagine(desk, public, seat, [hands[seat]], PLENTY) for seat in (me, 1 - me))
    minds = read_mind(desk, table, me, mine), read_mind(desk, table, 1 - me, theirs)
    truth, luck, expected = Deal(hands[1 - me], hands), seed, np.zeros(len(view.questions))
    for pile in range(2):
        luck = next_random(luck, pile)
        expected += [lead(*minds, truth, one, Cards.of(view), luck, 3) for one in view.questions]
    found, questions = np.zeros(len(expected)), [*map(QUESTIONS.index, view.questions)]
    kernel.race(desk, mine, [theirs], questions, *cards_of(view), seed, found, piles=2, rounds=3)
    assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_many_minds_are_weighed_and_counted_as_the_reference_does(players):
    game = random_questions(players, 1, 7)[-1]
    view, codes = game.view(0), code_table(len(game.target(0)))
    desk, public = desk_for(view), public_history(view)[-1]
    seats = range(players)
    minds = [
        imagine(desk, public, at, [codes.number(game.deal.hands[at])], PLENTY)[0] for at in seats
    ]
    expected = [read_mind(desk, Table(view), seat, minds[seat]) for seat in seats]
    worth, deals = np.empty((players, len(QUESTIONS))), np.zeros(players)
    kernel.weigh_all(desk, minds, range(len(QUESTIONS)), worth)
    assert worth == pytest.approx(np.array([[*map(mind.bits, QUESTIONS)] for mind in expected]))
    code = codes.number(game.target(1))
    kernel.count_target(desk, minds, code, deals)
    assert deals.tolist() == [sum(deal.target == code for deal in mind.deals) for mind in expected]
    assert deals[1] > 0


def test_python_and_the_kernel_agree_on_every_size():
    sizes = {name: size for name, size in vars(layout).items() if name.startswith("MAX_")}
    sizes |= {"KINDS": layout.KINDS, "DECLARE": DECLARE, "QUESTIONS": len(QUESTIONS)}
    sizes |= {"CARDS": len(CARDS), "TILES": len(TILES)}
    instance = Desk().kernel
    assert {name: instance.constant(name) for name in sizes} == sizes


def test_a_list_that_is_too_long_never_reaches_the_kernel():
    with pytest.raises(ValueError, match="could not broadcast"):
        kernel.count_target(Desk(), np.zeros(MAX_CODES + 1, int), 0, np.zeros(MAX_CODES + 1))


def test_an_array_outlives_its_desk():
    rows = Desk().rows
    rows[-1] = 7
    gc.collect()
    assert rows[-1] == 7


def test_a_program_that_still_holds_the_kernel_exits_quietly():
    # With its modules held by `sys`, Python empties them one by one, wasmtime's first.
    script = "import os, sys, ramz.bots.search.desk as d; os.a = d.Desk(); sys.a = {**sys.modules}"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_worker_process_moves_as_its_parent_does(method):
    view = random_questions(2, 1, 6)[-1].view(0)
    move = bots.choose("expert", 1, view)
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(bots.choose, "expert", 1, view).result() == move
