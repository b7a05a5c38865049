"""Taking the port before anything else starts, so that a refusal is quick and plain."""

from __future__ import annotations

import errno
import os
import socket

from ramz.text import RamzError, isolate, persian_digits, quote

_HIGHEST_PORT = 65535
_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Port 0 picks a free one."""
    if not 0 <= port <= _HIGHEST_PORT:
        raise RamzError(
            "bad-port",
            f"a port is a number from 0 to {_HIGHEST_PORT}, not {quote(port)}",
            persian_digits(f"درگاه باید عددی از 0 تا {_HIGHEST_PORT} باشد"),
        )
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise _unknown_host(host) from None
    # IPv4 first: `localhost` should mean the 127.0.0.1 that every browser can reach.
    family, kind, protocol, _, address = min(found, key=lambda it: it[0] != socket.AF_INET)
    try:
        listener = socket.socket(family, kind, protocol)
    except OSError as error:
        raise _refusal(error, host, port) from None
    try:
        if os.name == "posix":
            # A killed server can restart at once. On Windows this would share a busy port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address[0] == "::" and socket.has_dualstack_ipv6():
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(_BACKLOG)
    except OSError as error:
        listener.close()
        raise _refusal(error, host, port) from None
    return listener


def _refusal(error: OSError, host: str, port: int) -> RamzError:
    if error.errno == errno.EADDRINUSE:
        return RamzError(
            "port-busy",
            f"port {port} is already in use, perhaps by another Ramz; choose another with --port",
            f"درگاه {persian_digits(port)} اشغال است؛ با {isolate('--port')} یکی دیگر انتخاب کن",
        )
    if error.errno == errno.EADDRNOTAVAIL:
        return _unknown_host(host)
    return RamzError(
        "cannot-listen",
        f"can't listen on port {port} of {quote(host)}: {error.strerror}",
        f"درگاه {persian_digits(port)} باز نشد: {isolate(error.strerror)}",
    )


def _unknown_host(host: str) -> RamzError:
    return RamzError(
        "unknown-host",
        f"{quote(host)} is not an address of this machine; "
        "use 127.0.0.1, or 0.0.0.0 to let friends in",
        f"{isolate(quote(host))} نشانی این دستگاه نیست",
    )
