"""Whole games, played as people play them."""

import re

from playwright.sync_api import expect

from ramz import TILES
from tests.browser.player import seated, shown
from tests.luck import reseed


def test_one_tap_starts_a_game_that_a_bot_finishes(site, visitor, language):
    sara = visitor(site, language)
    sara.play_bot("hard")
    while sara.await_turn():
        expect(sara.page).to_have_title(re.compile(sara.say("Your turn", "نوبت توست")))
        sara.declare(right=False) if sara.game.standing.asked > 17 else sara.ask()
    game, seat = sara.game, sara.seat
    assert game.winners == [1 - seat]
    expect(sara.page.locator(".end h2")).to_contain_text(sara.say(" won", " برد"))
    heard = [event for event in game.moves if 1 - sara.seat in dict(event.answers)]
    expect(sara.page.locator(".clue .bars")).to_have_count(len(heard))

    before = sara.table
    sara.tap("Play again", "یک بازی دیگر")
    expect(sara.page).not_to_have_url(re.compile(before))
    assert sara.seat == 1 - seat, "the next player starts"
    sara.declare()
    sara.sees("You won!", "بردی!")


def test_two_people_outlast_a_reload_and_a_killed_server(own_site, visitor):
    sara, ali = visitor(own_site), visitor(own_site)
    sara.open_table("Sara", ["human"])
    ali.join(sara.invite_link(), "Ali")
    first, second = seated([sara, ali])
    assert first.hand() == str(first.game.deal.hands[0])
    first.ask()
    second.ask()
    first.await_moves(2)
    target = first.game.target(0)
    with first.page.expect_response(lambda reply: reply.request.method == "PUT"):
        first.settle(0, target[0])
    marks, answers = first.slot(0).text_content(), first.page.locator(".answers")
    heard = answers.inner_text()

    first.page.reload()
    expect(first.slot(0)).to_have_text(marks)
    assert answers.inner_text() == heard
    expect(second.page.locator(".slots .tile")).to_have_count(0)

    own_site.kill()
    second.sees("Connection lost")
    first.settle(1, target[1])
    first.page.locator(".card").first.click()
    first.page.locator("[data-ask]").first.click()
    first.sees("Sending…")
    with first.page.expect_response(lambda reply: reply.request.method == "PUT" and reply.ok):
        own_site.start()
    second.ask()
    assert len(first.game.moves) == 4, "the move made meanwhile counts once"

    first.page.evaluate(
        "for (const key in localStorage) if (/notes/.test(key)) delete localStorage[key]"
    )
    first.page.reload()
    expect(first.page.locator(".slots .tile")).to_have_count(2)
    first.declare()
    first.sees("You won!")
    second.see_the_table()
    assert shown(second.page.locator(".reveal .code").first) == str(first.game.deal.hands[0])

    second.tap("Play again")
    first.sees("wants a rematch")
    first.tap("Play again")
    expect(second.page.locator(".board.to-move")).to_be_visible()


def test_three_players_with_a_wrong_declaration_and_a_shared_win(site, visitor):
    people = [visitor(site), visitor(site), visitor(site, "fa")]
    people[0].open_table("Sara", ["human", "human"])
    link = people[0].invite_link()
    people[1].join(link, "Ali")
    people[2].join(link, "نیما")
    first, second, third = seated(people)
    first.declare(right=False)
    first.sees("You are out", "از رقابت خارج شدی")
    second.sees("a secret declaration", "اعلام مخفی رمز")
    expect(second.page.locator(".answers .code")).to_have_count(0)
    second.ask()
    assert 0 in dict(second.game.moves[-1].answers), "the tiles of one who is out still answer"
    third.ask()
    second.declare()
    third.declare()
    for person in people:
        person.sees("Shared win", "برد مشترک")
    assert first.game.winners == [1, 2]


def test_equal_turns_gives_the_second_player_a_last_turn(site, visitor):
    sara, ali = visitor(site), visitor(site)
    sara.set_table("Sara", ["human"], rules="equal-turns")
    sara.submit_table()
    ali.join(sara.invite_link(), "Ali")
    first, second = seated([sara, ali])
    first.declare()
    first.sees("You were right")
    expect(second.page.locator(".card")).to_have_count(0)
    second.declare()
    first.sees("Shared win")


def test_four_players_with_bots_play_on_after_a_resignation(site, visitor):
    sara = visitor(site)
    sara.open_table("Sara", ["hard"] * 3)
    sara.ask()
    sara.resign()
    expect(sara.page.locator(".end")).to_be_visible()
    assert sara.seat in sara.game.standing.out
    assert sara.game.winners


def test_a_whole_game_by_keyboard(site, visitor):
    # On this deal the second card asks for the 5s, and its answer names a tile outright.
    reseed("93")
    sara = visitor(site, "fa")
    page, press = sara.page, sara.page.keyboard.press

    def tab_to(selector):
        page.locator(selector).first.wait_for()
        for _ in range(20):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            press("Tab")
        raise AssertionError(f"Tab never reached {selector}")

    page.goto("/")
    tab_to(".button.big")
    press("Enter")
    assert sara.await_turn()
    moves = len(sara.game.moves)
    tab_to("[data-card]")
    press("Enter")
    press("Escape")
    expect(page.locator("[data-card]").first).to_be_focused()
    press("ArrowRight")
    expect(page.locator("[data-card]").nth(1)).to_be_focused()
    press("Enter")
    tab_to("[data-ask]")
    press("Enter")
    sara.await_moves(moves + 2)
    expect(page.locator(".announcer")).to_contain_text("نوبت توست")

    # Arrow keys run left to right in Persian too.
    tab_to(".hand > .button")
    press("Enter")
    expect(sara.strip("0b")).to_be_focused()
    assert str(sara.game.target(sara.seat)) == "2w 5g 6b 7b 9w"
    expect(page.locator(".strip [aria-pressed=true]")).to_have_attribute("data-tile", "5g")
    for tile, keys in (
        ("6b", ["Right"] * 6),
        ("7b", ["Right"]),
        ("9w", ["Down", "Right", "Right"]),
        ("2w", ["Left"] * 7),
    ):
        for key in keys:
            press(f"Arrow{key}")
        expect(sara.strip(tile)).to_be_focused()
        press("Space")
    tab_to(".pen-tools .primary")
    press("Enter")
    expect(page.locator(".end h2")).to_have_text("بردی!")
    expect(page.locator(".end h2")).to_be_focused()


def test_polling_carries_a_game_where_sockets_are_blocked(site, visitor):
    sara = visitor(site)
    sara.page.route_web_socket(re.compile("/live$"), lambda socket: socket.close())
    sara.play_bot()
    sara.ask()
    sara.declare()
    sara.sees("You won!")


def test_the_sheet_undoes_and_declaring_warns(site, visitor):
    sara = visitor(site)
    sara.play_bot()
    assert sara.await_turn()
    game, seat = sara.game, sara.seat
    own = next(tile for tile in game.deal.hands[seat] if tile.number != 5)
    sara.settle(2, own)
    sara.tap("Declare")
    sara.sees("is in your own hand")
    expect(sara.button("Declare it")).to_be_disabled()
    sara.tap("Close")
    sara.tap("Undo")
    expect(sara.page.locator(".slots .tile")).to_have_count(0)

    wrong = sara.game.target(seat)
    wrong = [*wrong[1:], next(t for t in TILES if t not in (*wrong, *game.deal.hands[seat]))]
    for again in (False, True):
        assert sara.await_turn()
        moves = len(sara.game.moves)
        sara.tap("Declare")
        sara.pick(reversed(wrong))
        assert shown(sara.page.locator(".pen-tools .code")) == " ".join(map(str, sorted(wrong)))
        expect(sara.page.get_by_text("already tried")).to_have_count(int(again))
        sara.tap("Declare it")
        sara.await_moves(moves + 1)


def test_a_name_stays_text_and_a_bad_one_is_explained(site, visitor):
    sara, ali = visitor(site), visitor(site, "fa")
    sara.open_table("<img src=x onerror=a()>", ["human"])
    ali.page.goto(sara.invite_link())
    ali.page.get_by_label("نام تو").fill("ع" * 25)
    ali.tap(None, "نشستن سر میز")
    expect(ali.page.get_by_role("alert")).to_contain_text("۲۴ حرف")
    expect(ali.page.get_by_label("نام تو")).to_have_value("ع" * 25)
    ali.join(sara.invite_link(), "علی")
    ali.sees(None, "<img src=x onerror=a()>")
    expect(ali.page.locator("img")).to_have_count(0)


def test_language_and_digits_are_remembered(site, visitor):
    sara = visitor(site, "fa")
    sara.play_bot()
    hand = sara.page.locator(".hand .tile").first
    expect(hand).to_have_text(re.compile("[۰-۹]"))
    sara.open_settings()
    sara.choose("رقم‌ها", "123")
    sara.choose("زبان", "English")
    sara.page.reload()
    expect(hand).to_have_text(re.compile("[0-9]"))
    expect(sara.page.locator("html")).to_have_attribute("lang", "en")


def test_the_one_tap_game_starts_easy_and_remembers_the_level(site, visitor):
    sara = visitor(site)
    for chosen, expected in ((None, "easy"), ("expert", "expert"), (None, "expert")):
        sara.play_bot(chosen)
        assert sara.snapshot()["players"][1]["bot"] == expected
    sara.ask()
    sara.await_turn()
    sara.open_table("Sara", ["medium", "expert", "easy"])
    assert [player["bot"] for player in sara.snapshot()["players"]] == [
        None,
        "medium",
        "expert",
        "easy",
    ]
