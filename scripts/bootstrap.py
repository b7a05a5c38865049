"""The set-up that the scripts share. It needs only Python, and is quick when nothing changed.

This file avoids new syntax, so that an old Python gets as far as the version check.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CONDA = VENV / "conda"
_HAS_PIP = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
# As `python -m venv`, which would answer Ctrl+C with a traceback.
_MAKE_VENV = f"""
import runpy, sys
try:
    runpy.run_module("venv", run_name="__main__")
except KeyboardInterrupt:
    sys.exit({INTERRUPTED})
"""


def prepare(dev: bool) -> None:
    """Bring the environment, client and kernel up to date; with `dev`, the tools too."""
    environment(dev)
    run([PYTHON, ROOT / "scripts" / "client.py", *["--dev"] * dev], "The build failed.")


def environment(dev: bool) -> None:
    """Make .venv hold Ramz and the pinned packages. Nothing in it is ever removed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Ramz needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    inputs = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    digest = hashlib.sha256(inputs).hexdigest()
    stamp = VENV / ".ramz-installed"
    enough = [f"{digest} dev"] if dev else [f"{digest} dev", f"{digest} run"]
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in enough:
        return
    _create_venv()
    _install(dev)
    stamp.write_text(enough[-1])


def find_program(name: str) -> Path | None:
    """A program that the tests run. Debian keeps servers off a user's PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*os.get_exec_path(), *debian, "/usr/sbin", *CONDA.glob("*/bin")]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return Path(found) if found else None


def find_chromium() -> Path | None:
    """The shell comes first: with no windows to build, a browser test takes half the CPU."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(find_program, names)), None)


def run(command: list[str | Path], failure: str) -> None:
    """Run a step in the project's folder, or stop with the reason."""
    try:
        status = call(command)
    except OSError as error:
        sys.exit(f"{failure}\n{command[0]}: {error.strerror}")
    if status:
        sys.exit(failure)


def call(command: list[str | Path], folder: Path = ROOT) -> int:
    """A command's exit status. Ctrl+C ends this script too, without a traceback."""
    try:
        return subprocess.call(command, cwd=folder)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def become(*arguments: str) -> NoReturn:
    """Hand this process, with its signals and exit status, to the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        # Windows can't replace a process. Ctrl+C reaches the child too, which needs time to stop.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _create_venv() -> None:
    if PYTHON.exists() and not call([PYTHON, "-c", _HAS_PIP]):
        return
    say("Creating the environment in .venv...")
    run(
        [sys.executable, "-c", _MAKE_VENV, VENV],
        "Python could not create .venv. On Debian and Ubuntu, install python3-venv; "
        "if .venv is left from another Python, delete it.",
    )


def _install(dev: bool) -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    extras = ",".join(project["project"].get("optional-dependencies", ())) if dev else ""
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    pip += ["--constraint", CONSTRAINTS]
    failure = (
        "pip could not install what Ramz needs; its reason is above. If it tried to compile "
        "something, see README.md for the Pythons and systems that need no compiler."
    )
    say("Installing the pinned packages...")
    run([*pip, *groups["build"], *(groups["dev"] if dev else ())], failure)
    run([*pip, "--no-build-isolation", "--editable", f".[{extras}]" if extras else "."], failure)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
