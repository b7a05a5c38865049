"""Whatever fails to load says so, and offers a way on."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.enumeration import random_questions

BUSY = {"error": "busy", "message": "the server is busy; try again in a moment"}


class Outage:
    """Fails the requests to an address until it is ended: with that reply, or with none."""

    def __init__(self, player, address, **reply):
        self.over, self._reply = False, reply
        player.page.route(address, self._answer)

    def _answer(self, route):
        if self.over:
            route.fallback()
        elif self._reply:
            route.fulfill(**self._reply)
        else:
            route.abort()

    def end(self):
        self.over = True


def test_home_says_when_the_games_did_not_load(site, visitor, language):
    me = visitor(site, language)
    me.play_bot()
    me.await_turn()
    outage = Outage(me, "**/api/games")
    me.page.goto("/")
    me.sees("Your games didn't load", "بازی‌هایت بارگذاری نشد")
    expect(me.button("Try again", "دوباره امتحان کن")).to_be_visible()
    inspect(me, "games-failed")
    outage.end()
    expect(me.page.locator("section.games a")).to_have_count(1)
    expect(me.page.get_by_role("alert")).to_have_count(0)


def test_a_damaged_review_says_so_and_opens_once_it_is_mended(site, visitor):
    me = visitor(site)
    record = json.dumps(random_questions(2, 3, 1)[-1].to_record())
    key = site.http.post("/api/reviews", content=record).json()["review"]

    def store(text):
        with closing(sqlite3.connect(site.database, isolation_level=None, timeout=30)) as database:
            database.execute("UPDATE reviews SET record = ? WHERE id = ?", [text, key])

    store(record[:-9])
    me.page.goto(f"/review/{key}")
    me.sees("This review's stored copy is damaged")
    expect(me.page.get_by_role("link", name="Open a record")).to_be_visible()
    inspect(me, "review-damaged")
    store(record)
    me.tap("Try again")
    me.sees("Step through the game")


def test_a_screen_opened_offline_appears_once_the_line_is_back(site, visitor):
    me = visitor(site)
    me.page.goto("/")
    me.sees("Play the computer")
    me.page.context.set_offline(True)
    me.follow("How to play")
    me.sees("Connection lost")
    inspect(me, "screen-offline", loading=True)
    me.follow("Home")
    me.follow("How to play")
    me.sees("Connection lost")
    me.page.context.set_offline(False)
    expect(me.page.locator(".card-list li")).to_have_count(21)


def test_a_page_whose_code_is_gone_reloads_itself_but_only_once(site, visitor):
    me = visitor(site)
    me.page.goto("/")
    me.page.route("**/assets/HowToPlay-*.js", lambda route: route.fulfill(status=404), times=1)
    me.follow("How to play")
    expect(me.page.locator(".card-list li")).to_have_count(21)

    outage = Outage(me, "**/assets/Join-*.js", status=404)
    me.page.goto("/join")
    me.sees("This part of the game didn't load")
    outage.end()
    me.tap("Try again")
    me.sees("Table number or link")


def test_a_busy_server_is_asked_again_with_a_visible_wait(site, visitor):
    me = visitor(site)

    def busy(address, act, outcome):
        outage = Outage(me, address, status=429, json=BUSY)
        act()
        me.sees("The server is busy. Trying again")
        outage.end()
        me.sees(outcome)
        expect(me.page.get_by_text("The server is busy")).to_have_count(0)

    busy("**/api/lessons/duel", lambda: me.page.goto("/learn/duel"), "Skip")
    busy("**/api/puzzles/easy/3", lambda: me.page.goto("/puzzles/easy/3"), "Just one code fits")
    busy("**/hint", lambda: me.tap("Hint"), "Show me")
    busy("**/api/tables", me.play_bot, "Declare")


def test_a_first_hint_asked_for_offline_leaves_the_game_whole(site, visitor):
    me = visitor(site)
    me.play_bot()
    me.await_turn()
    me.settle(0, "0b")
    expect(me.slot(0).locator(".tile")).to_be_visible()
    me.page.context.set_offline(True)
    me.tap("Hint")
    expect(me.page.locator(".offer [role=alert]")).to_contain_text("Connection lost")
    with me.page.expect_event("load"):
        me.page.context.set_offline(False)
    expect(me.slot(0).locator(".tile")).to_be_visible()
    me.tap("Hint")
    expect(me.page.locator(".panel .primary[aria-busy=false]")).to_be_visible()
