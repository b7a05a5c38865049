from dataclasses import replace
from functools import partial

import pytest

from tests.server.clients import (
    Person,
    host,
    join,
    knock,
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    rematch,
    seated,
    together,
    watcher,
)

OWN_TOKEN = "a-token-of-my-own-0123456789abcdef"


def test_the_game_starts_when_the_last_seat_is_filled(http):
    sara = host(http, "human", "hard", "human", rules="equal-turns")
    ali = join(sara)
    waiting = ali.look()
    assert (waiting["phase"], waiting["view"], waiting["you"]) == ("waiting", None, 1)
    assert [(p["name"], p["bot"], p["open"], p["seat"]) for p in waiting["players"]] == [
        ("Sara", None, False, None),
        ("Ali", None, False, None),
        (None, "hard", False, None),
        (None, None, True, None),
    ]
    assert refusal(sara.move(0, {"resign": True})) == (409, "not-started")
    assert refusal(sara.send("GET", "/record")) == (409, "not-over")

    started = join(sara, "Nima").look()
    assert (started["phase"], started["code_length"]) == ("playing", 4)
    assert sorted(player["seat"] for player in started["players"]) == [0, 1, 2, 3]
    assert started["view"]["seat"] == started["players"][3]["seat"]
    assert started["view"]["rules"] == "equal-turns"
    assert refusal(knock(sara, "Late")) == (409, "table-full")


def test_a_game_against_bots_starts_at_once_under_first_wins(http):
    assert host(http, "hard").view["rules"] == "first-wins"


def test_seats_and_deals_are_drawn(http):
    views = [join(host(http)).view for _ in range(30)]
    assert {view["seat"] for view in views} == {0, 1}
    assert len({(view["hand"], *view["face_up"]) for view in views}) == len(views)


def test_a_malformed_table_names_its_fault(http):
    for fault, field in [
        ({"others": []}, "others"),
        ({"others": ["human"] * 4}, "others"),
        ({"others": ["wizard"]}, "others.0"),
        ({"others": "human"}, "others"),
        ({"rules": "mine"}, "rules"),
        ({"name": 7}, "name"),
        ({"name": None}, "name"),
        ({"token": "short"}, "token"),
        ({"token": OWN_TOKEN + "\n"}, "token"),
    ]:
        body = {"name": "Sara", "others": ["human"]} | fault
        response = http.post("/api/tables", json=body)
        assert refusal(response) == (422, "malformed"), fault
        assert response.json()["message"].startswith(f"{field}: ")


def test_joining_again_with_ones_own_token_takes_one_seat(http):
    sara = host(http, "human", "human")
    ali = join(sara, token=OWN_TOKEN)
    before = ali.look()
    assert join(sara, "Other", token=OWN_TOKEN).token == ali.token == OWN_TOKEN
    assert ali.look() == before
    join(sara, "Nima")
    assert join(sara, token=OWN_TOKEN).look()["you"] == 1


def test_racing_joins_fill_each_seat_once(http):
    sara = host(http, "human", "human")
    replies = together(*(partial(knock, sara, f"Guest {at}") for at in range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] * 2 + [409] * 6
    for at, reply in enumerate(replies):
        if reply.is_success:
            table = Person(http, **reply.json()).look()
            assert table["players"][table["you"]]["name"] == f"Guest {at}"


def test_racing_retries_of_one_join_take_one_seat(http):
    sara = host(http, "human", "human")
    replies = together(*[partial(knock, sara, token=OWN_TOKEN)] * 4)
    assert [reply.status_code for reply in replies] == [200] * 4
    assert [player["open"] for player in sara.look()["players"]] == [False, False, True]


def test_a_seats_routes_need_its_token(http):
    first, _ = seated(http)
    before = first.look()
    requests = [
        ("GET", "", None),
        ("POST", "/moves", {"number": 0, "move": question(before["view"])}),
        ("GET", "/notes", None),
        ("PUT", "/notes", {"revision": 1, "sheet": {"rows": {}, "crossed": []}}),
        ("POST", "/rematch", None),
    ]
    nobody, stranger = watcher(first), replace(first, token=host(http).token)
    for method, route, body in requests:
        for person, expected in ((nobody, (401, "no-token")), (stranger, (403, "not-seated"))):
            send = partial(person.send, method, route, json=body)
            assert refusal_in_both_languages(send) == expected
    for header in ("Bearer", "Bearer ", f"Basic {first.token}", first.token):
        response = nobody.send("GET", headers={"authorization": header})
        assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")
    assert nobody.send("GET", params={"token": first.token}).status_code == 401
    assert ok(stranger.send("GET", "/snapshot")) == nobody.look()
    assert ok(first.send("GET", "/snapshot")) == first.look() == before


def test_an_unknown_table_is_not_found(http):
    for table in ("abcdefghjkmnpq", "x", "%00", "میز", "' OR 1=1 --"):
        lost = Person(http, table, OWN_TOKEN)
        for route in ("", "/snapshot", "/record", "/notes", "/invite", "/invite.svg"):
            assert refusal(lost.send("GET", route)) == (404, "no-table")
        assert refusal(knock(lost)) == (404, "no-table")
        assert refusal(lost.move(0, {"resign": True})) == (404, "no-table")


@pytest.mark.parametrize("count", [2, 3, 4])
def test_in_a_rematch_the_next_player_starts_once_all_accept(http, count):
    people = seated(http, count, rules="equal-turns")
    assert refusal(people[0].send("POST", "/rematch")) == (409, "not-over")
    for person in people:
        if not person.view["over"]:
            person.play({"resign": True})
    record = ok(people[0].send("GET", "/record"))

    offered = rematch(people[-1])
    assert offered.table != people[0].table
    assert people[0].look()["rematch_by"] == people[-1].look()["you"]
    assert rematch(people[-1]).look() == offered.look()
    assert offered.view is None
    assert refusal(knock(offered, "Stranger")) == (409, "table-full")

    again = [rematch(person) for person in people]
    assert {person.table for person in again} == {offered.table}
    assert [person.view["seat"] for person in again] == [count - 1, *range(count - 1)]
    assert (offered.view["rules"], offered.view["moves"]) == ("equal-turns", [])
    assert ok(people[0].send("GET", "/record")) == record


def test_two_offers_at_once_reach_one_table(http):
    people = seated(http)
    people[0].play({"resign": True})
    one, other = together(*(partial(rematch, person) for person in people))
    assert one.table == other.table
    assert (one.view["seat"], other.view["seat"]) == (1, 0)


def test_sockets_hear_of_an_offer_its_refusal_and_the_next_one(http):
    first, second = seated(http)
    first.play({"resign": True})

    def state(wanted):
        return lambda table: table["rematch"] and table["rematch"]["state"] == wanted

    with watcher(first).listening() as line:
        room = rematch(first)
        line.until(state("offered"))
        assert replace(second, table=room.table).send("POST", "/decline").status_code == 204
        assert line.until(state("declined"))[-1]["rematch_by"] is None
        one, other = together(partial(rematch, first), partial(rematch, second))
        assert line.until(state("started"))[-1]["rematch"]["table"] == one.table == other.table
    assert refusal_in_both_languages(partial(one.send, "POST", "/decline")) == (409, "started")


def test_a_removed_guest_and_a_watcher_each_hear_their_own_news(http):
    sara = host(http, "human", "human")
    ali = join(sara)
    with ali.listening() as his, watcher(sara).listening() as theirs:
        his.snapshot(), theirs.snapshot()
        sara.send("PUT", "/places/1", json={"kind": "human"})
        heard = [line.until(lambda it: it["players"][1]["open"])[-1] for line in (his, theirs)]
    assert [it["departure"] for it in heard] == ["removed", None]


def test_a_bot_accepts_a_rematch_and_takes_its_turn_to_start(http):
    sara = host(http, "hard")
    seats = []
    for _ in range(3):
        view = sara.wait_for_turn()
        assert len(view["moves"]) == view["seat"]
        seats.append(view["seat"])
        sara.play({"resign": True})
        sara = rematch(sara)
    assert seats in ([0, 1, 0], [1, 0, 1])
