"""Routes that lead people to a table: its link, its QR code and its number."""

from __future__ import annotations

import io
from typing import Any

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
QR_CODE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


class Invite(TypedDict):
    url: str
    local_only: bool


def invite_to(request: Request, path: str) -> Invite:
    """A screen's address as other people's phones can reach it."""
    settings, url = services(request).settings, request.base_url
    if settings.public_url:
        return {"url": f"{settings.public_url.rstrip('/')}/{path}", "local_only": False}
    local = is_own_machine(url.hostname or "")
    if local and settings.host in ("0.0.0.0", "::") and (address := home_address()):
        url, local = url.replace(hostname=address), False
    return {"url": f"{url}{path}", "local_only": local}


def qr_code(url: str) -> Response:
    image = io.BytesIO()
    code = segno.make_qr(url[:400])
    code.save(image, kind="svg", omitsize=True, dark="#0b2a44", light="#fff", border=3)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/tables/{table}/invite")
async def get_invite(table: str, request: Request) -> Invite:
    """The link to send to friends. `local_only` says that only this machine can open it."""
    await ServerRuntime(request).table(table)
    return invite_to(request, f"t/{table}")


@router.get("/tables/{table}/invite.svg", response_class=Response, responses=QR_CODE)
async def get_invite_code(table: str, request: Request) -> Response:
    """The invite link as a QR code."""
    services(request).limits.spend(LOOKUPS, request, None)
    return qr_code((await get_invite(table, request))["url"])


@router.post("/find")
async def find_table(body: Finding, request: Request) -> Found:
    """The table that a typed number or a pasted link stands for. Wrong numbers are limited."""
    return await api.seating.find(ServerRuntime(request), body.text)
