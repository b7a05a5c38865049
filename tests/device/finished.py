"""Short games, finished as on a device."""

from dataclasses import replace

from ramz.device.rows import HOLDER
from ramz.tables import seating
from ramz.tables.chance import Chance
from ramz.tables.table import Player


def finished_table(seed, *others, won=True, asks=0):
    """Each of `others` is a bot's level or a person's name. Sara, who joined first, starts last."""
    players = tuple(
        Player(bot=it, ready=True) if it.islower() else Player(it, HOLDER, ready=True)
        for it in ("Sara", *(others or ["easy"]))
    )
    order = (*range(1, len(players)), 0)
    table = seating.opened(players, "first-wins", "facts", None, Chance.seeded(seed), order)
    game = table.game
    winner = len(players) - 1 if won else 0
    while not game.over:
        view = game.view(game.turn)
        if game.turn == winner and len(game.moves) >= asks:
            code = game.deal.center or game.deal.hands[1 - winner]
            game = game.play({"declare": str(code)})
        elif view.legal.questions:
            game = game.play({"ask": str(view.legal.questions[0])})
        else:
            game = game.play({"pass": True})
    return replace(table, game=game)
