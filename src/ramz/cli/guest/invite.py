"""Where a guest goes, and the token that it goes with."""

from __future__ import annotations

import hashlib
import json
import re
import secrets
import unicodedata
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import httpx
from platformdirs import user_data_path

from ramz.cli.files import reason
from ramz.tables.chance import TABLE_ID
from ramz.text import RamzError, isolate, quote

_PATH = re.compile(rf"(.*)/t/({TABLE_ID.pattern})/?", re.IGNORECASE)
_TOKEN = re.compile("[0-9a-f]{48}")
_LAST_PORT = 65535


class Invite(NamedTuple):
    server: str
    table: str

    @classmethod
    def parse(cls, link: str) -> Invite:
        # Messengers put direction marks around a link.
        text = "".join(it for it in link if unicodedata.category(it) != "Cf").strip()
        with suppress(httpx.InvalidURL, ValueError):
            url = httpx.URL(text)
            found = _PATH.fullmatch(url.path)
            is_web = url.scheme in ("http", "https") and 0 <= (url.port or 0) <= _LAST_PORT
            if found and is_web and url.host and not url.userinfo:
                url.raw_host.decode().encode("idna")  # Refuses what no name server would take.
                return cls(f"{url.scheme}://{url.netloc.decode()}{found[1]}", found[2].lower())
        raise RamzError(
            "bad-link",
            f"{quote(link)} is not an invite link; one looks like https://SERVER/t/TABLE",
            f"{isolate(quote(link))} لینک دعوت نیست",
        )


def token_for(server: str, bot: str, name: str) -> str:
    """The same token each time, so that the bot gets its seat back. No two servers share one."""
    folder = user_data_path("ramz", appauthor=False) / "guests"
    path = folder / hashlib.sha256(json.dumps([server, bot, name]).encode()).hexdigest()[:32]
    try:
        with suppress(FileNotFoundError):
            if kept := _TOKEN.match(path.read_text(encoding="ascii", errors="replace")):
                return kept[0]
        folder.mkdir(parents=True, exist_ok=True)
        token = secrets.token_hex(24)
        # Only its owner can read a temporary file.
        with NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(token)
        Path(draft.name).replace(path)
    except OSError as error:
        raise RamzError(
            "unwritable-file",
            f"can't keep the bot's token in '{folder}': {reason(error)}",
            f"پوشه {isolate(folder)} در دسترس نیست",
        ) from None
    return token
