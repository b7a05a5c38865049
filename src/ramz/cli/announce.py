"""Telling the person at the terminal where the game is."""

from __future__ import annotations

import io
import ipaddress
import os
import subprocess
import sys
import threading

from ramz.cli.terminal import plain


def announce(address: str, port: int, public_url: str | None = None) -> str:
    """Print where a server bound to that IP address is reached. Returns this machine's own URL."""
    bound = ipaddress.ip_address(address)
    own_url = _url("127.0.0.1" if bound.is_unspecified else address, port)
    lines = [f"Ramz is at {own_url}"]
    if public_url:
        lines += [f"Friends can join at {plain(public_url)}", *_qr_code(public_url)]
    elif bound.is_loopback:
        lines.append("Only this computer can reach it. To let friends in: ramz --host 0.0.0.0")
    elif bound.is_unspecified:
        lines += _ways_in(port)
    else:
        lines += _invitation(own_url)
    print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
    return own_url


def _ways_in(port: int) -> list[str]:
    """What friends can open, when the server listens on every address."""
    from ramz.server.ops import network

    found = network.addresses()
    if network.is_container_network(found):
        return [
            "In a container, Ramz can't see the address at which friends reach this computer.",
            "For invite links that open, set RAMZ_PUBLIC_URL to http://ADDRESS:PUBLISHED_PORT.",
        ]
    if home := network.home_address(found):
        lines = _invitation(_url(home, port))
    else:
        lines = ["This computer has no home-network address. Is it on Wi-Fi or a cable?"]
    if others := [it for it in found if it.ip != home]:
        lines.append("If friends are on another of its networks, start Ramz with one of these:")
        lines += [f"  --public-url {_url(it.ip, port)}  ({plain(it.adapter)})" for it in others]
    # An adapter's name may have letters that this terminal lacks.
    encoding = sys.stdout.encoding or "utf-8"
    return [line.encode(encoding, "replace").decode(encoding) for line in lines]


def _invitation(url: str) -> list[str]:
    return [f"Friends on your network can join at {url}", *_qr_code(url)]


def open_browser(url: str) -> None:
    """Open the user's browser if there is one, without waiting for it."""
    # Without TERM, `webbrowser` offers no text-mode browser, which would take over the terminal.
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    opener = subprocess.Popen(
        [sys.executable, "-I", "-m", "webbrowser", "-t", url],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl+C stops Ramz and leaves the browser open.
    )
    threading.Thread(target=opener.wait, daemon=True).start()


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _qr_code(url: str) -> list[str]:
    """The lines of a QR code, or none if it can't be drawn here."""
    import segno

    drawing = io.StringIO()
    try:
        segno.make_qr(url).terminal(drawing, compact=True, border=2)
        drawing.getvalue().encode(sys.stdout.encoding or "utf-8")
    except (UnicodeEncodeError, segno.DataOverflowError):
        return []
    lines = drawing.getvalue().splitlines()
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        # White on black whatever the terminal's theme: many cameras can't read an inverted code.
        return [f"\x1b[97;40m{line}\x1b[0m" for line in lines]
    return lines
