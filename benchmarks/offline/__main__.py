"""The offline game's size, start, thinking and memory in Chromium: python -m benchmarks.offline"""

import json
import signal
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from benchmarks.offline import thinking
from benchmarks.offline.bench import MANIFEST, bench
from benchmarks.offline.slowing import browser_process, slowed
from ramz.server.http.pages import STATIC
from tests.browser.offline.conftest import Keeper
from tests.browser.site import Site

RUNS = 3
SLOWDOWN = 4

# From a new worker until its first message.
_WORKER = """(script) => new Promise((done, fail) => {
    const start = performance.now(), worker = new Worker(script, {type: "module"});
    worker.onmessage = ({data}) => done([performance.now() - start, data]);
    worker.onerror = (error) => fail(new Error(error.message));
})"""
# From a new worker of the game's own until a deal, and until a bot's move. If the player starts,
# they ask at once. The messages are comlink's.
_FIRST_GAME = """async (script) => {
    const start = performance.now(), worker = new Worker(script, {type: "module"});
    const send = (method, ...values) => new Promise((done, fail) => {
        worker.onmessage = ({data}) => done(data.value);
        worker.onerror = (error) => fail(new Error(error.message));
        const argumentList = values.map((value) => ({type: "RAW", value}));
        worker.postMessage({id: "1", type: "APPLY", path: [method], argumentList});
    });
    async function call(operation, args) {
        const result = await send("call", operation, args, "en");
        if (!result.ok) throw new Error(result.message);
        return result.value;
    }
    await send("setBotPause", 0);
    const {table} = await call("openTable", {name: "Sara", others: ["hard"]});
    let shown = await call("snapshot", {table});
    const dealt = performance.now() - start;
    while (shown.view.moves.every((move) => move.seat === shown.view.seat)) {
        if (shown.view.turn === shown.view.seat) {
            const ask = shown.view.face_up.find((card) => !/\\d-\\d/.test(card));
            await call("move", {table, number: shown.view.moves.length, move: {ask}});
        }
        await new Promise((done) => setTimeout(done, 10));
        shown = await call("snapshot", {table});
    }
    return [dealt, performance.now() - start, table];
}"""
# From the navigation's start until the frame with the table's sheet has been painted.
_WATCH_TABLE = """window.drawn = new Promise((done) => new MutationObserver((_, changes) => {
    if (!document.querySelector(".board .paper.sheet")) return;
    changes.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, {subtree: true, childList: true}))"""
_SNAPSHOT_KEPT = """async () => {
    for (let tries = 0; tries < 600; tries++) {
        if (await caches.match("/snapshot")) return;
        await new Promise((done) => setTimeout(done, 50));
    }
    throw new Error("no snapshot was kept");
}"""


def download():
    sizes = {file["name"]: file["gzipSize"] for file in json.loads(MANIFEST.read_text())["files"]}
    parts = ", ".join(f"{name} {size / 1e6:.2f}" for name, size in sizes.items())
    print(f"download: {sum(sizes.values()) / 1e6:.2f} MB with gzip ({parts})")


def afresh(me, slowdown, address, script, argument=None, before=None):
    """Open the browser anew at an address, and run a script there."""
    me.reopen()
    if before:
        me.page.add_init_script(before)
    with slowed(me.profile, slowdown):
        me.page.goto(address, wait_until="commit" if before else "load")
        return me.page.evaluate(script, argument)


def first_game(me, slowdown):
    [worker] = STATIC.glob("assets/worker-*.js")
    # A page of the site that starts no worker of its own.
    return afresh(me, slowdown, "/licenses.md", _FIRST_GAME, f"/assets/{worker.name}")


def starts(me, bench_url, table, slowdown):
    rows = []
    for _ in range(RUNS):
        drawn = afresh(me, slowdown, f"/t/{table}", "window.drawn", before=_WATCH_TABLE)
        bare, _ = afresh(me, slowdown, bench_url, _WORKER, "bare.js")
        rows.append((drawn, bare, *first_game(me, slowdown)[:2]))
    drawn, bare, dealt, moved = map(median, zip(*rows, strict=True))
    print(f"  a stored table drawn        {drawn:6.0f} ms")
    print(f"  baseline: bare Pyodide boot {bare:6.0f} ms")
    print(f"  first deal                  {dealt:6.0f} ms, {dealt / bare:.2f} of the baseline")
    print(f"  first bot move              {moved:6.0f} ms, {moved / bare:.2f} of the baseline")


def thoughts(me, bench_url, native, slowdown):
    spent = json.loads(afresh(me, slowdown, bench_url, _WORKER, "thinking.js")[1])
    for name, seconds in spent.items():
        times = seconds / native[name]
        print(f"  {name:<28}{1000 * seconds:6.0f} ms, {times:.1f} times native at full speed")


def slowdowns(me, bench_url):
    """Whether each way of slowing the CPU reaches a worker."""

    def spin():
        return me.page.evaluate(_WORKER, "spin.js")[1][0]

    me.page.goto(bench_url)
    plain = min(spin(), spin())
    with slowed(me.profile, SLOWDOWN):
        paused = spin()
    session = me.page.context.new_cdp_session(me.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    print(f"a loop in a worker is {paused / plain:.1f} times slower with the browser's processes")
    print(f"paused, as below, and {spin() / plain:.1f} times with DevTools' throttle at {SLOWDOWN}")


def tab_megabytes(me):
    """The largest renderer's proportional set size, once the expert has moved."""
    me.reopen()
    me.play_bot("expert")
    assert me.await_turn()
    me.page.locator("[data-card]").first.click()
    me.page.locator("[data-ask]").first.click()
    me.await_moves(2)
    children = browser_process(me.profile).children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(renderer.memory_full_info().pss for renderer in renderers) / 1e6


def main():
    # Ending in any other way could leave the browser paused.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    expect.set_options(timeout=60_000)
    download()
    native = json.loads(thinking.timed())
    print("native: " + ", ".join(f"{name} {1000 * time:.0f} ms" for name, time in native.items()))
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        bench(Path(folder, "bench")) as bench_url,
        sync_playwright() as playwright,
    ):
        me = Keeper(playwright.chromium, Path(folder, "profile"), site, "en")
        on_server = tab_megabytes(me)
        me.install_engine()
        site.kill()
        me.page.goto("/licenses.md")
        me.page.evaluate("caches.delete('ramz:snapshot')")
        dealt, moved, table = first_game(me, 1)
        print(f"the first start of all: dealt after {dealt:.0f} ms, bot move after {moved:.0f} ms")
        me.page.evaluate(_SNAPSHOT_KEPT)
        print(f"the tab's memory: {tab_megabytes(me):.0f} MB; on the server, {on_server:.0f} MB")
        # The baseline is on its second start too.
        afresh(me, 1, bench_url, _WORKER, "bare.js")
        slowdowns(me, bench_url)
        for slowdown in (1, SLOWDOWN):
            print("at full speed:" if slowdown == 1 else f"slowed {slowdown} times:")
            starts(me, bench_url, table, slowdown)
            thoughts(me, bench_url, native, slowdown)
        me.close()


if __name__ == "__main__":
    main()
