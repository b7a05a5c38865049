"""Deciding whom to tell of what."""

from __future__ import annotations

from typing import Literal

Kind = Literal["turn", "match", "round"]


class Notifier:
    def tell(self, player: str, kind: Kind, address: str) -> None:
        """Notify a player's devices. It returns at once, and never fails."""
