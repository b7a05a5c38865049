"""What a browser loads on a first visit, and how soon a tap shows its effect.

python -m benchmarks.browser
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.player import Player
from tests.browser.site import Site

MOVES = 40

_LOADED = """() => performance.getEntries()
    .filter((entry) => "transferSize" in entry)
    .reduce(([sent, whole], e) => [sent + e.transferSize, whole + e.decodedBodySize], [0, 0])"""
# From a click until the frame after the page has changed.
_TAP = """([button, watched]) => new Promise((done) => {
    const box = document.querySelector(watched), before = box.textContent;
    const start = performance.now();
    const changes = new MutationObserver(() => {
        if (box.textContent === before) return;
        changes.disconnect();
        requestAnimationFrame(() => done(performance.now() - start));
    });
    changes.observe(box, {subtree: true, childList: true, characterData: true});
    document.querySelector(button).click();
})"""
BARE = """async () => {
    const start = performance.now();
    await fetch("/healthz");
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def phone(browser, site, language):
    locale = {"fa": "fa-IR", "en": "en-US"}[language]
    context = browser.new_context(
        base_url=site.url, locale=locale, viewport={"width": 360, "height": 640}
    )
    # Chromium offers Brotli to loopback; a phone on plain HTTP gets gzip, which is larger.
    context.set_extra_http_headers({"accept-encoding": "gzip"})
    return Player(context.new_page(), site, language)


def report(name, times):
    print(f"{name:<42}median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms")


def first_visit(player):
    player.play_bot()
    player.ask()
    player.page.evaluate("document.fonts.ready")
    sent, unpacked = player.page.evaluate(_LOADED)
    print(
        f"first visit through a first move ({player.language}): "
        f"{sent / 1000:.0f} kB sent, {unpacked / 1000:.0f} kB uncompressed"
    )


def moves(player):
    times = []
    while len(times) < MOVES:
        player.play_bot()
        for _ in range(3):
            if player.await_turn():
                player.page.locator(".card").first.click()
                times.append(player.page.evaluate(_TAP, ["[data-ask]", ".answers"]))
    report("a question, until its answer is drawn", times)
    report("baseline: a bare request and a frame", [player.page.evaluate(BARE) for _ in times])


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for language in ("fa", "en"):
            first_visit(phone(browser, site, language))
        moves(phone(browser, site, "en"))


if __name__ == "__main__":
    main()
