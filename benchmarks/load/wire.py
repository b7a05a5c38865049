"""A bare HTTP client. httpx would cost more than the server that it is to measure."""

from __future__ import annotations

import asyncio
import gzip
import re
import time
from typing import Any

from pydantic_core import from_json, to_json

_LENGTH = re.compile(rb"content-length: (\d+)")
# Well within the five seconds after which the server closes an idle connection.
_REUSE_SECONDS = 2


class RefusedError(RuntimeError):
    def __init__(self, path: str, status: int, reply: bytes) -> None:
        super().__init__(f"{path} was refused: {reply.decode()}")
        self.status = status


class Http:
    """Keeps its connections open between requests, as a reverse proxy does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def post(self, path: str, body: object, token: str = "") -> bytes:
        content = to_json(body)
        headers = f"content-type: application/json\r\ncontent-length: {len(content)}\r\n"
        return await self._send("POST", path, token, headers, content)

    async def get(self, path: str, token: str = "") -> bytes:
        return await self._send("GET", path, token, "accept-encoding: gzip\r\n", b"")

    async def _send(self, verb: str, path: str, token: str, headers: str, content: bytes) -> bytes:
        reader, writer = await self._connection()
        headers += f"authorization: Bearer {token}\r\n" if token else ""
        head = f"{verb} {path} HTTP/1.1\r\nhost: 127.0.0.1\r\n{headers}\r\n"
        writer.write(head.encode() + content)
        try:
            heard = await reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(heard)
            reply = await reader.readexactly(int(length[1])) if length else b""
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer, time.monotonic()))
        if not heard.startswith(b"HTTP/1.1 2"):
            raise RefusedError(path, int(heard.split()[1]), reply)
        return gzip.decompress(reply) if b"content-encoding: gzip" in heard else reply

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
