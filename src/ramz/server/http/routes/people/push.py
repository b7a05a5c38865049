"""Routes for being told of a turn: by Web Push, or by asking."""

from __future__ import annotations

import asyncio
import time
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, presented, visitor
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import Allowance, Limit
from ramz.server.people.identity.refusals import IdentityError
from ramz.server.people.push import sealing
from ramz.server.people.push.turns import MyTurns
from ramz.server.refusals import RefusedError
from ramz.server.services import Services, services
from ramz.server.tokens import hashed
from ramz.storage.queries.people import push
from ramz.storage.queries.people.identity import players
from ramz.storage.queries.people.identity.credentials import DeniedError
from ramz.text import Language

SUBSCRIBING = Limit("subscribing", Allowance(30, 10), Allowance(2000, 600))
HIDING = Limit("hiding", Allowance(60, 30), Allowance(6000, 6000))
TURNS = Limit("turns", Allowance(60, 30), Allowance(12_000, 12_000))

router = APIRouter(prefix="/api", tags=["your turn"], responses=PROBLEMS)


class PushRefusedError(RefusedError):
    reasons = {  # noqa: RUF012
        "push-off": (
            409,
            "this server sends no notifications",
            "این سرور اعلان نمی‌فرستد",
        ),
        "unknown-push-service": (
            422,
            "this server doesn't know this browser's notification service",
            "این سرور سرویس اعلان این مرورگر را نمی‌شناسد",
        ),
        "bad-push-key": (
            422,
            "the subscription's p256dh is not a P-256 public key",
            "کلید رمزنگاری این اشتراک اعلان درست نیست",
        ),
        "no-subscription": (
            404,
            "there is no such subscription",
            "چنین اشتراک اعلانی پیدا نشد",
        ),
    }


class PushSecrets(BaseModel):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushAddress(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: str = Field(max_length=2000, pattern=r"^[!-~]+$")
    keys: PushSecrets


class PushWish(PushAddress):
    language: Language


class PushRenewal(BaseModel):
    old: PushAddress
    new: PushAddress


class HiddenTable(BaseModel):
    table: str | None = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")


class PushKey(TypedDict):
    """The `applicationServerKey` to subscribe with. Null if the host has turned push off."""

    key: str | None


@router.get("/turns", openapi_extra=NEEDS_TOKEN)
async def my_turns(request: Request) -> MyTurns:
    """Your unfinished tables with other people, and which of them wait for your move."""
    server = services(request)
    return await server.turns.of(ServerRuntime(request).player(TURNS), server.now())


@router.get("/push")
async def push_key(request: Request) -> PushKey:
    """The server's public VAPID key."""
    ServerRuntime(request).spend(SUBSCRIBING, visitor(request))
    notifier = services(request).notifier
    return {"key": (await notifier.key_pair()).public if notifier.enabled else None}


@router.put("/push/subscription", status_code=204, openapi_extra=NEEDS_TOKEN)
async def subscribe(body: PushWish, request: Request) -> None:
    """Notify this device. It takes the place of the device's earlier subscription."""
    player, server = ServerRuntime(request).player(SUBSCRIBING), services(request)
    await _check(server, body)
    site = server.settings.public_url or ""
    if not site.startswith("https://"):
        site = f"https://{request.url.hostname}"
    subscription = push.Subscription(
        device=_device(request),
        player=player,
        endpoint=body.endpoint,
        p256dh=body.keys.p256dh,
        auth=body.keys.auth,
        language=body.language,
        site=site.rstrip("/")[:300],
        hidden_table=None,
        stored_at=time.time(),
    )
    try:
        await server.database.write(players.subscribe, subscription)
    except DeniedError as error:
        raise IdentityError(*error.args) from None


@router.delete("/push/subscription", status_code=204, openapi_extra=NEEDS_TOKEN)
async def unsubscribe(request: Request) -> None:
    """Stop notifying this device."""
    ServerRuntime(request).player(SUBSCRIBING)
    await services(request).database.write(push.forget_device, _device(request))


@router.post("/push/renewal", status_code=204)
async def renew(body: PushRenewal, request: Request) -> None:
    """For a service worker, which has no token: the old subscription's secret stands for one."""
    ServerRuntime(request).spend(SUBSCRIBING, None)
    server, old, new = services(request), body.old, body.new
    await _check(server, new)
    renewed = (new.endpoint, new.keys.p256dh, new.keys.auth)
    if not await server.database.write(push.renew, (old.endpoint, old.keys.auth), renewed):
        raise PushRefusedError("no-subscription")


@router.put("/push/hidden", status_code=204, openapi_extra=NEEDS_TOKEN)
async def set_hidden_table(body: HiddenTable, request: Request) -> None:
    """This device is connected to a table, but nobody is looking. Null takes that back."""
    ServerRuntime(request).player(HIDING)
    await services(request).database.write(push.set_hidden_table, _device(request), body.table)


def _device(request: Request) -> str:
    return hashed(presented(request))


async def _check(server: Services, address: PushAddress) -> None:
    if not server.notifier.enabled:
        raise PushRefusedError("push-off")
    if server.notifier.service_of(address.endpoint) is None:
        raise PushRefusedError("unknown-push-service")
    if not await asyncio.to_thread(sealing.is_public_key, address.keys.p256dh):
        raise PushRefusedError("bad-push-key")
