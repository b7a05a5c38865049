"""Moving games to another player by a private link."""

from dataclasses import replace
from functools import partial

from sqlalchemy import text

from ramz.server.tokens import hashed
from ramz.storage import schema
from ramz.storage.queries.people import personal
from tests.server.clients import (
    host,
    join,
    knock,
    ok,
    question,
    refusal,
    together,
)
from tests.server.people.identity.calls import (
    SIGNED_OUT,
    add,
    call,
    fresh,
    link,
    listed,
    move_here,
    second_device,
    visit,
)
from tests.server.service_time import connected


def test_a_private_link_that_was_used_gives_nothing_later(servers):
    one, two = servers
    old, heir, thief = host(two), fresh(), fresh()
    both = host(two, token=old.token)
    join(both, token=heir)
    cookie = visit(two, old.token).cookies["ramz_device"]
    assert ok(move_here(one, old.token, heir)) == {"moved": 1, "left": 1}
    assert (listed(two, old.token), both.look()["held"]) == ({both.table}, [0])
    assert ok(move_here(two, old.token, thief)) == {"moved": 0, "left": 0}
    assert refusal(knock(host(two), token=old.token)) == SIGNED_OUT
    assert refusal(both.send("POST", "/rematch")) == SIGNED_OUT
    assert refusal(call(two, old.token, "POST", "/link")) == SIGNED_OUT
    assert refusal(visit(two, old.token)) == SIGNED_OUT
    # The old browser has what the link lacks: its cookie.
    renewed = fresh()
    assert ok(visit(one, renewed, cookie))["restored"]
    later = host(two, token=renewed)
    assert listed(two, renewed) == {both.table, later.table}
    assert ok(move_here(two, old.token, thief)) == {"moved": 0, "left": 0}
    assert refusal(replace(later, token=old.token).send("GET")) == SIGNED_OUT


def test_whoever_hands_out_a_private_link_gains_nothing_by_their_other_device(alone):
    bait, victim = host(alone), host(alone)
    other = second_device(alone, bait.token)
    assert ok(move_here(alone, bait.token, victim.token))["moved"] == 1
    assert listed(alone, other) == set()
    assert refusal(bait.send("GET")) == SIGNED_OUT


def test_a_thousand_games_move_in_one_commit_past_a_damaged_one(servers, database):
    one, two = servers
    sara, heir = host(two), fresh()
    ali = join(sara)
    with connected(database) as connection:
        row = connection.execute(schema.tables.select()).one()._asdict()
        seat = {"token": hashed(sara.token), "since": 1, "outcome": "won"}
        ids = [f"copy{at}" for at in range(999)]
        copies = [row | {"id": it, "phase": "over", "number": None} for it in ids]
        copies[5]["state"] = f'{{"players": "{hashed(sara.token)}'
        connection.execute(schema.tables.insert(), copies)
        connection.execute(schema.seats.insert(), [seat | {"table_id": it} for it in ids])
    hand = sara.view["hand"]
    with sara.listening() as line:
        line.snapshot()
        assert ok(move_here(one, sara.token, heir)) == {"moved": 1000, "left": 0}
        assert line.until(lambda table: not table["held"])[-1]["view"]["hand"] is None
    assert replace(sara, token=heir).view["hand"] == hand
    assert ali.look()["players"][0]["name"] == "Sara"
    assert ok(move_here(two, sara.token, heir)) == {"moved": 0, "left": 0}
    with connected(database) as connection:
        naming = text("SELECT count(*) FROM tables WHERE state LIKE :old")
        assert connection.scalar(naming, {"old": f"%{hashed(sara.token)}%"}) == 0


def test_a_move_that_fails_halfway_moves_nothing(alone, monkeypatch):
    sara, heir = host(alone), fresh()
    with monkeypatch.context() as patch:
        patch.setattr(personal, "merge", lambda it, *_, **__: it.execute(text("SELECT nothing")))
        assert move_here(alone, sara.token, heir).status_code == 503
    assert (listed(alone, sara.token), listed(alone, heir)) == ({sara.table}, set())
    assert ok(move_here(alone, sara.token, heir))["moved"] == 1


def test_moving_races_with_a_move_a_join_and_another_taker(servers):
    one, two = servers
    sara, heirs = host(one), (fresh(), fresh())
    people = [sara, replace(join(sara), http=two)]
    waiting = host(two, "human", "human", token=sara.token)
    mover = next(it for it in people if it.view["turn"] == it.view["seat"])
    asked = question(mover.view)
    played, _, *moves = together(
        lambda: mover.move(0, asked),
        lambda: knock(waiting, token=heirs[0]),
        *(
            partial(move_here, http, sara.token, it)
            for http, it in zip(servers, heirs, strict=True)
        ),
    )
    assert sorted(bool(ok(it)["moved"]) for it in moves) == [False, True]
    assert len(people[1].view["moves"]) == played.is_success
    assert sum(sara.table in listed(two, it) for it in heirs) == 1
    assert len(replace(waiting, token=heirs[0]).look()["held"]) == 1


def test_a_seat_stored_for_a_player_just_merged_is_gathered_at_the_next_visit(alone, monkeypatch):
    sara, phone = host(alone), host(alone)
    ok(add(alone, phone.token, link(alone, sara.token)))

    async def as_before_the_merge(token):
        return hashed(token)

    with monkeypatch.context() as patch:
        patch.setattr(alone.app.state.services.identities, "player_of", as_before_the_merge)
        late = host(alone, token=phone.token)
    assert late.table not in listed(alone, sara.token)
    ok(visit(alone, phone.token))
    assert late.table in listed(alone, sara.token)
