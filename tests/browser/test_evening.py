"""Help, one phone, absent friends, clocks, series, and the list of one's games."""

import re

import pytest
from playwright.sync_api import expect

from ramz.inference import Knowledge, solve
from ramz.text import persian_digits
from tests.browser.inspection import inspect
from tests.browser.player import seated, start_game


def pair(site, visitor, language="en", **choices):
    """Two people at a started table, in the order of their seats."""
    sara, ali = visitor(site, language), visitor(site, language)
    return start_game([sara, ali], sara.say(["Sara", "Ali"], ["سارا", "علی"]), **choices)


@pytest.mark.parametrize(("level", "crossed"), [("paper", 0), ("facts", 5)])
def test_the_help_level_is_shown_before_joining_and_kept(site, visitor, level, crossed):
    sara, ali = visitor(site), visitor(site)
    sara.set_table("Sara", ["human"], help=level)
    sara.submit_table()
    ali.page.goto(sara.invite_link())
    ali.sees({"paper": "all the notes yourself", "facts": "says outright"}[level])
    ali.join(sara.invite_link(), "Ali")
    expect(ali.page.locator(".strip button")).to_have_count(20)
    expect(ali.page.locator(".strip .faded")).to_have_count(crossed)
    expect(ali.page.locator(".codes-left, .helped")).to_have_count(0)


def test_full_help_is_exact_and_keeps_the_players_marks(site, visitor, language):
    sara = visitor(site, language)
    sara.set_table("Sara", ["easy", "easy"], help="full")
    sara.submit_table()
    sara.await_turn()
    sara.settle(0, "9w")
    sara.ask()
    sara.await_turn()
    sara.page.reload()
    solution = solve(Knowledge.from_view(sara.game.view(sara.seat)))
    count = sara.say(f"{solution.codes} code", f"{persian_digits(solution.codes)} رمز")
    expect(sara.page.locator(".codes-left")).to_contain_text(count)
    expect(sara.slot(0).locator(".tile.w")).to_be_visible()
    inspect(sara, "help-full")
    other = (sara.seat + 1) % 3
    for row, seat in [("target", None), (other, other)]:
        for at, tiles in enumerate(solution.slots(seat)):
            # A tile that lies face up covers the marks.
            count = 1 if (row, at) == ("target", 0) else len({tile.number for tile in tiles})
            expect(sara.slot(at, row).locator(".possible, .tile")).to_have_count(count)


def test_one_phone_shows_tiles_only_to_the_player_who_asks_for_them(own_site, visitor, language):
    phone = visitor(own_site, language)
    page = phone.page
    page.goto("/")
    phone.follow("Share one phone", "بازی با یک گوشی")
    page.locator(".choice").first.get_by_role("radio").nth(1).check()
    page.locator(".seat-choice").nth(1).locator("[value=easy]").check()
    page.get_by_label(phone.say("Name of player 2", "نام بازیکن ۲")).fill(phone.say("Ali", "علی"))
    inspect(phone, "one-phone")
    phone.submit_table()

    def is_covered():
        expect(page.locator(".cover .primary")).to_be_enabled()
        return not page.locator(".tile:not(.back), .slots").count()

    def uncover():
        assert is_covered()
        page.locator(".cover .primary").click()
        game = phone.game
        assert phone.hand() == str(game.deal.hands[game.turn])
        return game.turn

    def hand_over():
        page.get_by_role("button", name=phone.say("Pass the phone", "گوشی را به")).click()

    first = uncover()
    phone.settle(0, "0b")
    phone.ask()
    inspect(phone, "hand-over")
    hand_over()
    expect(page.locator(".cover tr.marked").first).to_be_visible()
    inspect(phone, "cover")
    assert uncover() != first
    expect(page.locator(".slots .tile")).to_have_count(0)

    page.reload()
    uncover()
    phone.tap("Menu", "منو")
    phone.follow("Home", "خانه")
    page.go_back()
    assert is_covered()
    own_site.kill()
    own_site.start()
    uncover()
    phone.declare(right=False)
    hand_over()
    assert uncover() == first
    expect(page.locator(".slots .tile")).to_have_count(1)
    phone.declare()
    phone.tap("Play again", "یک بازی دیگر")
    assert is_covered()


def test_joining_by_number_and_the_hosts_controls(site, visitor):
    sara, ali, namesake = visitor(site), visitor(site, "fa"), visitor(site)
    sara.open_table("Sara", ["human"] * 3)
    number = sara.page.locator(".table-number").inner_text()
    ali.page.goto("/")
    ali.follow(None, "ورود با شماره میز")
    field = ali.page.get_by_label("شماره یا لینک میز")
    for typed, message in (("۱۲۳", "شش‌رقمی"), ("۰۰۰ ۰۰۰", "پیدا نشد")):
        field.fill(typed)
        field.press("Enter")
        expect(ali.page.get_by_role("alert")).to_contain_text(message)
    inspect(ali, "join")
    field.fill(persian_digits(number))
    field.press("Enter")
    ali.page.get_by_label("نام تو").fill("علی")
    ali.tap(None, "نشستن سر میز")
    sara.sees("علی")

    namesake.page.goto("/join")
    namesake.page.get_by_label("Table number or link").fill(f"come! {sara.invite_link()}.")
    namesake.tap("Find the table")
    namesake.page.get_by_label("Your name").fill("علي")
    namesake.tap("Take a seat")
    sara.sees("1. علی")
    sara.sees("2. علي")

    sara.button("Free the seat").first.click()
    expect(ali.button(None, "نشستن سر میز")).to_be_visible()
    sara.button("Add bot (Easy)").first.click()
    namesake.sees("Sparrow")
    namesake.tap("Leave the table")
    expect(sara.button("Add bot (Easy)")).to_have_count(2)
    sara.tap("Close the table")
    ali.sees(None, "میزبان این میز را بسته است")


def test_a_bot_stands_in_until_the_owner_returns(own_site, visitor, language):
    first, second = pair(own_site, visitor, language)
    address = first.page.url
    expect(second.page.locator(".presence:not(.away)")).to_be_visible()
    first.page.goto("about:blank")
    expect(second.page.locator(".presence.away")).to_be_visible()
    own_site.pass_time(60)
    second.page.reload()
    second.sees("A bot can stand in after", "ربات می‌تواند جایش بنشیند")
    own_site.pass_time(61)
    second.page.reload()
    second.sees("Let a bot play", "ربات جایش بازی کند")
    inspect(second, "away")
    second.tap("Let a bot play", "ربات جایش بازی کند")
    assert second.await_turn()
    first.page.goto(address)
    first.sees("A bot made a move for you.", "ربات به‌جای تو ۱ حرکت انجام داد")
    first.page.reload()
    inspect(first, "stood-in")
    first.tap("Show", "نمایش")
    first.sees("Turn 1, by the bot", "نوبت ۱، ربات بازی کرد")
    inspect(first, "stood-in-moves")
    first.tap("Close", "بستن")
    expect(first.button("Show", "نمایش")).to_be_hidden()
    expect(second.page.locator(".presence:not(.away)")).to_be_visible()
    second.ask()
    first.ask()
    assert len(first.game.moves) == 3


def test_the_clock_asks_twice_and_then_resigns(own_site, visitor):
    sara, ali = visitor(own_site, "fa"), visitor(own_site, "fa")
    sara.set_table("سارا", ["human"], clock=60)
    sara.submit_table()
    ali.join(sara.invite_link(), "علی")
    first, second = seated([sara, ali])
    expect(second.page.get_by_role("timer")).to_have_text(re.compile("۰:[۰-۹]{2}"))
    for _ in range(2):
        own_site.pass_time(61)
        second.ask()
    expect(first.page.locator(".timed-out")).to_have_count(2)
    inspect(first, "clock")
    own_site.pass_time(61)
    second.sees(None, "بردی!")
    first.sees(None, "وقتت سه بار پشت‌سرهم تمام شد")
    inspect(first, "clock-resigned")


def test_a_series_my_games_and_moving_to_another_browser(site, visitor, language):
    sara, laptop = visitor(site, language), visitor(site, language)
    sara.play_bot()
    sara.declare()
    sara.tap("Play again", "یک بازی دیگر")
    expect(sara.page.locator(".end")).to_be_hidden()
    sara.await_turn()
    sara.resign()
    expect(sara.page.locator(".series b")).to_have_text([sara.say("1", "۱")] * 2)
    inspect(sara, "series")
    sara.play_bot()
    sara.await_turn()
    sara.settle(0, "0b")
    # With no timer left to send the last mark, leaving the page has to.
    sara.page.evaluate("() => { window.setTimeout = () => 0 }")
    sara.settle(1, "1b")
    playing = sara.table
    sara.open_table("Sara", ["human"])

    sara.page.goto("/")
    running = sara.page.locator("section.games a")
    expect(running).to_have_count(2)
    expect(running.first).to_have_attribute("href", f"/t/{playing}")
    sara.page.locator("summary").click()
    expect(sara.page.locator(".record td")).to_have_text(list(sara.say("110", "۱۱۰")))
    inspect(sara, "my-games")

    # The private link of the first release.
    laptop.page.goto(f"/move-here#{sara.token}")
    laptop.tap("Move my games here", "انتقال بازی‌هایم به اینجا")
    laptop.sees("Games moved here: 4", "۴ بازی به اینجا آمد")
    laptop.page.goto(f"/t/{playing}")
    expect(laptop.page.locator(".slots .tile")).to_have_count(2)
    laptop.ask()
    sara.page.goto(f"/t/{playing}")
    sara.sees("You are watching", "داری بازی را تماشا می‌کنی")
    sara.sees("It goes on as a new player", "از این به بعد بازیکن جدیدی است")


def test_watching_and_reactions(site, visitor, language):
    first, second = pair(site, visitor, language)
    watcher = visitor(site, language)
    watcher.page.goto(first.page.url)
    first.ask()
    watcher.await_moves(1)
    expect(watcher.page.locator(".tile:not(.back)")).to_have_count(0)
    for person in (first, watcher):
        # A bubble goes after a few seconds, so each is noted as it appears.
        person.page.locator(".bubble-place").evaluate(
            """(place) => new MutationObserver(() => { window.said ||= place.textContent })
                .observe(place, {childList: true})"""
        )
    second.tap("Menu", "منو")
    second.tap("Nice one!", "آفرین!")
    for person in (first, watcher):
        said = person.page.wait_for_function("() => window.said").json_value()
        assert person.say("Nice one!", "آفرین!") in said
    inspect(watcher, "watching")
    second.declare()
    watcher.see_the_table()
    expect(watcher.page.locator(".reveal .tile")).to_have_count(10)


def test_a_move_made_offline_outlives_a_reload_and_counts_once(site, visitor):
    first, second = pair(site, visitor)
    first.page.route("**/moves", lambda route: route.abort())
    first.page.locator(".card").first.click()
    first.page.locator("[data-ask]").first.click()
    first.sees("Sending…")
    first.page.unroute_all()
    # From now on the move arrives, but its reply is lost twice.
    first.page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=2)
    with first.page.expect_response(lambda reply: reply.url.endswith("/moves") and reply.ok):
        first.page.reload()
    second.ask()
    assert len(first.game.moves) == 2
    first.page.context.set_offline(True)
    first.sees("Connection lost")
    first.page.context.set_offline(False)
    first.ask()
    expect(first.page.get_by_text("Connection lost")).to_be_hidden()


def test_sound_and_vibration_mark_a_turn_only_when_asked_for(site, visitor):
    first, second = pair(site, visitor)
    second.page.evaluate(
        """() => {
            window.felt = [];
            navigator.vibrate = () => felt.push("buzz");
            const tone = OscillatorNode.prototype;
            tone.start = tone.stop = () => felt.push("note");
        }"""
    )
    first.ask()
    second.ask()
    assert second.page.evaluate("felt") == []
    second.open_settings()
    second.page.get_by_label("Sound on your turn").check()
    second.page.get_by_label("Vibration on your turn").check()
    second.tap("Close")
    second.page.evaluate("felt.length = 0")
    first.ask()
    second.page.wait_for_function("() => felt.includes('buzz') && felt.includes('note')")


def test_it_can_be_installed_and_previewed(site, visitor):
    page = visitor(site).page
    page.goto("/t/aaaaaaaaaaaaaa")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    pictures = [icon["src"] for icon in site.http.get(manifest["url"]).json()["icons"]]
    pictures.append(page.locator("meta[property='og:image']").get_attribute("content"))
    assert pictures[-1].startswith(site.url)
    for picture in pictures:
        assert site.http.get(picture).headers["content-type"].startswith("image/")
