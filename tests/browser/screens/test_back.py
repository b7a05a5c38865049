"""The phone's Back, and a page's own arrow."""

from playwright.sync_api import expect


def settled(page, panels):
    page.evaluate(
        """(count) => new Promise((done, fail) => {
            setInterval(() => (history.state?.panels ?? 0) === count && done(), 20);
            setTimeout(() => fail(`history never held ${count} panels`), 20000);
        })""",
        panels,
    )


def test_back_closes_a_panel_first_and_history_keeps_no_trace_of_it(site, visitor):
    me = visitor(site)
    page, menu = me.page, me.page.get_by_role("dialog", name="Menu")
    me.play_bot()
    me.await_turn()
    table = page.url

    def goes_home_and_returns():
        settled(page, 0)
        page.go_back()
        me.sees("Play the computer")
        page.go_forward()
        expect(me.button("Menu")).to_be_visible()

    me.tap("Menu")
    expect(menu).to_be_visible()
    page.go_back()
    expect(menu).to_be_hidden()
    assert page.url == table
    page.go_forward()
    goes_home_and_returns()

    me.tap("Menu")
    menu.get_by_role("button", name="Close").click()
    expect(menu).to_be_hidden()
    goes_home_and_returns()

    me.tap("Menu")
    settled(page, 1)
    page.reload()
    expect(me.button("Menu")).to_be_visible()
    goes_home_and_returns()

    me.tap("Menu")
    me.follow("How to play")
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.reload()
    page.locator("header").get_by_role("link", name="Back").click()
    expect(me.button("Menu")).to_be_visible()
    assert page.url == table
    goes_home_and_returns()


def test_the_arrow_of_a_page_opened_by_its_link_leads_home(site, visitor):
    me = visitor(site)
    me.page.goto("/how-to-play")
    me.page.locator("header").get_by_role("link", name="Home").click()
    me.sees("Play the computer")
