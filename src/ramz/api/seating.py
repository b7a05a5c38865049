"""Opening a table, finding it, and filling its seats."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from typing_extensions import TypedDict

from ramz.api import rematches
from ramz.api.errors import ApiError, check_choice
from ramz.api.names import clean_name
from ramz.api.runtime import Runtime, Shown
from ramz.bots import LEVELS
from ramz.rules import CODE_LENGTHS, RULE_SETS, RuleSet
from ramz.rules.formats.lineup import BOT_MARK
from ramz.tables import seating
from ramz.tables.chance import NUMBER_LENGTH, TABLE_ID
from ramz.tables.table import Clock, Halt, HelpLevel, Place, Player, Table

_KINDS = ("human", *LEVELS)
_LINK = re.compile(rf"/(?:t|review)/({TABLE_ID.pattern})(?![a-z0-9])")


class Found(TypedDict):
    table: str


async def open_table(
    runtime: Runtime[object],
    token: str,
    name: str,
    others: Sequence[str],
    *,
    rules: RuleSet = "first-wins",
    help_level: HelpLevel = "facts",
    clock: Clock | None = None,
    sharing: Sequence[str] | None = None,
    public: bool = False,
) -> Found:
    """Each of `others` is `human` or a bot's level. `sharing` names the humans on this phone."""
    check_choice("players", 1 + len(others), CODE_LENGTHS)
    for kind in others:
        check_choice("others", kind, _KINDS)
    check_choice("rules", rules, RULE_SETS)
    check_choice("help", help_level, get_args(HelpLevel))
    check_choice("clock", clock, (None, *get_args(Clock)))
    if sharing is not None and len(sharing) != others.count("human"):
        raise ApiError("sharing-names")
    people = (Player(clean_name(it), token, ready=True) for it in (name, *(sharing or ())))
    players = tuple(
        next(people, Player()) if kind == "human" else Player(bot=kind, ready=True)
        for kind in ("human", *others)
    )
    table = replace(
        seating.opened(players, rules, help_level, clock, runtime.chance), public=public
    )
    if table.needs_solver:
        runtime.check_solver()
    return {"table": (await runtime.add(table)).id}


async def find(runtime: Runtime[object], text: str) -> Found:
    """The table that a typed number or a pasted link stands for."""
    if link := _LINK.search(text.lower()):
        return {"table": (await runtime.table(link[1])).id}
    digits = "".join(it for it in text if not _is_spacing(it))
    if not digits.isdecimal() or len(digits) != NUMBER_LENGTH:
        raise ApiError("not-a-number")
    if table := await runtime.numbered(int(digits)):
        return {"table": table.id}
    raise ApiError("no-number")


async def join(
    runtime: Runtime[object], table: str, token: str, name: str, guest_bot: bool = False
) -> None:
    name = (BOT_MARK if guest_bot else "") + clean_name(name)
    await _change_seats(
        runtime, table, lambda it: seating.joined(it, name, token, runtime.chance, guest_bot)
    )


async def halt(runtime: Runtime[object], table: str, token: str, why: Halt) -> None:
    """A guest bot tells the table that it plays no more."""
    check_choice("why", why, get_args(Halt))
    await runtime.change(table, lambda it: seating.halted(it, token, why))


async def begin_lesson(runtime: Runtime[object], table: str, token: str) -> None:
    """Tell those at a table that a guest is taking the lesson. It lapses unless it is repeated."""
    await runtime.change(table, lambda it: seating.lesson_begun(it, token, runtime.now()))


async def end_lesson(runtime: Runtime[object], table: str, token: str) -> None:
    await runtime.change(table, lambda it: seating.lesson_ended(it, token))


async def reseat(runtime: Runtime[object], table: str, token: str, place: Place, kind: str) -> None:
    """`kind` is a bot's level, or `human` to free the place."""
    check_choice("kind", kind, _KINDS)
    bot = None if kind == "human" else kind
    await _change_seats(
        runtime, table, lambda it: seating.reseated(it, token, place, bot, runtime.chance)
    )


async def close(runtime: Runtime[object], table: str, token: str) -> None:
    await _change_seats(runtime, table, lambda it: seating.closed(it, token))


async def rematch(runtime: Runtime[Shown], table: str, token: str) -> Shown:
    """Offer or accept a rematch, and see the next table."""
    return await rematches.offer(runtime, table, token)


async def _change_seats(
    runtime: Runtime[object], table: str, edit: Callable[[Table], Table]
) -> None:
    await rematches.report(runtime, await runtime.change(table, edit))


def _is_spacing(character: str) -> bool:
    category = unicodedata.category(character)
    return character.isspace() or category == "Cf" or category.startswith("P")
