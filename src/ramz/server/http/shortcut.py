"""A short way to the route for moves. FastAPI's general one costs more than the move itself."""

from __future__ import annotations

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ramz.server.http.bodies import NumberedMove
from ramz.server.http.exchange import problem
from ramz.server.http.routes.play import make_move
from ramz.text import RamzError

_MOVES = re.compile(r"/api/tables/(\w+)/moves")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    """Takes only well-formed moves. All else goes the long way, where faults are explained."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _MOVES.fullmatch(scope["path"])
        if not found or _JSON not in scope["headers"]:
            return await self.app(scope, receive, send)
        try:
            body = NumberedMove.model_validate_json(scope["body"])
        except ValidationError:
            return await self.app(scope, receive, send)
        request = Request(scope)
        scope["endpoint"] = make_move
        try:
            response = await make_move(found[1], body, request)
        except RamzError as error:
            response = problem(request, error)
        return await response(scope, receive, send)
