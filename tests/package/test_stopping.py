"""Ctrl+C reaches every process of a console, and none may answer it with a traceback."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.serving import PATIENCE, RAMZ, environment

SCRIPTS = Path(__file__).parents[2] / "scripts"
# Says when it can be stopped, and goes on only at a line of input.
SLOW_TO_STOP = """
import signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("ready", flush=True)
signal.sigwait([signal.SIGINT])
print("stopping", flush=True)
sys.stdin.readline()
sys.exit(7)
"""
# A worker imports the main module before it settles in.
STARTING_A_WORKER = """
import os, signal
from ramz.processes import process_pool
if __name__ == "__main__":
    with process_pool(1) as pool:
        print(pool.submit(abs, -1).result(), signal.pthread_sigmask(signal.SIG_BLOCK, []))
else:
    os.kill(os.getpid(), signal.SIGINT)
"""


@pytest.fixture
def console(tmp_path):
    """Starts a command in a process group of its own, as a terminal does."""
    started = []

    def start(*command):
        process = subprocess.Popen(
            command,
            cwd=tmp_path,
            env=environment(PYTHONPATH=SCRIPTS),
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
            text=True,
            process_group=0,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()


def script(code):
    start = f"import bootstrap, sys; bootstrap.PYTHON = sys.executable; child = {SLOW_TO_STOP!r}"
    return sys.executable, "-c", f"{start}; {code}"


def test_on_windows_a_script_waits_for_ramz_to_stop(console):
    process = console(*script("bootstrap.os.name = 'nt'; bootstrap.become('-c', child)"))
    assert process.stdout.readline() == "ready\n"
    os.killpg(process.pid, signal.SIGINT)
    assert process.stdout.readline() == "stopping\n"
    assert process.communicate("\n", PATIENCE) == ("", "")
    assert process.returncode == 7


def test_a_step_of_the_set_up_ends_quietly(console):
    process = console(*script("bootstrap.run([sys.executable, '-c', child], 'It failed.')"))
    assert process.stdout.readline() == "ready\n"
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate("\n", PATIENCE)[1] == ""
    assert process.returncode == 130


def test_a_worker_that_is_still_starting_takes_no_notice(console, tmp_path):
    (tmp_path / "main.py").write_text(STARTING_A_WORKER)
    assert console(sys.executable, "main.py").communicate(timeout=PATIENCE) == ("1 set()\n", "")


def test_the_server_stops_in_good_order_at_a_second_press(console):
    process = console(*RAMZ, "--port", "0", "--no-browser", "--database", "ramz.db")
    address = ("127.0.0.1", int(process.stdout.readline().rpartition(":")[2]))
    idle, busy = (socket.create_connection(address, PATIENCE) for _ in range(2))
    with idle, busy:
        # The server hangs up on the first at once, and waits for the second one's body.
        idle.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert b" 200 " in idle.recv(4096)
        busy.sendall(
            b"POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            b"Content-Length: 2\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b" 100 " in busy.recv(4096)
        os.killpg(process.pid, signal.SIGINT)
        while idle.recv(4096):
            pass
        os.killpg(process.pid, signal.SIGINT)
        busy.sendall(b"[]")
        assert busy.recv(4096).startswith(b"HTTP/1.1 4")
    assert process.communicate(timeout=PATIENCE)[1] == ""
    assert process.returncode == 130
