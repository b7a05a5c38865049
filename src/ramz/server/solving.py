"""Solver work that a visitor asks for: within their allowance, and apart from live games."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from fastapi import Request

from ramz.inference import code_table
from ramz.rules import CODE_LENGTHS
from ramz.server.http import visitor
from ramz.server.limits import SOLVING
from ramz.server.services import services

T = TypeVar("T")


async def worked_out(request: Request, work: Callable[..., T], *arguments: Any) -> T:
    """Run a job in the coach's processes."""
    server = services(request)
    server.limits.spend(SOLVING, request, visitor(request))
    return await server.coaches.run(work, *arguments)


async def worked_out_soon(request: Request, work: Callable[..., T], *arguments: Any) -> T:
    """The same for a short job. It runs in a thread rather than wait a second for a process."""
    server = services(request)
    if server.coaches.warm:
        return await worked_out(request, work, *arguments)
    server.limits.spend(SOLVING, request, visitor(request))
    server.threads.check_room()
    try:
        return await server.threads.run(work, *arguments)
    finally:
        server.coaches.warm_up(_load)


def _load() -> None:
    """Have a new process import and build what its jobs will need."""
    import_module("ramz.server.routes")
    for length in CODE_LENGTHS.values():
        code_table(length)
