"""The profile and the leaderboard, and what follows a player to another browser."""

import json
import time
from dataclasses import replace
from datetime import date, timedelta

from playwright.sync_api import expect
from sqlalchemy import NullPool, create_engine

from ramz.device import rows
from ramz.server.live.finishes import finish
from ramz.server.tokens import hashed
from ramz.storage.queries.people import results
from tests.browser.inspection import inspect
from tests.device.finished import finished_table
from tests.server.clients import bearing, eventually, ok

NAME = "<b>سارا</b>"
_STORE = """async ({games, days}) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const opening = indexedDB.open("ramz.device", 1);
    opening.onupgradeneeded = () => {
        for (const store of ["tables", "shown", "notes", "reviews"])
            opening.result.createObjectStore(store);
    };
    await done(opening);
    const store = (name) => opening.result.transaction(name, "readwrite").objectStore(name);
    for (const {id, text, shown} of JSON.parse(games)) {
        await done(store("tables").put({stamp: "1", text}, id));
        await done(store("shown").put(shown, id));
    }
    localStorage["ramz.device.used"] = true;
    localStorage["ramz.puzzle.days"] = JSON.stringify(days);
}"""


def play_offline(player, tables, days):
    """Leave in a browser what the engine would have, without starting it."""
    now = time.time()
    kept = [rows.Kept(table, now - 86400 * ago) for ago, table in enumerate(tables, 1)]
    games = [
        {"id": it.table.id, "text": rows.to_text(it, now), "shown": rows.shown(it, now)}
        for it in kept
    ]
    player.page.evaluate(_STORE, {"games": json.dumps(games), "days": days})


def store_rated_duels(site, token, wins):
    """Against Ali, who agrees to be listed."""
    ali, engine = "r" * 40, create_engine(f"sqlite:///{site.database}", poolclass=NullPool)
    with engine.begin() as connection:
        for at, won in enumerate(wins):
            table = replace(finished_table(100 + at, "Ali", won=won), rated=True)
            table = table.with_player(0, token=hashed(token)).with_player(1, token=hashed(ali))
            date = time.time() - 86400 * (len(wins) - at)
            results.add(connection, [finish(table, date, date)])
    ok(site.http.put("/api/me/listing", json={"listed": True, "name": "Ali"}, headers=bearing(ali)))


def test_a_profile_fills_up_and_follows_the_player(own_site, visitor):
    me, http = visitor(own_site), own_site.http
    page = me.page
    page.goto("/me")
    me.sees("Play a game, and see here")
    expect(page.locator(".bough [data-state=next]")).to_contain_text("Sparrow")
    inspect(me, "new-profile")

    today = date.fromisoformat(ok(http.get("/api/puzzles/day"))["today"])
    days = [str(today - timedelta(days=ago)) for ago in (0, 1, 2, 3, 6, 40)]
    play_offline(me, [finished_table(1, "easy", asks=2), finished_table(2, won=False)], days)
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    me.sees("The rest is what this browser knows")
    expect(page.locator(".bough [data-state=next]")).to_contain_text("Finch")
    expect(page.locator(".figures dd").last).to_have_text("6")

    page.unroute("**/api/**")
    token = me.token
    expect(page.locator(".past-games li")).to_have_count(2)
    eventually(
        lambda: ok(http.get("/api/me/puzzle-days", headers=bearing(token)))["days"],
        lambda kept: kept == sorted(days),
    )
    store_rated_duels(own_site, token, [False, True, True, False, True, True])
    page.reload()
    expect(page.get_by_role("row", name="Easy bots").locator("td")).to_have_text(["1", "1", "0"])
    page.get_by_label("Public name").fill(NAME)
    page.get_by_label("Show my name").check()
    me.tap("Save")
    me.sees("You have agreed to be listed")
    me.sees("How close your moves came to the best ones, whoever won")
    expect(page.get_by_role("img", name="Your accuracy in each reviewed game")).to_be_visible()
    expect(page.get_by_role("img", name="Your rating after each rated game")).to_be_visible()

    other = visitor(own_site, "fa", color_scheme="dark")
    other.page.add_init_script(f"localStorage['ramz.token'] = JSON.stringify('{token}')")
    other.page.goto("/me")
    expect(other.page.locator(".figures dd").last).to_have_text("۶")
    expect(other.page.locator(".month th").first).to_contain_text("شنبه")
    expect(other.page.locator(".past-games li")).to_have_count(5)
    expect(other.page.locator(".curve")).to_have_count(2)
    inspect(other, "profile")
    other.follow("Leaderboard", "جدول رده‌بندی")
    expect(other.page.locator(".leaders [aria-current] bdi")).to_have_text(NAME)
    inspect(other, "leaderboard")
    other.page.get_by_role("checkbox").uncheck()
    other.tap("Save", "ذخیره")
    other.sees("Only you see the last row.", "ردیف آخر را فقط خودت می‌بینی.")

    page.get_by_role("button", name="Dove").click()
    assert [it["bot"] for it in me.snapshot()["players"]] == [None, "medium", "medium"]
