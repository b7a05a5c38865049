import pytest

from ramz import Game, bots
from ramz.tables.help import help_for, may_differ
from tests.server.clients import (
    host,
    seated,
    watcher,
)


@pytest.mark.parametrize("level", ["paper", "facts", "full"])
def test_the_level_is_shown_before_joining(http, level):
    assert watcher(host(http, help=level)).look()["help_level"] == level


def test_paper_sends_nothing_and_the_default_crosses_off_ones_own_tiles(http):
    assert seated(http, help="paper")[0].look()["help"] is None
    table = seated(http)[0].look()
    assert table["help"] == {
        "rows": {"target": [[]] * 5},
        "crossed": table["view"]["hand"].split(),
        "codes": None,
    }


def test_full_help_narrows_every_row_around_the_truth(http):
    first, *others = people = seated(http, 3, help="full")
    before = first.look()["help"]["codes"]
    for person in people * 2:
        person.ask()
    marks = first.look()["help"]
    assert (set(marks["rows"]), 1 <= marks["codes"] < before) == ({"target", "1", "2"}, True)
    for seat, person in enumerate(others, 1):
        hand = person.view["hand"].split()
        assert all(tile in slot for tile, slot in zip(hand, marks["rows"][str(seat)], strict=True))


@pytest.mark.parametrize(("level", "games"), [("facts", 90), ("full", 3)])
def test_help_is_kept_only_over_moves_that_leave_it_the_same(level, games):
    kept = 0
    for seed in range(games):
        game, bot = Game.new(2 + seed % 3, seed=seed), bots.create("random", seed)
        while not game.over:
            before, game = game, game.play(bot.choose(game.view(game.turn)))
            for seat in range(game.players):
                if not may_differ(game.view(seat), len(before.moves), level):
                    assert help_for(game.view(seat), level) == help_for(before.view(seat), level)
                    kept += 1
    assert kept
