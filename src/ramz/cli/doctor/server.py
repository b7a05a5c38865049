"""Checks of a running server, from where a player stands."""

from __future__ import annotations

import socket
import ssl
import time
from collections.abc import Iterator
from ipaddress import ip_address

import httpx
from pydantic import TypeAdapter, ValidationError
from websockets.exceptions import WebSocketException

from ramz.cli.doctor.contact import Contact, Reply, Validity
from ramz.cli.doctor.findings import CLOCK_TOLERANCE_SECONDS, Finding, duration, fault, note, ok
from ramz.server.http.routes.health import Arrival
from ramz.server.ops.network import is_own_machine
from ramz.storage.errors import cause

_RENEWAL_SECONDS = 14 * 86_400
# By OpenSSL's code.
_CERTIFICATE_FAULTS = {
    9: "The certificate is not valid yet. Check the date on this machine.",
    10: "The certificate has expired. Renew it; the proxy's log says why that failed.",
    **dict.fromkeys((62, 64), "The certificate is for another name. Give the proxy this one."),
}


def check(origin: httpx.URL) -> Iterator[Finding]:
    contact = Contact(origin)
    try:
        yield _https(origin, contact.greet())
        asked_at = time.time()
        reply = contact.get("/api/arrival")
        answered_at = time.time()
        health = contact.get("/healthz")
    except (OSError, httpx.HTTPError) as error:
        yield _unreachable(contact, error)
        return
    try:
        arrival = TypeAdapter(Arrival).validate_json(reply.body)
    except ValidationError:
        yield fault("server", f"{origin} {_stranger(reply, health)}")
        return
    if health.status == httpx.codes.OK:
        yield ok("server", f"Ramz answers at {origin}, and its database takes writes.")
    else:
        yield fault(
            "server",
            f"Ramz answers, but /healthz gives {health.status}. "
            "Check its database and disk, and read its log.",
        )
    apart = max(arrival["time"] - answered_at, asked_at - arrival["time"])
    if apart > CLOCK_TOLERANCE_SECONDS:
        yield fault(
            "clock",
            f"The server's clock and this machine's are {duration(apart)} apart. "
            "Turn on automatic time on both.",
        )
    yield _address(origin, arrival)
    yield _proxy(origin, arrival)
    yield _sockets(contact)


def _https(origin: httpx.URL, validity: Validity | None) -> Finding:
    if validity is None:
        lack = "Without HTTPS, phones get no offline play and no notifications."
        level = note if _is_nearby(origin.host) else fault
        return level("https", f"{lack} Follow docs/online.md, and give the https:// address.")
    left = validity.ends - time.time()
    # Renewal is usually due with a third of the time left, and some certificates last only hours.
    if left < min(_RENEWAL_SECONDS, (validity.ends - validity.begins) / 6):
        return fault(
            "https",
            f"The certificate ends in {duration(left)}. "
            "Renew it; the proxy's log says why that has not happened.",
        )
    return ok("https", f"The certificate is trusted, and ends in {duration(left)}.")


def _is_nearby(host: str) -> bool:
    """Whether it is this machine, or one on a home network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return is_own_machine(host) or host.endswith(".local")


def _unreachable(contact: Contact, error: Exception) -> Finding:
    origin = contact.origin
    match error:
        case ssl.SSLCertVerificationError():
            untrusted = (
                f"Phones won't trust the certificate: {error.verify_message}. "
                "Get one from a public authority, and serve its whole chain."
            )
            return fault("https", _CERTIFICATE_FAULTS.get(error.verify_code, untrusted))
        case ssl.SSLError():
            return fault(
                "https",
                f"Port {contact.port} offers no certificate for {origin.host}. "
                "Check the name in the proxy's configuration, and read its log.",
            )
        case socket.gaierror():
            text = f"The name {origin.host} was not found. Point its DNS record at the server."
        case ConnectionRefusedError():
            text = f"Nothing listens at {origin}. Start Ramz, and its proxy if it has one."
        case TimeoutError():
            text = (
                f"{origin} did not answer in time. "
                f"Check its DNS record, and open port {contact.port} in the firewall."
            )
        case _:
            text = f"{origin} gave no proper reply: {cause(error)[:100]}. Check the address."
    return fault("server", text)


def _stranger(reply: Reply, health: Reply) -> str:
    """What answered in place of Ramz."""
    if httpx.codes.is_redirect(reply.status):
        return "redirects elsewhere. Give the address that a browser ends up at."
    if httpx.codes.is_server_error(reply.status):
        return (
            f"answers {reply.status}: the proxy can't reach Ramz. "
            "Start Ramz and any tunnel, and check the port that the proxy passes to."
        )
    if reply.status == httpx.codes.TOO_MANY_REQUESTS:
        return "is limiting this address's requests. Try again in a minute."
    if reply.status == httpx.codes.NOT_FOUND and health.body == b'{"status":"ok"}':
        return "runs an older Ramz, which can't be checked. Upgrade it and restart it."
    return f"answers {reply.status}, but not as Ramz does. Have the proxy pass every path to Ramz."


def _address(origin: httpx.URL, arrival: Arrival) -> Finding:
    leads = f"Invite links lead to {arrival['invite_url'][:100]}"
    try:
        links = httpx.URL(arrival["invite_url"])
        own = is_own_machine(links.host)
    except (httpx.InvalidURL, ValueError):
        return fault("address", f"{leads}, which is no address. Set RAMZ_PUBLIC_URL to {origin}")
    if origin.scheme == "http" and is_own_machine(origin.host):
        if own:
            return note("address", f"{leads}, which only this machine can open.")
        return note("address", f"{leads}. To check that too, run this with that address.")
    if (links.scheme, links.netloc) != (origin.scheme, origin.netloc):
        return fault("address", f"{leads} instead. Set RAMZ_PUBLIC_URL to {origin}")
    return ok("address", leads)


def _proxy(origin: httpx.URL, arrival: Arrival) -> Finding:
    shared, address = "so all visitors share one address's limits", arrival["address"][:50]
    if arrival["proxy"] == "untrusted":
        return fault(
            "proxy", f"The proxy is not trusted, {shared}. Add {address} to RAMZ_TRUSTED_PROXIES."
        )
    # Ramz has no HTTPS of its own, so there is a proxy.
    if arrival["proxy"] == "none" and origin.scheme == "https":
        return fault("proxy", f"The proxy names no visitor, {shared}. Have it set X-Forwarded-For.")
    if arrival["host"].lower() != origin.netloc.decode():
        return fault(
            "proxy",
            f"The proxy changes the Host header to {arrival['host'][:100]}. Have it pass that on.",
        )
    if arrival["proxy"] == "none":
        return ok("proxy", f"None was noticed. Ramz sees this machine as {address}.")
    return ok("proxy", f"It is trusted. Ramz sees this machine as {address}.")


def _sockets(contact: Contact) -> Finding:
    try:
        reason = contact.watch_no_table()
    except (OSError, ValueError, WebSocketException):
        reason = ""
    if reason == "no-table":
        return ok("sockets", "Live updates get through.")
    if reason in ("busy", "too-many", "too-many-sockets"):
        return fault("sockets", "Ramz takes no more. Raise RAMZ_MAX_SOCKETS, or try again later.")
    if reason == "unavailable":
        return note("sockets", "They get through, but Ramz can't reach its database.")
    return fault(
        "sockets",
        "Live updates don't get through, so moves show late. "
        "Have the proxy pass on WebSocket upgrades.",
    )
