"""The puzzle calendar, games from a device, and accuracy."""

import time
from datetime import date, timedelta

from sqlalchemy import update

from ramz import Game
from ramz.server.http.routes.people.profile import DEVICE_GAMES
from ramz.server.people.profile import history
from ramz.server.tokens import hashed
from ramz.storage import schema
from ramz.storage.queries.people import progress
from tests.device.finished import finished_table
from tests.server.clients import (
    bearing,
    eventually,
    host,
    ok,
    refusal,
    refusal_in_both_languages,
    seated,
    together,
    use_up,
)

SARA, ALI = "s" * 40, "a" * 40


def get(http, route, token=SARA):
    return ok(http.get(f"/api/{route}", headers=bearing(token)))


def add_days(http, days, token=SARA, headers=None):
    headers = bearing(token) | (headers or {})
    return http.post("/api/me/puzzle-days", json={"days": days}, headers=headers)


def send(http, table, token=SARA, at=1000.0, to=None, headers=None, **changes):
    record = table.game.to_record() | table.lineup.to_json() | changes
    body, headers = {"record": record, "finished_at": at}, bearing(token) | (headers or {})
    return http.put(f"/api/me/games/{to or table.id}", json=body, headers=headers)


def write(http, query, *arguments):
    return http.portal.call(http.app.state.services.database.write, query, *arguments)


def test_the_calendar_gains_every_browsers_days_and_refuses_impossible_ones(http):
    empty = get(http, "me/puzzle-days")
    assert empty["days"] == []
    many = [str(date(2024, 1, 1) + timedelta(days=it)) for it in range(500)]
    for days in (many, [empty["last"], many[3], many[3]], [], many):
        assert add_days(http, days).status_code == 204
    too_late = str(date.fromisoformat(empty["last"]) + timedelta(days=2))
    for day in (too_late, "2023-12-31"):
        refused = refusal_in_both_languages(
            lambda headers, day=day: add_days(http, ["2025-08-01", day], headers=headers)
        )
        assert refused == (422, "no-such-day")
    assert refusal(add_days(http, ["2025-02-30"])) == (422, "malformed")
    assert get(http, "me/puzzle-days")["days"] == [*many, empty["last"]]
    assert get(http, "me/puzzle-days", ALI)["days"] == []


def test_a_devices_game_joins_the_history_once_and_unrated(http):
    won, lost = finished_table(1, "hard", "hard"), finished_table(2, "hard", won=False)
    replies = together(*[lambda: send(http, won)] * 4)
    assert [ok(it) for it in replies] == [{"since": 1000}] * 4
    assert ok(send(http, won, at=5)) == {"since": 1000}
    assert ok(send(http, lost, at=1e12))["since"] <= time.time()
    ok(send(http, shared := finished_table(3, "Ali"), at=2000))

    home, me = get(http, "games"), get(http, "me")
    listed = [(lost.id, "lost"), (shared.id, None), (won.id, "won")]
    assert [(it["table"], it["outcome"]) for it in home["finished"]] == listed
    assert home["record"] == [{"level": "hard", "won": 1, "lost": 1, "drawn": 0, "all_won": 0}]
    assert [(it["table"], it["outcome"]) for it in me["results"] if it["offline"]] == listed
    assert (me["rating"], me["rated_games"]) == (1500, 0)
    beaten = [(it["level"], it["nth"], it["won"]) for it in me["birds"] if it["won"]]
    assert beaten == [("hard", 0, 1), ("hard", 1, 1)]
    record = get(http, f"reviews/{won.id}/record")
    assert record == won.game.to_record() | won.lineup.to_json()
    assert get(http, f"tables/{won.id}")["view"]["seat"] == 2


def test_a_game_that_cannot_be_taken_changes_nothing(http, monkeypatch):
    table, running = finished_table(1), host(http, token=SARA)
    moves = table.game.to_record()["moves"]
    bots = [{"seat": seat, "bot": "easy"} for seat in (0, 1)]
    ok(send(http, theirs := finished_table(2), ALI))
    for changes, expected in [
        ({"moves": moves[:-1]}, (422, "unfinished-game")),
        ({"players": bots}, (422, "no-lineup")),
        ({"players": [bots[0], {"seat": 1}]}, (422, "no-lineup")),
        ({"players": [bots[0], {"seat": 1, "name": "x" * 25}]}, (422, "name-length")),
        ({"format": "other"}, (422, "not-a-record")),
        ({"to": theirs.id}, (409, "game-taken")),
        ({"to": running.table}, (409, "game-taken")),
    ]:
        refused = refusal_in_both_languages(
            lambda headers, changes=changes: send(http, table, headers=headers, **changes)
        )
        assert refused == expected
    assert "move 1" in send(http, table, moves=moves[::-1]).json()["message"].lower()
    assert refusal(send(http, table, to="short")) == (422, "malformed")
    assert (get(http, "me")["results"], running.look()["phase"]) == ([], "waiting")

    monkeypatch.setattr(history, "MOST_GAMES", 1)
    assert refusal(send(http, table, ALI)) == (409, "history-full")
    ok(send(http, theirs, ALI))
    use_up(http, DEVICE_GAMES, hashed("n" * 40))
    assert refusal(send(http, table, "n" * 40)) == (429, "too-many")


def test_the_longest_game_fits_in_a_request(http):
    table = finished_table(1)
    game = Game.start(table.game.deal)
    while not game.over:
        game = game.play({"declare": str(game.deal.hands[game.turn])})
    reply = send(http, table, moves=game.to_record()["moves"])
    assert (reply.status_code, len(game.moves)) == (200, 200)


def test_accuracy_is_stored_for_everyone_by_a_review_and_worked_out_on_request(http, monkeypatch):
    first, second = seated(http)
    first.ask()
    second.play({"resign": True})
    older, damaged = finished_table(1), finished_table(2)
    ok(send(http, older, first.token, at=1000))
    ok(send(http, damaged, first.token, at=2000))
    cut = update(schema.tables).where(schema.tables.c.id == damaged.id).values(state="{")
    write(http, lambda connection: connection.execute(cut).rowcount)
    assert get(http, "me/accuracy", first.token) == {"games": [], "waiting": 3}

    def reviewed(table):
        shown = eventually(lambda: ok(http.get(f"/api/reviews/{table}")), lambda it: it["review"])
        return [seat["accuracy"] for seat in shown["review"]["seats"]]

    def charted(person):
        found = get(http, "me/accuracy", person.token)
        return [(it["table"], it["accuracy"]) for it in found["games"]], found["waiting"]

    asked, resigned = reviewed(first.table)
    assert (charted(first), resigned, charted(second)) == (
        ([(first.table, asked)], 2),
        None,
        ([], 0),
    )
    eventually(
        lambda: ok(http.post("/api/me/accuracy", headers=bearing(first.token))),
        lambda it: not it["waiting"],
    )
    worked_out = charted(first)
    assert worked_out == ([(older.id, reviewed(older.id)[1]), (first.table, asked)], 0)
    monkeypatch.delattr(Game, "play")
    assert charted(first) == worked_out


def test_two_players_progress_is_joined_exported_and_erased(http):
    for seed, token in enumerate((SARA, ALI)):
        add_days(http, ["2025-01-01", f"2025-02-0{seed + 1}"], token)
        ok(send(http, table := finished_table(seed), token, at=seed))
        write(http, progress.save_accuracies, table.id, {hashed(token): seed / 2})
    write(http, progress.merge, hashed(ALI), hashed(SARA))
    both = write(http, progress.export, hashed(SARA))
    assert both["puzzle_days"] == ["2025-01-01", "2025-02-01", "2025-02-02"]
    assert ([it["accuracy"] for it in both["accuracy"]], both["games_from_devices"]) == (
        [0, 0.5],
        2,
    )
    write(http, progress.forget, hashed(SARA))
    for token in (SARA, ALI):
        assert not any(write(http, progress.export, hashed(token)).values())
