"""What holds across all that is stored about a player. These tests walk the schema and routes."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import text

from ramz.server.http.routes import people, seating
from ramz.server.limits import REQUESTS
from ramz.server.refusals import RefusedError
from ramz.server.tokens import hashed, new_token
from ramz.storage import open_engine, schema
from ramz.storage.queries.people import events, personal, push, queue
from ramz.storage.queries.people.identity import credentials, holdings, players
from tests.server.clients import QUICK, Person, bearing, eventually, host, ok, running
from tests.server.people.duels import add_duel
from tests.server.people.lifetime import NAME, live, second_device, send, subscribe
from tests.server.push.stand_in import StandIn, only
from tests.server.service_time import connected

PERSONAL = {table.name for table in schema.metadata.sorted_tables if "player" in table.c}
CREDENTIALS = {"players", "devices", "tokens", "passes"}


@pytest.fixture
def service():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def http(database, service):
    timings = replace(QUICK, poll_presence=0)
    with running(database, timings, push_service=only(service.origin)) as client:
        yield client


def holding(database, words):
    """The tables that have these words in any column."""
    with connected(database) as connection:
        return {
            table.name
            for table in schema.metadata.sorted_tables
            if any(words in str(tuple(row)) for row in connection.execute(table.select()))
        }


def shown(http, token):
    """What each of a player's own routes gives."""
    routes = ("me", "me/puzzle-days", "me/accuracy", "events", "leaderboard")
    found = {route: send(http, token, "GET", route) for route in routes}
    turns = send(http, token, "GET", "turns")["tables"]
    return found | {"turns": sorted(it["table"] for it in turns)}


def download(http, token):
    return ok(http.get(send(http, token, "POST", "player/download")["address"]))


def test_every_table_with_a_player_column_has_a_part():
    assert {name for it in personal.PARTS.values() for name in it.tables} == PERSONAL - {"devices"}


def test_all_that_a_player_has_follows_them_and_goes_with_them(http, database, service):
    # The device that plays is not the first, so its token's hash is not its player's id.
    first = new_token()
    phone = second_device(http, first)
    sara, ali = live(http, phone, service)
    stores = (PERSONAL | {"tables", "seats"}) - CREDENTIALS
    assert holding(database, hashed(first)) - CREDENTIALS == stores
    assert holding(database, hashed(phone)) - CREDENTIALS == {"push_subscriptions"}
    before, data = shown(http, phone), download(http, phone)
    assert before == shown(http, first)
    assert (before["me"]["rated_games"], before["leaderboard"]["leaders"][0]["you"]) == (1, True)
    empty = download(http, new_token())
    assert [part for part in personal.PARTS if data[part] == empty[part]] == []
    assert [it["crossed"] for game in data["games"] for it in game["notes"] if it] == [[4]]
    assert not re.search("[0-9a-f]{64}", json.dumps(data))

    laptop = new_token()
    url = send(http, laptop, "POST", "player/link")["url"]
    send(http, phone, "POST", "player/devices", secret=url)
    assert holding(database, hashed(first)) <= CREDENTIALS
    assert holding(database, hashed(laptop)) - CREDENTIALS == stores
    assert shown(http, laptop) == before
    assert download(http, laptop) | {"devices": None} == data | {"devices": None}

    # A private link moves the games alone. Its maker's devices must hear nothing of them.
    heir = new_token()
    send(http, heir, "POST", "games/move-here", token=laptop)
    assert holding(database, hashed(laptop)) - CREDENTIALS == {"push_subscriptions"}
    assert holding(database, hashed(heir)) - CREDENTIALS == stores - {"push_subscriptions"}
    assert shown(http, heir) == before
    assert ok(replace(sara, token=heir).send("GET", "/rating"))["change"] > 0

    subscribe(http, heir, service)
    assert "notes" in holding(database, sara.table)
    rating = send(http, ali.token, "GET", "me")["rating"]
    send(http, heir, "DELETE", "player")
    # The resignation reaches the event, whose next game must not wait for nobody.
    [event] = send(http, ali.token, "GET", "events")
    view = eventually(
        lambda: send(http, ali.token, "GET", f"events/{event['id']}"),
        lambda it: it["standings"][0]["points"] == 2,
    )
    assert view["standings"][0]["entrant"] == 2
    assert holding(database, hashed(heir)) == {"tokens"}
    assert holding(database, NAME) == set()
    assert "notes" not in holding(database, sara.table)
    assert send(http, ali.token, "GET", "me")["rating"] == rating


@pytest.mark.parametrize("seater", ["queue", "event"])
def test_a_table_that_another_server_is_opening_follows_too(shared_database, seater):
    engine, sara = open_engine(shared_database), new_token()
    blocked = text("SELECT count(*) FROM pg_locks WHERE NOT granted")

    def alone(change, *tokens):
        with engine.begin() as connection:
            change(connection, *map(hashed, tokens))

    def while_seated(token, change, *tokens):
        with ThreadPoolExecutor(1) as pool, engine.begin() as other:
            if seater == "queue":
                queue.lock(other)
            else:
                events.load(other, "e", lock=True)
            table = add_duel(other, token, new_token())
            done = pool.submit(alone, change, *tokens)
            eventually(lambda: other.scalar(blocked), bool)
        done.result()
        return table.id

    with engine.begin() as connection:
        events.add(connection, events.Row("e", None, "Club", "{}", False, 1, 1, 1))
        events.save_entrant(connection, "e", (1, "Sara", hashed(sara), False, None))
    table = while_seated(sara, players.move_games, heir := new_token(), sara)
    with engine.begin() as connection:
        assert holdings.unfinished(connection, hashed(heir)) == [table]
    while_seated(heir, players.erase, heir)
    engine.dispose()
    assert holding(shared_database, hashed(heir)) == {"tokens"}


def test_a_subscription_ends_with_its_device(http, database, service):
    def subscribed(player):
        with connected(database) as connection:
            return push.of_players(connection, [hashed(player)])

    phone = new_token()
    laptop = second_device(http, phone)
    subscribe(http, phone, service)
    kept = subscribe(http, laptop, service)
    [removed] = [it for it in subscribed(phone) if it.endpoint != kept.endpoint]
    device = send(http, phone, "GET", "player/devices")["devices"][0]["id"]
    send(http, laptop, "DELETE", f"player/devices/{device}")
    assert [it.endpoint for it in subscribed(phone)] == [kept.endpoint]
    # A request that was let in before the removal.
    with pytest.raises(credentials.DeniedError), connected(database) as connection:
        players.subscribe(connection, removed)

    # The first device's hash is the player's id, and what is left is still notified.
    table = host(http, token=laptop)
    rival = Person(http, **send(http, new_token(), "POST", f"tables/{table.table}/join", name="A"))
    if (view := rival.view)["turn"] == view["seat"]:
        rival.ask()
    assert kept.receive().content["address"] == f"/t/{table.table}"

    send(http, heir := new_token(), "POST", "games/move-here", token=laptop)
    assert subscribed(phone) == subscribed(heir) == []


def test_each_route_has_a_limit_of_its_own(tmp_path, service):
    def spend(limit, *_):
        if limit is not REQUESTS:
            raise RefusedError("too-many", retry_after=1)

    address = service.subscriber().subscription
    body = address | {"old": address, "new": address, "language": "en", "table": None}
    body |= {"name": "Ali", "secret": "x", "listed": False, "winners": [], "days": []}
    body |= {"record": {}, "finished_at": 1}
    routes = [route for module in people.MODULES for route in module.router.routes]
    rematches = [route for route in seating.router.routes if "/rematch" in route.path]
    assert rematches
    with running(str(tmp_path / "games.sqlite3")) as http:
        sara = host(http)
        http.app.state.services.limits.spend = spend
        for route in routes + rematches:
            [method] = route.methods
            path = re.sub("{.+?}", "1", route.path.replace("{table}", sara.table))
            reply = http.request(method, path, headers=bearing(sara.token), json=body)
            assert reply.status_code == 429, (method, path, reply.text)
