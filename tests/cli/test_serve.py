import os
import signal
import threading
from types import SimpleNamespace

import pytest

from ramz.cli.announce import open_browser
from ramz.cli.commands.serve import read_settings
from tests.cli.serving import PATIENCE, RAMZ, serving

FLAGS = ("--port", "0", "--database", "games.db", "--no-browser")


@pytest.mark.parametrize("command", [(), ("serve",)], ids=["bare", "serve"])
def test_it_serves_as_soon_as_it_says_so(tmp_path, command):
    with serving([*RAMZ, *command, *FLAGS], tmp_path) as served:
        assert served.http.get("/healthz").status_code == 200
    assert (tmp_path / "games.db").exists()


def test_a_killed_server_restarts_on_its_port_from_variables_alone(tmp_path):
    with serving([*RAMZ, *FLAGS], tmp_path) as first:
        first.http.get("/healthz")
        first.process.kill()
        first.process.wait()
    variables = {"RAMZ_PORT": first.port, "RAMZ_DATABASE": "other.db", "RAMZ_NO_BROWSER": 1}
    with serving(RAMZ, tmp_path, **variables) as second:
        assert second.port == first.port
    assert (tmp_path / "other.db").exists()


def test_a_flag_beats_its_variable_and_an_absent_flag_does_not(monkeypatch):
    monkeypatch.setenv("RAMZ_PORT", "not a port")
    monkeypatch.setenv("RAMZ_HOST", "localhost")
    settings = read_settings(host=None, port=0)
    assert (settings.host, settings.port) == ("localhost", 0)


def test_ctrl_c_stops_it_quietly(tmp_path):
    with serving([*RAMZ, *FLAGS], tmp_path) as served:
        served.http.get("/healthz")
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait(PATIENCE) in (0, 130)
        assert served.errors() == ""


@pytest.fixture
def browser(tmp_path):
    """A stand-in browser, and a function that waits for what it was started with."""
    pipe, program = tmp_path / "opened", tmp_path / "browser"
    os.mkfifo(pipe)
    program.write_text(f'#!/bin/sh\necho "$1 TERM=$TERM" > "{pipe}"\n')
    program.chmod(0o755)

    def opened():
        heard = []
        reader = threading.Thread(target=lambda: heard.append(pipe.read_text()), daemon=True)
        reader.start()
        reader.join(PATIENCE)
        return "".join(heard).split()

    return program, opened


def test_it_opens_the_browser_and_serves_while_the_browser_runs(tmp_path, browser):
    program, opened = browser
    with serving([*RAMZ, *FLAGS[:-1]], tmp_path, BROWSER=program) as served:
        # The stand-in is still blocked on its pipe here.
        assert served.http.get("/healthz").status_code == 200
        assert opened()[0] == f"http://127.0.0.1:{served.port}"


def test_the_browser_is_chosen_as_if_there_were_no_terminal(monkeypatch, browser):
    program, opened = browser
    monkeypatch.setenv("BROWSER", str(program))
    monkeypatch.setenv("TERM", "xterm")
    open_browser("http://127.0.0.1:1")
    assert opened()[1] != "TERM=xterm"


@pytest.mark.parametrize(("flags", "opens"), [({}, 1), ({"no_browser": True}, 0)])
def test_no_browser_opens_none(monkeypatch, flags, opens):
    from ramz.cli.commands import serve

    urls = []
    monkeypatch.delenv("RAMZ_NO_BROWSER", raising=False)
    monkeypatch.setattr(serve, "open_browser", urls.append)
    monkeypatch.setattr("ramz.server.run.serve", lambda settings, listener, on_ready, _: on_ready())
    serve.serve(SimpleNamespace(obj=None), host="127.0.0.1", port=0, **flags)
    assert len(urls) == opens
