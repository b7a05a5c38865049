import errno
import socket
import subprocess
import sys
from functools import partial

import pytest

import ramz
from ramz.cli.listener import listen
from ramz.cli.terminal import plain
from tests.cli import running
from tests.cli.running import assert_refused


@pytest.fixture
def run(tmp_path):
    return partial(running.ramz, tmp_path)


def test_version_and_help(run):
    assert run("--version").stdout == f"ramz {ramz.__version__}\n"
    assert "serve" in run("--help").stdout
    assert "RAMZ_DATABASE" in run("serve", "-h").stdout


def test_starting_up_imports_nothing_heavy():
    command = [sys.executable, "-c", "import sys, ramz.cli; print(*sys.modules)"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert not loaded & {"fastapi", "numpy", "sqlalchemy", "uvicorn", "ramz.server"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dance"], "dance"),
        (["--colour"], "--colour"),
        (["serve", "[/bold]"], "[/bold]"),
        (["serve", "\x1b[2J\nx"], "\\x1b[2J"),
        (["--port"], "--port"),
        (["--port", "eighty"], "--port"),
        (["--port", "65536"], "--port"),
        (["--port=-1"], "--port"),
        (["--host", "a..b"], "'a..b' is not an address of this machine"),
    ],
)
def test_bad_arguments_get_one_plain_line(run, words, cause):
    assert_refused(run(*words), cause)


@pytest.mark.parametrize(
    "name", ["RAMZ_PORT", "RAMZ_NO_BROWSER", "RAMZ_RATE_LIMITS", "RAMZ_PUBLIC_URL"]
)
def test_a_bad_variable_is_named(run, name):
    assert_refused(run(**{name: "perhaps"}), name)


def test_a_busy_port_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert_refused(run("--port", port), f"port {port} is already in use")


@pytest.mark.parametrize("database", [".", "notes.txt", "notes.txt/games.db", "abacus://games"])
def test_an_unusable_database_is_refused_and_left_alone(run, tmp_path, database):
    notes = tmp_path / "notes.txt"
    notes.write_text("These are not games.\n" * 100)
    assert_refused(run("--database", database), "database")
    assert notes.read_text() == "These are not games.\n" * 100


@pytest.mark.parametrize(
    ("number", "code"), [(errno.EADDRNOTAVAIL, "unknown-host"), (errno.EACCES, "cannot-listen")]
)
def test_the_systems_refusal_to_bind_is_bad_input(monkeypatch, number, code):
    def bind(self, address):
        raise OSError(number, "refused")

    monkeypatch.setattr(socket.socket, "bind", bind)
    with pytest.raises(ramz.RamzError) as caught:
        listen("127.0.0.1", 0)
    assert caught.value.code == code


def test_plain_text_keeps_persian_and_disarms_controls():
    assert plain("می\u200cخواهم [red]") == "می\u200cخواهم [red]"
    assert plain("\x1b\x9b\r\n\u202e\udcff") == r"\x1b\x9b\r\n\u202e\udcff"
