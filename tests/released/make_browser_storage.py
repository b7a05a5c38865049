"""Use a release in a browser, and keep what it stored there and in its database.

Run it from the root of the release's checkout, with that checkout's Python:
`PYTHONPATH=. .venv/bin/python THIS_FILE OUTPUT.json`
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from ramz.coach import puzzles
from tests.browser.player import Player, seated
from tests.browser.site import Site
from tests.browser.test_coach import declare
from tests.browser.test_companion import enter, paste


def use_the_coach(me):
    page = me.page
    page.goto("/puzzles")
    page.locator(".level").first.click()
    declare(me, puzzles.puzzle(page.url.rpartition("/")[2], "easy").solution)
    me.sees("Cracked!")
    page.goto("/puzzles/medium/3")
    declare(me, "0b 1b 1w 2b 2w")
    me.sees("doesn't fit")
    me.tap("Hint")
    me.tap("Show me")
    me.tap("Close")
    me.settle(0, "3w")
    page.goto("/learn/duel")
    me.tap("Next")
    expect(page.locator(".lesson")).to_have_attribute("data-step", "1")
    paste(me, "players 2\nme 0w 2w 7b 8b 8w\nNima sum-white 7")
    enter(me, "range", "9")
    page.locator("[value=everything]").check()
    expect(page.locator(".verdict")).to_have_attribute("aria-busy", "false")


def leave_a_move_and_a_mark_unsent(me):
    with me.page.expect_response(lambda reply: reply.request.method == "PUT"):
        me.settle(0, "1b")
    me.open_settings()
    me.page.get_by_label("Sound on your turn").check()
    me.page.get_by_label("Vibration on your turn").check()
    for setting in ("Digits", "Language"):
        choices = me.page.get_by_role("group", name=setting, exact=True)
        choices.locator("[value=fa]").check()
        me.page.locator("dialog [value=en]").first.check()
    me.tap("Close")
    me.page.context.set_offline(True)
    me.settle(1, "4w")
    me.page.locator(".card").first.click()
    me.page.locator("[data-ask]").first.click()
    me.sees("Sending…")


def main(output):
    with TemporaryDirectory() as folder, Site(Path(folder)) as site, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        sara, ali = (Player(browser.new_page(base_url=site.url), site, "en") for _ in range(2))
        use_the_coach(sara)
        sara.page.goto("/")
        sara.page.locator(".levels [value=hard]").check()
        sara.set_table("Sara", ["human"], help="paper", rules="equal-turns")
        sara.submit_table()
        ali.join(sara.invite_link(), "Ali")
        if seated([sara, ali])[0] is ali:
            ali.ask()
        leave_a_move_and_a_mark_unsent(sara)
        storage = sara.page.evaluate("({...localStorage})")
        with closing(sqlite3.connect(site.database)) as database:
            kept = {"storage": dict(sorted(storage.items())), "database": [*database.iterdump()]}
    Path(output).write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
