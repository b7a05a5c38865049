"""The page of someone without a seat."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.player import start_game


def test_a_watcher_sees_only_what_is_public(site, visitor):
    people = [visitor(site) for _ in range(3)]
    first, second, third = start_game(people, ["Sara", "Ali", "Nima"], help="full")
    first.ask()
    second.declare(right=False)
    watcher = visitor(site)
    page = watcher.page
    with page.expect_response("**/Watch-*.js"):
        page.goto(f"/t/{first.table}")
    expect(page.locator(".watch-moves tbody tr")).to_have_count(2)
    expect(page.locator(".watch-seats [aria-current=true]")).to_have_count(1)
    expect(page.locator(".watch .card")).to_have_count(6)
    expect(page.locator(".tile:not(.back)")).to_have_count(0)
    expect(first.page.locator("main")).to_contain_text("codes")
    expect(page.locator("main")).not_to_contain_text("codes")
    public = site.http.get(f"/api/tables/{first.table}/snapshot").json()
    assert public["help"] is None
    inspect(watcher, "watch")

    third.resign()
    first.declare()
    watcher.see_the_table()
    expect(page.locator(".reveal .code")).to_have_count(4)
