"""The files of `ramz site`, in a folder of a plain file server."""

import re

from playwright.sync_api import expect

from ramz.coach import puzzles
from tests.browser.inspection import inspect
from tests.browser.offline.conftest import STORING_MS
from tests.browser.offline.file_server import FileServer
from tests.browser.offline.peeking import READ_TABLE, stored_game
from tests.cli.running import ramz

FOLDER = "/games/ramz/"
SERVER = "https://ramz.example"


def declare(me, code):
    me.tap("Declare")
    me.pick(code)
    me.tap("Declare it")


def test_a_puzzle_link_then_a_whole_game_with_the_file_server_stopped(tmp_path, keeper):
    assert ramz(tmp_path, "site", f"www{FOLDER}", "--server", SERVER).returncode == 0
    with FileServer(tmp_path / "www") as files:
        me, root, asked = keeper(files), files.url + FOLDER, []
        page = me.page
        page.context.on("request", lambda request: asked.append(request.url))
        page.goto(f"{root}index.html#/new")
        expect(page.get_by_role("link", name="Play with friends")).to_have_attribute("href", SERVER)

        page.goto(f"{root}index.html#/puzzles/easy/7")
        page.get_by_role("button", name=re.compile(r"^Download .* MB")).click()
        me.await_ready()
        expect(page.locator(".board")).to_be_visible(timeout=STORING_MS)
        assert {status for _, status in files.answered} <= {200, 304}

    declare(me, puzzles.puzzle("7", "easy").solution)
    link = page.get_by_label("Your result").input_value().split()[-1]
    assert link == f"{root}#/puzzles/easy/7"
    other = page.context.new_page()
    other.goto(link)
    other.reload()
    expect(other.locator(".cracked")).to_be_visible(timeout=STORING_MS)
    other.close()

    page.goto(f"{root}index.html#/")
    inspect(me, "site-home")
    page.locator(".levels [value=easy]").check()
    me.tap("Play the computer")
    assert me.await_turn()
    table = me.table
    game = stored_game(page.evaluate(READ_TABLE, [f"ramz@{FOLDER}", table]))
    question = game.face_up[0].questions[0]
    page.locator(f"[data-card='{question.card}']").click()
    page.locator(f"[data-ask='{question}']").click()
    me.await_moves(len(game.moves) + 2)

    me.tap("Menu")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    page.locator(f"a[href='#/t/{table}']").click()
    declare(me, game.target(game.turn))
    expect(page.locator(".finale .plot")).to_be_visible()

    me.follow("Review")
    me.tap("Next move")
    page.wait_for_url(re.compile(rf"index\.html#/review/{table}\?.*step=\d"))
    page.goto(f"{root}index.html#/me")
    expect(page.locator(".bough [data-state=beaten]")).to_contain_text("Sparrow")
    expect(page.locator(".month")).to_be_visible()
    assert [url for url in asked if not url.startswith((root, "blob:")) or "/api/" in url] == []
