import logging
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import pytest

from ramz.server.people.push import courier
from ramz.server.tokens import hashed, new_token
from ramz.storage.queries.people import personal, push
from tests.server.clients import (
    QUICK,
    bearing,
    eventually,
    host,
    join,
    ok,
    question,
    refusal,
    refusal_in_both_languages,
    running,
    seated,
    together,
)
from tests.server.push.stand_in import HANG, StandIn, encoded, only

# Polling doesn't count as being there, so only a socket does.
BRISK = replace(QUICK, poll_presence=0, push_retry=0.001, push_reply=600)


@pytest.fixture
def service():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def file(tmp_path):
    return str(tmp_path / "ramz.sqlite3")


@contextmanager
def pushing(database, *stand_ins, timings=BRISK, **settings):
    known = only(*(it.origin for it in stand_ins))
    with running(database, timings, push_service=known, **settings) as http:
        yield http


def offer(http, token, subscription, language="en", headers=None):
    wish = subscription | {"language": language}
    return http.put("/api/push/subscription", json=wish, headers=bearing(token) | (headers or {}))


def subscribed(http, subscriber, token=None, language="en"):
    subscriber.token = token or new_token()
    assert offer(http, subscriber.token, subscriber.subscription, language).status_code == 204
    return subscriber


def tell(http, *subscribers, kind="round", address="/club/a"):
    def all_at_once():
        for it in subscribers:
            http.app.state.services.notifier.tell(hashed(it.token), kind, address)

    http.portal.call(all_at_once)


def settle(http):
    notifier = http.app.state.services.notifier
    eventually(lambda: http.portal.call(lambda: notifier.waiting), lambda count: count == 0)


def query(http, function, *arguments):
    return http.portal.call(http.app.state.services.database.write, function, *arguments)


def stored(http, subscriber):
    return [it.endpoint for it in query(http, push.of_players, [hashed(subscriber.token)])]


def duel(http, **fields):
    """Nobody is connected, and nothing is left to be told."""
    first, second = seated(http, **fields)
    await_presence(first, set())
    settle(http)
    return first, second


def await_presence(person, tokens):
    server = person.http.app.state.services
    here = lambda: person.http.portal.call(server.presence.at, person.table).here  # noqa: E731
    eventually(here, lambda found: found == set(map(hashed, tokens)))


def test_a_turn_reaches_the_absent_player_in_their_language_with_no_tile(database, service):
    with pushing(database, service, public_url="https://ramz.example/") as http:
        first, second = duel(http, clock=86_400)
        mover = subscribed(http, service.subscriber(), first.token)
        rival = subscribed(http, service.subscriber(), second.token, "fa")
        first.ask()
        message = rival.receive()
        settle(http)
        assert message.content == {
            "kind": "turn",
            "address": f"/t/{first.table}",
            "lang": "fa",
            "title": "نوبت توست",
            "body": "یک بازی رمز منتظر حرکت توست.",
        }
        assert message.signer == ok(http.get("/api/push"))["key"]
        assert message.claims["sub"] == "https://ramz.example"
        assert first.table not in str(message.headers)
        assert rival.posts.empty()
        assert mover.posts.empty()

        await_presence(first, set())
        second.ask()
        answer = mover.receive()
        assert answer.content["title"] == "Your turn"
        assert answer.headers["topic"] != message.headers["topic"]
        await_presence(first, set())
        first.ask()
        assert rival.receive().headers["topic"] == message.headers["topic"]


def test_the_starter_hears_of_the_start_for_as_long_as_the_clock_runs(file, service):
    with pushing(file, service) as http:
        opener = host(http, clock=180)
        guest = subscribed(http, service.subscriber())
        phones = {guest.token: guest}
        phones[opener.token] = subscribed(http, service.subscriber(), opener.token)
        people = [opener, join(opener, token=guest.token)]
        settle(http)
        [starter] = [it for it in people if it.view["seat"] == it.view["turn"]]
        assert 0 < int(phones[starter.token].receive().headers["ttl"]) <= 180
        assert all(it.posts.empty() for it in phones.values())


def test_someone_at_the_table_is_told_only_if_the_page_is_hidden(file, service):
    with pushing(file, service) as http:
        first, second = duel(http)
        phone = subscribed(http, service.subscriber(), second.token)
        with second.listening():
            await_presence(second, {second.token})
            first.ask()
            tell(http, phone, kind="match", address=f"/t/{second.table}")
            settle(http)
            assert phone.posts.empty()

            second.ask()
            hidden = {"table": second.table}
            assert http.put(
                "/api/push/hidden", json=hidden, headers=bearing(phone.token)
            ).is_success
            first.ask()
            assert phone.receive().content["kind"] == "turn"
            second.ask()
            first.ask()
            settle(http)
            assert phone.posts.empty()


def test_bots_and_a_shared_phone_notify_nobody(file, service):
    with pushing(file, service) as http:
        phone = subscribed(http, service.subscriber())
        alone = host(http, "easy", token=phone.token)
        alone.wait_for_turn()
        alone.ask()
        alone.wait_for_turn()
        shared = host(http, "human", token=phone.token, sharing=["Ali"])
        view = shared.view
        assert shared.send(
            "POST",
            "/moves",
            json={"number": 0, "move": question(view), "seat": view["turn"]},
        ).is_success
        settle(http)
        assert phone.posts.empty()
        assert ok(http.get("/api/turns", headers=bearing(phone.token))) == {"tables": []}


def test_repeated_news_is_sent_once_and_expires(file, service):
    with pushing(file, service) as http:
        phone = subscribed(http, service.subscriber())
        tell(http, phone, phone, phone, kind="match", address="/find")
        message = phone.receive()
        settle(http)
        assert (message.content["title"], phone.posts.qsize()) == ("A rival is found", 0)
        assert 0 < int(message.headers["ttl"]) <= 120


def test_each_failure_gets_its_own_treatment_and_no_endpoint_is_logged(file, service, caplog):
    caplog.set_level(logging.INFO)
    with pushing(file, service) as http:
        bystander = service.subscriber()
        # The replies, then how many posts they lead to and whether the subscription stays.
        cases = [
            ([(404, {})], 1, False),
            ([(410, {})], 1, False),
            ([(403, {})], 1, True),
            ([(307, {"location": bystander.endpoint})], 1, True),
            ([(429, {"retry-after": "0"}), (503, {"retry-after": "soon"})], 3, True),
            ([(429, {"retry-after": "3000"})], 1, True),
            ([(500, {})] * 9, courier.TRIES, True),
        ]
        phones = [subscribed(http, service.subscriber(*replies)) for replies, *_ in cases]
        tell(http, *phones)
        settle(http)
        found = [(it.posts.qsize(), bool(stored(http, it))) for it in phones]
    assert found == [(posts, stays) for _, posts, stays in cases]
    assert bystander.posts.empty()
    assert "did not reach stand-in 0: status" in caplog.text
    assert "secret-" not in caplog.text


def test_a_hanging_service_holds_up_neither_moves_nor_other_services(file, service, monkeypatch):
    monkeypatch.setattr(courier, "MOST_WAITING", courier.MOST_AT_ONCE + 2)
    with StandIn() as stuck, pushing(file, service, stuck) as http:
        first, second = duel(http)
        phone = subscribed(http, service.subscriber(), second.token)
        crowd = [subscribed(http, stuck.subscriber(HANG)) for _ in range(courier.MOST_AT_ONCE + 5)]
        tell(http, *crowd)
        posts = lambda: sum(it.posts.qsize() for it in crowd)  # noqa: E731
        eventually(posts, lambda count: count >= courier.MOST_AT_ONCE)
        first.ask()
        assert phone.receive().content["kind"] == "turn"
        assert posts() == courier.MOST_AT_ONCE
        stuck.released.set()
        settle(http)
        assert sum(not it.posts.empty() for it in crowd) == courier.MOST_WAITING


def test_a_post_that_hangs_is_cut_off_and_tried_again(file, service, caplog):
    with pushing(file, service, timings=replace(BRISK, push_reply=0.5)) as http:
        phone = subscribed(http, service.subscriber(HANG))
        tell(http, phone)
        assert phone.receive().content == phone.receive().content
    assert "TimeoutError" in caplog.text


def test_a_turn_that_has_been_played_is_not_tried_again(file, service):
    with pushing(file, service) as http:
        first, second = duel(http)
        phone = subscribed(http, service.subscriber(HANG), second.token)
        first.ask()
        phone.receive()
        second.ask()
        service.released.set()
        settle(http)
        assert phone.posts.empty()


def test_a_subscription_follows_its_browser_and_ends_with_its_player(database, service):
    with pushing(database, service) as http:
        old, new = subscribed(http, service.subscriber()), service.subscriber()
        wrong = old.subscription | {"keys": new.subscription["keys"]}
        renew = lambda it: http.post("/api/push/renewal", json={"old": it, "new": new.subscription})  # noqa: E731
        assert refusal(renew(wrong)) == (404, "no-subscription")
        assert renew(old.subscription).status_code == 204
        tell(http, old)
        assert new.receive().content["address"] == "/club/a"

        subscribed(http, new)
        assert (stored(http, old), stored(http, new)) == ([], [new.endpoint])
        exported = query(http, personal.export, hashed(new.token))["notifications"]
        assert [it["language"] for it in exported] == ["en"]
        assert "secret" not in str(exported)
        assert http.delete("/api/push/subscription", headers=bearing(new.token)).status_code == 204
        assert stored(http, new) == []

        subscribed(http, new)
        query(http, personal.merge, hashed(new.token), hashed(old.token))
        assert (stored(http, old), stored(http, new)) == ([new.endpoint], [])
        query(http, personal.forget, hashed(old.token))
        assert stored(http, old) == []


def test_bad_subscriptions_are_refused_and_keep_the_good_one(file, service):
    with StandIn() as unknown, pushing(file, service) as http:
        phone = subscribed(http, service.subscriber())
        keys = phone.subscription["keys"]
        off_curve = keys | {"p256dh": encoded(b"\4" + b"\1" * 64)}
        for change, code in [
            ({"endpoint": unknown.subscriber().endpoint}, "unknown-push-service"),
            ({"keys": off_curve}, "bad-push-key"),
        ]:
            bad = phone.subscription | change
            send = lambda headers, bad=bad: offer(http, phone.token, bad, headers=headers)  # noqa: E731
            assert refusal_in_both_languages(send) == (422, code)
        short = phone.subscription | {"keys": keys | {"auth": "abc"}}
        assert refusal(offer(http, phone.token, short)) == (422, "malformed")
        assert stored(http, phone) == [phone.endpoint]


def test_nothing_stored_is_posted_to_once_push_is_off_or_its_service_unknown(file, service):
    with pushing(file, service) as http:
        phone = subscribed(http, service.subscriber())
    with pushing(file, service, push=False) as http:
        assert ok(http.get("/api/push")) == {"key": None}
        assert refusal(offer(http, phone.token, phone.subscription)) == (409, "push-off")
        tell(http, phone)
        settle(http)
    with pushing(file) as http:
        tell(http, phone)
        settle(http)
    assert phone.posts.empty()


def test_all_servers_share_one_key_and_only_one_of_them_sends(database, service):
    with ExitStack() as stack:
        count = 2 if database.startswith("postgres") else 1
        servers = [stack.enter_context(pushing(database, service)) for _ in range(count)]
        asking = [lambda http=http: ok(http.get("/api/push"))["key"] for http in servers * 2]
        [key] = set(together(*asking))
        first, second = duel(servers[0])
        phone = subscribed(servers[-1], service.subscriber(), second.token)
        replace(first, http=servers[-1]).ask()
        assert phone.receive().signer == key
        for http in servers:
            settle(http)
        assert phone.posts.empty()


def test_a_page_can_ask_which_of_its_tables_wait(database):
    def turns(http):
        found = ok(http.get("/api/turns", headers=bearing(second.token)))["tables"]
        return {it["table"]: (it["turn"], len(it["rivals"])) for it in found}

    with running(database) as http:
        first, second = seated(http)
        room = host(http, "human", "easy", token=second.token)
        assert turns(http) == {first.table: (None, 1), room.table: (None, 0)}
        first.ask()
        assert turns(http)[first.table] == (1, 1)
    with running(database) as http:
        assert turns(http)[first.table] == (1, 1)
        replace(second, http=http).play({"resign": True})
        assert turns(http) == {room.table: (None, 0)}
