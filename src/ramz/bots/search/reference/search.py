"""Expectimax over everything that the expert may come to see, against simple rivals.

A node is a list of *lines*: the deals that the expert can't tell apart, sorted by target. A move
splits them by what the expert would see happen. Values are weights of winning, not yet shares.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ramz.bots.search.reference.minds import Mind
from ramz.bots.search.reference.table import Cards, Deal, Table, next_random
from ramz.bots.search.rivals.habits import EVEN_ODDS
from ramz.rules import QUESTIONS, Question, Seat

# Of two equal chances the sooner is better, since rivals don't always play as expected.
_HASTE = 0.995
# No question wins more than `_HASTE` of the weight. The margin is for rounding errors.
_GOOD_ENOUGH = _HASTE - 1e-9
# Deep in the search, play goes on after a miss only if the guess had this chance.
_WORTH_A_TRY = 0.2
# A wily rival who is about to lose a duel declares at these odds.
_LONG_ODDS = 0.1

# A question, or None for a declaration.
Action = Question | None
# What the expert sees of a move that doesn't end the game: the action, and any answers.
Observation = tuple[Action, tuple[int, ...]]


class Line(NamedTuple):
    """A deal, its weight, and the mind in it of each rival who is still in the race."""

    deal: Deal
    weight: float
    minds: Mapping[Seat, Mind]


class Node(NamedTuple):
    """`luck` decides the cards to come, and `depth` counts the expert's turns so far."""

    lines: Sequence[Line]
    mover: Seat
    cards: Cards
    luck: int
    depth: int = 0


@dataclass(frozen=True)
class Search:
    """`alert` is each seat's chance of declaring when sure.

    `breadth` is how many questions the expert tries at each turn, and the search ends with it.
    `wily` is each seat's chance, at each of its turns, of not being plainly greedy. It then asks
    the same question in every line, which gives nothing away, and gambles if the expert is sure.
    """

    table: Table
    alert: Sequence[float]
    breadth: Sequence[int]
    wily: Sequence[float]

    def value(self, node: Node) -> float:
        """The weight that the expert wins with its best play."""
        if node.mover != self.table.me and len(node.cards.face_up) > 1:
            return self._rival_value(node)
        _, best = self.best_guess(node.lines)
        if self._must_declare(node):
            return best
        whole = sum(line.weight for line in node.lines)
        actions: list[Action] = [*self._promising(node)]
        if not self.table.view.variant.one_try and best >= _WORTH_A_TRY * whole:
            actions.append(None)
        for action in actions:
            if best < _GOOD_ENOUGH * whole:
                best = max(best, self.action_value(node, action))
        return best

    def action_value(self, node: Node, action: Action) -> float:
        """The weight that the expert wins by asking a question, or declaring its best guess."""
        table, (guess, hit) = self.table, self.best_guess(node.lines)
        if self._must_declare(node):
            return hit
        seen: dict[Observation, list[Line]] = defaultdict(list)
        for line in node.lines:
            if action is not None:
                seen[action, table.heard(line.deal, action, table.me, table.me)].append(line)
            elif not table.view.variant.one_try and line.deal.target != guess:
                seen[None, ()].append(line)
        later = self._play_on(node._replace(depth=node.depth + 1), seen)
        return (hit if action is None else 0) + _HASTE * later

    def best_guess(self, lines: Sequence[Line]) -> tuple[int, float]:
        """The target that is best to declare, and the weight that being right wins."""
        variant = self.table.view.variant
        # The opponent then has a last turn, and takes half of the win if it is right too.
        shared = not variant.has_center and variant.last_turns and self.table.me == 0
        won: dict[int, float] = defaultdict(float)
        for deal, weight, minds in lines:
            won[deal.target] += weight * (1 - minds[1].hit_chance / 2 if shared else 1)
        return max(won.items(), key=lambda guess: guess[1])

    def _must_declare(self, node: Node) -> bool:
        sure = node.lines[0].deal.target == node.lines[-1].deal.target
        return sure or node.depth == len(self.breadth) or len(node.cards.face_up) <= 1

    def _promising(self, node: Node) -> list[Question]:
        """The few questions that split the lines most evenly."""

        def pairs_left_together(question: Question) -> float:
            together, mass = 0.0, defaultdict[tuple[int, ...], float](float)
            for line in node.lines:
                said = self.table.heard(line.deal, question, self.table.me, self.table.me)
                together += line.weight * mass[said]
                mass[said] += line.weight
            return together

        offered = sorted(node.cards.questions, key=QUESTIONS.index)
        best = sorted(offered, key=pairs_left_together)[: self.breadth[node.depth]]
        return [question for question in offered if question in best]

    def _rival_value(self, node: Node) -> float:
        """A rival moves. Where it declares rightly, the expert may have a last turn."""
        table, seat, variant = self.table, node.mover, self.table.view.variant
        seen: dict[Observation, list[Line]] = defaultdict(list)
        ended: dict[int, float] = defaultdict(float)
        wily = (node.luck >> 4) % 256 < 256 * self.wily[seat]
        sure = node.lines[0].deal.target == node.lines[-1].deal.target
        odds = _LONG_ODDS if wily and sure else EVEN_ODDS
        model = node.lines[(node.luck >> 12) % len(node.lines)].minds[seat]
        for line in node.lines:
            mind = line.minds[seat]
            observation: Observation
            if not variant.one_try and mind.top >= odds * len(mind.deals):
                right, observation = self.alert[seat] * mind.hit_chance, (None, ())
            else:
                right = self.alert[seat] * mind.sure
                question = (model if wily else mind).greedy_question(node.cards)
                observation = question, table.heard(line.deal, question, seat, table.me)
            seen[observation].append(line._replace(weight=line.weight * (1 - right)))
            ended[line.deal.target] += line.weight * right
        last_turn = 0.0
        if seat < table.me and variant.last_turns:
            last_turn = max(ended.values()) * (1 if variant.has_center else 0.5)
        return last_turn + self._play_on(node, seen)

    def _play_on(self, node: Node, seen: Mapping[Observation, list[Line]]) -> float:
        """The sum of the values of the nodes that the mover's move leads to."""
        won, following = 0.0, self.table.seat_after(node.mover)
        for (action, _), lines in seen.items():
            luck = next_random(node.luck, self.table.packed(lines[0].deal))
            cards = node.cards if action is None else node.cards.after(action, luck)
            informed = [_informed(line, action, node.mover) for line in lines]
            won += self.value(Node(informed, following, cards, luck, node.depth))
        return won


def _informed(line: Line, action: Action, mover: Seat) -> Line:
    """The line once its rivals have seen the mover ask a question or declare in vain."""
    minds = dict(line.minds)
    for seat, mind in line.minds.items():
        if action is not None:
            minds[seat] = mind.after_question(line.deal, action, mover)
        elif seat == mover:
            minds[seat] = mind.after_miss()
    return line._replace(minds=minds)
