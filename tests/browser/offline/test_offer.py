"""The offer, the download and the backup file, as a player meets them."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.inspection import inspect

FIRST_VERSION = Path(__file__).parents[3] / "web/tests/features/backup/version-1.json"


def restore(player, path):
    expect(player.page.locator(".file")).to_have_attribute("aria-busy", "false")
    player.page.locator("input[type=file]").set_input_files(path)


def finish_a_game(player):
    player.play_bot()
    player.resign()
    expect(player.page.locator(".end")).to_be_visible()
    player.page.goto("/")


def test_from_the_offer_to_a_file_and_back_in_an_empty_browser(own_site, keeper, visitor, tmp_path):
    me = keeper(own_site)
    offer = me.page.get_by_role("complementary", name="Take Ramz with you")
    finish_a_game(me)
    expect(offer).to_contain_text(" MB")
    inspect(me, "offer")
    me.tap("Download")
    me.await_ready()
    me.sees("Ready with no internet")

    own_site.kill()
    restore(me, FIRST_VERSION)
    # The file asks for Persian digits.
    expect(me.page.get_by_role("status")).to_contain_text("Games۱Puzzles۲")
    inspect(me, "offline-ready")
    me.tap("Remove the download")
    me.tap("Yes, remove")
    expect(me.page.locator("dialog, html[data-offline]")).to_have_count(0)
    with me.page.expect_download() as saving:
        me.tap("Save to a file")
    saved = tmp_path / saving.value.suggested_filename
    saving.value.save_as(saved)
    me.follow("Licences")
    for name in ("preact", "Vazirmatn", "Pyodide"):
        expect(me.page.locator("summary", has_text=name).first).to_be_visible()
    inspect(me, "licences")
    me.page.goto("/")
    me.sees("comes back by itself")
    me.sees("Finished games")
    expect(offer).to_be_hidden()

    own_site.start()
    other = visitor(own_site)
    other.page.goto("/offline")
    token = other.token
    cut = tmp_path / "cut.json"
    cut.write_bytes(saved.read_bytes()[:-9])
    restore(other, cut)
    other.sees("This file is cut short")
    restore(other, saved)
    expect(other.page.get_by_role("status")).to_contain_text("Games۱Puzzles۲")
    other.tap("Move them here")
    other.tap("Move my games here")
    other.sees("Games moved here: ۱")
    assert other.token == token
    other.page.goto("/t/gac4e8r6ad4naa")
    assert other.hand() == "0w 1w 2w 3b 9w"
    expect(other.slot(0).locator(".tile.g")).to_be_visible()


def test_a_messengers_browser_is_told_why_once_and_a_lost_server_comes_back(site, visitor):
    me = visitor(site, "fa", user_agent="Mozilla/5.0 (Linux; Android 13; wv) Chrome/120.0 Mobile")
    finish_a_game(me)
    me.tap("See why", "چرا؟")
    me.sees("This is another app's browser", "این مرورگرِ داخل یک برنامه دیگر است")
    inspect(me, "offline-in-app")
    me.page.goto("/")
    me.sees("Finished games", "بازی‌های تمام‌شده")
    expect(me.button("See why", "چرا؟")).to_be_hidden()

    me.page.route("**/api/**", lambda route: route.abort())
    me.follow("Join a table", "ورود با شماره میز")
    away = me.page.get_by_role("status")
    expect(away).to_contain_text("اتصال به سرور برقرار نیست")
    me.page.unroute("**/api/**")
    expect(away).to_be_hidden()
