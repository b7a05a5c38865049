"""The light and the dark theme."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect


def test_the_theme_follows_the_phone_until_one_is_chosen(site, visitor):
    me = visitor(site, color_scheme="dark")
    page, root = me.page, me.page.locator("html")
    me.play_bot()
    me.ask()
    me.await_turn()
    expect(root).to_have_css("color-scheme", "dark only")
    inspect(me, "dark-table")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_css("color-scheme", "light only")
    me.open_settings()
    me.choose("Theme", "Dark")
    page.reload()
    expect(root).to_have_css("color-scheme", "dark only")

    page.emulate_media(forced_colors="active")
    page.goto("/how-to-play")
    expect(page.locator(".tile.b").first).to_have_css("background-color", "rgb(23, 25, 30)")
    expect(page.locator(".tile.w").first).to_have_css("background-color", "rgb(255, 255, 255)")
