"""Who is connected to a table. It is no part of the game, so it is stored apart."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Presence:
    """The hashed tokens that are here, and when each of the others was last seen."""

    here: frozenset[str] = frozenset()
    left_at: Mapping[str, float] = field(default_factory=dict)
