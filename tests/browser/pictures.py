"""Redraw the README's pictures from a real game.

.venv/bin/python -m tests.browser.pictures
"""

import io
import os
import tempfile
import time
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from ramz.inference import rank, solve
from scripts.bootstrap import find_chromium
from tests import luck
from tests.browser.player import Player
from tests.browser.site import Site

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE = {"width": 360, "height": 640}
SEED = "pictures/1"
QUESTIONS = 3


class Film:
    """The frames that the browser draws, each shown for as long as it lasted."""

    def __init__(self, page):
        self._frames = []
        self._session = page.context.new_cdp_session(page)
        self._session.on("Page.screencastFrame", self._take)
        self._session.send("Page.startScreencast", {"maxWidth": PHONE["width"]})

    def _take(self, frame):
        self._session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        if self._frames and time.monotonic() - self._frames[-1][0] < 0.1:
            self._frames[-1][1] = frame["data"]
        else:
            self._frames.append([time.monotonic(), frame["data"]])

    def save(self, path):
        times = [at for at, _ in self._frames] + [time.monotonic()]
        first, *rest = (Image.open(io.BytesIO(b64decode(data))) for _, data in self._frames)
        durations = [round(1000 * (end - start)) for start, end in pairwise(times)]
        first.save(
            path,
            save_all=True,
            append_images=rest,
            duration=durations,
            quality=50,
            minimize_size=True,
        )


def sit_down(browser, site, language, **options):
    locale = {"fa": "fa-IR", "en": "en-US"}[language]
    context = browser.new_context(base_url=site.url, locale=locale, viewport=PHONE, **options)
    me = Player(context.new_page(), site, language)
    luck.reseed(SEED)
    me.play_bot("medium")
    me.await_turn()
    return me


def think(me):
    """Ask a few good questions, and note two cases and a tile."""
    for _ in range(QUESTIONS):
        me.await_turn()
        view = me.game.view(me.seat)
        me.ask(rank(solve(view), view.questions)[0].question)
        me.page.wait_for_timeout(1200)
    me.await_turn()
    game = me.game
    target = game.target(game.turn)
    me.settle(len(target) - 1, target[-1])
    me.tap("New case", "حالت جدید")
    for tile in target[:-1]:
        me.strip(tile).click(delay=150)
    me.tap("Done", "تمام")
    me.page.wait_for_timeout(1200)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ[luck.SEED_FILE] = str(Path(folder, "seed"))
        luck.reseed(SEED)
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with Site(Path(folder), luck.LUCKY_RAMZ, RAMZ_BOT_PAUSE=1.1) as site:
            for language, theme in (("en", "light"), ("fa", "dark")):
                me = sit_down(browser, site, language, device_scale_factor=2, color_scheme=theme)
                think(me)
                me.page.screenshot(path=IMAGES / f"table-{language}.png")
            me = sit_down(browser, site, "en")
            film = Film(me.page)
            think(me)
            me.declare()
            me.page.wait_for_timeout(5000)
            film.save(IMAGES / "game.webp")


if __name__ == "__main__":
    main()
