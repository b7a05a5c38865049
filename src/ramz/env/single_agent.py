"""The game as a Gymnasium environment: one agent, with bots in the other seats."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import logger, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ramz.bots import Bot
from ramz.env.multi_agent import ACTIONS, RamzEnv, actions_for
from ramz.inference import code_table, solve
from ramz.inference.features import Bits, Features
from ramz.rules import TILES, Declare, IllegalMoveError, MalformedError, Pass, Seat, View
from ramz.text import isolate, quote

# It takes the place of the first tile, so the questions and the pass keep their numbers.
DECLARE_LIKELIEST = ACTIONS.index(Pass()) + 1
_MOST_DEALS = 100
_Opponents = str | Bot | Sequence[str | Bot]


class SingleAgentEnv(gymnasium.Env[Any, SupportsIndex]):
    """The actions, observation and reward of `RamzEnv`, for one seat.

    `opponents` is one bot for all the other seats, or one for each in their order of play after
    the agent. Without a `seat`, each episode draws one.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        rules: str = "first-wins",
        opponents: _Opponents = "random",
        seat: Seat | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.features = Features(players)
        self.render_mode = render_mode
        self._tables = [
            RamzEnv(players, rules, _seated(opponents, players, own), render_mode)
            for own in range(players)
        ]
        self._seat = seat
        self._table = self._table_for(0 if seat is None else seat)
        self._dealt = self._playing = False
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Box(0, 1, (self.features.size,), np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Deal a game, and play up to the agent's turn. `options` may name this game's `seat`."""
        super().reset(seed=seed)
        self._dealt = self._playing = False
        drawn = int(self.np_random.integers(len(self._tables)))
        seat = (options or {}).get("seat", self._seat)
        self._table = self._table_for(drawn if seat is None else seat)
        # An episode has at least one step, so a game that ends before it is dealt again.
        for _ in range(_MOST_DEALS):
            self._table.reset(int(self.np_random.integers(2**63)))
            if not self._table.game.over:
                self._dealt = self._playing = True
                return self._observe(), self._info()
        raise MalformedError(
            "opponents",
            f"the opponents ended {_MOST_DEALS} games in a row before the agent's first turn",
            "ربات‌ها هر بار بازی را پیش از نخستین نوبت عامل تمام کردند",
        )

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """An action that the mask forbids loses the episode: Gymnasium lets agents try any."""
        if not self._playing:
            raise ResetNeeded("no episode is under way; call reset()")
        number, mask = operator.index(action), self.action_masks()
        if not 0 <= number < len(mask):
            raise IllegalMoveError(
                "unknown-action",
                f"there is no action {number}; they run from 0 to {len(mask) - 1}",
                "چنین حرکتی وجود ندارد",
            )
        if not mask[number]:
            logger.warn("an action outside the action mask loses the episode")
            self._playing = False
            return self._observe(), -1.0, True, False, self._info(forfeited=True)
        # If a bot raises, the agent's move is half made, and only a new deal can follow.
        self._playing = False
        self._act(number)
        self._playing = not self._table.game.over
        reward = float(self._table.rewards[self._table.agent_selection])
        return self._observe(), reward, not self._playing, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. None is, once the episode has ended."""
        if not self._playing:
            return np.zeros(len(ACTIONS), bool)
        return self._seen()["action_mask"].astype(bool)

    def view(self) -> View:
        """All that the agent may know, for `ramz.inference` or a bot."""
        self._check_dealt()
        return self._table.view(self._table.agent_selection)

    def render(self) -> Any:
        """The agent's view, as text."""
        self._check_dealt()
        return self._table.render()

    def _act(self, action: int) -> None:
        self._table.step(action)

    def _observe(self) -> Any:
        return self._seen()["observation"]

    def _seen(self) -> dict[str, Bits]:
        return self._table.observe(self._table.agent_selection)

    def _info(self, forfeited: bool = False) -> dict[str, Any]:
        # `Discrete.sample` takes a mask only as int8.
        return {"action_mask": self.action_masks().astype(np.int8), "forfeited": forfeited}

    def _check_dealt(self) -> None:
        if not self._dealt:
            raise ResetNeeded("no game has been dealt; call reset()")

    def _table_for(self, seat: Seat) -> RamzEnv:
        if not isinstance(seat, int | np.integer) or not 0 <= seat < len(self._tables):
            raise MalformedError(
                "seat",
                f"{quote(seat)} is not a seat; they run from 0 to {len(self._tables) - 1}",
                f"صندلی {isolate(quote(seat))} در این بازی وجود ندارد",
            )
        return self._tables[seat]


class AssistedEnv(SingleAgentEnv):
    """The solver deduces from the agent's view. The agent picks questions, and when to declare."""

    def __init__(
        self,
        players: int = 2,
        rules: str = "first-wins",
        opponents: _Opponents = "random",
        seat: Seat | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(players, rules, opponents, seat, render_mode)
        length = self.features.variant.code_length
        self._codes = code_table(length)
        self.action_space = spaces.Discrete(DECLARE_LIKELIEST + 1)
        self.observation_space = spaces.Dict(
            view=self.observation_space,
            slots=spaces.Box(0, 1, (length, len(TILES))),
            likeliest=spaces.Box(0, 1, (1,)),
            doubt=spaces.Box(0, 1, (1,)),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        return super().action_masks()[: DECLARE_LIKELIEST + 1]

    def _act(self, action: int) -> None:
        steps = actions_for(self._declaration) if action == DECLARE_LIKELIEST else [action]
        for step in steps:
            super()._act(step)

    def _observe(self) -> Any:
        codes, deals = solve(self.view()).marginal()
        self._declaration = Declare(self._codes.code(codes[0]))
        slots = [np.bincount(slot, deals, len(TILES)) for slot in self._codes.tiles[codes].T]
        doubt = math.log(len(codes), len(self._codes.tiles))
        return {
            "view": super()._observe(),
            "slots": (np.array(slots) / deals.sum()).astype(np.float32),
            "likeliest": np.array([deals[0] / deals.sum()], np.float32),
            "doubt": np.array([doubt], np.float32),
        }


def _seated(opponents: _Opponents, players: int, own: Seat) -> dict[Seat, str | Bot]:
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        opponents = [opponents] * (players - 1)
    if len(opponents) != players - 1 or not all(
        isinstance(bot, str) or (hasattr(bot, "choose") and not isinstance(bot, type))
        for bot in opponents
    ):
        raise MalformedError(
            "opponents",
            f"opponents must be a bot or a bot's name, or a list of {players - 1} of them",
            "برای همه صندلی‌های دیگر یک ربات بده، یا برای هر کدام یکی",
        )
    return {(own + after) % players: bot for after, bot in enumerate(opponents, 1)}
