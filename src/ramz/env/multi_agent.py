"""The game as a PettingZoo environment, in which agents take turns."""

from __future__ import annotations

import operator
import random
from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ramz import bots
from ramz.bots.arena.entrants import factory
from ramz.inference.features import Bits, Features, Follower
from ramz.rules import (
    QUESTIONS,
    TILES,
    Ask,
    Code,
    Declare,
    Game,
    IllegalMoveError,
    MalformedError,
    Move,
    Pass,
    Seat,
    Tile,
    View,
)
from ramz.text import isolate, quote

# A code is declared a tile a step: one action for each of 12,444 codes would drown the questions.
ACTIONS: tuple[Ask | Pass | Tile, ...] = (*map(Ask, QUESTIONS), Pass(), *dict.fromkeys(TILES))
_ACTION = {meaning: action for action, meaning in enumerate(ACTIONS)}
_ASKING = {question: _ACTION[Ask(question)] for question in QUESTIONS}
_PASSING = _ACTION[Pass()]
_ANY_TILE = np.array([isinstance(meaning, Tile) for meaning in ACTIONS], np.int8)
_Observation = dict[str, Bits]
_Action = SupportsIndex | None


def env(
    players: int = 2,
    rules: str = "first-wins",
    opponents: Mapping[Seat, str | bots.Bot] | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, _Observation, _Action]:
    """`opponents` gives seats to bots, by name or as objects. The other seats are the agents."""
    return OrderEnforcingWrapper(RamzEnv(players, rules, opponents, render_mode))


def actions_for(move: Move) -> list[int]:
    """The steps that make a move."""
    if isinstance(move, Declare):
        return [_ACTION[tile] for tile in move.code]
    if isinstance(move, Ask | Pass):
        return [_ACTION[move]]
    raise MalformedError("no-action", f"an agent can't {move}", "عامل نمی‌تواند تسلیم شود")


class RamzEnv(AECEnv[str, _Observation, _Action]):
    """The environment without PettingZoo's check that `reset` comes first."""

    metadata = {  # noqa: RUF012
        "name": "ramz_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    # What the agent to move sees, may do, and has picked so far for a declaration.
    _bits: Bits
    _mask: Bits
    _picked: list[Tile]

    def __init__(
        self,
        players: int = 2,
        rules: str = "first-wins",
        opponents: Mapping[Seat, str | bots.Bot] | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.game = Game.new(players, rules)
        self.features = Features(players)
        self.render_mode = render_mode
        self._opponents = dict(opponents or {})
        self._agents = {
            seat: f"player_{seat}" for seat in range(players) if seat not in self._opponents
        }
        if not self._agents or len(self._agents) + len(self._opponents) != players:
            raise MalformedError(
                "opponents",
                f"opponents may take seats 0 to {players - 1}, but not all of them",
                "ربات‌ها باید روی صندلی‌های همین بازی بنشینند و یکی را خالی بگذارند",
            )
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise MalformedError(
                "render-mode",
                f"{quote(render_mode)} is not a render mode; use ansi or human",
                f"نمایشی به نام {isolate(quote(render_mode))} وجود ندارد",
            )
        self._chance = random.Random()
        self._bots = self._seated_bots()
        self._seats = {agent: seat for seat, agent in self._agents.items()}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self._seats}
        sizes = {"observation": self.features.size, "action_mask": len(ACTIONS)}
        self.observation_spaces = {agent: _rows_of_bits(sizes) for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. A seed also settles the games of later resets that have none."""
        if seed is not None:
            self._chance = random.Random(operator.index(seed))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        game = Game.new(self.game.players, self.game.rules, self._chance.getrandbits(64))
        self._bots = self._seated_bots()
        self._followers = {agent: Follower(self.features) for agent in self.agents}
        self._go_on(game)

    def step(self, action: _Action) -> None:
        """An action that the mask forbids raises `IllegalMoveError`, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        number = -1 if action is None else operator.index(action)
        if not (0 <= number < len(ACTIONS) and self._mask[number]):
            raise IllegalMoveError(
                "masked-action",
                f"action {quote(action)} is not in the action mask of {self.agent_selection}",
                "این حرکت الان مجاز نیست",
            )
        meaning = ACTIONS[number]
        if not isinstance(meaning, Tile):
            self._go_on(self.game.play(meaning))
            return
        self._picked.append(meaning)
        if len(self._picked) == self.game.variant.code_length:
            self._go_on(self.game.play(Declare(Code(self._picked))))
            return
        if len(self._picked) == 1:
            self._mask = _ANY_TILE.copy()
        self._mask[number] = self._picked.count(meaning) < TILES.count(meaning)

    def view(self, agent: str) -> View:
        """All that an agent may know, for `ramz.inference` or a bot."""
        return self.game.view(self._seats[agent])

    def observe(self, agent: str) -> _Observation:
        if self._seats[agent] != self.game.turn:
            bits = self._followers[agent].encode(self.view(agent))
            return {"observation": bits, "action_mask": np.zeros_like(_ANY_TILE)}
        bits = self.features.with_picked(self._bits, self._picked)
        return {"observation": bits, "action_mask": self._mask.copy()}

    def render(self) -> str | None:
        """The view of the agent whose step is next."""
        if self.render_mode is None:
            logger.warn("render() needs a render_mode")
            return None
        text = str(self.view(self.agent_selection))
        if self._picked:
            text += f"\npicked so far: {' '.join(map(str, self._picked))}"
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _seated_bots(self) -> dict[Seat, bots.Bot]:
        return {
            seat: factory(bot)(self._chance.getrandbits(64)) if isinstance(bot, str) else bot
            for seat, bot in self._opponents.items()
        }

    def _go_on(self, game: Game) -> None:
        """Let the bots move, and then give the turn to an agent or end the episode."""
        while game.turn in self._bots:
            game = game.play(self._bots[game.turn].choose(game.view(game.turn)))
        self.game = game
        self._picked = []
        if game.turn is None:
            for agent, seat in self._seats.items():
                self.rewards[agent] = 1 if seat in game.winners else -bool(game.winners)
                self.terminations[agent] = True
            self._accumulate_rewards()
        else:
            self.agent_selection = self._agents[game.turn]
            view = game.view(game.turn)
            self._bits = self._followers[self.agent_selection].encode(view)
            self._mask = _ANY_TILE.copy()
            self._mask[_PASSING] = view.legal.may_pass
            for question in view.legal.questions:
                self._mask[_ASKING[question]] = 1
        if self.render_mode == "human":
            self.render()


raw_env = RamzEnv


def _rows_of_bits(sizes: dict[str, int]) -> spaces.Space[Any]:
    return spaces.Dict({key: spaces.Box(0, 1, (size,), np.int8) for key, size in sizes.items()})
