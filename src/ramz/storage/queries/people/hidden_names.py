"""The names that a host keeps out of public lists."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from sqlalchemy import Connection, delete, select

from ramz.rules.formats.lineup import BOT_MARK
from ramz.storage import damage
from ramz.storage.schema import upsert
from ramz.storage.schema.results import hidden_names

# Arabic and Persian keyboards spell some letters differently, and any word can be stretched.
_SAME = str.maketrans("يىكۀة", "ییکهه", "ـ")


def likeness(name: str) -> str:
    """What is left of a name without case, accents, spaces, punctuation and a bot's mark."""
    name = name.removeprefix(BOT_MARK)
    plain = unicodedata.normalize("NFKD", name.translate(_SAME)).casefold().translate(_SAME)
    kept = (it for it in plain if unicodedata.category(it)[0] in "LNS")
    return "".join(str(unicodedata.decimal(it, it)) for it in kept) or name


def hide(connection: Connection, name: str) -> None:
    insert = upsert(connection, hidden_names).on_conflict_do_nothing()
    connection.execute(insert, {"likeness": likeness(name), "name": name})


def show(connection: Connection, name: str) -> bool:
    """Returns whether it was hidden."""
    query = delete(hidden_names).where(hidden_names.c.likeness == likeness(name))
    return bool(connection.execute(query).rowcount)


def every(connection: Connection) -> list[str]:
    query = select(hidden_names.c.name).order_by(hidden_names.c.likeness)
    return [row[0] for row in damage.salvaged(connection, query)]


def among(connection: Connection, names: Iterable[str]) -> set[str]:
    """Those of these names that are hidden."""
    keys = {name: likeness(name) for name in names}
    query = select(hidden_names.c.likeness).where(hidden_names.c.likeness.in_(set(keys.values())))
    hidden = set(connection.scalars(query))
    return {name for name, key in keys.items() if key in hidden}
