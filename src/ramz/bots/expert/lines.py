"""One step of the search, for all the deals that the expert can't tell apart.

A *line* is a deal, its weight and each rival's mind in it. The lines from `first` up to `last`
are sorted by target. A step gives each line a label, which is what the expert would see happen,
and says how much of its weight is `going_on`. Results are weights of winning, not yet shares.
"""

from __future__ import annotations

from ramz.bots.expert.cards import FIRST
from ramz.bots.expert.compiled import compiled, inner
from ramz.bots.expert.desk import DECLARE, Desk
from ramz.bots.expert.minds import (
    after_miss,
    after_question,
    answers,
    greedy_question,
    hit_chance,
    speakers,
    target,
)
from ramz.bots.expert.rivals.habits import EVEN_ODDS

ENDED = -1
# A label holds the move above this many bits of answers.
ANSWER_BITS = 20


@compiled
def best_guess(desk: Desk, first: int, last: int) -> tuple[int, float]:
    """The target that is best to declare now, and what being right wins."""
    shared = not desk.has_center and desk.last_turns and desk.me == 0
    best, most, won = 0, -1.0, 0.0
    for line in range(first, last):
        code = target(desk, desk.deal[line])
        won += desk.weight[line] * (1 - hit_chance(desk, desk.mind[line, 1]) / 2 if shared else 1)
        if line + 1 == last or target(desk, desk.deal[line + 1]) != code:
            if won > most:
                best, most = code, won
            won = 0.0
    return best, most


@inner
def promising(desk: Desk, first: int, last: int, faces: int, count: int) -> int:
    """A bit for each of the `count` questions that split the lines most evenly."""
    seats, offered, chosen = speakers(desk, desk.me, desk.me), 0, 0
    while faces:
        for question in range(FIRST[faces & 31], FIRST[(faces & 31) + 1]):
            together = 0.0
            for line in range(first, last):
                desk.label[line] = said = answers(desk, desk.deal[line], question, seats)
                together += desk.weight[line] * desk.mass[said]
                desk.mass[said] += desk.weight[line]
            for line in range(first, last):
                desk.mass[desk.label[line]] = 0
            desk.spread[question] = together
            offered |= 1 << question
            desk.work += 2 * (last - first)
        faces >>= 5
    for _ in range(count):
        best = -1
        for question in range(DECLARE):
            if offered >> question & 1 and (best < 0 or desk.spread[question] < desk.spread[best]):
                best = question
        if best >= 0:
            offered, chosen = offered ^ 1 << best, chosen | 1 << best
    return chosen


@inner
def own_move(desk: Desk, first: int, last: int, move: int, guess: int) -> None:
    """Label the lines after the expert asks a question or declares its guess."""
    seats = speakers(desk, desk.me, desk.me)
    for line in range(first, last):
        deal, label = desk.deal[line], move << ANSWER_BITS
        if move != DECLARE:
            label |= answers(desk, deal, move, seats)
        elif desk.one_try or target(desk, deal) == guess:
            label = ENDED
        desk.label[line], desk.going_on[line] = label, desk.weight[line]


@inner
def rival_move(desk: Desk, first: int, last: int, seat: int, faces: int) -> float:
    """Label the lines after a greedy rival's move, and give what a last turn would then win."""
    seats, most, ended = speakers(desk, seat, desk.me), 0.0, 0.0
    for line in range(first, last):
        deal, mind, right = desk.deal[line], desk.mind[line, seat], 0.0
        if not desk.one_try and desk.top[mind] >= EVEN_ODDS * desk.count[mind]:
            right, label = desk.alert[seat] * hit_chance(desk, mind), DECLARE << ANSWER_BITS
        else:
            right = desk.alert[seat] * (desk.top[mind] == desk.count[mind])
            question = greedy_question(desk, mind, faces)
            label = question << ANSWER_BITS | answers(desk, deal, question, seats)
        desk.label[line], desk.going_on[line] = label, desk.weight[line] * (1 - right)
        ended += desk.weight[line] * right
        if line + 1 == last or target(desk, desk.deal[line + 1]) != target(desk, deal):
            most, ended = max(most, ended), 0.0
    desk.work += 10 * (last - first)
    if seat > desk.me:
        return 0.0
    return most if desk.has_center else most / 2 * desk.last_turns


@inner
def gather(desk: Desk, first: int, last: int, mover: int) -> int:
    """Copy the lines labelled like the first to just past the last, and give where they end."""
    label, end = desk.label[first], last
    move = label >> ANSWER_BITS
    for line in range(first, last):
        if desk.label[line] != label:
            continue
        desk.label[line] = ENDED
        desk.deal[end], desk.weight[end] = desk.deal[line], desk.going_on[line]
        for seat in range(desk.players):
            if seat != desk.me and not desk.out >> seat & 1:
                mind = desk.mind[line, seat]
                if move != DECLARE:
                    mind = after_question(desk, mind, desk.deal[line], move, mover)
                elif seat == mover:
                    mind = after_miss(desk, mind)
                desk.mind[end, seat] = mind
        end += 1
    desk.work += (last - first) // 4 + 4 * desk.players * (end - last) + 25
    return end
