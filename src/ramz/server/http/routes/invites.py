"""Routes that lead people to a table: its link, its QR code and its number."""

from __future__ import annotations

import io
from typing import Any, Literal, NotRequired

import segno
from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ramz import api
from ramz.api.seating import Found
from ramz.server.http.bodies import Finding
from ramz.server.http.exchange import PROBLEMS
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import LOOKUPS
from ramz.server.ops import network
from ramz.server.services import services

router = APIRouter(prefix="/api", tags=["invitations"], responses=PROBLEMS)
QR_CODE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}
# Set by the waiting room, on the server's own machine.
_CHOICE_COOKIE = "ramz-invite-address"


class InviteAddress(TypedDict):
    address: str
    adapter: str


class Invite(TypedDict):
    url: str
    local_only: bool
    # Why it is local although the server listens on every address.
    local_because: NotRequired[Literal["container", "no-network"]]
    # What the link could lead to. Only the server's own machine is told.
    addresses: NotRequired[list[InviteAddress]]


def invite_to(request: Request, path: str) -> Invite:
    """A screen's address as other people's phones can reach it."""
    settings, url = services(request).settings, request.base_url
    if settings.public_url:
        return {"url": f"{settings.public_url.rstrip('/')}/{path}", "local_only": False}
    local = network.is_own_machine(url.hostname or "")
    invite: Invite = {"url": f"{url}{path}", "local_only": local}
    if not local or settings.host not in ("0.0.0.0", "::"):
        return invite
    found = network.addresses()
    if network.is_container_network(found):
        return {**invite, "local_because": "container"}
    address = network.home_address(found)
    if _is_from_own_machine(request):
        invite["addresses"] = [{"address": it.ip, "adapter": it.adapter} for it in found]
        chosen = request.cookies.get(_CHOICE_COOKIE)
        address = next((it.ip for it in found if it.ip == chosen), address)
    if not address:
        return {**invite, "local_because": "no-network"}
    return {**invite, "url": f"{url.replace(hostname=address)}{path}", "local_only": False}


def _is_from_own_machine(request: Request) -> bool:
    """Anyone can write `Host: localhost`, and a proxy on this machine brings in strangers."""
    peer = request.client.host if request.client else ""
    return network.is_own_machine(peer) and "x-forwarded-for" not in request.headers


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
