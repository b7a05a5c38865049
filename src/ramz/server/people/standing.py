"""A player's rating, results and record, and the leaderboard. All are read from stored rows."""

from collections.abc import Sequence
from typing import ClassVar, cast

from sqlalchemy import Connection
from typing_extensions import TypedDict

from ramz.api.games import BotRecord
from ramz.bots import LEVELS
from ramz.server.live.finishes import current
from ramz.server.refusals import RefusedError
from ramz.storage.queries.people import hidden_names, ratings, results, totals
from ramz.storage.queries.people.results import Result
from ramz.tables.snapshot import Outcome

MOST_CURVE_POINTS, MOST_RESULTS, MOST_LEADERS = 100, 30, 100
_BIRDS_A_LEVEL = 3


class StandingError(RefusedError):
    reasons: ClassVar = {
        "no-leaderboard": (404, "this server has no leaderboard", "این سرور جدول رده‌بندی ندارد"),
        "no-public-name": (
            422,
            "choose a name to be listed under",
            "برای آمدن در جدول رده‌بندی، یک نام انتخاب کن",
        ),
        "not-rated": (
            404,
            "you have no rated result at this table",
            "سر این میز نتیجه امتیازی نداری",
        ),
    }


class Tally(TypedDict):
    """`all_won` is how many of the `drawn` games were won by everybody."""

    won: int
    lost: int
    drawn: int
    all_won: int


class BirdRecord(BotRecord):
    """The `nth` bot of its level at a table, counted from 0."""

    nth: int


class CurvePoint(TypedDict):
    at: float
    rating: int


class PastGame(TypedDict):
    """`rivals` names the other people."""

    table: str
    offline: bool
    finished_at: float
    outcome: Outcome | None
    shared_win: bool
    players: int
    started: bool
    rivals: list[str]
    bots: list[str]
    rating_change: int | None


class Me(TypedDict):
    """`public` says whether this server has a leaderboard, open tables and a queue."""

    rating: int
    deviation: int
    provisional: bool
    rated_games: int
    curve: list[CurvePoint]
    results: list[PastGame]
    rated: Tally
    people: Tally
    levels: list[BotRecord]
    birds: list[BirdRecord]
    name: str | None
    listed: bool
    name_hidden: bool
    public: bool


class Leader(TypedDict):
    rank: int
    name: str
    rating: int
    provisional: bool
    rated_games: int
    you: bool


class Leaderboard(TypedDict):
    leaders: list[Leader]


class RatingChange(TypedDict):
    """`rating` is the rating after this game. It is null if another has since taken its place."""

    rating: int | None
    change: int


def me(connection: Connection, player: str, public: bool, now: float) -> Me:
    stored = ratings.ratings_of(connection, [player])[player]
    rating, sums = current(stored, now), totals.of(connection, player)
    curve = results.curve(connection, player, MOST_CURVE_POINTS)

    def tally(kind: str) -> Tally:
        return cast("Tally", sums.get(kind, totals.Counts())._asdict())

    return {
        "rating": round(rating.value),
        "deviation": round(rating.deviation),
        "provisional": rating.provisional,
        "rated_games": stored.games,
        "curve": [{"at": at, "rating": round(value)} for at, value in curve],
        "results": _history(connection, player),
        "rated": tally(totals.RATED),
        "people": tally(totals.PEOPLE),
        "levels": [{"level": level, **tally(totals.level(level))} for level in LEVELS],
        "birds": [
            {"level": level, "nth": nth, **tally(totals.bird(level, nth))}
            for level in LEVELS
            for nth in range(_BIRDS_A_LEVEL)
        ],
        "name": stored.name,
        "listed": stored.listed,
        "name_hidden": bool(stored.name and hidden_names.among(connection, [stored.name])),
        "public": public,
    }


def set_listing(connection: Connection, player: str, name: str | None, listed: bool) -> None:
    if listed and not (name or ratings.ratings_of(connection, [player])[player].name):
        raise StandingError("no-public-name")
    ratings.set_listing(connection, player, name, listed)


def leaderboard(connection: Connection, viewer: str | None, now: float) -> Leaderboard:
    """Settled ratings come first, so that a few lucky games don't top the list."""
    # Newcomers' ratings spread widely, and must not crowd the settled ones out.
    best = ratings.best(connection, MOST_LEADERS * 5)
    standing = {player: current(stored, now) for player, stored in best.items()}
    ordered = sorted(best, key=lambda it: (standing[it].provisional, -standing[it].value, it))
    leaders = [
        Leader(
            rank=rank,
            name=best[player].name or "",
            rating=round(standing[player].value),
            provisional=standing[player].provisional,
            rated_games=best[player].games,
            you=player == viewer,
        )
        for rank, player in enumerate(ordered[:MOST_LEADERS], 1)
    ]
    return {"leaders": leaders}


def rating_change(connection: Connection, table: str, player: str) -> RatingChange:
    for result in results.at_tables(connection, [table]).get(table, ()):
        if result.player == player and (change := _shown_change(result)) is not None:
            rating = None if result.rating is None else round(result.rating)
            return {"rating": rating, "change": change}
    raise StandingError("not-rated")


def _history(connection: Connection, player: str) -> list[PastGame]:
    latest = results.latest(connection, player, MOST_RESULTS)
    tables = results.at_tables(connection, [it.table_id for it in latest])
    return [_past_game(it, tables.get(it.table_id, ())) for it in latest]


def _past_game(result: Result, at_table: Sequence[Result]) -> PastGame:
    return {
        "table": result.table_id,
        "offline": result.offline,
        "finished_at": result.finished_at,
        "outcome": cast("Outcome | None", result.outcome),
        "shared_win": result.shared_win,
        "players": result.players,
        "started": result.seat == 0,
        "rivals": [it.name for it in at_table if it.name and it.player != result.player],
        "bots": list(result.bots),
        "rating_change": _shown_change(result),
    }


def _shown_change(result: Result) -> int | None:
    """The difference between the two ratings as they are shown, so that the sums agree."""
    if result.rating is None or result.rating_change is None:
        return None if result.rating_change is None else round(result.rating_change)
    return round(result.rating) - round(result.rating - result.rating_change)
