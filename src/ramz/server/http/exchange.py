"""What all routes share: tokens, replies and error messages."""

from __future__ import annotations

import json
import re
from typing import Any, TypeVar

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from typing_extensions import TypedDict

from ramz.api.errors import malformed
from ramz.server.refusals import RefusedError, status_of
from ramz.text import Language, RamzError

Body = TypeVar("Body", bound=BaseModel)
_JSON_TYPE = re.compile(r"application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)


class Problem(TypedDict):
    """`error` is for programs. `message` is for people, in the language of Accept-Language."""

    error: str
    message: str


# For a route's `openapi_extra`. The token is read by hand: a dependency costs CPU on each move.
NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
# The same, for a route whose body is a file's bytes.
ANY_FILE = {"requestBody": {"required": True, "content": {"*/*": {"schema": {"type": "string"}}}}}
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": description}
    for status, description in {
        401: "No token, or one that has ended.",
        403: "The token may not do this.",
        404: "No such table.",
        409: "Stale, illegal, or not possible now.",
        413: "The body is too large.",
        422: "Malformed.",
        429: "Too many requests.",
        500: "What is stored is damaged. Sending the request again won't help.",
        503: "The database is unavailable. Send the request again.",
    }.items()
}


def presented(request: HTTPConnection) -> str:
    """The request's token. It names a device; `bearer` gives the player."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise RefusedError("no-token")
    return token.strip()


def bearer(request: Request) -> str:
    """The id of the request's player, which the guard has looked up."""
    found: str | RamzError = request.scope["player"]
    if isinstance(found, RamzError):
        raise found
    return found


def visitor(request: Request) -> str | None:
    """The request's player, on a route that also does without."""
    return bearer(request) if "authorization" in request.headers else None


async def read_body(request: Request, model: type[Body]) -> Body:
    """A JSON body. Its faults are explained like any other's."""
    content = await request.body()
    if content and not _JSON_TYPE.match(request.headers.get("content-type", "")):
        raise RefusedError("not-json")
    try:
        return model.model_validate(json.loads(content or "null"))
    except ValidationError as error:
        faults = [fault | {"loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
    except (ValueError, RecursionError):
        raise RefusedError("not-json") from None


def language(connection: HTTPConnection) -> Language:
    return "fa" if connection.headers.get("accept-language", "").lower().startswith("fa") else "en"


def reply(content: object, status: int = 200) -> Response:
    """`content` is turned into JSON, unless it is that already, as bytes."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, media_type="application/json")


def problem(connection: HTTPConnection, error: RamzError) -> Response:
    status = status_of(error)
    message = error.text.say(language(connection)).encode(errors="replace").decode()
    response = reply(Problem(error=error.code, message=message), status)
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status == 429 and isinstance(error, RefusedError):
        response.headers["retry-after"] = str(error.retry_after)
    return response


def explain_errors(app: FastAPI) -> None:
    """Give every error the same shape, in the player's language."""

    @app.exception_handler(RamzError)
    async def refused(request: Request, error: RamzError) -> Response:
        return problem(request, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or isinstance(error.body, bytes):
            return problem(request, RefusedError("not-json"))
        where = ".".join(str(part) for part in first["loc"][1:] or first["loc"])[:80]
        return problem(request, malformed(where, first["msg"]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = {400: "not-json", 405: "bad-method"}.get(error.status_code, "no-route")
        response = problem(request, RefusedError(code))
        response.headers.update(error.headers or {})
        return response
