"""What a guest reads of a server's replies. Other keys are ignored."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field, PlainValidator, model_validator

from ramz.rules import View
from ramz.tables.chance import TABLE_ID
from ramz.tables.table import Phase

TableId = Annotated[str, Field(pattern=f"^{TABLE_ID.pattern}$")]


class Refusal(BaseModel):
    error: str
    message: str


class Player(BaseModel):
    name: str | None
    bot: str | None
    seat: int | None
    ready: bool
    # None from a server that knows no guest bots.
    guest_bot: bool | None = None
    halted: str | None = None


class Rematch(BaseModel):
    table: TableId
    state: str


class Snapshot(BaseModel):
    table: TableId
    phase: Phase
    players: list[Player]
    you: int | None
    view: Annotated[View, PlainValidator(View.from_json)] | None
    timed_out: list[int]
    rematch: Rematch | None = None
    previous: TableId | None = None
    departure: str | None = None

    @model_validator(mode="after")
    def _check_place(self) -> Snapshot:
        if self.you is not None and not 0 <= self.you < len(self.players):
            raise ValueError("there is no such place")
        return self

    def name(self, seat: int) -> str:
        names = (it.name or (it.bot or "").title() for it in self.players if it.seat == seat)
        return next(names, "") or f"Seat {seat}"
