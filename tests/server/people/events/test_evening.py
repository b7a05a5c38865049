import csv
import io

import pytest

from ramz.server.http.routes.people import events as routes
from ramz.server.limits import Limits
from ramz.server.refusals import RefusedError
from ramz.server.tokens import hashed
from ramz.storage.queries.people import hidden_names
from tests.server.clients import (
    Person,
    bearing,
    coming_from,
    ok,
    refusal,
    refusal_in_both_languages,
    running,
    use_up,
)
from tests.server.people.events.evening import ORGANISER, evening, token


@pytest.fixture
def one(tmp_path):
    """A server on SQLite, for what no database decides."""
    with running(str(tmp_path / "games.sqlite3")) as http:
        yield http


def test_a_round_robin_from_the_link_to_the_podium(http, monkeypatch):
    told = []
    monkeypatch.setattr(http.app.state.services.notifier, "tell", lambda *it: told.append(it))
    event = evening(http, 3, pairing="round-robin", rules="first-wins", help="paper", clock=180)
    assert (event.look()["phase"], event.look()["planned_rounds"]) == ("gathering", 3)
    byes = []
    for number in (1, 2, 3):
        told.clear()
        started = event.start(number)
        [match], [bye] = started["matches"], started["byes"]
        byes.append(bye)
        assert event.next(bye)["kind"] == "bye"
        expected = [(hashed(token(bye)), "round", f"/club/{event.id}")]
        for order in (match["entrants"], match["entrants"][::-1]):
            first, second = map(event.seat, order)
            table = first.look()
            assert (first.table, first.view["turn"]) == (second.table, first.view["seat"])
            assert (table["event"], table["rated"]) == (event.id, False)
            assert [event.next(it)["starts"] for it in order] == [True, False]
            assert refusal(first.send("POST", "/hint", json={})) == (403, "no-hints")
            expected += [(hashed(token(it)), "round", f"/t/{first.table}") for it in order]
            assert refusal(event.send("PUT", f"/rounds/{number + 1}")) == (409, "round-open")
            event.lose(max(order))
        assert sorted(told) == sorted(expected)
        assert event.look()["phase"] == "between"
    assert sorted(byes) == [1, 2, 3]
    assert refusal(event.send("PUT", "/rounds/4")) == (409, "all-met")
    assert event.look()["podium"] == []
    ended = event.send("POST", "/end")
    podium = [(it["rank"], it["entrant"], it["points"]) for it in ok(ended)["podium"]]
    assert podium == [(1, 1, 4), (2, 2, 2)]
    assert [it for it in (ORGANISER, token(1)) if hashed(it) in ended.text] == []
    assert event.next(1)["kind"] == "ended"
    [line] = ok(http.get("/api/events", headers=bearing(token(1))))
    assert (line["id"], line["organiser"], line["ended"]) == (event.id, False, True)


def test_everything_sent_twice_is_done_once(one):
    event = evening(one, key="a-random-key")
    assert evening(one, key="a-random-key").id == event.id != evening(one, key="another-key").id
    assert [event.join(it, "علی")["entrant"] for it in (1, 1)] == [1, 1]
    event.join(2, "علي")
    for key in ("first-guest", "first-guest", "second-guest"):
        ok(event.send("POST", "/entrants", name="Sara", key=key))
    listed = [(it["name"], it["phone"]) for it in event.look()["entrants"]]
    assert listed == [("علی", True), ("علي (2)", True), ("Sara", False), ("Sara (2)", False)]
    assert event.start(1) == event.start(1)
    assert ok(event.send("POST", "/end")) == ok(event.send("POST", "/end"))


def test_an_entered_result_outranks_the_table_in_any_round_until_it_is_taken_back(one):
    event = evening(one, 2, clock=60)
    event.start(1)
    event.lose(2)
    second = event.seat(2)
    event.enter(1, 1, 2)
    assert event.points() == {1: 1.5, 2: 0.5}
    assert second.look()["clock"] is None
    second.play({"resign": True})
    event.start(2)
    event.enter(1, 1, 1, 2)
    assert event.points() == {1: 0.5, 2: 1.5}
    games = ok(event.send("GET", "/rounds/1", by=None))["matches"][0]["games"]
    assert [(it["winners"], it["source"]) for it in games] == [
        ([2], "organiser"),
        ([], "organiser"),
    ]
    for game in (1, 2):
        ok(event.send("DELETE", f"/rounds/1/matches/1/games/{game}"))
    assert event.points() == {1: 2, 2: 0}


def test_a_no_show_loses_and_is_withdrawn_until_they_turn_up(one):
    event = evening(one, 2)
    event.start(1)
    before = event.next(2)
    ok(event.send("PUT", "/rounds/1/matches/1", absent=[2]))
    assert event.points() == {1: 2, 2: 0}
    assert [event.next(it)["kind"] for it in (1, 2)] == ["wait", "withdrawn"]
    ok(event.send("PUT", "/rounds/1/matches/1", absent=[1, 2]))
    assert event.points() == {1: 0, 2: 0}
    ok(event.send("PUT", "/rounds/1/matches/1", absent=[]))
    assert event.next(2) == before
    event.lose(1)
    ok(event.send("PUT", "/rounds/1/matches/1", absent=[2]))
    assert event.points() == {1: 1, 2: 1}


def test_a_table_of_four_plays_on_without_a_no_show(one):
    event = evening(one, 4, size=4)
    [match] = event.start(1)["matches"]
    absent, second, third, _ = match["entrants"]
    for _ in range(2):
        ok(event.send("PUT", "/rounds/1/matches/1", absent=[absent]))
    view = event.seat(second).view
    assert (view["turn"], len(view["moves"])) == (view["seat"], 1)
    event.enter(1, 1, 1, second, third)
    assert {it for it, points in event.points().items() if points} == {second, third}


def test_late_arrivals_and_withdrawals_count_from_the_next_round(one):
    event = evening(one, 3, box=True)
    [bye] = event.start(1)["byes"]
    assert event.points()[bye] == 0
    assert event.join(4)["next"]["kind"] == "wait"
    ok(event.send("PUT", f"/entrants/{bye}", token(bye), withdrawn=True))
    for number in (1, 2):
        event.enter(number, 1, 1)
        event.enter(number, 1, 2)
        if number == 1:
            assert event.points()[bye] == 2
            [match] = event.start(2)["matches"]
    assert 4 in match["entrants"]
    assert event.next(bye)["kind"] == "withdrawn"
    ok(event.send("PUT", f"/entrants/{bye}", withdrawn=False))
    assert (len(event.start(3)["matches"]), event.next(bye)["kind"]) == (2, "box")


def test_one_match_moves_to_the_box_and_back(one):
    event = evening(one, 3, pairing="round-robin")
    ok(event.send("POST", "/entrants", name="Nima"))
    boxed, phones = sorted(event.start(1)["matches"], key=lambda it: 4 not in it["entrants"])
    assert [it["state"] for it in boxed["games"]] == ["box", "waiting"]
    route, player = f"/rounds/1/matches/{phones['number']}", phones["entrants"][0]
    needs_box = event.send("PUT", f"/rounds/1/matches/{boxed['number']}", box=False)
    assert refusal(needs_box) == (409, "needs-box")
    ok(event.send("PUT", route, box=True))
    Person(one, phones["games"][0]["table"], token(player)).play({"resign": True})
    event.enter(1, phones["number"], 1, player)
    assert (event.next(player)["kind"], event.next(player)["game"]) == ("box", 2)
    ok(event.send("PUT", route, box=False))
    assert event.seat(player).look()["phase"] == "playing"
    games = ok(event.send("POST", "/end"))["round"]["matches"][phones["number"] - 1]["games"]
    assert [it["state"] for it in games] == ["done", "unplayed"]
    assert event.points()[player] == 1


def test_polling_costs_no_body_until_something_changes_and_hidden_names_stay_hidden(one):
    event = evening(one)
    for number, name in enumerate(["Rude", "rude", "سارا"], 1):
        tag = event.join(number, name)["tag"]
    assert event.send("GET", f"?known={tag}").status_code == 204
    one.portal.call(one.app.state.services.database.write, hidden_names.hide, "RUDE")
    entrants = ok(event.send("GET", f"?known={tag}"))["entrants"]
    assert [it["name"] for it in entrants] == [None, None, "سارا"]
    file = event.send("GET", "/standings.csv?lang=fa", by=None)
    assert file.headers["content-disposition"].startswith("attachment")
    rows = list(csv.reader(io.StringIO(file.content.decode("utf-8-sig"))))
    assert [row[1].strip("\u200b") for row in rows] == ["نام", "بازیکن 1", "بازیکن 2", "سارا"]
    [match] = event.start(1)["matches"]
    assert "rude" not in event.seat(match["entrants"][0]).send("GET").text.lower()


def test_the_link_and_its_code_use_the_public_address(tmp_path):
    with running(str(tmp_path / "games.sqlite3"), public_url="https://ramz.example") as http:
        event = evening(http)
        invite = ok(event.send("GET", "/invite", by=None))
        assert invite == {"url": f"https://ramz.example/club/{event.id}", "local_only": False}
        assert b"<svg" in event.send("GET", "/invite.svg", by=None).content


def test_each_refusal_names_its_cause_and_changes_nothing(one):
    event, alone = evening(one, 2), evening(one, 1)
    event.start(1)
    before, game = event.look(), "/rounds/1/matches/1/games/1"

    def refused(at, method, route, by=ORGANISER, **body):
        return refusal_in_both_languages(lambda it: at.send(method, route, by, it, **body))

    for method, route, body in [
        ("PUT", "/rounds/2", {}),
        ("POST", "/end", {}),
        ("POST", "/entrants", {"name": "Ali"}),
        ("PUT", "/entrants/2", {"withdrawn": True}),
        ("PUT", "/entrants/1", {"name": "Ali"}),
        ("PUT", "/rounds/1/matches/1", {"absent": [2]}),
        ("PUT", game, {"winners": [1]}),
        ("DELETE", game, {}),
    ]:
        assert refused(event, method, route, token(1), **body) == (403, "not-organiser")
    assert refused(event, "PUT", "/rounds/3") == (404, "no-round")
    assert refused(event, "GET", "/rounds/0") == (404, "no-round")
    assert refused(event, "PUT", "/rounds/1/matches/0", box=True) == (404, "no-match")
    assert refused(event, "PUT", game + "0", winners=[1]) == (404, "no-game")
    assert refused(event, "PUT", "/entrants/0", withdrawn=True) == (404, "no-entrant")
    assert refused(event, "PUT", game, winners=[3]) == (422, "not-in-match")
    assert refused(event, "POST", "/join", name=" ") == (422, "name-length")
    assert event.look() == before
    assert refused(alone, "PUT", "/rounds/1") == (409, "too-few")
    ok(alone.send("POST", "/end"))
    assert refused(alone, "POST", "/join", name="Ali") == (409, "event-ended")
    assert refusal(one.get("/api/events/%00")) == (404, "no-event")
    too_long = one.post("/api/events", json={"name": "x" * 61}, headers=bearing(ORGANISER))
    assert refusal(too_long) == (422, "event-name")


def test_the_limits_let_two_hundred_at_one_address_join_and_poll_each_second():
    now, room = 0, coming_from("203.0.113.7")
    limits = Limits(True, lambda: now)
    for number in [*range(200)] * 2:
        limits.spend(routes.ENTERING, room, token(number))
    for now in range(90):  # noqa: B007
        for number in range(200):
            limits.spend(routes.FOLLOWING, room, token(number))
            limits.spend(routes.FOLLOWING, room, None)
    with pytest.raises(RefusedError):
        limits.spend(routes.FOLLOWING, room, token(0), uses=240)


def test_each_route_has_a_limit(one):
    event = evening(one)
    one.app.state.services.limits = Limits(True, lambda: 0)
    for limit in vars(routes).values():
        if isinstance(limit, routes.Limit):
            use_up(one, limit)
    body = {"name": "Ali", "winners": []}
    for route in routes.router.routes:
        path = route.path.format(event=event.id, entrant=1, round=1, match=1, game=1)
        [method] = route.methods
        sent = one.request(method, path, headers=bearing(ORGANISER), json=body)
        assert refusal(sent) == (429, "too-many"), path
