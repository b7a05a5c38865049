"""Routes that bring people to a table."""

from __future__ import annotations

import io

import segno
from fastapi import APIRouter, Request, Response

from ramz.server.bodies import Joining, NewTable
from ramz.server.http import NEEDS_TOKEN, bearer, reply
from ramz.server.names import clean_name
from ramz.server.network import home_address, is_own_machine
from ramz.server.replies import Invite, Seated, Snapshot
from ramz.server.services import services
from ramz.server.snapshot import snapshot
from ramz.server.table import Player, Table
from ramz.server.tokens import hashed, new_table_id, new_token

router = APIRouter(prefix="/api/tables", tags=["seating"])


@router.post("", status_code=201)
async def create_table(body: NewTable, request: Request) -> Seated:
    """Open a table. Its game starts when the last seat is filled."""
    token = body.token or new_token()
    host = Player(clean_name(body.name), hashed(token), ready=True)
    others = [Player() if kind == "human" else Player(bot=kind, ready=True) for kind in body.others]
    table = Table(new_table_id(), body.rules, (host, *others)).started_if_full()
    await services(request).hall.add(table)
    return {"table": table.id, "token": token}


@router.post("/{table}/join")
async def join_table(table: str, body: Joining, request: Request) -> Seated:
    """Take an open seat."""
    name, token = clean_name(body.name), body.token or new_token()
    await services(request).hall.change(table, lambda now: now.joined(name, hashed(token)))
    return {"table": table, "token": token}


@router.post("/{table}/rematch", response_model=Snapshot, openapi_extra=NEEDS_TOKEN)
async def rematch(table: str, request: Request) -> Response:
    """Offer or accept a rematch. The reply is the new table, where your token stays valid."""
    token, hall = bearer(request), services(request).hall
    following = await hall.add((await hall.table(table)).rematch(token))
    room = await hall.change(following.id, lambda now: now.accepted(token))
    await hall.change(table, lambda now: now.rematch_offered(token))
    return reply(snapshot(room, token))


@router.get("/{table}/invite")
async def get_invite(table: str, request: Request) -> Invite:
    """The link to send to friends. `local_only` says that only this machine can open it."""
    await services(request).hall.table(table)
    settings, url = services(request).settings, request.base_url
    if settings.public_url:
        return {"url": f"{settings.public_url.rstrip('/')}/t/{table}", "local_only": False}
    local = is_own_machine(url.hostname or "")
    if local and settings.host in ("0.0.0.0", "::") and (address := home_address()):
        url, local = url.replace(hostname=address), False
    return {"url": f"{url}t/{table}", "local_only": local}


@router.get(
    "/{table}/invite.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def get_invite_code(table: str, request: Request) -> Response:
    """The invite link as a QR code."""
    image = io.BytesIO()
    code = segno.make_qr((await get_invite(table, request))["url"][:400])
    code.save(image, kind="svg", omitsize=True, dark="#0b2a44", light="#fff", border=3)
    return Response(image.getvalue(), media_type="image/svg+xml")
