"""The game that a note sheet describes, for the evaluator. It is your turn in it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest

from ramz.companion.sheet import Sheet
from ramz.inference import Fact
from ramz.rules import (
    CARDS,
    FACE_UP,
    Answer,
    Ask,
    Card,
    Code,
    Declare,
    Event,
    Question,
    Seat,
    Standing,
    View,
)


def view_of(sheet: Sheet, face_up: Sequence[Card]) -> View | None:
    """None unless all the face-up cards are named, and the sheet holds every turn so far."""
    moves = _table_moves(sheet) if sheet.variant.has_center else _duel_moves(sheet)
    if moves is None:
        return None
    asked = [event.move.question.card for event in moves if isinstance(event.move, Ask)]
    shown = (*asked, *face_up)
    if len(set(shown)) != len(shown) or len(face_up) != min(FACE_UP, len(CARDS) - len(asked)):
        return None
    standing = Standing(sheet.players, sheet.variant.rules)
    standing = reduce(Standing.after, moves, standing)
    if standing.turn is None:
        return None
    return View(standing.turn, sheet.hand, standing, tuple(face_up), shown, tuple(moves))


def _duel_moves(sheet: Sheet) -> list[Event] | None:
    """Your entries, in turn with the questions that you were asked."""
    me = len(sheet.told) - len(sheet.entries)
    if me not in (0, 1):
        return None
    mine = [
        Event(me, Declare(entry), correct=False)
        if isinstance(entry, Code)
        else Event(me, Ask(entry.question), ((1 - me, entry.answer),))
        for entry in sheet.entries
    ]
    theirs = [Event(1 - me, Ask(it), ((me, it.answer(sheet.hand)),)) for it in sheet.told]
    rounds = zip_longest(theirs, mine) if me else zip_longest(mine, theirs)
    return [event for both in rounds for event in both if event]


def _table_moves(sheet: Sheet) -> list[Event] | None:
    """A turn for each question, if the right players answered it."""
    heard: dict[Question, dict[Seat, Answer]] = {}
    for entry in sheet.entries:
        if not isinstance(entry, Fact):
            return None
        heard.setdefault(entry.question, {})[entry.seat] = entry.answer
    me = len(heard) % sheet.players
    # A sheet doesn't say which way round the opponents sit, but who answered what may.
    for way in (1, -1):
        moves = []
        for turn, (question, said) in enumerate(heard.items()):
            asker = turn % sheet.players
            answers = {(me + way * seat) % sheet.players: it for seat, it in said.items()}
            if me in (responders := sheet.variant.responders(asker)):
                answers[me] = question.answer(sheet.hand)
            if answers.keys() != set(responders):
                break
            moves.append(Event(asker, Ask(question), tuple(sorted(answers.items()))))
        else:
            return moves
    return None
