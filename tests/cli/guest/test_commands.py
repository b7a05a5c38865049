"""`ramz bot` and `ramz play`, with a bot in a file as the manual has it."""

import json
import re
import shlex
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from ramz import Game, RamzError
from ramz.cli.guest.invite import Invite, token_for
from ramz.cli.guest.thinker import Thinker
from ramz.rules import Lineup
from tests.cli.guest.test_visit import entry, started, until
from tests.cli.running import assert_refused, ramz
from tests.cli.serving import PATIENCE, RAMZ, environment, serving
from tests.luck import LUCKY_RAMZ
from tests.server.clients import host

TABLE = "k3v9x2m7q4w8ab"
MANUAL = (Path(__file__).parents[3] / "docs/library.md").read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path):
    source = re.search(r"# hasty\.py\n(.*?)```", MANUAL, re.DOTALL)[1]
    (tmp_path / "hasty.py").write_text(source, encoding="utf-8")
    return tmp_path


@contextmanager
def guest(folder, *words, **variables):
    with subprocess.Popen(
        [*RAMZ, "bot", *words],
        cwd=folder,
        env=environment(HOME=folder, XDG_DATA_HOME=folder, **variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A shell's background job ignores Ctrl+C, and hands that down.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def server(folder, port):
    flags = ("--port", port, "--database", folder / "games.db", "--no-browser")
    return serving([*LUCKY_RAMZ, *flags], folder)


def test_the_manuals_bot_plays_through_its_own_restart_and_the_servers(folder):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = {"http_proxy": f"http://127.0.0.1:{closed.getsockname()[1]}", "no_proxy": ""}
        with server(folder, 0) as first:
            sara = host(first.http, name="[red]Sara")
            words = ("hasty:Hasty", sara.send("GET", "/invite").json()["url"], "--linger", "0")
            with guest(folder, *words, **proxy) as stopped:
                started(sara).wait_for_turn()
                stopped.send_signal(signal.SIGINT)
                assert "Stopped. The table has been told" in stopped.communicate(None, PATIENCE)[0]
                assert (stopped.returncode, entry(sara)["halted"]) == (0, "stopped")
            with guest(folder, *words) as back:
                until(lambda: entry(sara)["connected"])
                first.process.kill()
                first.process.wait()
                with server(folder, first.port) as second:
                    sara.http = second.http
                    sara.ask()
                    sara.wait_for_turn()
                    sara.play({"resign": True})
                    said = back.communicate(None, PATIENCE)[0]
    assert back.returncode == 0, said
    for words in ("Hasty has its seat back", "[red]Sara asked", "🤖 Hasty asked", "🤖 Hasty won."):
        assert words in said


@pytest.mark.parametrize(
    ("bot", "cause"), [("json:Gone", "can't be loaded"), ("json:JSONDecoder", "can't be made")]
)
def test_a_bot_that_cannot_play_is_refused_before_it_sits_down(monkeypatch, bot, cause):
    monkeypatch.setattr(sys, "path", [*sys.path])
    with pytest.raises(RamzError, match=cause):
        Thinker(bot, PATIENCE)


def test_a_link_that_nobody_answers_gets_one_line(folder):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{closed.getsockname()[1]}/t/{TABLE}"
        result = ramz(folder, "bot", "hard", link, HOME=folder, XDG_DATA_HOME=folder)
    assert_refused(result, "can't reach Ramz at http://127.0.0.1:")


@pytest.mark.parametrize(
    ("link", "server"),
    [
        (f"https://ramz.example/t/{TABLE}", "https://ramz.example"),
        (f" \u200eHTTP://[::1]:8421/play/t/{TABLE.upper()}/?a=b#c\n", "http://[::1]:8421/play"),
    ],
)
def test_a_link_names_its_server_and_table(link, server):
    assert Invite.parse(link) == (server, TABLE)


@pytest.mark.parametrize(
    "start", ["", "ftp://a", "http://", "http://a:b", "http://a:99999", "http://a@b", "http://a..b"]
)
def test_what_is_no_link_is_refused(start):
    for link in (f"{start}/t/{TABLE}", f"{start}/t/12"):
        with pytest.raises(RamzError, match="not an invite link"):
            Invite.parse(link)


def test_a_token_is_kept_privately_for_one_server_and_one_name(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    keys = [("http://a", "hard", "A"), ("http://b", "hard", "A"), ("http://a", "hard", "B")]
    assert len({token_for(*key) for key in keys * 2}) == 3
    assert {it.stat().st_mode & 0o777 for it in tmp_path.rglob("guests/*")} == {0o600}


def test_a_game_against_ones_own_bot_is_resumed_only_by_naming_it(folder):
    words = ("play", "hasty:Hasty", "easy", "--seat", 1, "--seed", 1, "--save", "game.json")
    said = ramz(folder, *words).stdout
    assert "Hasty asked" in said
    assert_refused(ramz(folder, "play", "--resume", "game.json"), "add hasty:Hasty easy to the")
    _, *resume = shlex.split(re.search("To go on: (.*)", said)[1])
    assert "To review it" in ramz(folder, *resume, stdin="resign\ny\n").stdout
    record = json.loads((folder / "game.json").read_bytes())
    assert Lineup.read(record, Game.from_record(record)).players[0].name == "🤖 Hasty"


def test_a_game_is_saved_when_ones_own_bot_fails(folder):
    (folder / "odd.py").write_text(
        "class Odd:\n    def choose(self, view):\n        raise OSError('\\x1b[2J')\n"
    )
    result = ramz(folder, "play", "odd:Odd", "--seed", 1, "--save", "game.json", stdin="sum-all\n")
    [line] = result.stderr.splitlines()
    assert "failed on move 2 (odd.py, line 3): OSError: \\x1b[2J" in line
    assert (result.returncode, "ramz play odd:Odd --resume" in result.stdout) == (2, True)
