"""Solver work that a visitor asks for: within their allowance, and apart from live games."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from fastapi import Request

from ramz.inference import code_table
from ramz.rules import CODE_LENGTHS
from ramz.server.http.exchange import visitor
from ramz.server.limits import SOLVING
from ramz.server.services import services

T = TypeVar("T")


async def worked_out(request: Request, work: Callable[..., T], *arguments: Any) -> T:
    """Run a job in the coach's processes. Until one is up, an idle thread saves the wait."""
    server = services(request)
    server.limits.spend(SOLVING, request, visitor(request))
    if server.coaches.warm or server.threads.jobs:
        return await server.coaches.run(work, *arguments)
    try:
        return await server.threads.run(work, *arguments)
    finally:
        server.coaches.warm_up(_load)


def _load() -> None:
    """Have a new process import and build what its jobs will need."""
    import_module("ramz.server.http.routes")
    for length in CODE_LENGTHS.values():
        code_table(length)
