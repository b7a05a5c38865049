"""Routes for a player's devices and data."""

from __future__ import annotations

import asyncio
import json
import secrets
import time
import unicodedata

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, presented
from ramz.server.http.routes.invites import invite_to
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import LOOKUPS
from ramz.server.people.identity import leaving, visits
from ramz.server.people.identity.labels import label
from ramz.server.people.identity.refusals import (
    DEVICES,
    DOWNLOADS,
    VISITS,
    WRONG_SECRETS,
    IdentityError,
)
from ramz.server.services import services
from ramz.server.tokens import hashed, new_token
from ramz.storage.queries.people.identity import credentials, holdings, players

router = APIRouter(prefix="/api/player", tags=["players and devices"], responses=PROBLEMS)

COOKIE = "ramz_device"
# The one route that is ever sent the cookie.
_COOKIE_PATH = "/api/player/visit"
# The longest that browsers allow. Each visit starts it anew.
_COOKIE_SECONDS = 400 * 86400
_LINK_SECONDS, _DOWNLOAD_SECONDS = 600, 300
# About 80 bits. Digits can be read aloud, and typed on a keyboard of either language.
_CODE_DIGITS = 24


class PlayerVisit(TypedDict):
    """`name` is the one at the player's latest table, if the cookie has `restored` them.

    `public` says whether this server has a leaderboard, open tables and a queue.
    """

    restored: bool
    name: str | None
    public: bool


class PlayerDevice(TypedDict):
    """`recovery_made_at` is set if this device made a recovery code that still works."""

    id: str
    label: str
    current: bool
    added_at: float
    seen_at: float
    recovery_made_at: float | None


class PlayerDevices(TypedDict):
    devices: list[PlayerDevice]


class DeviceLink(TypedDict):
    """`qr` has the rows of the link's QR code, with 1 for dark."""

    url: str
    local_only: bool
    qr: list[str]
    seconds: int


class RecoveryCode(TypedDict):
    code: str


class DeviceSecret(BaseModel):
    secret: str = Field(max_length=400, description="A device link, or a recovery code.")


class DeviceAdded(TypedDict):
    """`moved` counts the games that this device has brought with it."""

    moved: int
    name: str | None


class DataDownload(TypedDict):
    address: str
    seconds: int


@router.post("/visit", openapi_extra=NEEDS_TOKEN)
async def note_visit(request: Request, response: Response) -> PlayerVisit:
    """Get the device's cookie. A new token that comes with one becomes that device's player."""
    server, token = services(request), presented(request)
    ServerRuntime(request).player(VISITS)
    cookie, restored = await visits.visit(
        server.database, server.identities, token, request.cookies.get(COOKIE), _label(request)
    )
    # Behind a proxy that isn't trusted, only the page's origin tells of HTTPS.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        COOKIE,
        cookie,
        _COOKIE_SECONDS,
        path=_COOKIE_PATH,
        secure=secure,
        httponly=True,
        samesite="strict",
    )
    name = await _name(request) if restored else None
    return {"restored": restored, "name": name, "public": server.settings.public_lists}


@router.get("/devices", openapi_extra=NEEDS_TOKEN)
async def list_devices(request: Request) -> PlayerDevices:
    """Your devices, the one that asks first."""
    database, player = services(request).database, ServerRuntime(request).player(LOOKUPS)
    digest, now = hashed(presented(request)), time.time()
    known = await database.read(credentials.token, digest)
    own = known.device if known else credentials.Device(digest, player, _label(request), now, now)
    found = await database.read(credentials.devices_of, player)
    codes = await database.read(credentials.recovery_codes, player)
    if own is None:
        raise IdentityError("signed-out")
    return {
        "devices": [
            {
                "id": _handle(it),
                "label": it.label,
                "current": it is own,
                "added_at": it.added_at,
                "seen_at": it.seen_at,
                "recovery_made_at": codes.get(it.id),
            }
            for it in (own, *(other for other in found if other.id != own.id))
        ]
    }


@router.post("/devices", openapi_extra=NEEDS_TOKEN)
async def add_device(body: DeviceSecret, request: Request) -> DeviceAdded:
    """Become a device of the player who made a link or a code. What you have goes with you."""
    server, runtime = services(request), ServerRuntime(request)
    runtime.player(DEVICES)
    digest, secret = hashed(presented(request)), hashed(_secret(body.secret))
    # Paid first and given back, or many guesses sent at once would all get through.
    runtime.spend(WRONG_SECRETS, digest)
    if await server.database.read(credentials.find_pass, secret) is None:
        raise IdentityError("wrong-secret")
    runtime.spend(WRONG_SECRETS, digest, uses=-1)
    changed = await server.identities.change(players.add_device, digest, secret, _label(request))
    return {"moved": len(changed.versions), "name": await _name(request)}


@router.delete("/devices/{device}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def remove_device(device: str, request: Request) -> None:
    """End another device's tokens, its cookie, and the links and codes that it made."""
    server, player = services(request), ServerRuntime(request).player(DEVICES)
    found = await server.database.read(credentials.devices_of, player)
    named = next((it.id for it in found if _handle(it) == device), "")
    await server.identities.change(players.remove_device, hashed(presented(request)), named)


@router.post("/link", openapi_extra=NEEDS_TOKEN)
async def make_device_link(request: Request) -> DeviceLink:
    """A link that adds one device. It ends your earlier links."""
    ServerRuntime(request).player(DEVICES)
    secret = new_token()
    await _add_pass(request, secret, "link", _LINK_SECONDS)
    # A fragment reaches no server, log or link preview.
    invite = invite_to(request, f"devices/add#{secret}")
    url, local_only = invite["url"], invite["local_only"]
    rows = ["".join(map(str, row)) for row in segno.make_qr(url[:400]).matrix]
    return {"url": url, "local_only": local_only, "qr": rows, "seconds": _LINK_SECONDS}


@router.post("/recovery", openapi_extra=NEEDS_TOKEN)
async def make_recovery_code(request: Request) -> RecoveryCode:
    """A code that adds any number of devices, until you make another. It is shown only now."""
    ServerRuntime(request).player(DEVICES)
    code = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
    await _add_pass(request, code, "recovery", None)
    return {"code": "-".join(code[at : at + 4] for at in range(0, _CODE_DIGITS, 4))}


@router.post("/download", openapi_extra=NEEDS_TOKEN)
async def prepare_download(request: Request) -> DataDownload:
    """An address for your data that needs no token, so that any browser can save it."""
    ServerRuntime(request).player(DEVICES)
    secret = new_token()
    await _add_pass(request, secret, "download", _DOWNLOAD_SECONDS)
    return {"address": f"/api/player/download/{secret}", "seconds": _DOWNLOAD_SECONDS}


@router.get("/download/{secret}", response_model=dict[str, object])
async def download_data(secret: str, request: Request) -> Response:
    """All that is stored about a player, but for the tiles of games that are still running."""
    ServerRuntime(request).spend(DOWNLOADS, hashed(secret))
    try:
        data = await services(request).database.read(players.export, hashed(secret))
    except credentials.DeniedError as error:
        raise IdentityError(*error.args) from None
    content = {"format": "ramz-player", "version": 1} | data
    text = await asyncio.to_thread(json.dumps, content, ensure_ascii=False, indent=1)
    headers = {"content-disposition": 'attachment; filename="ramz-player.json"'}
    return Response(text.encode(errors="replace"), headers=headers, media_type="application/json")


@router.delete("", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_player(request: Request, response: Response) -> None:
    """Resign your running games, and erase all that is stored about you."""
    server, player = services(request), ServerRuntime(request).player(DEVICES)
    await leaving.leave_tables(server.database, server.store, server.environment.chance, player)
    await server.identities.change(players.erase, hashed(presented(request)))
    response.delete_cookie(COOKIE, _COOKIE_PATH)


async def _add_pass(
    request: Request, secret: str, kind: credentials.PassKind, seconds: float | None
) -> None:
    asker = hashed(presented(request))
    try:
        await services(request).database.write(
            credentials.add_pass, asker, hashed(secret), kind, seconds
        )
    except credentials.DeniedError as error:
        raise IdentityError(*error.args) from None


async def _name(request: Request) -> str | None:
    server = services(request)
    player = await server.identities.player_of(presented(request))
    return await server.database.read(holdings.latest_name, player)


def _label(request: Request) -> str:
    return label(request.headers.get("user-agent", ""))


def _handle(device: credentials.Device) -> str:
    """A first device's id is its player's, which stays on the server."""
    return hashed(device.id)[:16]


def _secret(text: str) -> str:
    """What follows a link's `#`, or a code's digits in any script and with any spacing."""
    text = "".join(it for it in text if not it.isspace() and unicodedata.category(it) != "Cf")
    digits = [it for it in text if not unicodedata.category(it).startswith("P")]
    if len(digits) == _CODE_DIGITS and all(it.isdecimal() for it in digits):
        return "".join(str(int(it)) for it in digits)
    return text.rpartition("#")[2]
