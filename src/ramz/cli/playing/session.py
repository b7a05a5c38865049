"""The loop of turns, from the first prompt to the last word."""

from __future__ import annotations

import io
import shlex
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ramz.bots import Bot
from ramz.cli.drawing import console, tiles
from ramz.cli.own_bots import checked_move
from ramz.cli.playing import screen
from ramz.cli.playing.match import Match, new_file
from ramz.cli.playing.orders import COMMANDS, Command, Order, read_order
from ramz.cli.terminal import plain
from ramz.companion.parsing.answers import YES
from ramz.companion.parsing.words import joined, split
from ramz.rules import Ask, Declare, MalformedError, Move, View, check_supply
from ramz.text import RamzError


class Session:
    def __init__(self, match: Match, opponents: dict[int, Bot], path: Path) -> None:
        self.match, self._opponents, self.path = match, opponents, path
        self._console, self._unsaved = console(), False

    def run(self) -> None:
        """Play until the game ends or the player leaves, by `quit`, Ctrl+C or the end of input."""
        self._prepare_input()
        try:
            self._greet()
            while (turn := self.match.game.turn) is not None:
                self._make(self._ask() if turn == self.match.seat else self._wait_for(turn))
            self._show(screen.ending(self._view, self.match.name))
        except (KeyboardInterrupt, EOFError):
            self._console.line()
        finally:
            self._say_where()

    @property
    def _view(self) -> View:
        return self.match.game.view(self.match.seat)

    def _greet(self) -> None:
        view, name = self._view, self.match.name
        others = [name(seat) for seat in range(view.players) if seat != view.seat]
        target = "the center code" if view.variant.has_center else f"{others[0]}'s code"
        self._console.print(f"You play {', '.join(others)}. Find {target}; type help to see how.")
        for event in view.moves:
            self._console.print(screen.told(event, name))

    def _wait_for(self, seat: int) -> Move:
        with self._console.status(f"{self.match.name(seat)} is thinking", spinner="line"):
            view = self.match.game.view(seat)
            return checked_move(self.match.level(seat), self._opponents[seat], view)

    def _make(self, move: Move) -> None:
        self._unsaved = True
        self.match = replace(self.match, game=self.match.game.play(move))
        self._save()
        view = self._view
        self._console.print(screen.told(view.moves[-1], self.match.name))
        if not view.over and view.seat in view.standing.out and view.moves[-1].seat == view.seat:
            self._console.print("You are out, but your tiles still answer.", style="yellow")

    def _ask(self) -> Move:
        """A legal move that the player means. Nothing else ends their turn."""
        self._obey(Command("show"))
        while True:
            try:
                order = read_order(input("> "), self._view)
                if isinstance(order, Command):
                    self._obey(order)
                    continue
                self._view.legal.check(order.move)
                if order.sure or self._confirmed(order):
                    return order.move
            except RamzError as error:
                self._complain(error)

    def _obey(self, command: Command) -> None:
        match command.name:
            case "quit":
                raise EOFError
            case "help":
                self._show([screen.HELP])
            case "show":
                self._show(screen.board(self._view, self.match.name))
            case "save":
                same = command.rest in ("", str(self.path))
                path = self.path if same else new_file(command.rest)
                self.match.save(path)
                self.path = path
                self._console.print(f"Saved in {plain(str(path))}", soft_wrap=True)

    def _confirmed(self, order: Order) -> bool:
        move, view = order.move, self._view
        if isinstance(move, Ask):
            self._console.print(f"Ask {move.question}: {screen.wording(move.question)}")
            return joined(split(input("Sure? [Y/n] "))) in {"", *YES}
        if isinstance(move, Declare):
            self._console.print(Text.assemble("Declare ", tiles(move.code)))
            for doubt in _doubts(move, view):
                self._console.print(doubt, style="yellow")
        return joined(split(input("Sure? [y/N] "))) in YES

    def _save(self) -> bool:
        try:
            if self._unsaved:
                self.match.save(self.path)
        except RamzError as error:
            self._complain(error)
            return False
        self._unsaved = False
        return True

    def _say_where(self) -> None:
        if self.match.game.moves and self._save():
            aim, words = "go on", ["play", *self.match.bots_to_name, "--resume"]
            if self.match.game.over:
                aim, words = "review it", ["review"]
            command = shlex.join(map(plain, ["ramz", *words, str(self.path)]))
            self._console.print(f"The game is saved. To {aim}: {command}", soft_wrap=True)

    def _show(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self._console.line()
            self._console.print(part)
        self._console.line()

    def _complain(self, error: RamzError) -> None:
        message = plain(str(error))
        self._console.print(message[:1].upper() + message[1:], style="red", soft_wrap=True)

    def _prepare_input(self) -> None:
        """Let stray bytes through as typos, and give the prompt a history and Tab completion."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        with suppress(ImportError):  # Windows has no readline.
            import readline

            readline.set_completer_delims(" ")
            readline.set_completer(self._complete)
            is_libedit = "libedit" in (readline.__doc__ or "")
            readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")

    def _complete(self, start: str, at: int) -> str | None:
        words = [
            str(word) for word in (*self._view.legal.questions, *COMMANDS) if word.startswith(start)
        ]
        return words[at] if at < len(words) else None


def _doubts(move: Declare, view: View) -> Iterable[str]:
    try:
        check_supply([*move.code, *(view.hand or ())])
    except MalformedError:
        yield "You hold one of those tiles yourself."
    if any(event.seat == view.seat and event.move == move for event in view.moves):
        yield "You have tried that code already."
    if view.variant.one_try:
        yield "You only get one try."
