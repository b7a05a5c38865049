"""What a seat would know: a *mind* is the sorted list of deals that it can't rule out.

Minds form a tree that grows on demand, so each question is weighed and each answer applied once.
`top` is the deals of a mind's likeliest target, and `ties` the number of targets that have as
many. With two players, `on_mine` is the deals in which the target is the expert's own code.
"""

from __future__ import annotations

from ramz.bots.expert.cards import FIRST
from ramz.bots.expert.compiled import inner
from ramz.bots.expert.desk import DECLARE, KINDS, MAX_MINDS, MAX_ROWS, Desk

# A greedy player's ties go to the question that tells more about the whole deal.
_TIE_BREAK = 1e-4


@inner
def target(desk: Desk, deal: int) -> int:
    return int(deal >> desk.shift * desk.players)


@inner
def speakers(desk: Desk, asker: int, listener: int) -> int:
    """A bit for each seat whose answer is news to the listener."""
    seats: int = (1 << desk.players) - 1 & ~(1 << listener)
    return seats if desk.asker_answers else seats & ~(1 << asker)


@inner
def answers(desk: Desk, deal: int, question: int, seats: int) -> int:
    """What those seats say in a deal, as one number."""
    said = 0
    while seats:
        if seats & 1:
            said = said * KINDS + desk.answers[question, deal & (1 << desk.shift) - 1]
        seats, deal = seats >> 1, deal >> desk.shift
    return said


@inner
def new_mind(desk: Desk, seat: int, start: int, size: int) -> int:
    """A mind made of rows that are already written."""
    mind: int = desk.minds_used
    desk.minds_used += 1
    top = ties = on_mine = run = 0
    for at in range(start, start + size):
        code, run = target(desk, desk.rows[at]), run + 1
        if at + 1 == start + size or target(desk, desk.rows[at + 1]) != code:
            if run > top:
                top, ties = run, 0
            ties += run == top
            on_mine += run * (code == desk.my_code)
            run = 0
    desk.seat[mind], desk.start[mind], desk.count[mind] = seat, start, size
    desk.top[mind], desk.ties[mind], desk.on_mine[mind] = top, ties, on_mine
    for question in range(DECLARE):
        desk.worth[mind, question] = 0
    for move in range(DECLARE + 1):
        desk.child[mind, move] = -1
    desk.work += size + 20
    return mind


@inner
def _has_room(desk: Desk, mind: int) -> bool:
    if desk.minds_used == MAX_MINDS or desk.rows_used + desk.count[mind] > MAX_ROWS:
        desk.full = 1
    return not desk.full


@inner
def after_question(desk: Desk, mind: int, deal: int, question: int, asker: int) -> int:
    """The mind once it has heard the answers that a deal gives."""
    seats = speakers(desk, asker, desk.seat[mind])
    if not seats or desk.top[mind] == desk.count[mind]:
        return mind
    said = answers(desk, deal, question, seats)
    child: int = desk.child[mind, question]
    while child >= 0:
        if desk.heard[child] == said << 4 | seats:
            return child
        child = desk.sibling[child]
    if not _has_room(desk, mind):
        return mind
    start = end = desk.rows_used
    for at in range(desk.start[mind], desk.start[mind] + desk.count[mind]):
        desk.rows[end] = desk.rows[at]
        end += answers(desk, desk.rows[at], question, seats) == said
    desk.rows_used = end
    desk.work += desk.count[mind]
    child = new_mind(desk, desk.seat[mind], start, end - start)
    desk.heard[child], desk.sibling[child] = said << 4 | seats, desk.child[mind, question]
    desk.child[mind, question] = child
    return child


@inner
def after_miss(desk: Desk, mind: int) -> int:
    """The opponent's mind once it has declared one of its likeliest codes in vain."""
    if desk.child[mind, DECLARE] < 0:
        if not _has_room(desk, mind):
            return mind
        first, last = desk.start[mind], desk.start[mind] + desk.count[mind]
        missed = -1
        for at in range(first, last - desk.top[mind] + 1):
            code = target(desk, desk.rows[at])
            if code != desk.my_code and code == target(desk, desk.rows[at + desk.top[mind] - 1]):
                missed = code
        start = end = desk.rows_used
        for at in range(first, last):
            desk.rows[end] = desk.rows[at]
            end += target(desk, desk.rows[at]) != missed
        desk.rows_used = end
        desk.child[mind, DECLARE] = new_mind(desk, desk.seat[mind], start, end - start)
    return int(desk.child[mind, DECLARE])


@inner
def hit_chance(desk: Desk, mind: int) -> float:
    """The chance that the opponent's best guess is the expert's code."""
    return float((desk.on_mine[mind] == desk.top[mind]) / desk.ties[mind])


@inner
def _drain(desk: Desk, tally: int, first: int, last: int) -> float:
    """The sum of n log n over a tally of these rows' answers, which is left empty."""
    total = 0.0
    for at in range(first, last):
        total += desk.n_log_n[desk.tally[tally, desk.said[at]]]
        desk.tally[tally, desk.said[at]] = 0
    return total


@inner
def _weigh(desk: Desk, mind: int, question: int) -> float:
    start, size, seat = desk.start[mind], desk.count[mind], desk.seat[mind]
    if not desk.has_center:
        shift, total = 2 * desk.shift, 0.0
        for at in range(start, start + size):
            desk.tally[0, desk.answers[question, desk.rows[at] >> shift]] += 1
        for said in range(KINDS):
            total += desk.n_log_n[desk.tally[0, said]]
            desk.tally[0, said] = 0
        desk.work += size // 2 + 20
        return float((desk.n_log_n[size] - total) / size)
    seats, first, given = speakers(desk, seat, seat), 0, 0.0
    for at in range(size):
        deal = desk.rows[start + at]
        desk.said[at] = said = answers(desk, deal, question, seats)
        desk.tally[0, said] += 1
        desk.tally[1, said] += 1
        if at + 1 == size or target(desk, desk.rows[start + at + 1]) != target(desk, deal):
            given += desk.n_log_n[at + 1 - first] - _drain(desk, 1, first, at + 1)
            first = at + 1
    overall = desk.n_log_n[size] - _drain(desk, 0, 0, size)
    desk.work += 4 * size
    return float((overall - given + _TIE_BREAK * overall) / size)


@inner
def bits(desk: Desk, mind: int, question: int) -> float:
    """What a question would tell the mind about its target, as `rank` has it."""
    # Adding 1 marks it as weighed, and makes rounding errors too small for the array to keep.
    if not desk.worth[mind, question]:
        desk.worth[mind, question] = 1 + _weigh(desk, mind, question)
    return float(desk.worth[mind, question] - 1.0)


@inner
def greedy_question(desk: Desk, mind: int, faces: int) -> int:
    """The face-up question that tells the mind most."""
    best, most = 0, -1.0
    while faces:
        for question in range(FIRST[faces & 31], FIRST[(faces & 31) + 1]):
            worth = bits(desk, mind, question)
            if worth > most:
                best, most = question, worth
        faces >>= 5
    return best
