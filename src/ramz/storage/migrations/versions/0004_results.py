"""Results of finished games, and ratings."""

import json
from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_SOME_TABLES = sa.text(
    "SELECT id, state FROM tables WHERE phase = 'over' AND id > :after ORDER BY id LIMIT 500"
)
_THEIR_SEATS = sa.text(
    "SELECT table_id, token, against, outcome, since FROM seats "
    "WHERE table_id IN :ids AND outcome IS NOT NULL"
).bindparams(sa.bindparam("ids", expanding=True))
_COUNTS = ("won", "lost", "drawn", "all_won")
_ADD_UP = sa.text(
    "INSERT INTO totals VALUES (:player, :kind, :won, :lost, :drawn, :all_won) "
    "ON CONFLICT (player, kind) DO UPDATE SET "
    + ", ".join(f"{it} = totals.{it} + excluded.{it}" for it in _COUNTS)
)


def upgrade() -> None:
    op.add_column("tables", sa.Column("mover", sa.Integer))
    _index_where("ix_seats_running", "seats", ["token", "since"], "outcome IS NULL")
    _index_where("ix_seats_finished", "seats", ["token", "since"], "outcome IS NOT NULL")
    results = op.create_table(
        "results",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("name", sa.Text),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("winners", sa.Text, nullable=False),
        sa.Column("bots", sa.Text, nullable=False),
        sa.Column("against", sa.Text),
        sa.Column("offline", sa.Boolean, nullable=False),
        sa.Column("rating", sa.Double),
        sa.Column("rating_change", sa.Double),
    )
    op.create_table(
        "totals",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
    )
    op.create_table(
        "ratings",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("rating", sa.Double),
        sa.Column("deviation", sa.Double),
        sa.Column("played_at", sa.Double),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("starts", sa.Integer, nullable=False),
        sa.Column("started_last", sa.Boolean),
        sa.Column("name", sa.Text),
        sa.Column("likeness", sa.Text),
        sa.Column("listed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "hidden_names",
        sa.Column("likeness", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    _fill(results)
    op.create_index("ix_results_history", "results", ["player", "finished_at"])
    _index_where("ix_results_curve", "results", ["player", "finished_at"], "rating IS NOT NULL")
    _index_where("ix_ratings_ranked", "ratings", ["rating"], "listed AND games > 0")


def _index_where(name: str, table: str, columns: list[str], condition: str) -> None:
    where = sa.text(condition)
    op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)


def _fill(results: sa.Table) -> None:
    connection, after = op.get_bind(), ""
    while states := {it.id: it.state for it in connection.execute(_SOME_TABLES, {"after": after})}:
        seats = connection.execute(_THEIR_SEATS, {"ids": list(states)}).all()
        if rows := [_result(seat, states[seat.table_id]) for seat in seats]:
            connection.execute(sa.insert(results), rows)
        if sums := _sums(rows):
            connection.execute(_ADD_UP, sums)
        *_, after = states


def _result(seat: Any, state: str) -> dict[str, Any]:
    # All that is known of a damaged table. With 0 players, it is counted and not listed.
    known = {
        "table_id": seat.table_id,
        "player": seat.token,
        "finished_at": seat.since,
        "outcome": seat.outcome,
        "against": seat.against,
        "offline": False,
        "name": None,
        "seat": 0,
        "players": 0,
        "winners": "",
        "bots": "",
    }
    try:
        return known | _details(json.loads(state), seat.token, seat.outcome)
    except Exception:
        return known


def _details(table: Any, token: str, outcome: str) -> dict[str, Any]:
    from ramz.rules import Game

    players = table["players"]
    held = [at for at, player in enumerate(players) if player["token"] == token]
    seat, name = table["order"].index(held[0]), players[held[0]]["name"]
    bots = " ".join(player["bot"] for player in players if player["bot"])
    if (len(players), len(held)) == (2, 1) and outcome != "drawn":
        winners: tuple[int, ...] = (seat if outcome == "won" else 1 - seat,)
    else:
        winners = tuple(Game.from_record(table["game"]).winners)
    # No database takes half a surrogate pair, and PostgreSQL takes no NUL.
    if b"\0" in ((name or "") + bots).encode():
        raise ValueError("not text")
    return {
        "outcome": outcome if len(held) == 1 else None,
        "name": name or None,
        "seat": seat,
        "players": len(players),
        "winners": " ".join(map(str, winners)),
        "bots": bots,
    }


def _sums(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    sums: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        bots, kinds = row["bots"].split(), ["people"]
        if row["against"]:
            birds = [f"bird {it} {bots[:at].count(it)}" for at, it in enumerate(bots)]
            kinds = [f"level {row['against']}", *birds]
        for kind in kinds if row["outcome"] else ():
            counts = sums[row["player"], kind]
            counts[row["outcome"]] += 1
            counts["all_won"] += row["outcome"] == "drawn" and bool(row["winners"])
    return [
        {"player": player, "kind": kind, **{name: counts[name] for name in _COUNTS}}
        for (player, kind), counts in sums.items()
    ]
