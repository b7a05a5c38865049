import json

import pytest

from ramz import Ask, Game, bots
from ramz.rules import Lineup, Sitter
from ramz.rules.formats.lineup import LONGEST_NAME

START = Game.new(2, seed=1)
GAME = START.play(Ask(START.view(0).questions[0]))
BOTH = [{"seat": 0}, {"seat": 1}]


def read(**fields):
    return Lineup.read(GAME.to_record() | fields, GAME)


def test_a_lineup_comes_back_from_its_record_and_leaves_the_game_alone():
    lineup = Lineup((Sitter(1, "سارا‌ <b>"), Sitter(0, bot="expert")), 0, (0,), (0,), (0,))
    text = json.dumps(GAME.to_record() | lineup.to_json())
    assert (Game.from_json(text), Lineup.from_json(text, GAME)) == (GAME, lineup)
    assert read().to_json() == {}


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_terminal_game_names_its_seat_and_bots(level):
    found = read(play={"seat": 1, "bots": [level], "seed": 3})
    assert found == Lineup((Sitter(0, bot=level), Sitter(1)), you=1)


@pytest.mark.parametrize(
    "fields",
    [
        {"players": 2, "you": 2, "timed_out": 0, "play": []},
        {"players": ["Sara", "Ali"], "you": True, "stood_in": [1, -1, "0", [0], False]},
        {"players": [{"seat": 0}, {"seat": 0}], "you": "0"},
        {"players": [*BOTH, {"seat": 1}], "play": {"seat": 7, "bots": ["hard"]}},
    ],
)
def test_damaged_fields_are_left_out(fields):
    assert read(**fields) == Lineup()


def test_names_are_bounded_single_lines():
    odd = {"seat": 0, "name": "a\x1b\n\u202e\ud800b", "bot": ["hard"]}
    first, second = read(players=[odd, {"seat": 1, "name": "x" * 9999}]).players
    assert (first, len(second.name)) == (Sitter(0, "a b"), LONGEST_NAME)
