import random
from collections import Counter
from itertools import combinations
from math import comb, prod

import pytest

from ramz import TILES, Code, Game, MalformedError, Tile
from ramz.rules.deal import chance_from
from tests.rules.games import refused, table


def unseen(hand):
    return list((Counter(TILES) - Counter(hand)).elements())


def test_there_are_twenty_tiles_with_two_identical_green_fives():
    names = "0b 0w 1b 1w 2b 2w 3b 3w 4b 4w 5g 5g 6b 6w 7b 7w 8b 8w 9b 9w"
    assert [str(tile) for tile in TILES] == names.split()
    assert [Tile.parse(name) for name in names.split()] == list(TILES)
    assert TILES[10] == TILES[11]


def test_a_code_ascends_with_black_left_of_white():
    assert str(Code.parse("9w 3w 5g 0b 3b")) == "0b 3b 3w 5g 9w"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("0b 1b 2b 3b 5b", "unknown-tile"),
        ("0b 1b 2b 3b 4g", "unknown-tile"),
        ("0b 1b 2b 3b 10w", "unknown-tile"),
        ("0b 0b 2b 3b 4b", "repeated-tile"),
        ("5g 5g 5g 6b 7b", "repeated-tile"),
        ("", "code-length"),
        ("0b 1b 2b", "code-length"),
        ("0b 1b 2b 3b 4b 6b", "code-length"),
        (["0b", "1b", "2b", "3b"], "not-a-code"),
    ],
)
def test_what_the_tiles_cannot_form_is_no_code(text, code):
    with refused(code, MalformedError):
        Code.parse(text)


@pytest.mark.parametrize(
    ("players", "each", "center", "put_away"), [(2, 5, 0, 10), (3, 5, 5, 0), (4, 4, 4, 0)]
)
def test_the_deal_for_each_table(players, each, center, put_away):
    deal = Game.new(players, seed=1).deal
    assert [len(hand) for hand in deal.hands] == [each] * players
    assert len(deal.center or ()) == center
    dealt = [tile for code in (*deal.hands, deal.center or ()) for tile in code]
    assert len(unseen(dealt)) == put_away == 20 - len(dealt)


@pytest.mark.parametrize("players", [0, 1, 5, True, 2.0, "2", None])
def test_other_player_counts_are_refused(players):
    with refused("player-count", MalformedError):
        Game.new(players)


def test_an_unknown_rule_set_is_refused():
    with refused("unknown-rules", MalformedError):
        Game.new(2, "last-wins")


def test_a_seed_repeats_both_tiles_and_cards():
    first, again, other = (Game.new(seed=seed).deal for seed in (0, 0, 1))
    assert first == again
    assert first.hands != other.hands
    assert first.deck != other.deck


def test_without_a_seed_the_deal_comes_from_the_system():
    assert Game.new().deal != Game.new().deal
    assert type(chance_from(None)) is random.SystemRandom


def test_a_deal_can_come_from_a_given_random():
    chance = random.Random(7)
    assert Game.new(seed=chance).deal == Game.new(seed=7).deal
    assert Game.new(seed=chance).deal != Game.new(seed=7).deal


@pytest.mark.parametrize(
    ("players", "codes", "deals", "targets"),
    [(2, 12_444, 3_003, 2_288), (3, 12_444, 756_756, 2_288), (4, 4_029, 63_063_000, 1_456)],
)
def test_the_known_counts(players, codes, deals, targets):
    game = table(players)
    hand = game.view(0).hand
    rest, length = unseen(hand), len(hand)
    hidden_codes = len(game.deal.hands) - 1 + bool(game.deal.center)
    assert len({Code(tiles) for tiles in combinations(TILES, length)}) == codes
    assert prod(comb(len(rest) - at * length, length) for at in range(hidden_codes)) == deals
    assert len({Code(tiles) for tiles in combinations(rest, length)}) == targets


def test_a_code_with_one_five_has_twice_the_deals():
    deals = Counter(Code(tiles) for tiles in combinations(unseen(table().view(0).hand), 5))
    fives = {(code.count(Tile(5, "g")), count) for code, count in deals.items()}
    assert fives == {(0, 1), (1, 2), (2, 1)}
