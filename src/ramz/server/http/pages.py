"""The built client, served as the build compressed it."""

from __future__ import annotations

import html
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from ramz.server.http.client import STATIC as STATIC
from ramz.server.http.compression import accepts
from ramz.server.refusals import RefusedError
from ramz.server.services import services

_PAGES = (
    "/",
    "/new",
    "/one-phone",
    "/join",
    "/find",
    "/devices",
    "/devices/add",
    "/move-away",
    "/move-here",
    "/club",
    "/club/{event}",
    "/club/{event}/screen",
    "/companion",
    "/companion/{sheet}",
    "/how-to-play",
    "/offline",
    "/licences",
    "/me",
    "/leaderboard",
    "/t/{table}",
    "/learn",
    "/learn/{lesson:path}",
    "/puzzles",
    "/puzzles/{puzzle:path}",
    "/review",
    "/review/{review}",
)
# Not the `mimetypes` module: on Windows it reads the registry, which often has .js wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".md": "text/plain",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ENGINE_FILE = re.compile(r"[a-z]{1,20}-[0-9a-f]{12}\.[0-9]{1,3}\.bin")
_FOREVER = "public, max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)


@cache
def _files(folder: Path) -> dict[str, bytes]:
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".bin")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


async def page(request: Request) -> Response:
    files = _files(request.app.state.static)
    if "index.html" not in files:
        return Response("The client is not built. Run scripts/run.", 503, media_type="text/plain")
    # A link preview needs its picture's whole address.
    origin = (services(request).settings.public_url or str(request.base_url)).rstrip("/")
    content = files["index.html"].replace(b"%ORIGIN%", html.escape(origin).encode())
    return Response(content, headers={"cache-control": "no-cache"}, media_type="text/html")


async def file(request: Request) -> Response:
    return _serve(request.scope["path"].removeprefix("/"), request)


def engine_file(request: Request) -> Response:
    """A piece of a gzip stream. It is read from the disk, since few visitors want it."""
    name = request.path_params["name"]
    path = request.app.state.static / "engine" / name
    if not _ENGINE_FILE.fullmatch(name) or not path.is_file():
        raise RefusedError("no-route")
    headers = {"cache-control": _FOREVER, "etag": f'"{name}"'}
    return FileResponse(path, headers=headers, media_type="application/octet-stream")


router.add_route("/engine/{name}", engine_file, ["GET"], include_in_schema=False)
for route in _PAGES:
    router.add_route(route, page, ["GET"], include_in_schema=False)
for route in ("/assets/{name}", "/{name}.{suffix}"):
    router.add_route(route, file, ["GET"], include_in_schema=False)


def _serve(name: str, request: Request) -> Response:
    files, media_type = _files(request.app.state.static), _TYPES.get(Path(name).suffix)
    if name not in files or media_type is None:
        raise RefusedError("no-route")
    # A file under assets/ has its content's hash in its name.
    lifetime = _FOREVER if name.startswith("assets/") else "no-cache"
    headers = {"cache-control": lifetime, "vary": "accept-encoding"}
    for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
        if accepts(request.scope, encoding) and name + suffix in files:
            headers["content-encoding"] = encoding
            return Response(files[name + suffix], headers=headers, media_type=media_type)
    return Response(files[name], headers=headers, media_type=media_type)
