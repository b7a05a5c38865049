"""Talking to one address: past no proxy of the environment's, and following no redirect."""

from __future__ import annotations

import socket
import ssl
from contextlib import ExitStack
from typing import NamedTuple

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ramz.cli.doctor.findings import within
from ramz.text import RamzError

# For each exchange, from the name's lookup to the last byte.
PATIENCE_SECONDS = 15
_MOST_BYTES = 64 * 1024


class Reply(NamedTuple):
    status: int
    body: bytes


class Validity(NamedTuple):
    begins: float
    ends: float


class Contact:
    def __init__(self, origin: httpx.URL) -> None:
        self.origin = origin
        self._host = origin.raw_host.decode()
        self._tls: ssl.SSLContext | None = None
        if origin.scheme == "https":
            try:
                self._tls = httpx.create_ssl_context()
            except OSError:
                why = "SSL_CERT_FILE must name a file of certificates"
                raise RamzError("bad-setting", why, why) from None
        self.port = origin.port or (443 if self._tls else 80)

    def greet(self) -> Validity | None:
        """Connect, and with HTTPS verify the certificate."""

        def exchange() -> Validity | None:
            with self._dial() as line:
                if not self._tls:
                    return None
                with self._tls.wrap_socket(line, server_hostname=self._host) as secured:
                    certificate = secured.getpeercert() or {}
            times = (str(certificate[key]) for key in ("notBefore", "notAfter"))
            return Validity(*map(ssl.cert_time_to_seconds, times))

        return within(PATIENCE_SECONDS, exchange)

    def get(self, path: str) -> Reply:
        def exchange() -> Reply:
            with httpx.stream(
                "GET",
                self.origin.join(path),
                headers={"accept-encoding": "identity"},
                verify=self._tls or True,
                trust_env=False,
                timeout=2 * PATIENCE_SECONDS,
            ) as response:
                return Reply(response.status_code, next(response.iter_raw(_MOST_BYTES), b""))

        return within(PATIENCE_SECONDS, exchange)

    def watch_no_table(self) -> str:
        """Why the server hangs up on a watcher of no table. Words must go both ways for that."""
        scheme = "wss" if self._tls else "ws"
        url = self.origin.copy_with(scheme=scheme, path="/api/tables/doctor/live")

        def exchange() -> str:
            with ExitStack() as stack:
                # Given its connection, the library can't go anywhere else.
                dialed = stack.enter_context(self._dial())
                line = stack.enter_context(
                    connect(str(url), sock=dialed, ssl=self._tls, open_timeout=None)
                )
                try:
                    line.send('{"token": null}')
                    line.recv(2 * PATIENCE_SECONDS)
                except ConnectionClosed as closed:
                    return closed.rcvd.reason if closed.rcvd else ""
            return ""

        return within(PATIENCE_SECONDS, exchange)

    def _dial(self) -> socket.socket:
        return socket.create_connection((self._host, self.port), 2 * PATIENCE_SECONDS)
