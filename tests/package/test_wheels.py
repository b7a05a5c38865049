"""No supported system needs a compiler. This asks the package index, and runs on none of them."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename
from uv import find_uv_bin

from ramz.text import persian_digits
from tests.package.test_install import CONSTRAINTS, ROOT, run

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PYTHONS = [(3, int(minor)) for minor in re.findall(r":: 3\.(\d+)", str(PROJECT["classifiers"]))]
# Each with its `sys.platform`, and its processors as it names them.
SYSTEMS = {
    "Windows": ("win32", ["AMD64"]),
    "macOS": ("darwin", ["x86_64", "arm64"]),
    "glibc": ("linux", ["x86_64", "aarch64"]),
    "musl": ("linux", ["x86_64", "aarch64"]),
}
# The versions that a wheel's tag may ask for. Windows' tags name none.
VERSIONS = {
    "macOS": [(major, 0) for major in range(11, 27)],
    "glibc": [(2, minor) for minor in range(17, 43)],
    "musl": [(1, 1), (1, 2)],
}


def resolved(folder, *requirements):
    """Every package that some system needs, with all its wheels."""
    lock = folder / "pylock.toml"
    options = ("--universal", "--python-version", "3.11", "--only-binary", ":all:")
    compiling = (find_uv_bin(), "pip", "compile", "--system-certs", "--quiet", *options)
    run(*compiling, "--output-file", lock, *requirements, cwd=ROOT)
    return tomllib.loads(lock.read_text(encoding="utf-8"))["packages"]


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    groups = ("--all-extras", "--group", "build", "--group", "dev")
    return resolved(tmp_path_factory.mktemp("lock"), "pyproject.toml", CONSTRAINTS.name, *groups)


def platform_tags(system, machine, version):
    if system == "Windows":
        return [f"win_{machine.lower()}"]
    if system == "macOS":
        return list(tags.mac_platforms(version, machine))
    name = {"glibc": "manylinux", "musl": "musllinux"}[system]
    found = [f"{name}_{version[0]}_{minor}_{machine}" for minor in range(version[1] + 1)]
    return found + [f"manylinux{year}_{machine}" for year in (1, 2010, 2014) if system == "glibc"]


def wheel_tags(package):
    names = (wheel.get("name") or Path(wheel["url"]).name for wheel in package.get("wheels", []))
    found = {tag for name in names for tag in parse_wheel_filename(name)[3]}
    # wasmtime's wheel for any platform holds only a library for Windows.
    return {tag for tag in found if (package["name"], tag.platform) != ("wasmtime", "any")}


def without_wheel(packages, python, system, machine, version=None):
    platforms = platform_tags(system, machine, version)
    abi = f"cp3{python[1]}"
    fitting = {
        *tags.cpython_tags(python, [abi], platforms),
        *tags.compatible_tags(python, abi, platforms),
    }
    there = {
        "python_version": f"3.{python[1]}",
        "python_full_version": f"3.{python[1]}.0",
        "sys_platform": SYSTEMS[system][0],
        "os_name": "nt" if system == "Windows" else "posix",
        "platform_machine": machine,
    }
    needed = [it for it in packages if "marker" not in it or Marker(it["marker"]).evaluate(there)]
    return {it["name"] for it in needed if fitting.isdisjoint(wheel_tags(it))}


def lacking(packages, system, version=None):
    """What has no wheel, by Python and processor."""
    # These serve only the checks, tests and benchmarks, and lack wheels for musl.
    excused = {"grimp", "playwright", "pygame-ce"} if system == "musl" else set()
    return {
        (python, machine): names
        for python in PYTHONS
        for machine in SYSTEMS[system][1]
        if (names := without_wheel(packages, python, system, machine, version) - excused)
    }


def stated(pattern, page="README.md"):
    return re.search(pattern, (ROOT / page).read_text(encoding="utf-8")).groups()


def test_the_readmes_name_the_supported_pythons():
    first, last = PYTHONS[0][1], PYTHONS[-1][1]
    assert [minor for _, minor in PYTHONS] == list(range(first, last + 1))
    assert PROJECT["requires-python"] == f">=3.{first}"
    assert stated(r"Python 3\.(\d+) to 3\.(\d+)") == (str(first), str(last))
    in_persian = stated(r"پایتون ۳٫(\d+) تا ۳٫(\d+)", "README.fa.md")
    assert in_persian == (persian_digits(first), persian_digits(last))


def test_all_that_any_system_installs_is_pinned(packages):
    lines = [line for line in CONSTRAINTS.read_text().splitlines() if not line.startswith("#")]
    pins = {f"{pin.name}{pin.specifier}" for pin in map(Requirement, lines)}
    assert {f"{it['name']}=={it['version']}" for it in packages} == pins


def test_windows_has_every_wheel(packages):
    assert lacking(packages, "Windows") == {}


def test_windows_on_arm_still_needs_the_python_for_x64(packages):
    assert "rustworkx" in without_wheel(packages, PYTHONS[-1], "Windows", "ARM64")


@pytest.mark.parametrize("system", VERSIONS)
def test_the_readmes_name_the_oldest_system_that_has_every_wheel(packages, system):
    pattern = rf"{system}\s(\d+)(?:\.(\d+))?"
    major, minor = stated(pattern)
    assert stated(pattern, "README.fa.md") == (major, minor)
    # A Mac's tags name only the major version.
    oldest = (int(major), 0 if system == "macOS" else int(minor))
    assert lacking(packages, system, oldest) == {}
    assert lacking(packages, system, VERSIONS[system][VERSIONS[system].index(oldest) - 1])


def test_a_pin_without_a_wheel_is_noticed(tmp_path):
    (tmp_path / "pins.txt").write_text("numpy==2.4.6\ncryptography==51.0.1\n")
    packages = resolved(tmp_path, tmp_path / "pins.txt")
    assert without_wheel(packages, (3, 14), "macOS", "arm64", (14, 0)) == set()
    assert without_wheel(packages, (3, 15), "macOS", "arm64", (14, 0)) == {"numpy"}
    assert without_wheel(packages, (3, 14), "macOS", "x86_64", (14, 0)) == {"cryptography"}
