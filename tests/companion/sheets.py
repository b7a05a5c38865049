"""Sheets for tests: published ones, and true ones from seeded games."""

import random

from ramz import CARDS, Game
from ramz.companion import Sheet
from ramz.inference import Fact

# From the strategy guide at github.com/Yiyuiii/yiyuiii.github.io.
TWO_RUNS = """players 3
me 0b 4b 5g 8w 9b
Sara consecutive AB CD
Sara sum-white 7
Sara sum-all 15
Sara where-6 none
Sara sum-black 8
Ali range 7
Ali sum-white 18
Ali count-black 2
Ali where-6 none
Ali where-2 A B
"""
# From the same guide.
TWO_SUMS = """players 2
me 5g 8b 8w 9b 9w
Sara sum-all 10
Sara sum-white 5
"""
# From the tests of github.com/dynod/breakthecode.
ONE_FIVE = """players 2
me 1w 3b 6b 7b 7w
Sara range 9
Sara sum-right 23
Sara sum-white 14
Sara count-even 3
"""
# From github.com/stellalie/break-the-code.
NEIGHBORS = """players 2
me 0w 2w 7b 8b 8w
Sara sum-white 7
Sara range 9
Sara same-color AB CD
Sara consecutive CD
"""
# From the screenshots of github.com/BlasterAlex/break-the-code.
THREE_HANDS = """players 4
me 0w 3w 9b 9w
Sara sum-all 15
Sara sum-left 8
Ali sum-all 20
Ali sum-left 12
Nima sum-all 23
Nima sum-left 15
"""
# From a game reported at funfanboardgame.com. The opponent held 1b 1w 2w 5g 6w.
HIDDEN_SLIP = """players 2
me 0b 3w 6b 7w 9w
Sara sum-middle 8
Sara same-color AB CDE
"""


def true_sheet(players, seed, cards):
    """A game, and seat 0's sheet once every opponent has answered that many cards."""
    game, chance = Game.new(players, seed=seed), random.Random(seed)
    questions = [chance.choice(card.questions) for card in chance.sample(CARDS, cards)]
    hands = game.deal.hands
    facts = [Fact(seat, q, q.answer(hands[seat])) for q in questions for seat in range(1, players)]
    return game, Sheet(players, hands[0], ("Sara", "Ali", "Nima")[: players - 1], tuple(facts))
