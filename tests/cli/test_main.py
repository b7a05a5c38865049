import errno
import re
import socket
import subprocess
import sys
from functools import partial

import pytest

import ramz
from ramz.cli import main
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


def said(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        main(words)
    return stop.value.code, "".join(capsys.readouterr())


def test_help_cuts_no_summary_short_and_doubles_no_bracket(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, text = said(capsys, "help")
    summaries = text.partition("Commands:\n")[2].splitlines()
    assert status == 0
    assert len(summaries) >= 12
    for summary in summaries:
        assert not summary.endswith("...")
        command = summary.split()[0]
        usage = said(capsys, "help", command)[1].splitlines()[0]
        assert re.fullmatch(
            rf"Usage: ramz {command} \[OPTIONS]( [\[{{][A-Z]+[]}}](\.\.\.)?)*", usage
        )


@pytest.mark.parametrize("command", ["play {}", "arena {} easy", "bot {} LINK"])
@pytest.mark.parametrize(
    ("word", "meant"), [("mine", "mine:CLASS"), ("mine.py", "mine:CLASS"), ("mine.py:A", "mine:A")]
)
def test_naming_a_bots_file_says_what_to_type(capsys, monkeypatch, tmp_path, command, word, meant):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").touch()
    status, text = said(capsys, *command.format(word).split())
    assert status == 2
    assert text.endswith(f"name it as {meant}\n")


def test_the_arena_takes_a_level_in_any_case(capsys):
    status, text = said(capsys, "arena", "Hard", "RANDOM", "--games=2", "--jobs=1", "--seed=7")
    assert status == 0
    assert "2 games (first-wins, seed 7)" in text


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
