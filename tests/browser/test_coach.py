"""Lessons, hints, reviews and puzzles, by tapping."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from ramz import Declare, Question
from ramz.coach import puzzles
from tests.browser.inspection import inspect
from tests.browser.player import shown, start_game
from tests.coach.positions import heard
from tests.enumeration import random_questions

THEIRS = "1w 2b 5g 8b 8w"
LATE = heard("0b 0w 1b 2w 7w", THEIRS, asked="where-8 sum-right where-2 range").play(
    Declare(THEIRS)
)


def at_step(me, number):
    expect(me.page.locator(".lesson")).to_have_attribute("data-step", str(number))


def ask(me, question):
    me.page.locator(f"[data-card='{Question(question).card}']").click()
    me.page.locator(f"[data-ask='{question}']").click()


def declare(me, code=None):
    me.tap("Declare", "اعلام رمز")
    if code:
        me.pick(str(code).split())
    me.tap("Declare it", "اعلام کن")


def sit_with_bots(me, level, suits, **choices):
    """Open tables with three bots until the seats, in the order of joining, suit the test."""
    wish = {"name": "Sara", "others": [level] * 3} | choices
    for _ in range(100):
        opened = me.site.http.post("/api/tables", json=wish).json()
        players = me.site.http.get(f"/api/tables/{opened['table']}/snapshot").json()["players"]
        if suits([player["seat"] for player in players]):
            return me.enter(opened["table"], opened["token"])
    raise AssertionError("no table had such seats")


def open_record(me, path, content):
    path.write_text(content)
    me.page.locator("[type=file]").set_input_files(path)


def test_the_first_visit_offers_two_guided_games(site, visitor, language):
    me = visitor(site, language)
    me.page.goto("/")
    me.follow("Teach me", "یادم بده")
    me.tap("Next", "بعدی")
    inspect(me, "lesson-order")
    me.tap("Next", "بعدی")
    ask(me, "count-odd")
    me.sees("Not that card", "این کارت نه")
    at_step(me, 2)
    ask(me, "where-8")
    at_step(me, 3)
    me.slot(3).click()
    me.tap("Maybe", "شاید")
    me.strip("8b").click()
    me.sees("only a pencil mark", "فقط یک احتمال")
    inspect(me, "lesson-pencil")
    me.tap("Sure", "قطعی")
    me.strip("8b").click()
    at_step(me, 4)
    # Just as the text says: the lit slot chooses Sure by itself.
    me.slot(4).click()
    me.strip("8w").click()
    at_step(me, 5)
    me.page.reload()
    inspect(me, "lesson-card")
    ask(me, "sum-right")
    me.settle(2, "6b")
    me.sees("Not that tile", "این کاشی نه")
    me.slot(2).click()
    inspect(me, "lesson-deduction")
    me.strip("5g").click()
    at_step(me, 7)
    ask(me, "where-2")
    for step, at, tile in [(8, 1, "2b"), (9, 0, "1w")]:
        at_step(me, step)
        me.slot(at).click()
        me.strip(tile).click()
    at_step(me, 10)
    declare(me)
    me.sees("You won!", "بردی!")
    inspect(me, "lesson-end")

    me.follow("Next: three players", "بعدی: بازی سه‌نفره")
    me.tap("Next", "بعدی")
    ask(me, "sum-all")
    me.tap("Next", "بعدی")
    ask(me, "count-black")
    me.strip("7b").click()
    me.sees("Not that tile", "این کاشی نه")
    expect(me.strip("7b")).to_have_attribute("aria-pressed", "false")
    inspect(me, "lesson-center")
    me.strip("7w").click()
    at_step(me, 5)
    declare(me, "3w 4b 5g 6w 7b")
    me.tap("Yes, declare", "بله، اعلام کن")
    me.sees("You won!", "بردی!")
    inspect(me, "lesson-center-end")
    me.follow("Go and play", "برویم سراغ بازی")
    me.sees("Play the computer", "بازی با ربات")
    expect(me.page.locator(".welcome")).to_have_count(0)


def test_a_lesson_opens_from_the_list_and_a_bad_puzzle_address_leads_on(site, visitor, language):
    me = visitor(site, language)
    me.page.goto("/learn")
    me.sees("Two players", "بازی دونفره")
    inspect(me, "lessons")
    me.follow("Three or four players", "بازی سه‌نفره و چهارنفره")
    at_step(me, 0)
    ask(me, "sum-all")
    me.sees("no card to ask", "لازم نیست کارتی بپرسی")
    for address in ("easy/abc", "wild", "easy/2026-1"):
        me.page.goto(f"/puzzles/{address}")
        expect(me.page.get_by_role("alert")).to_contain_text(me.say("puzzle", "معما"))
    inspect(me, "puzzle-address")
    me.follow("Today's puzzles", "معماهای امروز")
    me.sees("Practice", "تمرین")


def test_the_offer_can_be_declined_for_good(site, visitor):
    me = visitor(site)
    me.page.goto("/")
    me.tap("No thanks")
    me.page.reload()
    me.sees("Play the computer")
    expect(me.page.locator(".welcome")).to_have_count(0)


def test_hints_at_a_table_of_bots(site, visitor, language):
    me = visitor(site, language)
    # In a later seat, the bots' questions may fix the code before the first hint.
    sit_with_bots(me, "easy", lambda seats: seats[0] == 0, help="paper")
    me.await_turn()
    me.settle(0, next(tile for tile in me.hand().split() if tile != "5g"))
    me.tap("Hint", "راهنمایی")
    me.sees("can't be right", "نمی‌تواند درست باشد")
    me.tap("Show me", "توضیح بده")
    me.tap("Rub it out", "پاکش کن")
    expect(me.slot(0).locator(".tile")).to_have_count(0)
    me.tap("Hint", "راهنمایی")
    me.tap("Show me", "توضیح بده")
    me.sees("You hold these tiles", "دست خودت است")
    inspect(me, "hint-fact")
    me.tap("Write it down", "یادداشت کن")
    expect(me.page.locator(".strip [aria-pressed=true]").nth(2)).to_be_visible()
    me.tap("Hint", "راهنمایی")
    me.tap("Which card?", "کدام کارت؟")
    me.sees("on average", "به طور میانگین")
    expect(me.page.locator(".card.marked")).to_have_count(1)
    inspect(me, "hint-card")


def test_a_game_between_people_has_no_hints_and_ends_in_a_review_to_share(site, visitor):
    sara, ali, reader = (visitor(site) for _ in range(3))
    first, second = start_game([sara, ali], ["Sara <b>7", "Ali"])
    first.ask()
    expect(first.button("Hint")).to_have_count(0)
    second.declare()
    record = sara.game.to_record()
    sara.follow("Review")
    expect(sara.page.locator(".legend [aria-pressed=true]")).to_contain_text("You")
    with sara.page.expect_download() as saved:
        sara.follow("Download the record")
    kept = json.loads(saved.value.path().read_text())
    assert kept.items() > record.items()
    reader.page.goto(sara.page.get_by_label("Link to this review").input_value())
    expect(reader.page.locator(".legend [aria-pressed=true]")).to_contain_text("Sara <b>7")
    reader.tap("Next move")
    reader.tap("Next move")
    reader.page.reload()
    reader.sees("this one had a chance of under 1%")
    expect(reader.page.locator(".end h2")).to_contain_text("Sara" if second is sara else "Ali")
    reader.page.goto("/review")
    reader.page.locator("[type=file]").set_input_files(saved.value.path())
    expect(reader.page.locator(".legend [aria-pressed=true]")).to_contain_text("You")
    expect(reader.page.locator(".legend [aria-pressed=false]")).to_contain_text("Ali")


def test_a_saved_game_shows_the_missed_code_and_the_turn_can_be_retried(
    site, visitor, language, tmp_path
):
    me, file, record = visitor(site, language), tmp_path / "game.json", LATE.to_record()
    me.page.goto("/")
    me.follow("Review a saved game", "مرور یک بازی ذخیره‌شده")
    open_record(me, file, json.dumps(record | {"version": 2}))
    me.sees("from a newer Ramz", "نسخه تازه‌تری")
    inspect(me, "review-open")
    open_record(me, file, json.dumps(record))
    me.sees("could have known the code on turn 4", "در نوبت ۴ می‌توانست")
    me.sees("The deciding moment", "لحظه سرنوشت‌ساز")
    inspect(me, "review-summary")
    me.page.locator(".known summary").click()
    me.sees("the right three sum to 21", "جمع سه کاشی راست ۲۱ است")
    inspect(me, "review-known")
    me.tap("Retry the worst turn (4)", "بدترین نوبت (۴) را دوباره بازی کن")
    me.page.go_back()
    me.sees("Move 7 of 9", "حرکت ۷ از ۹")
    me.page.go_forward()
    ask(me, "range")
    me.sees("Blunder", "اشتباه بزرگ")
    inspect(me, "review-retry")
    me.tap("Try another", "یک حرکت دیگر")
    declare(me, THEIRS)
    expect(me.page.locator(".panel .badge")).to_have_class("badge best")
    me.tap("Done", "تمام")
    me.sees("Move 7 of 9", "حرکت ۷ از ۹")


def test_bots_keep_their_names_in_the_review(site, visitor):
    me = visitor(site)
    # Only with its bots out of their order of joining can a table show the fault.
    sit_with_bots(me, "hard", lambda seats: seats[1:] != sorted(seats[1:]))
    me.await_turn()
    me.resign()
    me.see_the_table()
    at_the_table = me.page.locator(".reveal").text_content()
    me.follow("Review")
    me.page.get_by_role("slider").press("End")
    expect(me.page.locator(".reveal")).to_have_text(at_the_table)


def test_a_review_of_four_can_be_seen_from_any_seat(site, visitor, language, tmp_path):
    me, game = visitor(site, language), random_questions(4, 1, 6)[-1]
    me.page.goto("/review")
    open_record(me, tmp_path / "game.json", json.dumps(game.to_record()))
    me.page.locator(".legend button").nth(2).click()
    me.page.get_by_role("slider").fill("3")
    expect(me.page.locator(".answers .move")).to_have_count(3)
    assert shown(me.page.locator(".dock > .code")) == str(game.deal.hands[2])
    inspect(me, "review-four")


def test_the_daily_puzzle_keeps_notes_a_streak_and_a_result_without_spoilers(
    site, visitor, language
):
    me = visitor(site, language)
    page, day = me.page, "2026-03-21"

    def on_that_day(route):
        reply = site.http.get(route.request.url.replace("/today", f"/{day}")).json()
        route.fulfill(json=reply | {"today": day})

    page.route("**/api/puzzles/*/*", on_that_day)
    page.route(
        "**/api/puzzles/day", lambda it: it.fulfill(json={"today": day, "seconds_left": 9e4})
    )
    page.goto("/")
    me.follow("Daily puzzle", "معمای روز")
    me.sees("Practice", "تمرین")
    inspect(me, "puzzles")
    page.locator(".level").last.click()
    page.wait_for_url(f"**/puzzles/hard/{day}")
    earlier = [str(date.fromisoformat(day) - timedelta(back)) for back in (1, 2, 4)]
    page.evaluate("days => localStorage['ramz.puzzle.days'] = JSON.stringify(days)", earlier)
    puzzle = puzzles.puzzle(day, "hard")
    me.settle(0, puzzle.solution[0])
    page.reload()
    expect(me.slot(0).locator(".tile")).to_be_visible()
    declare(me, puzzle.knowledge.hand)
    me.sees("a tile that you hold", "دست خودت است")
    page.reload()
    expect(page.locator(".deed")).to_have_count(1)
    me.tap("Hint", "راهنمایی")
    expect(page.locator(".answers .marked").first).to_be_visible()
    me.tap("Show me", "توضیح بده")
    inspect(me, "puzzle-hard")
    declare(me, puzzle.solution)
    me.sees("Streak: 3 days", "۳ روز پشت‌سرهم")
    _, marks, link = page.locator("textarea").input_value().splitlines()
    assert (marks, link) == (me.say("🟥🟩 💡1 🔥3", "🟥🟩 💡۱ 🔥۳"), page.url)
    inspect(me, "puzzle-solved")
    me.follow("Today's puzzles", "معماهای امروز")
    expect(page.locator(".level.solved")).to_have_count(1)


def test_hints_alone_solve_a_practice_puzzle(site, visitor, language):
    me = visitor(site, language)
    me.page.goto("/puzzles/medium/3")
    declare(me, "0b 1b 1w 2b 2w")
    me.sees("doesn't fit the marked answer", "علامت‌خورده نمی‌خواند")
    inspect(me, "puzzle-miss")
    seen_cases = False
    for _ in range(30):
        me.tap("Hint", "راهنمایی")
        button = me.page.locator(".panel .primary[aria-busy=false]")
        if button.inner_text() == me.say("Got it", "فهمیدم"):
            break
        button.click()
        expect(button).to_have_text(me.say("Write it down", "یادداشت کن"))
        if not seen_cases and (seen_cases := me.page.locator(".ways").count()):
            inspect(me, "hint-cases")
        me.tap("Write it down", "یادداشت کن")
    assert seen_cases
    declare(me)
    me.sees("Cracked!", "رمز را کشف کردی!")
    expect(me.page.locator(".streak")).to_have_count(0)
    me.follow("Another one", "یکی دیگر")
    me.sees("Just one code fits", "فقط یک رمز")
