"""The addresses that the server may post to. A subscription's endpoint comes from a stranger."""

from __future__ import annotations

import re

_LABEL = "[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"
_HOSTS = {
    "google": r"fcm\.googleapis\.com",
    "mozilla": r"updates\.push\.services\.mozilla\.com",
    "apple": rf"{_LABEL}\.push\.apple\.com",
    "microsoft": rf"{_LABEL}\.notify\.windows\.com",
}
# The whole text is matched, not parsed, so that no URL parser can read another host into it.
_ENDPOINTS = {
    service: re.compile(rf"https://{host}/[A-Za-z0-9_.~%:/?&=+-]+")
    for service, host in _HOSTS.items()
}


def known_service(endpoint: str) -> str | None:
    """The name of the browsers' push service that has this endpoint, if any has."""
    return next((name for name, form in _ENDPOINTS.items() if form.fullmatch(endpoint)), None)
