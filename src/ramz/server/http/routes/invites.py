"""Routes that lead people to a table: its link, its QR code and its number."""

from __future__ import annotations

import io

import regex
import segno
from fastapi import APIRouter, Request, Response

from ramz.server.http.bodies import Finding
from ramz.server.http.exchange import visitor
from ramz.server.limits import LOOKUPS, WRONG_NUMBERS
from ramz.server.ops.network import home_address, is_own_machine
from ramz.server.refusals import RefusedError
from ramz.server.replies import Found, Invite
from ramz.server.services import services
from ramz.storage.queries import tables
from ramz.tables.chance import NUMBER_LENGTH, TABLE_ID

_LINK = regex.compile(rf"/(?:t|review)/({TABLE_ID.pattern})(?![a-z0-9])")
_SPACING = regex.compile(r"[\s\p{Cf}\p{P}]")

router = APIRouter(prefix="/api", tags=["invitations"])


@router.get("/tables/{table}/invite")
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
    server, token = services(request), visitor(request)
    if link := _LINK.search(body.text.lower()):
        return {"table": (await server.hall.table(link[1])).id}
    digits = _SPACING.sub("", body.text)
    if not digits.isdecimal() or len(digits) != NUMBER_LENGTH:
        raise RefusedError("not-a-number")
    # Paid first and given back, or many guesses sent at once would all get through.
    server.limits.spend(WRONG_NUMBERS, request, token)
    table = await server.database.read(tables.numbered, int(digits))
    if table is None or not (await server.hall.table(table)).has_open_seat:
        raise RefusedError("no-number")
    server.limits.spend(WRONG_NUMBERS, request, token, uses=-1)
    return {"table": table}
