"""A new version arrives whole, and waits for a moment when nobody is playing."""

import time

from playwright.sync_api import expect

from ramz.cli.site.content import site_files
from ramz.cli.site.folder import write_site
from ramz.server.http.pages import STATIC
from tests.browser.offline.conftest import STORING_MS
from tests.browser.offline.file_server import FileServer
from tests.browser.offline.test_keeping import stored_addresses
from tests.browser.offline.versions import runs_next_version, write_next_version

TRY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker?.state ?? "redundant";
}"""
LOCKS = "navigator.locks.query().then(({ held }) => held.map((lock) => lock.name))"


def until(page, condition):
    deadline = time.monotonic() + STORING_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(50)


def mend(contents):
    for path, content in contents.items():
        path.write_bytes(content)


def test_a_broken_update_changes_nothing_and_a_whole_one_waits_for_every_tab(tmp_path, keeper):
    folder = tmp_path / "www" / "ramz"
    write_site(folder, site_files(STATIC, None, None))
    with FileServer(folder.parent) as files:
        me = keeper(files)
        me.accept_engine("/ramz/")
        me.await_ready()
        before = set(stored_addresses(me.page))
        me.follow("How to play")
        home = me.page.context.new_page()
        home.goto("/ramz/")

        new = write_next_version(folder)
        files.answered.clear()
        # The pages try by themselves too, so one file is damaged before the other is mended.
        whole = {}
        for pattern in ("assets/HowToPlay-*.js", "engine/ramz-*.0.bin"):
            [path] = folder.glob(pattern)
            content = path.read_bytes()
            path.write_bytes(content[:-20] + bytes(20))
            mend(whole)
            whole = {path: content}
            assert me.page.evaluate(TRY_UPDATE) == "redundant"
        me.page.reload()
        me.await_ready()
        expect(runs_next_version(me.page)).to_have_count(0)
        expect(me.page.locator(".card-list li")).to_have_count(21)

        mend(whole)
        until(me.page, lambda: me.page.evaluate(TRY_UPDATE) == "installed")
        fetched = {path.removeprefix("/ramz/") for path, _ in files.answered}
        assert {path for path in fetched if path.startswith(("assets/", "engine/"))} == new

    # Home has given way, which leaves one tab in the middle of something.
    until(home, lambda: home.evaluate(LOCKS).count("ramz@/ramz/:busy") == 1)
    assert home.evaluate("navigator.serviceWorker.ready.then((it) => it.waiting.state)")
    expect(runs_next_version(home)).to_have_count(0)

    me.follow("Home")
    for page in (me.page, home):
        expect(runs_next_version(page)).to_be_attached()
        expect(page.locator("html[data-offline=ready]")).to_be_attached()
    old = {url for url in before if url.partition("/ramz/")[2].startswith("engine/ramz-")}
    old |= {url for url in before if "/assets/HowToPlay-" in url and url.endswith(".js")}
    assert len(old) == 2
    until(home, lambda: not old & set(stored_addresses(home)))
