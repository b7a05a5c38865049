"""Keeping the garbage collector from stopping every table."""

from __future__ import annotations

import asyncio
import gc
import sys

_GROWTH = 1.5
# More than the moves of one commit hold, so that those are gone before a collection looks at them.
_YOUNG_OBJECTS = 10_000
_NEVER = 2**31 - 1


async def collect_on_growth(check_seconds: float) -> None:
    """Runs for ever, and makes a full collection only when memory has really grown.

    Python makes one whenever many objects have lived a while, as each move's do. It finds next to
    nothing, and with thousands of sockets it takes a large part of a second.
    """
    gc.set_threshold(_YOUNG_OBJECTS, 2, _NEVER)
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(check_seconds)
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
        else:
            least = min(least, blocks)
