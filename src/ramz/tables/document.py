"""A table as it is stored: plain values, ready for JSON."""

from __future__ import annotations

from dataclasses import fields as fields_of
from typing import Any

from ramz.rules import Game, Json
from ramz.tables.table import Departure, Learner, Offer, Player, Table

# Documents of schema 0001 hold presence, and the server that runs the bots.
# Older players have a count of timeouts, which is now read from the moves.
RETIRED = frozenset(["servers", "left_at", "dealer", "lapses"])


def to_document(table: Table) -> Json:
    """A new field needs a default, so that older documents still open."""
    players = [vars(player).copy() for player in table.players]
    return vars(table) | {"players": players, "game": table.game and table.game.to_record()}


def from_document(document: Json, known: Table | None = None) -> Table:
    """Given another version of the table as `known`, only the moves that it lacks are played."""
    fields = _fields(document)
    fields["players"] = tuple(Player(**_fields(player)) for player in fields["players"])
    fields["learners"] = tuple(Learner(*it) for it in fields.get("learners", ()))
    fields["departures"] = tuple(Departure(*it) for it in fields.get("departures", ()))
    if offer := fields.get("offer"):
        fields["offer"] = Offer(*map(_frozen, offer))
    fields["game"] = fields["game"] and _game(fields["game"], known.game if known else None)
    return Table(**fields)


def has_newer_field(document: Json) -> bool:
    """Whether a later release wrote it. This one would lose that field at its next write."""
    parts = [(document, Table), *((it, Player) for it in document["players"])]
    for part, kind in parts:
        known = {it.name for it in fields_of(kind)}
        missing = known - part.keys()
        for name in part.keys() - known - RETIRED:
            if not any(_is_misspelled(name, it) for it in missing):
                return True
    return False


def _is_misspelled(name: str, known: str) -> bool:
    """Damage changes a few bytes, and leaves the length as it is."""
    changed = sum(a != b for a, b in zip(name, known, strict=False))
    return len(name) == len(known) and changed <= len(known) // 2


def _game(record: Json, known: Game | None) -> Game:
    made = len(known.moves) if known else 0
    if known is None or known.to_record() != record | {"moves": record["moves"][:made]}:
        return Game.from_record(record)
    for move in record["moves"][made:]:
        known = known.play(move)
    return known


def _fields(document: Json) -> dict[str, Any]:
    return {name: _frozen(value) for name, value in document.items() if name not in RETIRED}


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
