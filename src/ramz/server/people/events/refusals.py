"""The HTTP status of each of an event's refusals."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from ramz.club.events.errors import REASONS
from ramz.server.refusals import RefusedError

_CODES = {
    403: "not-organiser",
    404: "no-event no-entrant no-round no-match no-game",
    409: "event-ended event-full too-few round-open all-met last-round needs-box",
    422: "not-in-match event-name",
    500: "damaged-event",
}


class EventRefusedError(RefusedError):
    reasons: ClassVar[Mapping[str, tuple[int, str, str]]] = {
        code: (status, *REASONS[code]) for status, codes in _CODES.items() for code in codes.split()
    }
