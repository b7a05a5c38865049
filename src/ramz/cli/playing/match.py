"""A game with who plays it, kept in a file as an ordinary record."""

from __future__ import annotations

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from ramz import bots
from ramz.cli.files import MAX_RECORD_BYTES, read_input, reason
from ramz.rules import Game, Move, Seat
from ramz.rules.formats import record
from ramz.text import RamzError, isolate

_DEFAULT_LEVEL = "medium"


@dataclass(frozen=True, slots=True)
class Match:
    """`levels` are the bots in the other seats, in order, and `seed` settles their choices."""

    game: Game
    seat: Seat
    levels: tuple[str, ...]
    seed: int

    def __post_init__(self) -> None:
        self.game.view(self.seat)
        if len(self.levels) != self.game.players - 1:
            raise RamzError(
                "bot-count",
                f"this game is for you and {self.game.players - 1} more, not {len(self.levels)}",
                "تعداد ربات‌ها با این بازی نمی‌خواند",
            )
        for level in self.levels:
            bots.create(level)

    @classmethod
    def new(cls, levels: list[str], seat: Seat | None, rules: str, seed: int | None) -> Match:
        levels = levels or [_DEFAULT_LEVEL]
        game = Game.new(len(levels) + 1, rules, seed)
        return cls(game, seat or 0, tuple(levels), secrets.randbits(32) if seed is None else seed)

    @classmethod
    def load(cls, path: Path, levels: list[str], seat: Seat | None) -> Match:
        """Any record will do. One saved here also says who plays, unless the caller does."""
        data = record.decode(read_input(str(path.absolute()), MAX_RECORD_BYTES))
        game = Game.from_record(data)
        match data:
            case {"play": {"seat": int(own), "bots": list(kept), "seed": int(seed)}}:
                pass
            case _:
                own, kept, seed = 0, [_DEFAULT_LEVEL] * (game.players - 1), secrets.randbits(32)
        return cls(game, own if seat is None else seat, tuple(levels or kept), seed)

    def save(self, path: Path) -> None:
        """The file is replaced in one step, so an interruption leaves the earlier one whole."""
        players = {"seat": self.seat, "bots": self.levels, "seed": self.seed}
        text = json.dumps(self.game.to_record() | {"play": players}, indent=1) + "\n"
        draft = path.parent / f".ramz-{secrets.token_hex(4)}"
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)
        except (OSError, ValueError) as error:
            raise RamzError(
                "unwritable-file",
                f"can't save to '{path}': {reason(error)}",
                f"فایل {isolate(path)} ذخیره نشد",
            ) from None
        finally:
            with suppress(OSError):
                draft.unlink()

    def name(self, seat: Seat) -> str:
        if seat == self.seat:
            return "You"
        level = self._level(seat)
        return level.title() + (f" {seat}" if self.levels.count(level) > 1 else "")

    def bots_move(self, seat: Seat) -> Move:
        return bots.choose(self._level(seat), self.seed, self.game.view(seat))

    def _level(self, seat: Seat) -> str:
        return self.levels[seat - (seat > self.seat)]


def new_file(name: str | None = None) -> Path:
    """A place to save that holds nothing yet: the one named, or one in the user's data folder."""
    if name is None:
        folder = user_data_path("ramz", appauthor=False) / "terminal"
        with suppress(OSError):  # Saving will say what is wrong.
            folder.mkdir(parents=True, exist_ok=True)
        return folder / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(2)}.json"
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (`Path`'s own fails on `~typo`)
    if os.path.lexists(path):
        raise RamzError(
            "file-exists",
            f"'{path}' exists already; choose another name, or go on with it by --resume",
            f"فایل {isolate(path)} از قبل هست",
        )
    return path
