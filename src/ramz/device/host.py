"""All that the device asks of the program that runs it: storage, a file, a wait and a log.

Awaiting a request hands it to that program as JSON, and goes on with its reply. So Python needs
no event loop, and web/src/backend/local/worker/host.ts can interleave any number of operations.
"""

from __future__ import annotations

import json
from collections.abc import Generator
from typing import Any, Literal, NamedTuple

Store = Literal["tables", "notes", "reviews"]


class Row(NamedTuple):
    """The host gives each write a new `stamp`."""

    stamp: str
    text: str


class _Request:
    def __init__(self, do: str, **details: object) -> None:
        self._text = json.dumps({"do": do, **details})

    def __await__(self) -> Generator[str, str, Any]:
        return json.loads((yield self._text))


async def read(store: Store, key: str) -> Row | None:
    found = await _Request("read", store=store, key=key)
    return Row(found["stamp"], found["text"]) if found else None


async def write(store: Store, key: str, text: str, base: Row | None, shown: object = None) -> bool:
    """Store a text for good, unless `base` is no longer what is there.

    A table's `shown` is stored with it, or neither is. If storage fails, the host ends the
    operation and says why.
    """
    stamp = base.stamp if base else None
    return bool(await _Request("write", store=store, key=key, text=text, base=stamp, shown=shown))


async def table_ids() -> list[str]:
    return list(await _Request("tableIds"))


async def shown(table_id: str) -> object:
    """What was last stored for the page to read."""
    return await _Request("shown", key=table_id)


async def file(most: int) -> bytes:
    """The start of the file that came with the operation."""
    return bytes(await _Request("file", most=most))


async def wait(seconds: float) -> None:
    await _Request("wait", seconds=seconds)


async def wake_bots(table_id: str) -> None:
    """Have the host run `moveBots` once this operation has been answered."""
    await _Request("wakeBots", key=table_id)


async def log(error: Exception) -> None:
    """Say what failed and where. The error's own text may quote tiles."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    where = f"{trace.tb_frame.f_code.co_filename}:{trace.tb_lineno}" if trace else "?"
    await _Request("log", text=f"{type(error).__name__} at {where}")
