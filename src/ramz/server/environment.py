"""What a server takes from its surroundings besides its settings: chance, and its periods."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from ramz.tables.chance import Chance


@dataclass(frozen=True)
class Timings:
    """In seconds. Servers that share a database must agree on the first two."""

    # Between two heartbeats. All other upkeep runs at multiples of it.
    heartbeat: float = 1
    # A longer silence from one server means that it is dead, and from all that they were down.
    server_silence: float = 5
    # Between two comparisons of the cached tables with the database.
    comparison: float = 10
    # How long a table with no socket stays in memory after its last request.
    idle_table: float = 60
    # How long someone who polls counts as connected after each request.
    poll_presence: float = 12
    # For a new socket's first message.
    socket_hello: float = 10
    # For each later one. Browsers slow a hidden tab's timers to one a minute.
    socket_silence: float = 90
    # A connection is cut when two sweeps in a row find it stuck at the same point.
    stall_sweep: float = 10
    # For a push service's whole reply.
    push_reply: float = 10
    # Before a notification's second try. Each later pause is four times as long.
    push_retry: float = 5


@dataclass(frozen=True)
class Environment:
    chance: Chance = field(default_factory=Chance)
    timings: Timings = field(default_factory=Timings)
    # In place of the browsers' known push services: names an endpoint's service, or refuses it.
    push_service: Callable[[str], str | None] | None = None
