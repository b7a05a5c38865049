"""Whole games in the engines of Firefox and of every iPhone browser, with and without a server."""

import pytest

from ramz.cli.site.content import site_files
from ramz.cli.site.folder import write_site
from ramz.server.http.client import STATIC
from tests.browser.engines import drivers
from tests.browser.engines.hands import Hands
from tests.browser.offline.file_server import FileServer
from tests.browser.offline.peeking import READ_TABLE, stored_game
from tests.browser.offline.versions import write_next_version
from tests.browser.player import other_code

READY = "html[data-offline=ready]"


def play(me, game_at, name):
    """From Home: a game with notes, a reload, a miss and a win."""
    me.tap(".levels [value=easy]")
    me.press("Play the computer")
    me.see(".board.to-move")
    table = me.driver.current_url.rpartition("/")[2]
    game = game_at(table)
    target, made = game.target(game.turn), len(game.moves)

    question = game.face_up[0].questions[0]
    me.tap(f"[data-card='{question.card}']")
    me.tap(f"[data-ask='{question}']")
    me.see(f".board.to-move[data-moves='{made + 2}'] .clue")
    me.tap("[data-row=target] .slots button")
    me.press("Sure")
    me.tap(f".strip [data-tile='{target[-1]}']")
    settled = "[data-row=target] .slots button:last-child .tile"
    me.see(settled)
    me.inspect(f"{name}-table")

    me.reload()
    me.see(settled)
    me.declare(other_code(target))
    me.see(f".board.to-move[data-moves='{made + 4}']")
    me.declare(target)
    me.see(".finale .plot")
    me.inspect(f"{name}-end")
    assert game_at(table).winners == [game.turn]


@pytest.mark.parametrize("engine", [drivers.firefox, drivers.webkit])
def test_a_game_on_a_server_then_an_update_and_a_game_with_no_server(site, engine, tmp_path):
    folder = tmp_path / "www" / "ramz"
    write_site(folder, site_files(STATIC, None, None))
    with engine(tmp_path) as driver:
        me = Hands(driver)
        driver.set_window_size(500, 800)
        me.open(site.url)
        play(me, site.game, "server")
        me.press("Review")
        me.see(".chart")
        me.inspect("review")

        with FileServer(folder.parent) as files:
            me.open(f"{files.url}/ramz/#/offline")
            me.tap("//button[starts-with(normalize-space(), 'Download')]")
            me.see(READY)
            write_next_version(folder)
            me.open(f"{files.url}/ramz/")
            me.see(f"{READY} script[src$='next.js']")
        me.reload()

        def on_device(table):
            script = f"return ({READ_TABLE})(arguments)"
            return stored_game(driver.execute_script(script, "ramz@/ramz/", table))

        play(me, on_device, "device")
