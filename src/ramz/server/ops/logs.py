"""The server's log. It holds no token and no tile."""

from __future__ import annotations

import logging
import traceback
from typing import Any


class Discreet(logging.Formatter):
    """Says what was raised and where, but not its text, which may quote whatever it was given."""

    def format(self, record: logging.LogRecord) -> str:
        # asyncio's further lines show a task's result or a callback's arguments.
        message, *more = record.getMessage().split("\n")
        if record.name == "asyncio":
            message = message.partition("(")[0]
        lines = [f"{self.formatTime(record)} {record.levelname} {message}\n"]
        # A failure to start or stop comes from Starlette as a finished traceback.
        lines += [f"{line}\n" for line in more if line.startswith('  File "')]
        error = record.exc_info[1] if record.exc_info else None
        seen = []
        while error is not None and error not in seen:
            seen.append(error)
            lines += [f"{type(error).__name__} in\n", *traceback.format_tb(error.__traceback__)]
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "".join(lines).rstrip()


CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": Discreet}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}
