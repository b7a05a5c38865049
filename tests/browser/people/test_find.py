"""Two strangers find each other, one in Persian and one in English."""

import re

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.player import seated
from tests.browser.site import Site


def test_two_strangers_find_a_game(own_site, visitor):
    sara, ali = visitor(own_site, "fa"), visitor(own_site, "en")
    for person, name in ((sara, "سارا"), (ali, "Ali")):
        person.page.goto("/")
        person.follow("Find a game", "پیدا کردن حریف")
        person.sees("Nobody else is waiting", "کس دیگری در صف نیست")
        person.page.get_by_label(person.say("Your name", "نام تو")).fill(name)

    ali.page.evaluate("localStorage['ramz.new.others'] = JSON.stringify(['hard'])")
    ali.follow("Open a table for anyone")
    expect(ali.page.get_by_label("Let anyone join")).to_be_checked()
    listed = ali.submit_table()
    ali.sees("Anyone may join")
    sara.page.get_by_role("button", name="حریف پیدا کن").dblclick()
    expect(sara.page.locator(f".open-tables a[href='/t/{listed}']")).to_contain_text("Ali")
    inspect(sara, "find-waiting")

    # She stays in the queue through a bot's game and a reload.
    sara.tap("Play a bot", "بازی با ربات")
    against_bot = sara.table
    sara.page.reload()
    expect(sara.page.locator(".board")).to_be_visible()
    sara.sees("Looking for a rival", "در جست‌وجوی حریف")
    inspect(sara, "find-bar")
    ali.page.goto("/find")
    ali.sees("1 other person is waiting")
    inspect(ali, "find")
    ali.tap("Find a rival")
    table = ali.table
    expect(sara.page.locator(".search-bar").get_by_role("alert")).to_contain_text("حریف پیدا شد")
    assert sara.table == against_bot
    sara.follow("Go to the game", "برو سر میز")
    expect(sara.page).to_have_url(f"/t/{table}")
    expect(sara.page.locator(".search-bar")).to_be_hidden()

    absent, came = seated([sara, ali])
    absent.sees("Move in time", "اگر به‌موقع شروع نکنی")
    own_site.pass_time(61)
    absent.sees("You didn't make your first move", "حرکت اولت را")
    came.sees("didn't make a first move", "حرکت اولش را")
    inspect(came, "called-off")
    came.tap("Find another rival", "یک حریف دیگر پیدا کن")
    came.sees("Looking for a rival", "در جست‌وجوی حریف")
    absent.tap("Find another rival", "یک حریف دیگر پیدا کن")
    for person in (came, absent):
        expect(person.page).to_have_url(re.compile(rf"/t/(?!{table})\w+$"))
    assert came.table == absent.table
    sara.resign()
    expect(ali.button("Find another rival")).to_be_visible()
    expect(ali.page.locator(".new-rating")).to_have_text(re.compile(r"Your rating 15\d\d \+\d+"))
    expect(sara.page.locator(".new-rating")).to_have_text(re.compile("امتیاز تو ۱۴.. −"))
    inspect(sara, "rated-loss")
    inspect(ali, "rated-end")

    sara.page.goto("/")
    sara.sees("Finished games", "بازی‌های تمام‌شده")
    expect(sara.page.locator(".welcome")).to_have_count(0)
    sara.follow("Find a game", "پیدا کردن حریف")
    sara.follow("Your rating", "امتیاز تو")
    expect(sara.page.get_by_role("img", name="از ۱۵۰۰ به ۱۴")).to_be_visible()


def test_home_offers_no_strangers_where_the_host_has_turned_them_off(tmp_path, visitor):
    with Site(tmp_path, RAMZ_PUBLIC_LISTS="off") as site:
        me = visitor(site)
        me.page.goto("/")
        me.sees("Play with friends")
        expect(me.page.get_by_role("link", name="Find a game")).to_have_count(0)
