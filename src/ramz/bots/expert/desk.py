"""The memory that one move's thinking uses: a single record, which compiled code passes cheaply.

A deal is one integer. It holds each seat's code number, `shift` bits each, and above them the
target's, so sorted deals lie together by target. Questions go by their place in `QUESTIONS`.
"""

from __future__ import annotations

import threading
from typing import Any

import numpy as np

from ramz.inference import code_table
from ramz.rules import QUESTIONS, View

Desk = Any

DECLARE = len(QUESTIONS)
KINDS = 48  # No question has this many answers.
MAX_CODES = 12_444
MAX_HANDS = 15_504
MAX_ROWS = 1 << 21
MAX_MINDS = 1 << 16
MAX_MIND_ROWS = 1 << 15
MAX_LINES = 1024
MAX_TURNS = 6
_STACK = MAX_LINES * (4 * MAX_TURNS + 2)

# What compiled code needs of the `Variant`.
_TRAITS = ("has_center", "asker_answers", "one_try", "last_turns")
_LAYOUT = np.dtype(
    [
        *((name, np.int64) for name in ("players", "me", "my_code", "shift", "out")),
        *((name, np.int64) for name in ("work", "rows_used", "minds_used", "full")),
        *((trait, np.bool_) for trait in _TRAITS),
        ("answers", np.uint8, (len(QUESTIONS), MAX_CODES)),
        ("n_log_n", np.float64, MAX_MIND_ROWS + 1),
        ("tally", np.int32, (2, KINDS**3)),
        ("mass", np.float64, KINDS**3),
        ("said", np.int32, MAX_MIND_ROWS),
        ("free", np.int32, (2, MAX_HANDS)),
        # Minds: see minds.py.
        ("rows", np.int64, MAX_ROWS),
        *((name, np.int32, MAX_MINDS) for name in ("start", "count", "seat", "heard", "sibling")),
        *((name, np.int32, MAX_MINDS) for name in ("top", "ties", "on_mine")),
        ("worth", np.float32, (MAX_MINDS, len(QUESTIONS))),
        ("child", np.int32, (MAX_MINDS, len(QUESTIONS) + 1)),
        # Lines of play: see lines.py.
        ("deal", np.int64, _STACK),
        ("weight", np.float64, _STACK),
        ("going_on", np.float64, _STACK),
        ("label", np.int64, _STACK),
        ("mind", np.int32, (_STACK, 4)),
        ("alert", np.float64, 4),
        ("breadth", np.int64, MAX_TURNS),
        ("spread", np.float64, len(QUESTIONS)),
    ],
    align=True,
)
_kept = threading.local()


def desk_for(view: View) -> Desk:
    """This thread's desk, cleared for a new move."""
    assert view.hand is not None
    if not hasattr(_kept, "desk"):
        _kept.desk = np.zeros(1, _LAYOUT).view(np.recarray)[0]
        counts = np.arange(1, MAX_MIND_ROWS + 1)
        _kept.desk.n_log_n[1:] = counts * np.log2(counts)
    desk, table = _kept.desk, code_table(view.code_length)
    if desk.players != view.players:
        desk.answers[:, : len(table)] = [table.answers[question] for question in QUESTIONS]
    desk.players, desk.me, desk.my_code = view.players, view.seat, table.number(view.hand)
    desk.shift = (len(table) - 1).bit_length()
    desk.out = sum(1 << seat for seat in view.standing.out)
    for trait in _TRAITS:
        desk[trait] = getattr(view.variant, trait)
    clear(desk)
    return desk


def clear(desk: Desk) -> None:
    """Forget every mind."""
    desk.work = desk.rows_used = desk.minds_used = desk.full = 0
