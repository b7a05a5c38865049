"""Two people and a watcher, from a lost seat through the offers of a rematch."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect


def test_seats_are_explained_and_offers_come_and_go(site, visitor):
    sara, ali, watcher = visitor(site), visitor(site, "fa"), visitor(site)
    sara.open_table("Sara", ["human", "human"])
    link = sara.invite_link()
    ali.join(link, "علی")
    ali.page.goto("about:blank")
    sara.tap("Free the seat")
    expect(sara.button("Free the seat")).to_be_hidden()
    ali.page.goto("/")
    ali.sees(None, "صندلی‌ات را سر میزش خالی کرده")
    inspect(ali, "removed-home")
    ali.page.goto(link)
    ali.sees(None, "میزبان صندلی‌ات را خالی کرده")

    table = sara.open_table("Sara", ["human"])
    watcher.page.goto(f"/t/{table}")
    watcher.sees("invites you")
    ali.join(sara.invite_link(), "علی")
    watcher.sees("The last seat was taken")
    watcher.page.reload()
    watcher.sees("The last seat was taken")
    sara.resign()

    sara.tap("Play again")
    ali.sees(None, "یک بازی دیگر می‌خواهد")
    watcher.sees("wants a rematch")
    inspect(ali, "rematch-offered")
    sara.tap("Withdraw the offer")
    sara.sees("You withdrew your offer")
    ali.sees(None, "پیشنهاد بازی بعدی را پس گرفت")

    sara.tap("Play again")
    expect(sara.button("Withdraw the offer")).to_be_visible()
    ali.tap(None, "نه، ممنون")
    sara.sees("declined the rematch")
    watcher.sees("declined the rematch")
    sara.follow("Back to the last game")

    ali.tap(None, "یک بازی دیگر")
    sara.sees("wants a rematch")
    # Back at the old game, the offerer is still taken to the new one.
    expect(ali.button(None, "پس گرفتن پیشنهاد")).to_be_visible()
    ali.page.go_back()
    ali.sees(None, "یک بازی دیگر پیشنهاد داده‌ای")
    sara.tap("Play again")
    for person in (sara, ali, watcher):
        expect(person.page.locator("main[data-moves='0']")).to_be_visible()
    assert sara.table == ali.table == watcher.table != table

    watcher.page.go_back()
    expect(watcher.page.get_by_role("link", name="Next game")).to_be_visible()
    assert watcher.table == table
