"""A selector loop beside Windows' proactor loop."""

from __future__ import annotations

import asyncio
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any


async def off_proactor(
    work: Callable[..., Coroutine[Any, Any, None]], *callbacks: Callable[..., None]
) -> None:
    """Await `work(*callbacks)`, for a library that refuses the proactor loop, as psycopg does.

    There the work gets a selector loop in a thread, and the callbacks still run on this loop.
    """
    home = asyncio.get_running_loop()
    if not isinstance(home, BaseProactorEventLoop):
        return await work(*callbacks)
    aside = asyncio.SelectorEventLoop()
    relayed = [partial(home.call_soon_threadsafe, callback) for callback in callbacks]
    outcome = asyncio.run_coroutine_threadsafe(work(*relayed), aside)
    thread = threading.Thread(target=_run_until_stopped, args=[aside], daemon=True)
    thread.start()
    try:
        # Leaving the thread's runner cancels the work, and lets it clean up undisturbed.
        await asyncio.shield(asyncio.wrap_future(outcome))
    finally:
        aside.call_soon_threadsafe(aside.stop)
        await asyncio.to_thread(thread.join)


def _run_until_stopped(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.get_loop().run_forever()
