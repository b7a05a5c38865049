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
    from ramz.server.ops import network

    bound = ipaddress.ip_address(address)
    own_url = _url("127.0.0.1" if bound.is_unspecified else address, port)
    lines = [f"Ramz is at {own_url}"]
    if public_url:
        lines += [f"Friends can join at {plain(public_url)}", *_qr_code(public_url)]
    elif bound.is_loopback:
        lines.append("Only this computer can reach it. To let friends in: ramz --host 0.0.0.0")
    elif home := (network.home_address() if bound.is_unspecified else address):
        home_url = _url(home, port)
        lines += [f"Friends on your network can join at {home_url}", *_qr_code(home_url)]
    else:
        lines.append("This computer has no home-network address. Is it on Wi-Fi or a cable?")
    print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
    return own_url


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
