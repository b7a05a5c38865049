"""Get the browsers and servers that the tests run, unless they are installed already."""

from __future__ import annotations

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from bootstrap import CONDA, PYTHON, find_chromium, find_program, run, say


class Packages(NamedTuple):
    debian: str | None
    conda: str | None


PROGRAMS = {
    "initdb": Packages("postgresql", "postgresql"),
    "pgbouncer": Packages("pgbouncer", "pgbouncer"),
    "nginx": Packages("nginx", "nginx"),
    "caddy": Packages("caddy", "caddy"),
    "systemd-analyze": Packages("systemd", None),
    "firefox": Packages("firefox-esr", "firefox"),
    "geckodriver": Packages(None, "geckodriver"),
    "WebKitWebDriver": Packages("webkit2gtk-driver", None),
    "Xvfb": Packages("xvfb", None),
    "dbus-run-session": Packages("dbus-daemon", None),
    "actionlint": Packages(None, "actionlint"),
}
_CHROMIUM = "chromium-headless-shell"


def install() -> None:
    """Debian's packages as root on Debian, and conda-forge's for the rest."""
    if _may_use_apt():
        wanted = [packages.debian for packages in _missing().values() if packages.debian]
        _apt(wanted if find_program(_CHROMIUM) else [_CHROMIUM, *wanted])
    for packages in _missing().values():
        if packages.conda:
            _conda(packages.conda)
    for name in _missing():
        # The other tests are still worth running.
        say(f"Could not get `{name}`. Its tests will fail until it is on PATH.")


def fall_back_on_playwright() -> None:
    """Without a Chromium on PATH, have Playwright's own. It needs the environment."""
    if not find_chromium():
        run(
            [PYTHON, "-m", "playwright", "install", "chromium"],
            "The browser tests need Chromium, and Playwright could not download its own. "
            "Install Chromium so that `chromium` is on PATH.",
        )


def _missing() -> dict[str, Packages]:
    return {name: packages for name, packages in PROGRAMS.items() if not find_program(name)}


def _may_use_apt() -> bool:
    """Ubuntu has apt too, but its browsers are only pointers to snaps."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines() and not os.geteuid()


def _apt(packages: list[str]) -> None:
    if packages:
        say(f"Installing Debian's {', '.join(packages)}...")
        subprocess.call(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages]
        subprocess.call(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})


def _conda(package: str) -> None:
    if installer := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        say(f"Installing conda-forge's {package}...")
        source = ["--override-channels", "-c", "conda-forge"]
        subprocess.call([installer, "create", "-q", "-y", "-p", CONDA / package, *source, package])


if __name__ == "__main__":
    install()
