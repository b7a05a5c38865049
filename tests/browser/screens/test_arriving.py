"""The home page, and the way from an invitation to a seat."""

import re

from playwright.sync_api import expect

from tests.browser.inspection import inspect


def test_a_guest_takes_the_lesson_and_the_host_is_told(site, visitor):
    sara, ali = visitor(site), visitor(site)
    table = sara.open_table("Sara", ["human"])
    ali.page.goto(sara.invite_link())
    ali.sees("work out your rival's five hidden tiles")
    assert sara.snapshot()["learning_for"] is None
    ali.follow("Learn it first")
    sara.sees("A guest is taking the three-minute lesson")
    assert sara.snapshot()["players"][1]["open"]

    last = len(site.http.get("/api/lessons/duel").json()["steps"]) - 1
    ali.page.evaluate("step => localStorage['ramz.lesson.duel'] = step", last)
    ali.page.reload()
    ali.follow("Back to the invitation")
    expect(ali.page).to_have_url(f"/t/{table}")
    expect(sara.page.locator(".learning")).to_be_empty()
    ali.page.get_by_label("Your name").fill("Ali")
    ali.tap("Take a seat")
    assert sara.game.players == 2


def test_a_freed_seat_has_no_button_where_the_finger_is(site, visitor, language):
    sara = visitor(site, language)
    sara.open_table("Sara", ["human", "easy"])
    free = sara.button("Free the seat", "خالی کردن صندلی")
    was = free.bounding_box()
    free.click()
    fill = sara.button("Add bot (Easy)", "افزودن ربات (آسان)")
    expect(fill).to_have_count(2)
    now = fill.last.bounding_box()
    assert now["x"] + now["width"] <= was["x"] or was["x"] + was["width"] <= now["x"]


def test_home_sets_up_bots_and_one_phone_keeps_its_own_choices(site, visitor):
    me = visitor(site)
    me.set_table("Sara", ["hard"], clock=60)
    me.page.goto("/")
    me.follow("Share one phone")
    expect(me.page.locator(".seat-choice :checked")).to_have_value("human")
    expect(me.page.locator("details :checked").first).to_have_value("null")

    me.follow("Home")
    me.choose("Players", "3")
    me.choose("Help on the sheet", "Paper")
    me.play_bot("medium")
    table = me.snapshot()
    assert [player["bot"] for player in table["players"]] == [None, "medium", "medium"]
    assert (table["help_level"], table["clock"]) == ("paper", None)


def test_home_counts_a_shared_win_and_notices_midnight(site, visitor):
    me = visitor(site)
    page, day = me.page, {"today": "2026-03-21", "seconds_left": 3600}
    players = [{"name": "Sara", "bot": None}, {"name": None, "bot": "easy"}]
    drawn = {"phase": "over", "players": players, "held": [0], "outcome": "drawn", "since": 0}
    games = {
        "running": [],
        "finished": [drawn | {"table": str(shared), "shared_win": shared} for shared in (1, 0)],
        "record": [{"level": "easy", "won": 2, "lost": 0, "drawn": 2, "all_won": 1}],
    }
    page.clock.install()
    page.route("**/api/games", lambda route: route.fulfill(json=games))
    page.route("**/api/puzzles/day", lambda route: route.fulfill(json=day))
    page.route("**/api/puzzles/*/*", lambda _: me.faults.append("the home page asked for a puzzle"))
    page.add_init_script(
        """localStorage["ramz.puzzle.days"] = '["2026-03-20", "2026-03-21"]';
        localStorage["ramz.puzzle.easy.2026-03-21.solution"] = '"0b 1b 2b 3b 4b"'"""
    )
    page.goto("/")
    page.locator("summary").click()
    expect(page.locator(".games li b")).to_have_text(["Shared win", "No winner"])
    expect(page.locator(".record td")).to_have_text(["3", "0", "1"])

    me.sees("1 of 3 solved today")
    day["today"] = "2026-03-22"
    page.clock.fast_forward(3_602_000)
    expect(page.locator(".leaf b")).to_have_text("22")
    expect(page.get_by_role("img", name="Streak: 2 days")).to_be_visible()
    expect(page.get_by_text("solved today")).to_be_hidden()

    page.goto("/puzzles")
    me.sees("22 March")
    day["today"] = "2026-03-23"
    # The list sets its timer as it is drawn.
    page.clock.fast_forward(3_602_000)
    expect(page.locator(".level").first).to_have_attribute("href", "/puzzles/easy/2026-03-23")


def test_the_rules_have_a_sheet_to_try_and_lead_back_with_it_open(site, visitor):
    me = visitor(site, color_scheme="dark")
    me.page.goto("/")
    me.follow("How to play")
    me.settle(2, "5g")
    expect(me.slot(2)).to_have_accessible_name(re.compile("5 green"))
    me.slot(0).click()
    inspect(me, "how-to-play-dark")
    me.tap("Back to the game")
    me.sees("Play the computer")
