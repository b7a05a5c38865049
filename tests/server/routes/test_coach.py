import json
from datetime import timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from ramz import Declare, coach
from ramz.coach import puzzles
from ramz.server.limits import REVIEWING, SOLVING, Limits
from tests.coach.positions import heard
from tests.server.clients import (
    bearing,
    eventually,
    host,
    ok,
    refusal,
    refusal_in_both_languages,
    running,
    seated,
    together,
    use_up,
    watcher,
)

THEIRS = "1w 2b 5g 8b 8w"
GAME = heard("0b 0w 1b 2w 7w", THEIRS, asked="where-8 sum-right where-2 range").play(
    Declare(THEIRS)
)
RECORD = GAME.to_record()


def hint(person, headers=None, **wish):
    return person.send("POST", "/hint", headers, json=wish)


def reviewed(http, review, **arguments):
    """Every reply until the review is whole."""
    replies = [ok(http.get(f"/api/reviews/{review}", **arguments))]
    while not replies[-1]["review"]:
        assert len(replies) < replies[-1]["total"]
        replies.append(ok(http.get(f"/api/reviews/{review}", **arguments)))
    return replies


def store(http, content, headers=None):
    return http.post("/api/reviews", content=content, headers=headers)


def test_hints_against_bots_read_the_sheet_and_the_tables_help(http):
    [me] = seated(http, 1, bots=1, help="paper")
    view = me.wait_for_turn()
    first = ok(hint(me))
    assert (first["kind"], first["marks"][0]["at"]) == ("fact", None)
    own = [tile for tile in view["hand"].split() if tile != "5g"]
    assert [tile for tile in first["marks"][0]["tiles"] if tile != "5g"] == own
    slot = {"numbers": [], "colors": [], "tile": own[0]}
    slip = ok(hint(me, sheet={"rows": {"target": [slot]}, "crossed": []}))
    assert (slip["kind"], *slip["marks"]) == ("slip", {"row": "target", "at": 0, "tiles": own[:1]})
    me.play({"ask": ok(hint(me, kind="card"))["question"]})
    if not me.wait_for_turn()["over"]:
        me.play({"resign": True})
    assert refusal(hint(me)) == (409, "nothing-to-hint")
    [helped] = seated(http, 1, bots=1, help="full")
    assert ok(hint(helped))["kind"] == "nothing"


def test_hints_are_refused_at_a_table_with_other_people(http):
    first, _ = seated(http, 2, bots=1)
    for person in (first, host(http, "human", sharing=["Ali"]), host(http, "human")):
        for kind in ("fact", "card"):
            assert refusal(hint(person, kind=kind)) == (403, "no-hints")
    assert refusal_in_both_languages(lambda headers: hint(first, headers))[1] == "no-hints"
    [alone] = seated(http, 1, bots=1)
    assert refusal(hint(watcher(alone))) == (401, "no-token")
    assert refusal(hint(watcher(alone), bearing(first.token))) == (403, "not-seated")


def test_a_tables_review_waits_for_its_end_and_is_open_to_all(http):
    first, second = seated(http)
    first.ask()
    for route in ("", "/record", "/file", "/file?seat=0"):
        assert refusal(http.get(f"/api/reviews/{first.table}{route}")) == (409, "not-over")
    retry = {"number": 0, "move": {"declare": THEIRS}}
    assert refusal(http.post(f"/api/reviews/{first.table}/retry", json=retry)) == (409, "not-over")
    second.play({"resign": True})
    shown = reviewed(http, first.table)[-1]
    assert {player["name"] for player in shown["players"]} == {"Sara", "Ali"}
    assert (shown["you"], len(shown["frames"])) == (None, 3)
    assert reviewed(http, first.table, headers=bearing(second.token))[-1]["you"] == 1
    record = ok(first.send("GET", "/record")) | {"players": shown["players"]}
    assert ok(http.get(f"/api/reviews/{first.table}/record")) == record
    file = http.get(f"/api/reviews/{first.table}/file?seat=1")
    assert file.headers["content-disposition"] == f'attachment; filename="ramz-{first.table}.json"'
    assert ok(file) == record | {"you": 1}
    assert ok(http.get(f"/api/reviews/{first.table}/file?seat=2")) == record


def test_a_records_review_is_kept_across_a_restart(database, monkeypatch):
    with running(database) as http:
        key = ok(store(http, json.dumps(RECORD, indent=2).encode("utf-16")), 201)["review"]
        shown = reviewed(http, key)[-1]
        assert shown["review"] == coach.review(GAME)
        assert ok(store(http, json.dumps(RECORD)), 201)["review"] == key
    with running(database) as http:
        monkeypatch.setattr("ramz.storage.queries.reviews.save", None)
        assert reviewed(http, key) == [shown]
        assert ok(http.get(f"/api/reviews/{key}/record")) == RECORD


def test_a_crowd_of_readers_costs_each_step_once_and_then_no_solver(http, monkeypatch):
    key, slices = ok(store(http, json.dumps(RECORD)), 201)["review"], []
    named = ok(store(http, json.dumps(RECORD | {"you": 1})), 201)["review"]

    async def one_step(workers, threads, work, text, steps, *, audience):
        slices.append(
            (len(steps), workers is http.app.state.services.reviewers and audience() >= 1)
        )
        return await threads.run(work, text, steps, 0)

    monkeypatch.setattr("ramz.server.http.runtime.worked_out", one_step)
    readers = [partial(reviewed, http, it) for it in [key, named] * 5]
    for _ in range(2):
        last = [replies[-1] for replies in together(*readers)]
        assert [shown["you"] for shown in last] == [None, 1] * 5
        assert slices == [(step, True) for step in range(last[0]["total"])]


def test_a_hint_is_given_while_the_reviews_queue_is_full(http):
    key = ok(store(http, json.dumps(RECORD)), 201)["review"]
    server = http.app.state.services
    server.reviewers.jobs += 1000
    # A busy thread, so that neither job can take it in the place of a worker.
    server.threads.jobs += 1
    assert refusal(http.get(f"/api/reviews/{key}")) == (429, "busy")
    assert ok(http.post("/api/puzzles/easy/7/hint", json={}))["kind"] == "fact"


def test_reviews_and_hints_spend_their_own_allowances(http):
    key = ok(store(http, json.dumps(RECORD)), 201)["review"]
    http.app.state.services.limits = Limits(True, clock=lambda: 0)
    use_up(http, SOLVING, leave=1)
    reviewed(http, key)
    ok(http.post("/api/puzzles/easy/7/hint", json={}))
    assert refusal(http.post("/api/puzzles/easy/7/hint", json={})) == (429, "too-many")
    http.app.state.services.limits = Limits(True, clock=lambda: 0)
    use_up(http, REVIEWING)
    assert refusal(store(http, json.dumps(RECORD))) == (429, "too-many")
    assert ok(http.get(f"/api/reviews/{key}"))["review"]


def test_a_turn_can_be_retried(http):
    key = ok(store(http, json.dumps(RECORD)), 201)["review"]

    def retry(number, move):
        return http.post(f"/api/reviews/{key}/retry", json={"number": number, "move": move})

    assert ok(retry(6, {"declare": THEIRS}))["verdict"] == "best"
    assert ok(retry(6, {"declare": "1w 2b 6b 8b 8w"}))["verdict"] == "blunder"
    assert refusal(retry(6, {"ask": "where-8"})) == (409, "not-face-up")
    assert refusal(retry(9, {"pass": True})) == (422, "no-move")


def test_a_bad_record_is_refused_with_its_cause(http):
    for content, code in [
        (json.dumps(RECORD)[:-9], "not-json"),
        ("{}", "not-a-record"),
        (json.dumps(RECORD | {"version": 2}), "newer-record"),
        (json.dumps(RECORD | {"moves": RECORD["moves"][1:]}), "not-your-turn"),
    ]:
        assert refusal_in_both_languages(partial(store, http, content)) == (422, code)
    assert refusal(store(http, " " * 70_000)) == (413, "too-large")
    assert refusal(http.get(f"/api/reviews/{'0' * 24}")) == (404, "no-review")


def test_a_puzzle_keeps_its_solution_and_explains_a_wrong_guess(http):
    for level in puzzles.LEVELS:
        route, solution = f"/api/puzzles/{level}/7", puzzles.puzzle("7", level).solution
        shown = http.get(route)
        assert str(solution) not in shown.text
        assert ok(http.post(f"{route}/guess", json={"code": str(solution)}))["correct"]
        own = ok(http.post(f"{route}/guess", json={"code": ok(shown)["view"]["hand"]}))
        assert own == {"correct": False, "clues": []}
        assert ok(http.post(f"{route}/hint", json={}))["kind"] == "fact"
    assert refusal(http.post(f"{route}/guess", json={"code": "0b 1b 2b 3b"})) == (
        422,
        "code-length",
    )


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_the_daily_puzzle_follows_the_setting_and_later_days_are_closed(database, zone):
    with running(database, puzzle_timezone=zone) as http:
        before = puzzles.today(ZoneInfo(zone))
        shown = ok(http.get("/api/puzzles/easy/today"))
        assert shown["seed"] in (before.isoformat(), puzzles.today(ZoneInfo(zone)).isoformat())
        assert shown["view"] == puzzles.puzzle(shown["seed"]).view().to_json()
        for day in (before + timedelta(2), "2026-02-30"):
            assert refusal(http.get(f"/api/puzzles/easy/{day}")) == (404, "no-puzzle")


@pytest.mark.parametrize("address", ["easy/abc", "easy/۱۲", f"easy/{'1' * 13}", "wild/7"])
def test_a_bad_puzzle_address_gets_plain_words(http, address):
    route = f"/api/puzzles/{address}"
    for send in (
        lambda headers: http.get(route, headers=headers),
        lambda headers: http.post(f"{route}/hint", json={}, headers=headers),
        lambda headers: http.post(f"{route}/guess", json={"code": THEIRS}, headers=headers),
    ):
        assert refusal_in_both_languages(send) == (422, "malformed")
        assert send({}).json()["message"].startswith("there is no such puzzle: its ")


def test_a_puzzles_hint_takes_the_wrong_tries_and_no_right_one(http):
    route, puzzle = "/api/puzzles/easy/7/hint", puzzles.puzzle("7", "easy")
    plain = ok(http.post(route, json={}))
    assert ok(http.post(route, json={"tried": [str(puzzle.knowledge.hand)]})) == plain
    for code, error in [("0b 1b", "code-length"), (str(puzzle.solution), "not-wrong")]:
        assert refusal(http.post(route, json={"tried": [code]})) == (422, error)


def test_jobs_give_the_same_in_a_thread_and_once_a_process_is_up(http):
    def replies():
        sent = [
            http.post("/api/companion/parse", content="me 1w 2w 3b 4w 9b\nsum-al 3"),
            http.post("/api/companion/parse", content="me 1w 2w 3b 4w 9b\nsum-all 30"),
            http.post("/api/puzzles/easy/7/guess", json={"code": "0b 0b 1b 2b 3b"}),
            http.post("/api/puzzles/easy/7/hint", json={}),
        ]
        return [(reply.status_code, reply.json()) for reply in sent]

    coaches = http.app.state.services.coaches
    assert not coaches.warm
    first = replies()
    assert [status for status, _ in first] == [422, 200, 422, 200]
    eventually(lambda: coaches.warm, bool)
    assert replies() == first
