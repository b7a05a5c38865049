"""Each screen, in both languages and three sizes."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.player import seated, start_game


def test_the_pages_before_a_game(site, visitor, language):
    sara, ali = visitor(site, language), visitor(site, language)
    sara.page.goto("/")
    sara.sees("Play the computer", "بازی با ربات")
    inspect(sara, "home")
    sara.follow("How to play", "روش بازی")
    expect(sara.page.locator(".card-list li")).to_have_count(21)
    inspect(sara, "how-to-play")
    sara.follow("Home", "خانه")
    sara.follow("Play with friends", "بازی با دوستان")
    expect(sara.page).to_have_url("/new")
    sara.set_table(sara.say("Sara", "سارا"), ["human", "hard"])
    inspect(sara, "new-table")
    sara.submit_table()
    sara.sees("ramz --host 0.0.0.0", "ramz --host 0.0.0.0")
    assert sara.page.locator(".qr").evaluate("image => image.decode().then(() => true)")
    inspect(sara, "lobby")
    ali.page.goto(sara.invite_link())
    ali.sees("invites you to play", "تو را به بازی دعوت کرده")
    inspect(ali, "invitation")
    assert sara.snapshot()["players"][1]["open"], "opening the link took a seat"
    ali.page.goto("/t/aaaaaaaaaaaaaa")
    ali.sees("Table not found", "میز پیدا نشد")
    inspect(ali, "no-table")


def test_a_table_of_two(site, visitor, language):
    sara, ali = visitor(site, language), visitor(site, language)
    sara.open_table(sara.say("Sara", "سارا"), ["human"])
    ali.join(sara.invite_link(), ali.say("Ali", "علی"))
    first, second = seated([sara, ali])
    inspect(first, "table-start")
    for player in (first, second) * 3:
        player.ask()
    first.declare(right=False)
    second.ask()
    target = first.game.target(0)
    first.settle(4, target[4])
    first.settle(3, target[3])
    first.slot(1).click()
    first.tap("Maybe", "شاید")
    for tile in ("1b", "2b", "3b"):
        first.strip(tile).click()
    first.page.locator(".modes.colors button").first.click()
    inspect(first, "table-slot")
    first.tap("Done", "تمام")
    first.strip("3w").click()
    inspect(first, "table-two")
    first.page.locator(".card").first.click()
    inspect(first, "table-card")
    first.tap("Declare", "اعلام رمز")
    inspect(first, "table-declare")
    first.tap("Close", "بستن")
    first.tap("Menu", "منو")
    inspect(first, "table-menu")
    first.tap("Close", "بستن")
    first.declare()
    inspect(first, "end-two")


def test_a_table_of_four(site, visitor, language):
    people = [visitor(site, language) for _ in range(4)]
    names = people[0].say(
        ["Sara", "Ali", "Nima", "Wolfgang Amadeus Mozart"],
        ["سارا", "علی", "Nima", "محمدرضا حسین‌زاده اصفهان"],
    )
    first, second, third, fourth = order = start_game(people, names)
    for person in order:
        person.ask()
    assert all(len(event.answers) == 4 for event in first.game.moves), "the asker answers too"
    expect(first.page.locator(".answers tbody tr").first.locator("td")).to_have_count(3)
    first.await_turn()
    inspect(first, "table-four")
    first.declare(right=False)
    first.sees("You are out", "از رقابت خارج شدی")
    inspect(first, "table-out")
    second.ask()
    third.declare()
    fourth.sees("Last chance", "آخرین فرصت")
    inspect(fourth, "table-last-turn")
    fourth.tap("Pass", "گذشتن")
    fourth.tap("Yes, pass", "بله، می‌گذرم")
    third.sees("You won!", "بردی!")
    second.see_the_table()
    expect(second.page.locator(".reveal .code")).to_have_count(5)
    inspect(second, "end-four")
