"""Solver work that a visitor asks for, kept apart from live games."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from ramz import api
from ramz.inference import code_table
from ramz.rules import CODE_LENGTHS
from ramz.server.jobs.threads import Threads
from ramz.server.jobs.workers import Audience, Workers

T = TypeVar("T")


async def worked_out(
    coaches: Workers,
    threads: Threads,
    work: Callable[..., T],
    *arguments: Any,
    audience: Audience | None,
) -> T:
    """Run a job in the coach's processes. Until one is up, an idle thread saves the wait."""
    if coaches.warm or threads.jobs:
        return await coaches.run(work, *arguments, audience=audience)
    try:
        return await threads.run(work, *arguments)
    finally:
        coaches.warm_up(_load)


def _load() -> None:
    """Have a new process import and build what its jobs will need."""
    for name in api.__all__:
        getattr(api, name)
    for length in CODE_LENGTHS.values():
        code_table(length)
