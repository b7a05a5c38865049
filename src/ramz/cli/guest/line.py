"""Requests to one server. Each is safe to repeat, and is repeated until it is answered."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar

import httpx
from pydantic import ValidationError

from ramz.cli.guest.replies import Refusal, Snapshot
from ramz.rules import Json
from ramz.text import RamzError, isolate

T = TypeVar("T")

_MOST_BYTES = 1024 * 1024
_LONGEST_RETRY_AFTER = 120
# Before a server has ever answered, the link is more likely wrong than the line down.
_FIRST_TRIES = 3


class Pace(NamedTuple):
    """In seconds. A player who looks every 12 s counts as connected."""

    look: float = 0.7
    first_retry: float = 0.25
    last_retry: float = 5
    reply: float = 10
    parting_reply: float = 3


USUAL_PACE = Pace()


class RefusedError(RamzError):
    """The server has said no, and asking again won't help."""


class _UnansweredError(Exception):
    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Line:
    def __init__(
        self,
        server: str,
        token: str,
        say: Callable[[str], None],
        pace: Pace = USUAL_PACE,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.token, self.pace = token, pace
        self._server, self._say = server, say
        self._reached = self._parting = False
        # No proxy and no redirect is followed, so the token goes to the link's server alone.
        self._http = httpx.Client(
            headers={"authorization": f"Bearer {token}"},
            timeout=pace.reply,
            trust_env=False,
            verify=httpx.create_ssl_context(),
            transport=transport,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def look(self, table: str) -> Snapshot:
        return self._repeat(lambda: self._snapshot(table))

    def send(self, method: str, route: str, body: Json | None = None) -> None:
        """`route` starts with the table's id."""
        self._repeat(lambda: self._request(method, route, body))

    def begin_parting(self) -> None:
        """From here on nothing waits long for the server."""
        self._parting = True
        self._http.timeout = httpx.Timeout(self.pace.parting_reply)

    def _repeat(self, request: Callable[[], T]) -> T:
        tries, pause = 0, self.pace.first_retry
        while True:
            tries += 1
            try:
                reply = request()
            except _UnansweredError as failure:
                if tries >= _FIRST_TRIES and (self._parting or not self._reached):
                    raise RamzError(
                        "no-server",
                        f"can't reach Ramz at {self._server}: {failure}",
                        f"سرور {isolate(self._server)} در دسترس نیست",
                    ) from None
                if tries == _FIRST_TRIES:
                    self._say(f"No answer from the server: {failure}. Trying until it is back.")
                time.sleep(pause if self._parting else max(pause, failure.retry_after))
                pause = min(2 * pause, self.pace.last_retry)
            else:
                if tries > _FIRST_TRIES:
                    self._say("The server is back.")
                return reply

    def _snapshot(self, table: str) -> Snapshot:
        try:
            snapshot = Snapshot.model_validate_json(self._request("GET", f"{table}/snapshot"))
        except ValidationError:
            raise _UnansweredError("its reply is not a table") from None
        self._reached = True
        return snapshot

    def _request(self, method: str, route: str, body: Json | None = None) -> bytes:
        url, content = f"{self._server}/api/tables/{route}", b""
        try:
            with self._http.stream(method, url, json=body) as reply:
                for piece in reply.iter_bytes():
                    content += piece
                    if len(content) > _MOST_BYTES:
                        raise _UnansweredError("its reply is too large")
        except httpx.HTTPError as error:
            raise _UnansweredError(str(error).rstrip(".") or type(error).__name__) from None
        if reply.is_success:
            return content
        # What isn't worded as Ramz words it comes from a proxy or a tunnel, and may pass.
        with suppress(ValidationError):
            refusal = Refusal.model_validate_json(content)
            self._reached = True
            if refusal.error == "damaged" or (reply.is_client_error and reply.status_code != 429):
                raise RefusedError(refusal.error, refusal.message, refusal.message)
        asked = reply.headers.get("retry-after", "")
        wait = min(float(asked), _LONGEST_RETRY_AFTER) if asked.isdecimal() else 0
        cause = f"HTTP {reply.status_code} {httpx.codes.get_reason_phrase(reply.status_code)}"
        raise _UnansweredError(cause.strip(), wait)
