"""Routes for club evenings."""

from __future__ import annotations

import hashlib
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field

from ramz.api.errors import ApiError
from ramz.api.names import clean_name
from ramz.club.events import changes, views
from ramz.club.events.event import MOST_ROUNDS, Event, Plan, Spot
from ramz.club.events.shapes import (
    EventLine,
    EventPart,
    EventRound,
    EventView,
    Pairing,
    TableSize,
)
from ramz.club.events.spreadsheet import standings_csv
from ramz.rules import RuleSet
from ramz.server.http.bodies import Whole
from ramz.server.http.exchange import NEEDS_TOKEN, PROBLEMS, reply
from ramz.server.http.routes.invites import QR_CODE, Invite, invite_to, qr_code
from ramz.server.http.runtime import ServerRuntime
from ramz.server.limits import Allowance, Limit
from ramz.server.people.events.desk import Shown
from ramz.server.people.events.records import Edit
from ramz.server.people.events.refusals import EventRefusedError
from ramz.server.services import services
from ramz.storage.queries.people import events
from ramz.tables.chance import Chance
from ramz.tables.table import Clock, HelpLevel
from ramz.text import Language

router = APIRouter(prefix="/api/events", tags=["club evenings"], responses=PROBLEMS)

# An address's allowances are for a full event in one room, with each phone asking every second.
NEW_EVENTS = Limit("new events", Allowance(10, 1), Allowance(60, 6))
ENTERING = Limit("entering events", Allowance(20, 10), Allowance(1000, 300))
ORGANISING = Limit("organising", Allowance(600, 240), Allowance(1500, 600))
FOLLOWING = Limit("following events", Allowance(240, 240), Allowance(10_000, 32_000))
EVENT_FILES = Limit("event files", None, Allowance(600, 300))

_LISTED = 50
_LONGEST_NAME = 60
_MATCH = "/{event}/rounds/{round}/matches/{match}"
RoundNumber = Annotated[int, Path(alias="round")]
Key = Annotated[
    str | None,
    Field(pattern=r"^[A-Za-z0-9_-]{8,128}$", description="Random. It makes a retry safe."),
]
People = Annotated[list[Whole], Field(max_length=4)]


class NewEvent(BaseModel):
    name: str = Field(description="1 to 60 graphemes.")
    pairing: Pairing = "swiss"
    size: TableSize = Field(2, description="2 for two-game matches, or the usual table's size.")
    rounds: int | None = Field(None, strict=True, ge=1, le=MOST_ROUNDS)
    rules: RuleSet = "first-wins"
    help: HelpLevel = "facts"
    clock: Clock | None = Field(None, description="Seconds for each move.")
    box: bool = Field(False, strict=True, description="All games are played with the box.")
    key: Key = None


class EventJoining(BaseModel):
    name: str = Field(description="1 to 24 graphemes.")


class NewEntrant(EventJoining):
    key: Key = None


class EntrantChange(BaseModel):
    withdrawn: bool | None = Field(None, strict=True)
    name: str | None = None


class MatchChange(BaseModel):
    box: bool | None = Field(None, strict=True)
    absent: People | None = None


class GameResult(BaseModel):
    winners: People


async def _shown(request: Request, event: str, limit: Limit = FOLLOWING) -> Shown:
    ServerRuntime(request).spend(limit, None)
    return await services(request).events.shown(event)


async def _organised(request: Request, event: str, edit: Edit) -> Event:
    player = ServerRuntime(request).player(ORGANISING)

    def as_organiser(it: Event) -> Event:
        changes.check_organiser(it, player)
        return edit(it)

    return await services(request).events.change(event, as_organiser)


async def _view(request: Request, event: Event, status: int = 200) -> Response:
    return reply((await services(request).events.shown(event.id)).json, status)


@router.post("", status_code=201, response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def open_event(body: NewEvent, request: Request) -> Response:
    """Open an event. You organise it, and play only if you join."""
    runtime = ServerRuntime(request)
    player, chance = runtime.player(NEW_EVENTS), runtime.chance
    try:
        name = clean_name(body.name, _LONGEST_NAME)
    except ApiError:
        raise EventRefusedError("event-name") from None
    if body.key:
        chance = Chance.seeded(hashlib.sha256(f"{player} {body.key}".encode()).hexdigest())
    event = Event(chance.table_id(), name, player, Plan(**body.model_dump(exclude={"name", "key"})))
    await services(request).events.open(event)
    return await _view(request, event, 201)


@router.get("", openapi_extra=NEEDS_TOKEN)
async def list_events(request: Request) -> list[EventLine]:
    """The events that you organise or have joined, newest first."""
    player = ServerRuntime(request).player(FOLLOWING)
    rows = await services(request).database.read(events.listed, player, _LISTED)
    return [
        {"id": event, "name": name, "organiser": by == player, "ended": ended, "opened_at": at}
        for event, name, by, ended, at in rows
    ]


@router.get("/{event}", response_model=EventView, responses={204: {"description": "No change."}})
async def get_event(event: str, request: Request, known: str | None = None) -> Response:
    """The entrants, the latest round and the standings. `known` is the tag that you have."""
    shown = await _shown(request, event)
    return Response(status_code=204) if shown.tag == known else reply(shown.json)


@router.get("/{event}/me", response_model=EventPart, openapi_extra=NEEDS_TOKEN)
async def get_event_part(event: str, request: Request) -> Response:
    """Your part in the event, and where to go next."""
    player = ServerRuntime(request).player(FOLLOWING)
    shown = await services(request).events.shown(event)
    return reply(views.part(shown.event, player, shown.tag))


@router.get("/{event}/invite")
async def get_event_invite(event: str, request: Request) -> Invite:
    """The link by which people join."""
    await _shown(request, event)
    return invite_to(request, f"club/{event}")


@router.get("/{event}/invite.svg", response_class=Response, responses=QR_CODE)
async def get_event_invite_code(event: str, request: Request) -> Response:
    """That link as a QR code."""
    await _shown(request, event, EVENT_FILES)
    return qr_code(invite_to(request, f"club/{event}")["url"])


@router.get(
    "/{event}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv; charset=utf-8": {}}}},
)
async def get_standings_file(event: str, request: Request, lang: Language = "en") -> Response:
    """The standings for a spreadsheet."""
    content = standings_csv((await _shown(request, event, EVENT_FILES)).view, lang)
    headers = {"content-disposition": f'attachment; filename="ramz-{event}.csv"'}
    return Response(content, headers=headers, media_type="text/csv")


@router.post("/{event}/join", response_model=EventPart, openapi_extra=NEEDS_TOKEN)
async def join_event(event: str, body: EventJoining, request: Request) -> Response:
    """Join. A late arrival is paired from the next round."""
    player, desk = ServerRuntime(request).player(ENTERING), services(request).events
    name = clean_name(body.name)
    await desk.change(event, lambda it: changes.joined(it, player, name))
    shown = await desk.shown(event)
    return reply(views.part(shown.event, player, shown.tag))


@router.post("/{event}/entrants", response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def add_entrant(event: str, body: NewEntrant, request: Request) -> Response:
    """Add someone who has no phone."""
    name = clean_name(body.name)
    after = await _organised(request, event, lambda it: changes.guest_added(it, name, body.key))
    return await _view(request, after)


@router.put("/{event}/entrants/{entrant}", response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def change_entrant(
    event: str, entrant: int, body: EntrantChange, request: Request
) -> Response:
    """Withdraw, come back, or as the organiser, mend a name."""
    player = ServerRuntime(request).player(ORGANISING)
    name = None if body.name is None else clean_name(body.name)

    def edit(it: Event) -> Event:
        if name or it.entrant(entrant).player != player:
            changes.check_organiser(it, player)
        if body.withdrawn is not None:
            it = changes.withdrawn(it, entrant, body.withdrawn)
        return changes.renamed(it, entrant, name) if name else it

    return await _view(request, await services(request).events.change(event, edit))


@router.get("/{event}/rounds/{round}", response_model=EventRound)
async def get_round(event: str, number: RoundNumber, request: Request) -> Response:
    """Any round's matches."""
    shown = await _shown(request, event)
    if not 1 <= number <= len(shown.event.rounds):
        raise EventRefusedError("no-round")
    return reply(views.round_view(shown.event, number - 1))


@router.put("/{event}/rounds/{round}", response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def start_round(event: str, number: RoundNumber, request: Request) -> Response:
    """Pair the next round and open its tables. A round that has begun stays as it is."""
    lots = ServerRuntime(request).chance.stream("seats")
    after = await _organised(request, event, lambda it: changes.round_started(it, number - 1, lots))
    return await _view(request, after)


@router.put(_MATCH, response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def change_match(
    event: str, number: RoundNumber, match: int, body: MatchChange, request: Request
) -> Response:
    """Move a match to the box or back, or say who didn't come."""

    def edit(it: Event) -> Event:
        it.match(number - 1, match - 1)
        if body.box is not None:
            it = changes.moved_to_box(it, number - 1, match - 1, body.box)
        if body.absent is not None:
            it = changes.absence_noted(it, number - 1, match - 1, body.absent)
        return it

    after = await _organised(request, event, edit)
    await services(request).events.resign_absent(after)
    return await _view(request, after)


@router.put(_MATCH + "/games/{game}", response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def enter_result(
    event: str, number: RoundNumber, match: int, game: int, body: GameResult, request: Request
) -> Response:
    """Say who won, or with no winners, that it was a draw. This outranks the table."""
    spot, winners = Spot(number - 1, match - 1, game - 1), body.winners
    after = await _organised(request, event, lambda it: changes.result_entered(it, spot, winners))
    return await _view(request, after)


@router.delete(_MATCH + "/games/{game}", response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def take_result_back(
    event: str, number: RoundNumber, match: int, game: int, request: Request
) -> Response:
    """Take an entered result back, so that the table's counts again."""
    spot = Spot(number - 1, match - 1, game - 1)
    after = await _organised(request, event, lambda it: changes.result_entered(it, spot, None))
    return await _view(request, after)


@router.post("/{event}/end", response_model=EventView, openapi_extra=NEEDS_TOKEN)
async def end_event(event: str, request: Request) -> Response:
    """End the event. Games with no result don't count."""
    return await _view(request, await _organised(request, event, changes.ended))
