"""The built client, adjusted for a file server."""

from __future__ import annotations

import html
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from pydantic import HttpUrl, ValidationError

from ramz.server.http.client import PAGE_POLICY
from ramz.text import RamzError, isolate

PAGE, SERVICE_WORKER = "index.html", "sw.js"
_CHARSET = '<meta charset="utf-8">'
_PLAIN_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%+@/-]*)?")


def web_address(flag: str, text: str | None) -> str | None:
    """A flag's address as a browser would write it, without a slash at the end."""
    if text is None:
        return None
    try:
        address = str(HttpUrl(text))
    except ValidationError:
        address = ""
    # The parser forgives a missing slash and drops a line break, where a person slipped.
    if not (_PLAIN_ADDRESS.fullmatch(address) and re.fullmatch(r"\w+://\S+", text)):
        # The value is left out, because it may hold a password.
        raise RamzError(
            "bad-setting",
            f"{flag} is not valid: give an address such as https://ramz.example, "
            "with no password, ? or #",
            f"مقدار {isolate(flag)} درست نیست",
        )
    return address.rstrip("/")


def site_files(build: Path, server: str | None, public_url: str | None) -> dict[str, bytes]:
    """Each file of the site, by its path."""
    files = {
        path.relative_to(build).as_posix(): path.read_bytes()
        for path in sorted(build.rglob("*"))
        # Only Ramz's own server looks for compressed copies.
        if path.is_file() and not (path.suffix in (".gz", ".br") and path.with_suffix("").exists())
    }
    if PAGE not in files or SERVICE_WORKER not in files:
        raise _not_built()
    page = _static_page(files[PAGE].decode(), server, public_url).encode()
    worker = _expecting(files[SERVICE_WORKER], files[PAGE], page)
    # Without .nojekyll, GitHub Pages turns the licences into pages and drops some names.
    return files | {PAGE: page, SERVICE_WORKER: worker, ".nojekyll": b""}


def _static_page(page: str, server: str | None, public_url: str | None) -> str:
    # Browsers take `frame-ancestors` only from a header.
    rules = [rule for rule in PAGE_POLICY.decode().split("; ") if "frame-ancestors" not in rule]
    tags = [
        _CHARSET,
        f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(rules)}">',
        '<meta name="referrer" content="no-referrer">',
        f'<meta name="ramz-site" content="{html.escape(server or "")}">',
    ]
    page = re.sub(r'\b(src|href)="/', r'\1="./', page)
    page = page.replace("%ORIGIN%", html.escape(public_url or "."))
    return page.replace(_CHARSET, "\n    ".join(tags))


def _expecting(worker: bytes, built_page: bytes, page: bytes) -> bytes:
    """The service worker knows the page by its hash, and fetches it again when that changes."""
    old, new = (b64encode(sha256(content).digest()) for content in (built_page, page))
    if old not in worker:
        raise _not_built()
    return worker.replace(old, new)


def _not_built() -> RamzError:
    return RamzError(
        "not-built",
        "the client is not built, or only in part. Run scripts/run, or install Ramz again",
        "برنامه مرورگر کامل ساخته نشده است",
    )
