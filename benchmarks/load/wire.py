"""A bare HTTP client. httpx would cost more than the server that it is to measure."""

from __future__ import annotations

import asyncio
import re
import time
from typing import Any

from pydantic_core import from_json, to_json

_LENGTH = re.compile(rb"content-length: (\d+)")
# Well within the five seconds after which the server closes an idle connection.
_REUSE_SECONDS = 2


class Http:
    """Keeps its connections open between requests, as a reverse proxy does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        reader, writer = await self._connection()
        content = to_json(body)
        head = (
            f"POST {path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer {token}\r\n"
            f"content-type: application/json\r\ncontent-length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        heard = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(heard)
        reply = await reader.readexactly(int(length[1])) if length else b""
        if not heard.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path} was refused: {reply.decode()}")
        self._idle.append((reader, writer, time.monotonic()))
        return reply

    async def call(self, path: str, body: object) -> Any:
        return from_json(await self.post(path, body))

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer, since = self._idle.pop()
            if time.monotonic() - since < _REUSE_SECONDS:
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)
