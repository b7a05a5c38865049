"""Inference the plain way, deal by deal. It shares no code with the solver that it checks."""

import random
from collections import Counter
from itertools import combinations
from math import log2

from ramz import TILES, Ask, Code, Game


def all_deals(knowledge):
    """Each deal that fits, as {seat: code}. The key None holds the target."""
    unseen = list(TILES)
    for tile in knowledge.hand:
        unseen.remove(tile)
    hands = {
        frozenset(picks): Code(unseen[at] for at in picks)
        for picks in combinations(range(len(unseen)), len(knowledge.hand))
    }
    seats = [seat for seat in range(knowledge.players) if seat != knowledge.seat]
    options = {}
    for seat in seats:
        heard = [(question, said) for who, question, said in knowledge.facts if who == seat]
        options[seat] = [
            picks
            for picks, code in hands.items()
            if all(question.answer(code) == said for question, said in heard)
        ]

    def share(options, left, deal):
        if not options:
            target = deal[seats[0]] if knowledge.players == 2 else hands[left]
            if target not in knowledge.wrong and knowledge.target in (None, target):
                yield {**deal, None: target}
            return
        (seat, choices), *later = options.items()
        for picks in choices:
            rest = {other: list(filter(picks.isdisjoint, theirs)) for other, theirs in later}
            yield from share(rest, left - picks, {**deal, seat: hands[picks]})

    return share(options, frozenset(range(len(unseen))), {})


def marginal(deals, seat=None):
    return Counter(deal[seat] for deal in deals)


def worth(deals, question):
    """Bits about the target, expected target codes left, and bits about the whole deal."""
    seats = [seat for seat in deals[0] if seat is not None]
    joint = Counter(
        (deal[None], tuple(question.answer(deal[seat]) for seat in seats)) for deal in deals
    )
    targets, heard, total = marginal(deals), Counter(), len(deals)
    for (_, said), count in joint.items():
        heard[said] += count
    bits = sum(
        count / total * log2(count * total / (targets[target] * heard[said]))
        for (target, said), count in joint.items()
    )
    codes_after = sum(heard[said] / total for _, said in joint)
    return bits, codes_after, sum(count / total * log2(total / count) for count in heard.values())


def random_questions(players, seed, count):
    """The games after 0, 1, … `count` questions asked at random."""
    chance, game = random.Random(seed), Game.new(players, seed=seed)
    games = [game]
    for _ in range(count):
        game = game.play(Ask(chance.choice(game.view(game.turn).questions)))
        games.append(game)
    return games
