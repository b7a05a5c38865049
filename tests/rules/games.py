"""Fixed deals and random games for the rules' tests."""

import random
from contextlib import contextmanager

import pytest

from ramz import CARDS, TILES, Ask, Card, Code, Deal, Declare, Game, IllegalMoveError, Pass, Resign
from ramz.rules import RULE_SETS

TABLES = [(players, rules) for players in (2, 3, 4) for rules in RULE_SETS]
CODES = {
    2: ["0b 3w 4b 7b 9w", "1b 2w 5g 8b 8w"],
    3: ["0b 3w 4b 7b 9w", "1b 2w 5g 8b 8w", "0w 1w 2b 3b 4w", "5g 6b 6w 7w 9b"],
    4: ["0b 3w 4b 7b", "1b 2w 5g 8b", "0w 1w 2b 3b", "4w 5g 6b 6w", "7w 8w 9b 9w"],
}


def table(players=2, rules="first-wins", top=()):
    """A game with the hands above, then the center, and the `top` cards first in the deck."""
    codes = [Code.parse(code) for code in CODES[players]]
    deck = (*map(Card.parse, top), *(card for card in CARDS if card not in top))
    center = codes[players] if players > 2 else None
    return Game.start(Deal(tuple(codes[:players]), center, deck), rules)


def play(game, script):
    """Play words such as `ask right wrong pass resign`; `resign:2` names the seat."""
    for step in script.split():
        word, _, seat = step.partition(":")
        mover = int(seat) if seat else game.turn or 0
        move = {
            "ask": Ask(game.face_up[0].questions[0]) if game.face_up else Ask("range"),
            "right": Declare(game.target(mover)),
            "wrong": Declare(game.deal.hands[mover]),
            "pass": Pass(),
            "resign": Resign(),
        }[word]
        game = game.play(move, mover)
    return game


@contextmanager
def refused(code, kind=IllegalMoveError):
    """Expect an error with that code, worded in both languages."""
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code
    assert caught.value.text.en
    assert any("\u0600" <= letter <= "\u06ff" for letter in caught.value.text.fa)


def random_game(players, rules, seed):
    """A finished game of random legal moves. The seed also sets how rash the players are."""
    chance = random.Random(seed)
    rashness = chance.choice([0.02, 0.2, 0.6])
    game = Game.new(players, rules, seed)
    while not game.over:
        view, seat = game.view(game.turn), chance.randrange(players)
        if chance.random() < rashness / 8 and game.standing.may_resign(seat):
            game = game.play(Resign(), seat)
        elif view.last_turn and chance.random() < 0.3:
            game = game.play(Pass())
        elif not view.last_turn and chance.random() > rashness:
            game = game.play(Ask(chance.choice(view.questions)))
        elif chance.random() < 0.4:
            game = game.play(Declare(game.target(game.turn)))
        else:
            game = game.play(Declare(Code(chance.sample(TILES, view.code_length))))
    return game
