"""Routes that lead people to a table: its link, its QR code and its number."""

from __future__ import annotations

import io

import segno
from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ramz import api
from ramz.api.seating import Found
from ramz.server.http.bodies import Finding
from ramz.server.http.exchange import PROBLEMS
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import LOOKUPS
from ramz.server.ops.network import home_address, is_own_machine
from ramz.server.services import services

router = APIRouter(prefix="/api", tags=["invitations"], responses=PROBLEMS)


class Invite(TypedDict):
    url: str
    local_only: bool


@router.get("/tables/{table}/invite")
async def get_invite(table: str, request: Request) -> Invite:
    """The link to send to friends. `local_only` says that only this machine can open it."""
    await ServerRuntime(request).table(table)
    settings, url = services(request).settings, request.base_url
    if settings.public_url:
        return {"url": f"{settings.public_url.rstrip('/')}/t/{table}", "local_only": False}
    local = is_own_machine(url.hostname or "")
    if local and settings.host in ("0.0.0.0", "::") and (address := home_address()):
        url, local = url.replace(hostname=address), False
    return {"url": f"{url}t/{table}", "local_only": local}


@router.get(
    "/tables/{table}/invite.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def get_invite_code(table: str, request: Request) -> Response:
    """The invite link as a QR code."""
    services(request).limits.spend(LOOKUPS, request, None)
    image = io.BytesIO()
    code = segno.make_qr((await get_invite(table, request))["url"][:400])
    code.save(image, kind="svg", omitsize=True, dark="#0b2a44", light="#fff", border=3)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/find")
async def find_table(body: Finding, request: Request) -> Found:
    """The table that a typed number or a pasted link stands for. Wrong numbers are limited."""
    return await api.seating.find(ServerRuntime(request), body.text)
