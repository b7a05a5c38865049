"""The page and the engine stay in the browser."""

import re
import shutil
import socket
from collections import Counter

from playwright.sync_api import expect

from ramz.cli.site.content import site_files
from ramz.cli.site.folder import write_site
from ramz.server.http.pages import _PAGES, STATIC
from tests.browser.offline.file_server import FileServer


def await_page_kept(page):
    page.evaluate("""() => new Promise((kept, fail) => {
        if (navigator.serviceWorker.controller) kept();
        navigator.serviceWorker.addEventListener("controllerchange", kept);
        setTimeout(() => fail("the page was never kept"), 60000);
    })""")


def stored_addresses(page):
    return page.evaluate("""async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((it) => it.keys()))).flat().map((it) => it.url);
    }""")


def test_after_one_visit_every_address_opens_though_the_line_hangs(own_site, keeper):
    me = keeper(own_site, "fa")
    me.page.goto("/")
    await_page_kept(me.page)
    assert not [url for url in stored_addresses(me.page) if re.search("/engine/|preview", url)]
    expect(me.page.locator("html[data-offline]")).to_have_count(0)
    for address in ("/api/games", "/healthz", "/openapi.json", "/no-such-page"):
        assert not me.page.goto(address).from_service_worker, address

    own_site.kill()
    # It takes connections, and never answers.
    with socket.create_server(("127.0.0.1", own_site.port), backlog=128):
        me.reopen()
        me.page.context.new_cdp_session(me.page).send("Network.clearBrowserCache")
        for address in _PAGES:
            reply = me.page.goto(re.sub(r"\{.*?\}", "x", address))
            assert reply.from_service_worker, address
            expect(me.page.locator("#app main")).to_be_attached()
        me.page.goto("/how-to-play")
        expect(me.page.locator(".card-list li")).to_have_count(21)
        fonts = "Promise.all([...document.fonts].map((it) => it.load().then((it) => it.status)))"
        assert set(me.page.evaluate(fonts)) == {"loaded"}


def test_a_download_outlasts_a_portal_and_a_restart_beside_another_copy(tmp_path, keeper):
    root = tmp_path / "www"
    for folder in (root, root / "learn"):
        write_site(folder, site_files(STATIC, None, None))
    pieces = {f"/learn/engine/{path.name}" for path in root.glob("engine/*")}
    [piece] = root.glob("learn/engine/python-*.5.bin")
    content = piece.read_bytes()
    # A folder in its place leads to a page, as a captive portal does.
    piece.unlink()
    piece.mkdir()

    with FileServer(root) as files:
        me = keeper(files)
        me.page.goto("/")
        await_page_kept(me.page)
        me.accept_engine("/learn/")
        me.page.wait_for_function(
            "() => localStorage['ramz@/learn/.offline.progress']?.includes('true')"
        )
        expect(me.page.locator("html[data-offline]")).to_have_count(0)

        me.reopen()
        shutil.rmtree(piece)
        piece.write_bytes(content)
        second = me.page.context.new_page()
        for page in (me.page, second):
            page.goto("/learn/")
        me.await_ready()
        expect(second.locator("html[data-offline=ready]")).to_be_attached()
        fetched = Counter(path for path, status in files.answered if status == 200)
        assert {path: fetched[path] for path in pieces} == dict.fromkeys(pieces, 1)
        assert not [path for path in fetched if path.startswith("/engine/")]

        # The browser deletes one copy's page, and the page stores itself again.
        second.close()
        me.page.evaluate("caches.delete('ramz@/learn/:page')")
        me.page.reload()
        me.await_ready()

    me.page.context.new_cdp_session(me.page).send("Network.clearBrowserCache")
    for address in ("/#/how-to-play", "/learn/#/how-to-play"):
        me.page.goto(address)
        expect(me.page.locator(".card-list li")).to_have_count(21)
