"""Playing on the device, by tapping."""

import re
from contextlib import contextmanager
from functools import partial

import pytest
from playwright.sync_api import expect

from ramz.coach import puzzles
from tests.browser.conftest import PATIENCE_MS
from tests.browser.inspection import inspect
from tests.browser.offline.peeking import READ_TABLE, stored_game
from tests.browser.player import Player
from tests.browser.test_coach import at_step, declare
from tests.companion.sheets import TWO_RUNS
from tests.server.clients import bearing, eventually

# Many a step here waits for Python to start.
STARTING_MS = 4 * PATIENCE_MS


@pytest.fixture(autouse=True)
def _patience(browser):
    expect.set_options(timeout=STARTING_MS)
    yield
    expect.set_options(timeout=PATIENCE_MS)


class Pocket(Player):
    """A player whose games are on the device. Only a test looks into the worker's store."""

    def __init__(self, keeper, page=None):
        super().__init__(page or keeper.page, keeper.site, keeper.language)
        if page:
            page.on("pageerror", lambda error: keeper.faults.append(str(error)))
        self.faults = keeper.faults
        self.page.set_default_timeout(STARTING_MS)

    @property
    def game(self):
        expect(self.page.locator(".board, .cover")).to_be_visible()
        return stored_game(self.page.evaluate(READ_TABLE, ["ramz", self.table]))

    def await_moves(self, count):
        not_fewer = "".join(f":not([data-moves='{fewer}'])" for fewer in range(count))
        expect(self.page.locator(f"main[data-moves]{not_fewer}")).to_be_visible()

    def play_to_the_end(self):
        """One question, and then the right code, unless a bot is quicker."""
        if self.await_turn():
            self.ask()
        if self.await_turn():
            self.declare()
        expect(self.page.locator(".end")).to_be_visible()
        assert self.game.over

    def tap_a_question(self):
        self.page.locator("[data-card]").first.click()
        self.page.locator("[data-ask]").first.click()

    def go_home(self):
        self.tap("Menu", "منو")
        self.follow("Home", "خانه")


@contextmanager
def failing_workers(me):
    """Each worker that the page starts meanwhile is given a script that doesn't exist."""
    me.page.context.add_init_script("""window.Worker = class extends Worker {
        constructor(script, options) {
            super(localStorage.failing ? "/assets/missing.js" : script, options);
        }
    }""")
    me.page.evaluate("localStorage.failing = true")
    yield
    me.page.evaluate("delete localStorage.failing")


def test_everything_works_after_the_browser_is_reopened_with_no_server(pocket):
    keeper = pocket("fa")
    keeper.open_table("Sara", ["human"])
    keeper.page.goto("/")
    expect(keeper.page.locator("section.games a")).to_have_count(1)
    keeper.site.kill()
    keeper.reopen()
    me, page = Pocket(keeper), keeper.page

    me.play_bot("expert")
    me.await_turn()
    me.tap("Hint", "راهنمایی")
    me.tap("Which card?", "کدام کارت؟")
    expect(page.locator(".card.marked")).to_have_count(1)
    me.tap("Menu", "منو")
    me.sees("needs no connection", "اینترنت لازم ندارد")
    expect(page.get_by_text("لینک تماشا")).to_have_count(0)
    me.follow("Home", "خانه")
    expect(page.locator("section.games a", has_text="اینترنت لازم دارد")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    inspect(me, "home-offline")
    page.locator("section.games a", has_text="روی این دستگاه").click()
    me.play_to_the_end()
    expect(page.get_by_text("اتصال قطع شد")).to_have_count(0)
    me.follow("Review", "مرور بازی")
    expect(page.locator(".legend [aria-pressed=true]")).to_contain_text("تو")
    expect(page.locator(".keeping input")).to_have_count(0)

    # From here on by links, so that one worker serves all.
    def open_screen(path):
        page.evaluate(
            "path => { history.pushState({}, '', path); dispatchEvent(new Event('popstate')); }",
            path,
        )

    open_screen("/")
    page.locator(".levels [value=easy]").check()
    page.locator(".player-count [value='4']").check()
    me.tap("Play the computer", "بازی با ربات")
    me.play_to_the_end()
    assert me.game.players == 4

    open_screen("/one-phone")
    me.submit_table()
    for turn in (me.ask, me.declare):
        expect(page.locator(".cover")).to_be_visible()
        game = me.game
        page.locator(".cover .primary").click()
        assert me.hand() == str(game.deal.hands[game.turn])
        turn()
        if turn == me.ask:
            page.get_by_role("button", name="گوشی را به").click()
    expect(page.locator(".end")).to_be_visible()
    assert me.game.over

    open_screen("/learn/duel")
    me.tap("Next", "بعدی")
    at_step(me, 1)
    open_screen("/")
    me.follow("Daily puzzle", "معمای روز")
    page.locator(".level").first.click()
    page.wait_for_url(re.compile(r"/puzzles/easy/[\d-]+$"))
    declare(me, puzzles.puzzle(page.url.rpartition("/")[2], "easy").solution)
    me.sees("Cracked!", "رمز را کشف کردی!")
    open_screen("/companion")
    page.locator("summary", has_text="چسباندن یا باز کردن").click()
    page.locator("textarea").fill(TWO_RUNS)
    me.tap("Read the text", "خواندن متن")
    me.tap("Take this sheet", "همین برگه را بساز")
    page.locator("[value=everything]").check()
    expect(page.locator(".candidates li").first).to_be_visible()
    open_screen("/companion/print")
    expect(page.locator(".paper-sheet tbody tr")).to_have_count(21)

    open_screen("/")
    expect(page.locator("details.games a")).to_have_count(3)
    me.site.start()
    expect(page.locator("section.games a")).to_contain_text("در انتظار بازیکن‌ها")
    mine = partial(me.site.http.get, "/api/games", headers=bearing(me.token))
    eventually(lambda: mine().json()["finished"], lambda sent: len(sent) == 3)


def test_two_tabs_a_full_disk_and_a_dead_worker_lose_nothing(pocket):
    keeper = pocket()
    me, page = Pocket(keeper), keeper.page
    me.site.kill()
    page.clock.install()
    me.play_bot("easy")
    me.await_turn()
    moves = len(me.game.moves)
    other = Pocket(keeper, page.context.new_page())
    other.page.goto(page.url)
    other.ask()
    # The tab goes while its worker is moving the bot.
    other.page.close()
    me.await_moves(moves + 2)

    moves = len(me.game.moves)
    [worker] = page.workers
    # Chromium remembers for a while that there was room, so lowering its quota wouldn't show.
    worker.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        self.full = true;
        IDBObjectStore.prototype.put = function (...args) {
            if (self.full) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, args);
        };
    }""")
    me.tap_a_question()
    me.sees("This device has no room left")
    inspect(me, "device-full")
    expect(page.locator("main")).to_have_attribute("data-moves", str(moves))
    assert len(me.game.moves) == moves
    worker.evaluate("self.full = false")
    me.await_moves(moves + 2)
    expect(page.get_by_text("no room left")).to_have_count(0)

    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close)")
    me.tap_a_question()
    expect(me.button("Sending…")).to_be_visible()
    page.clock.run_for(31_000)
    me.sees("was started again")
    me.await_moves(moves + 3)


def test_a_table_needs_no_engine_to_be_drawn_and_marked(pocket):
    keeper = pocket()
    me, page = Pocket(keeper), keeper.page
    me.play_bot("easy")
    me.await_turn()
    table, moves, hand = me.table, len(me.game.moves), me.hand()

    with failing_workers(me):
        page.reload()
        assert me.hand() == hand
        me.settle(0, "5g")
        me.tap_a_question()
        me.sees("Your move is waiting")
        inspect(me, "device-broken")
        me.go_home()
        me.sees("New games use the server")
        me.tap("Play the computer")
        assert me.table != table
        assert me.site.game(me.table).players == 2

        me.follow("Download it again")
        me.tap("Remove the download")
        me.tap("Yes, remove")
        expect(page.locator("dialog, html[data-offline]")).to_have_count(0)
        page.goto(f"/t/{table}")
        me.sees("download offline play again")
        inspect(me, "device-removed")
        assert len(me.game.moves) == moves

    me.follow("Download")
    page.get_by_role("button", name="Download").click()
    keeper.await_ready()
    page.go_back()
    me.await_moves(moves + 1)
    expect(me.slot(0).locator(".tile")).to_have_text("5")
    expect(page.locator(".notice")).to_have_count(0)
