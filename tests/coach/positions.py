"""Positions for the coach's tests, and what holds in them by plain enumeration."""

from itertools import islice

from ramz import CARDS, Ask, Code, Deal, Game
from ramz.coach import Sheet, hint
from tests.enumeration import all_deals


def dealt(*codes, cards=""):
    """A game with these hands, then the center if there is one, and these cards face up first."""
    first = [card for name in cards.split() for card in CARDS if name in card.questions]
    deck = (*first, *(card for card in CARDS if card not in first))
    rows = tuple(map(Code.parse, codes))
    return Game.start(Deal(rows, None, deck) if len(rows) == 2 else Deal(rows[:-1], rows[-1], deck))


def heard(*codes, asked):
    """The game once seat 0 has heard these questions answered, and is to move again."""
    game = dealt(*codes, cards=asked)
    for question in asked.split():
        game = game.play(Ask(question))
        if game.players == 2:
            game = game.play({"declare": "0b 0w 1b 1w 9w"})
    return game


def hints(view, sheet=None, most=80):
    """Each hint, with its fact written down before the next."""
    sheet = sheet or Sheet()
    for _ in range(most):
        found = hint(view, sheet)
        if found.kind != "fact":
            return
        yield found
        sheet = sheet.marked(*found.claims)


def is_true(claim, deal):
    code = deal[claim.row]
    return claim.tiles.isdisjoint(code) if claim.at is None else code[claim.at] in claim.tiles


def all_true(claims, deal):
    return all(is_true(claim, deal) for claim in claims)


def deals_of(knowledge, most=None):
    return list(islice(all_deals(knowledge), most))
