"""What a browser loads on a first visit, and how soon a tap shows its effect.

python -m benchmarks.browser
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.bootstrap import find_chromium
from tests.browser.player import Player, other_code
from tests.browser.site import Site

MOVES = 40
ROUNDS = 10
SLOWDOWN = 4

_LOADED = """() => performance.getEntries()
    .filter((entry) => "transferSize" in entry)
    .reduce(([sent, whole], e) => [sent + e.transferSize, whole + e.decodedBodySize], [0, 0])"""
# From a click until the frame that shows a change has been laid out and painted.
_TAP = """([button, watched]) => new Promise((done) => {
    const box = document.querySelector(watched), start = performance.now();
    const changes = new MutationObserver(() => {
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    changes.observe(box, {subtree: true, childList: true, characterData: true, attributes: true});
    document.querySelector(button).click();
})"""
BARE = """async () => {
    const start = performance.now();
    await fetch("/healthz");
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
_BARE_TAP = """() => document.body.insertAdjacentHTML("beforeend", "<button id=bare>0</button>")
    || document.querySelector("#bare").addEventListener("click", (it) => it.target.textContent++)"""
# A task counts if an animation that has an end was running when it began.
_WATCH_TASKS = """() => {
    window.spans = [];
    window.tasks = [];
    for (const kind of ["animationend", "animationcancel", "transitionend"])
        addEventListener(kind, ({timeStamp: end, elapsedTime}) =>
            spans.push([end - 1000 * elapsedTime, end]));
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});
}"""
_LONG_TASKS = """() => [
    spans.length,
    tasks.map(({startTime: at, duration}) => [duration, spans.some(([a, b]) => a < at && at < b)]),
]"""
_SHEET_TAPS = {
    "cross out a tile": ".strip [data-tile='7w']",
    "open a slot's tools": "[data-row=target] .slots button",
    "pencil in a number": ".strip [data-tile='3b']",
    "go to another slot": "[data-row=target] .slots button:last-child",
    "close the tools": ".pen-tools .done",
    "tick a clue off": ".clue .tick",
}


def phone(browser, site, language, service_workers="block"):
    locale = {"fa": "fa-IR", "en": "en-US"}[language]
    context = browser.new_context(
        base_url=site.url,
        locale=locale,
        viewport={"width": 360, "height": 640},
        service_workers=service_workers,
    )
    # Chromium offers Brotli to loopback; a phone on plain HTTP gets gzip, which is larger.
    context.set_extra_http_headers({"accept-encoding": "gzip"})
    return Player(context.new_page(), site, language)


def report(name, times):
    print(f"{name:<42}median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms")


def slow_down(player):
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def first_visit(player):
    player.play_bot()
    player.ask()
    player.page.wait_for_load_state("networkidle")
    player.page.wait_for_timeout(3000)  # for what is fetched ahead
    sent, unpacked = player.page.evaluate(_LOADED)
    print(
        f"first visit through a first move ({player.language}): "
        f"{sent / 1000:.0f} kB sent, {unpacked / 1000:.0f} kB uncompressed"
    )
    player.page.close()


def keeping(player):
    """What the service worker fetches behind Home, beyond what the HTTP cache already holds."""
    player.page.goto("/")
    player.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
    [worker] = player.page.context.service_workers
    shown, kept = (scope.evaluate(_LOADED)[0] / 1000 for scope in (player.page, worker))
    print(f"Home: {shown:.0f} kB sent; keeping the page for offline use: {kept:.0f} kB more")
    player.page.context.close()


def moves(player):
    times = []
    while len(times) < MOVES:
        player.play_bot()
        for _ in range(3):
            if player.await_turn():
                player.page.locator("[data-card]").first.click()
                times.append(player.page.evaluate(_TAP, ["[data-ask]", ".paper.sheet"]))
    report("a question, until its answer is drawn", times)
    report("baseline: a bare request and a frame", [player.page.evaluate(BARE) for _ in times])
    player.page.close()


def sheet(player):
    page = player.page
    player.play_bot("easy")
    for _ in range(3):
        player.ask()
    player.await_turn()
    slow_down(player)
    page.evaluate(_BARE_TAP)
    times = {name: [] for name in _SHEET_TAPS}
    bare = []
    for _ in range(ROUNDS):
        for name, control in _SHEET_TAPS.items():
            page.wait_for_timeout(600)
            times[name].append(page.evaluate(_TAP, [control, ".board"]))
        page.wait_for_timeout(600)
        bare.append(page.evaluate(_TAP, ["#bare", "#bare"]))
    print(f"with the CPU slowed {SLOWDOWN} times:")
    for name, measured in times.items():
        report(f"  {name}", measured)
    report("  baseline: a button that counts its taps", bare)
    page.close()


def animations(player):
    """A game with three questions, a miss and a win. Playwright is quiet while anything moves."""
    page = player.page

    def tap(control, pause=700):
        page.evaluate("(it) => [...document.querySelectorAll(it)].pop().click()", control)
        page.wait_for_timeout(pause)

    player.play_bot("easy")
    player.await_turn()
    target = player.game.target(player.seat)
    page.wait_for_timeout(2000)
    slow_down(player)
    page.evaluate(_WATCH_TASKS)
    for _ in range(3):
        tap("[data-card]")
        tap("[data-ask]", 4000)
    for code in (other_code(target), target):
        tap(".hand > .button")
        while page.evaluate("!!document.querySelector('.strip [aria-pressed=true]')"):
            tap(".strip [aria-pressed=true]", 200)
        for tile in code:
            tap(f".strip [data-tile='{tile}'][aria-pressed=false]", 200)
        tap(".pen-tools .primary", 7000)
    count, tasks = page.evaluate(_LONG_TASKS)
    assert page.locator(".finale").count(), "the game did not end"
    during = [round(duration) for duration, animated in tasks if animated]
    others = [round(duration) for duration, animated in tasks if not animated]
    print(f"  long tasks in a game with {count} animations, in ms: {during} during one,")
    print(f"  and {others} at other times")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        Site(Path(tempfile.mkdtemp(dir=folder)), RAMZ_BOT_PAUSE=1.1) as unhurried,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for language in ("fa", "en"):
            first_visit(phone(browser, site, language))
        keeping(phone(browser, site, "fa", service_workers="allow"))
        moves(phone(browser, site, "en"))
        sheet(phone(browser, site, "fa"))
        animations(phone(browser, unhurried, "fa"))


if __name__ == "__main__":
    main()
