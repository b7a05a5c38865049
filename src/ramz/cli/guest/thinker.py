"""Running a bot in a thread of its own, so that its seat stays connected while it thinks."""

from __future__ import annotations

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue

from ramz.bots import Bot
from ramz.bots.arena.entrants import factory
from ramz.cli.own_bots import checked_move, made
from ramz.rules import Move, View
from ramz.text import RamzError, isolate, quote


class Thinker:
    """It makes the bot at once, so one that can't be made never takes a seat."""

    def __init__(self, name: str, seconds: float) -> None:
        factory(name)
        self._name, self._seconds = name, seconds
        self._jobs: SimpleQueue[tuple[View | None, Future[Move | None]]] = SimpleQueue()
        self._bot: Bot | None = None
        self._has_played = False
        # An executor would wait at exit for a bot that never returns.
        threading.Thread(target=self._work, daemon=True).start()
        self._result(None, 0.1, lambda: None)

    def choose(self, view: View, every: float, meanwhile: Callable[[], object]) -> Move:
        """A legal move. While the bot thinks, `meanwhile` is called every so many seconds."""
        move = self._result(view, every, meanwhile)
        assert move is not None
        return move

    def new_game(self) -> None:
        """As in the arena, each game gets a new bot."""
        if self._has_played:
            self._bot, self._has_played = None, False

    def _result(
        self, view: View | None, every: float, meanwhile: Callable[[], object]
    ) -> Move | None:
        result = Future[Move | None]()
        self._jobs.put((view, result))
        deadline = time.monotonic() + self._seconds
        while not wait([result], every).done:
            if time.monotonic() > deadline:
                task = "to start" if view is None else f"over move {len(view.moves) + 1}"
                raise RamzError(
                    "slow-bot",
                    f"{quote(self._name)} took more than {self._seconds:g} s {task}; "
                    "--think allows it longer",
                    f"ربات {isolate(quote(self._name))} بیش از حد فکر کرد",
                )
            meanwhile()
        return result.result()

    def _work(self) -> None:
        while True:
            view, result = self._jobs.get()
            try:
                if self._bot is None:
                    self._bot = made(self._name, secrets.randbits(48))
                self._has_played = view is not None
                result.set_result(checked_move(self._name, self._bot, view) if view else None)
            except BaseException as error:
                result.set_exception(error)
