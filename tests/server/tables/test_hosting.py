from dataclasses import replace

from tests.server.clients import (
    games,
    host,
    join,
    knock,
    ok,
    question,
    refusal,
    seated,
    sheet,
    watcher,
)


def reseat(person, place, kind):
    return person.send("PUT", f"/places/{place}", json={"kind": kind})


def test_the_host_frees_a_place_and_fills_it_with_a_bot(http):
    sara = host(http, "human", "human")
    ali = join(sara)
    assert refusal(reseat(ali, 2, "easy")) == refusal(reseat(ali, 0, "human")) == (403, "not-host")
    assert refusal(reseat(sara, 1, "easy")) == (409, "place-taken")
    for place in (0, 3, -1):
        assert refusal(reseat(sara, place, "human")) == (404, "no-place")
    assert reseat(sara, 1, "human").status_code == 204
    assert (refusal(ali.send("GET")), games(ali)["running"]) == ((403, "not-seated"), [])
    assert reseat(join(sara, "Leaves"), 1, "human").status_code == 204
    assert reseat(sara, 1, "easy").status_code == reseat(sara, 2, "hard").status_code == 204
    table = sara.look()
    assert (table["phase"], [it["bot"] for it in table["players"]]) == (
        "playing",
        [None, "easy", "hard"],
    )
    assert refusal(reseat(sara, 1, "human")) == refusal(sara.send("DELETE")) == (409, "started")


def test_only_the_host_closes_a_table(http):
    sara = host(http, "human", "human")
    ali = join(sara)
    assert refusal(ali.send("DELETE")) == (403, "not-host")
    assert sara.send("DELETE").status_code == sara.send("DELETE").status_code == 204
    assert (ali.look()["phase"], games(ali)["running"]) == ("closed", [])
    assert refusal(knock(sara)) == refusal(reseat(sara, 2, "easy")) == (409, "table-closed")


def test_a_shared_phone_shows_a_hand_only_for_the_seat_that_it_names(http):
    phone = host(http, "human", sharing=["Ali"])
    cover = phone.look()
    assert (cover["held"], cover["you"], cover["help"]) == ([0, 1], None, None)
    assert cover["view"] == watcher(phone).view
    move = question(cover["view"])
    assert (
        refusal(phone.move(0, move)) == refusal(phone.send("GET", "/notes")) == (422, "which-seat")
    )

    def move_as(seat):
        return phone.send("POST", "/moves", json={"number": 0, "move": move, "seat": seat})

    assert refusal(move_as(1)) == (409, "not-your-turn")
    assert ok(move_as(0))["view"]["seat"] == 0
    phone.send("PUT", "/notes?seat=1", json={"revision": 3, "sheet": sheet(2)})
    assert [ok(phone.send("GET", f"/notes?seat={at}"))["revision"] for at in (0, 1)] == [0, 3]


def test_naming_a_seat_gives_nobody_anothers(http):
    first, _ = seated(http)
    for route in ("", "/snapshot", "/notes"):
        assert refusal(first.send("GET", f"{route}?seat=1")) == (403, "not-your-seat")
    assert ok(watcher(first).send("GET", "/snapshot?seat=1"))["view"]["hand"] is None


def test_a_shared_phone_needs_a_name_for_each_person(http):
    for names in ([], ["Ali", "Nima"]):
        body = {"name": "Sara", "others": ["human", "easy"], "sharing": names}
        assert refusal(http.post("/api/tables", json=body)) == (422, "sharing-names")


def test_reactions_are_fixed_limited_and_for_players_only(http):
    first, second = seated(http)

    def say(person, says):
        return person.send("POST", "/reactions", json={"says": says})

    assert refusal(say(first, "<b>hi</b>")) == (422, "malformed")
    assert refusal(say(replace(first, token="stranger"), "nice")) == (403, "not-seated")
    heard = []
    for _ in range(5):
        assert say(first, "nice").status_code == 204
        heard.append(second.look()["reaction"])
    assert {(it["by"], it["says"]) for it in heard} == {(first.look()["you"], "nice")}
    assert len({it["id"] for it in heard}) == 5
    assert refusal(say(first, "nice")) == (429, "too-many")
    assert say(second, "hmm").status_code == 204


def test_the_link_previews_origin_stays_text(http, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_bytes(b'<meta content="%ORIGIN%/a.jpg">')
    http.app.state.static = tmp_path / "site"
    assert (
        http.get("/", headers={"host": "ramz.example"}).text
        == '<meta content="http://ramz.example/a.jpg">'
    )
    for odd in ('a"><i>', "a'b", "a&b"):
        shown = http.get("/", headers={"host": odd}).text
        assert odd not in shown
        assert (shown.count('"'), shown.count("<")) == (2, 1)


def test_on_one_phone_the_clock_starts_with_the_first_look_of_the_seat_to_move(http):
    phone = host(http, sharing=["Ali"], clock=60)

    def running(**query):
        return ok(phone.send("GET", "/snapshot", params=query))["time_left"] is not None

    assert [running(), running(seat=1), running(seat=0), running()] == [False, False, True, True]
    move = {"number": 0, "move": question(phone.view), "seat": 0}
    ok(phone.send("POST", "/moves", json=move))
    assert [running(seat=0), running(), running(seat=1)] == [False, False, True]
