"""A guest's whole stay: sitting down, the game, its rematches, and leaving."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress

from ramz.cli.guest.line import Line, RefusedError
from ramz.cli.guest.replies import Snapshot
from ramz.cli.guest.thinker import Thinker
from ramz.cli.playing import screen
from ramz.rules import MOVE_LIMIT, View
from ramz.tables.errors import TableError
from ramz.tables.table import Halt
from ramz.text import RamzError

_HALTS: dict[str, Halt] = {"bad-entrant": "failed", "slow-bot": "slow"}


class Visit:
    """Each step starts from a fresh snapshot, so nothing depends on what happened before."""

    def __init__(
        self,
        line: Line,
        table: str,
        name: str,
        thinker: Thinker,
        linger: float,
        say: Callable[[str], None],
    ) -> None:
        self._line, self._table, self._name = line, table, name
        self._thinker, self._linger, self._say = thinker, linger, say
        self._arrived = False
        # The table and phase that were last announced, since when, and how many of its moves.
        self._announced: tuple[str, str] | None = None
        self._since, self._told = time.monotonic(), 0

    def run(self) -> None:
        """Stay until no rematch comes, or until Ctrl+C. However it ends, the table is told."""
        try:
            while self._step(self._line.look(self._table)):
                pass
        except KeyboardInterrupt:
            self._say(f"Stopped. {self._leave('stopped')}".strip())
        except RamzError as error:
            if error.code not in _HALTS:
                raise
            en, fa = error.text
            parting = self._leave(_HALTS[error.code])
            raise RamzError(error.code, f"{en.rstrip('.')}. {parting}", fa) from None
        else:
            self._leave("stopped")
            self._say("No rematch, so the bot leaves.")

    def _step(self, seen: Snapshot) -> bool:
        """Do what is due. Returns whether to go on."""
        if not self._arrived:
            self._arrive(seen)
            return True
        if seen.phase == "closed":
            if seen.previous is None or self._line.look(seen.previous).you is None:
                raise TableError("table-closed")
            self._say("The rematch was called off.")
            self._table, self._announced = seen.previous, (seen.previous, "over")
            self._since, self._told = time.monotonic(), MOVE_LIMIT
        elif seen.you is None:
            if seen.departure not in ("left", "declined"):
                raise RamzError(
                    "unseated", "the host has freed the bot's seat", "میزبان صندلی ربات را خالی کرد"
                )
            self._join()
        elif rematch := _rematch_of(seen):
            if self._announced == (seen.table, "playing"):
                self._report(seen)
            self._table = rematch
            return True
        elif seen.players[seen.you].halted or not seen.players[seen.you].ready:
            self._join()
        else:
            self._report(seen)
            if seen.phase == "over" and time.monotonic() - self._since >= self._linger:
                return False
            if seen.view and seen.view.legal.may_declare:
                self._move(seen.view)
                return True
        time.sleep(self._line.pace.look)
        return True

    def _arrive(self, seen: Snapshot) -> None:
        if any(player.guest_bot is None for player in seen.players):
            raise RamzError(
                "old-server",
                "that server's Ramz is too old to show a guest as a bot",
                "نسخه این سرور قدیمی است و ربات مهمان نمی‌پذیرد",
            )
        if seen.you is None and seen.phase == "over":
            raise RamzError("game-over", "that table's game is over", "بازی این میز تمام شده است")
        self._arrived = True
        if seen.you is None:
            self._join()
            self._say(f"{self._name} has taken a seat.")
        elif seen.phase != "closed":
            self._say(f"{self._name} has its seat back. To seat a second one, give it a --name.")

    def _join(self) -> None:
        body = {"name": self._name, "token": self._line.token, "guest_bot": True}
        try:
            self._line.send("POST", f"{self._table}/join", body)
        except RefusedError as refusal:
            # The next step leads back from a rematch that has just been called off.
            if refusal.code != "table-closed" or self._line.look(self._table).you is None:
                raise

    def _move(self, view: View) -> None:
        line, number = self._line, len(view.moves)
        move = self._thinker.choose(view, line.pace.look, lambda: line.look(self._table))
        try:
            line.send("POST", f"{self._table}/moves", {"number": number, "move": move.to_json()})
        except RefusedError as refusal:
            if refusal.code != "stale-move":
                raise
            self._say(f"Move {number + 1} came too late: the game had gone on.")

    def _report(self, seen: Snapshot) -> None:
        view, is_news = seen.view, self._announced != (seen.table, seen.phase)
        if view is None:
            if is_news:
                self._say("Waiting for the others.")
        else:
            if is_news and self._announced != (seen.table, "playing"):
                self._thinker.new_game()
                self._told = 0
                self._say(f"At the table: {', '.join(map(seen.name, range(view.players)))}.")
            for number, event in enumerate(view.moves[self._told :], self._told):
                late = " The clock made this move." if number in seen.timed_out else ""
                self._say(f"{number + 1}. {screen.told(event, seen.name).plain}{late}")
            self._told = len(view.moves)
            if is_news and view.over:
                waits = " Waiting for a rematch." if self._linger and not _rematch_of(seen) else ""
                self._say(screen.verdict(view, seen.name) + waits)
        if is_news:
            self._announced, self._since = (seen.table, seen.phase), time.monotonic()

    def _leave(self, why: Halt) -> str:
        """Tell the table, and say what became of the seat."""
        if not self._arrived:
            return ""
        line, table = self._line, self._table
        line.begin_parting()
        try:
            seen = line.look(table)
            if seen.you is None or seen.phase == "closed":
                return ""
            # The game may start at this very moment.
            with suppress(RefusedError):
                if seen.phase == "waiting" and seen.previous:
                    line.send("POST", f"{table}/decline")
                    return "The bot has declined the rematch."
                if seen.phase == "waiting":
                    line.send("PUT", f"{table}/places/{seen.you}", {"kind": "human"})
                    return "The bot has given up its seat."
            line.send("POST", f"{table}/halt", {"why": why})
        except (RamzError, KeyboardInterrupt):
            return "The table could not be told, and will see the bot as away."
        return "The table has been told; the same command takes the seat back."


def _rematch_of(seen: Snapshot) -> str | None:
    offer = seen.rematch
    return offer.table if offer and offer.state in ("offered", "started") else None
