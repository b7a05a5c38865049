"""A game with who plays it, kept in a file as an ordinary record."""

from __future__ import annotations

import json
import os
import random
import secrets
import shlex
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from ramz import bots
from ramz.cli.files import MAX_RECORD_BYTES, read_input, reason
from ramz.cli.own_bots import made
from ramz.cli.terminal import plain
from ramz.rules import Game, Seat
from ramz.rules.formats import record
from ramz.text import RamzError, isolate

_DEFAULT_LEVEL = "medium"


@dataclass(frozen=True, slots=True)
class Match:
    """`levels` are the bots in the other seats, in order, and `seed` settles their choices.

    A bot of one's own stands among them as `module:factory`.
    """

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
            if not _is_own(level):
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
        if not levels and any(map(_is_own, kept)):
            # Whoever wrote the file must not get to choose what code runs.
            raise RamzError(
                "name-the-bots",
                "a saved game can't start a bot's code by itself; if you trust it, "
                f"add {shlex.join(map(str, kept))} to the command",
                "برای ادامه این بازی، نام ربات‌ها را در دستور بنویس",
            )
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
        name = _title(self.level(seat))
        names = [_title(it) for it in self.levels]
        return name + (f" {seat}" if [*names, "You"].count(name) > 1 else "")

    def level(self, seat: Seat) -> str:
        return self.levels[seat - (seat > self.seat)]

    def opponents(self) -> dict[Seat, bots.Bot]:
        others = (seat for seat in range(self.game.players) if seat != self.seat)
        return {seat: made(self.level(seat), self._seed_for(seat)) for seat in others}

    @property
    def bots_to_name(self) -> tuple[str, ...]:
        """Those that a command has to name in order to go on with this game."""
        return self.levels if any(map(_is_own, self.levels)) else ()

    def _seed_for(self, seat: Seat) -> int:
        if not _is_own(self.level(seat)):
            return self.seed
        # Not the deal's own seed, from which a bot could read the tiles.
        return random.Random(f"{self.seed}/{seat}").getrandbits(48)


def _is_own(level: object) -> bool:
    return isinstance(level, str) and ":" in level


def _title(level: str) -> str:
    return plain(level.partition(":")[2] or level.title())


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
