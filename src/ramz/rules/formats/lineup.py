"""A record's optional fields: who played, and which moves they didn't choose."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from ramz.rules.formats import record
from ramz.rules.moves import Event, Json
from ramz.rules.variant import Seat

# In code points: the longest name that a table takes, 24 letters of 16 each.
LONGEST_NAME = 384
# A guest bot's name starts with this, so no list, record or notification shows it as a person's.
BOT_MARK = "🤖 "
_LEVELS = ("easy", "medium", "hard", "expert")
_MOVE_LISTS = ("timed_out", "stood_in", "unsearched")
# Controls, line breaks, direction overrides and lone surrogates.
_UNSAFE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


class _Played(Protocol):
    @property
    def players(self) -> int: ...

    @property
    def moves(self) -> tuple[Event, ...]: ...


class Sitter(NamedTuple):
    """`bot` is a bot's level."""

    seat: Seat
    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Lineup:
    """`players` are in their order of joining, and `you` is the seat of whoever saved the record.

    The rest index the moves: those of the clock, of a stand-in, and of `expert` without its search.
    """

    players: tuple[Sitter, ...] = ()
    you: Seat | None = None
    timed_out: tuple[int, ...] = ()
    stood_in: tuple[int, ...] = ()
    unsearched: tuple[int, ...] = ()

    @classmethod
    def read(cls, data: object, game: _Played) -> Lineup:
        """From the game's record. A damaged field is left out, since the game is whole without."""
        if not isinstance(data, Mapping):
            return cls()
        data = {**_from_terminal(data.get("play"), game.players), **data}
        you = data.get("you")
        return cls(
            _sitters(data.get("players"), game.players),
            you if _is_index(you, game.players) else None,
            *(_indexes(data.get(key), len(game.moves)) for key in _MOVE_LISTS),
        )

    @classmethod
    def from_json(cls, data: bytes | str, game: _Played) -> Lineup:
        return cls.read(record.decode(data), game)

    def to_json(self) -> Json:
        """The fields to add to a record. Empty ones are left out."""
        fields = {
            "players": [sitter._asdict() for sitter in self.players],
            "you": self.you,
            **{key: list(getattr(self, key)) for key in _MOVE_LISTS},
        }
        return {key: value for key, value in fields.items() if value not in (None, [])}


def _from_terminal(play: object, players: int) -> Json:
    """A game saved by `ramz play` names its seat, and the bots in the other seats."""
    match play:
        case {"seat": own, "bots": list(bots)} if _is_index(own, players):
            seated = enumerate([*bots[:own], None, *bots[own:]])
            listed = [{"seat": seat, "name": _own_bot(it), "bot": it} for seat, it in seated]
            return {"you": own, "players": listed}
    return {}


def _own_bot(bot: object) -> str | None:
    """The name of a `module:factory`."""
    return BOT_MARK + bot.partition(":")[2] if isinstance(bot, str) and ":" in bot else None


def _is_index(value: Any, length: int) -> bool:
    return type(value) is int and 0 <= value < length


def _indexes(values: object, length: int) -> tuple[int, ...]:
    listed = values if isinstance(values, list) else []
    return tuple(sorted({value for value in listed if _is_index(value, length)}))


def _sitters(listed: object, players: int) -> tuple[Sitter, ...]:
    if not isinstance(listed, list) or not all(isinstance(it, Mapping) for it in listed):
        return ()
    if not len(listed) == len(_indexes([it.get("seat") for it in listed], players)) == players:
        return ()
    return tuple(
        Sitter(it["seat"], _name(it.get("name")), it["bot"] if it.get("bot") in _LEVELS else None)
        for it in listed
    )


def _name(name: object) -> str | None:
    if not isinstance(name, str):
        return None
    safe = (
        " " if any(low <= ord(char) <= high for low, high in _UNSAFE) else char
        for char in name[:LONGEST_NAME]
    )
    return " ".join("".join(safe).split()) or None
