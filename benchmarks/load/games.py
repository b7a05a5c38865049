"""Scripted players, each with a socket, who play whole games."""

from __future__ import annotations

import asyncio
import json
import random
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.wire import Http
from ramz import CARDS

QUESTIONS = (8, 14)
_QUESTION_ON = {str(card): str(card.questions[0]) for card in CARDS}
_PATIENT: dict[str, Any] = {
    "proxy": None,
    "ping_interval": None,
    "max_queue": None,
    "open_timeout": 60,
}
# A socket's headers stay in the server's memory, so these are as many as a phone sends.
_BROWSER = {
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36",
    "Origin": "http://127.0.0.1",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "fa-IR,fa;q=0.9,en-US;q=0.8,en;q=0.7",
    "Cache-Control": "no-cache",
    "Pragma": "no-cache",
}


class Player:
    def __init__(self, token: str, socket: ClientConnection) -> None:
        self.token = token
        self.socket = socket
        self.view: dict[str, Any] = {}

    @classmethod
    async def seated(cls, http: Http, table: str, token: str) -> Player:
        url = f"ws://127.0.0.1:{http.port}/api/tables/{table}/live"
        socket = await connect(url, additional_headers=_BROWSER, **_PATIENT)
        await socket.send(json.dumps({"token": token}))
        player = cls(token, socket)
        await player.hear(0)
        return player

    async def hear(self, moves: int) -> None:
        """Wait until the socket has shown that many moves."""
        while not self.view or len(self.view["moves"]) < moves:
            if (message := await self.socket.recv(decode=False)) != b"pong":
                self.view = from_json(message)["view"]

    def question(self, chance: random.Random) -> dict[str, str]:
        return {"ask": _QUESTION_ON[chance.choice(self.view["face_up"])]}

    def leave(self) -> None:
        self.socket.transport.abort()


class Match:
    """Two people at a table with the default help. After 8 to 14 questions, one is right."""

    def __init__(self, servers: Sequence[Http], chance: random.Random) -> None:
        self._servers = servers
        self._chance = chance
        self._questions = chance.randint(*QUESTIONS)
        self.players: list[Player] = []
        self.made = 0

    @property
    def over(self) -> bool:
        return self.made > self._questions

    async def open(self) -> None:
        host = await self._any().call("/api/tables", {"name": "Sara", "others": ["human"]})
        self.table = host["table"]
        guest = await self._any().call(f"/api/tables/{self.table}/join", {"name": "علی"})
        for person in (host, guest):
            self.players.append(await Player.seated(self._any(), self.table, person["token"]))
        self.players.sort(key=lambda player: player.view["seat"])

    async def move(self) -> None:
        """Returns once the mover has the reply, and every seat's socket has shown the move."""
        mover, other = self.players[self.made % 2], self.players[1 - self.made % 2]
        last = self.made == self._questions
        move = {"declare": other.view["hand"]} if last else mover.question(self._chance)
        body = {"number": self.made, "move": move}
        await self._any().post(f"/api/tables/{self.table}/moves", body, mover.token)
        self.made += 1
        for player in self.players:
            await player.hear(self.made)
            if player.view["over"] != last:
                raise RuntimeError(f"table {self.table} went another way than it was played")

    def _any(self) -> Http:
        return self._chance.choice(self._servers)


class Challengers:
    """People who answer `expert` at once, and start another game when one ends."""

    def __init__(self, http: Http, tables: int) -> None:
        self.bot_moves = 0
        self._http = http
        self._tasks = [asyncio.create_task(self._play(random.Random(at))) for at in range(tables)]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for result in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(result, Exception):
                raise result

    async def _play(self, chance: random.Random) -> None:
        await asyncio.sleep(chance.random())
        while True:
            seat = await self._http.call("/api/tables", {"name": "Sara", "others": ["expert"]})
            player = await Player.seated(self._http, seat["table"], seat["token"])
            try:
                while not player.view["over"]:
                    made = len(player.view["moves"])
                    if player.view["turn"] == player.view["seat"]:
                        body = {"number": made, "move": player.question(chance)}
                        route = f"/api/tables/{seat['table']}/moves"
                        await self._http.post(route, body, player.token)
                    else:
                        self.bot_moves += 1
                    await player.hear(made + 1)
            finally:
                player.leave()
