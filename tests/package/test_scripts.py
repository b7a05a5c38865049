import importlib.metadata
import re
import runpy
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def pins():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pinned = [Requirement(line) for line in lines if not line.startswith("#")]
    return {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in pinned
        if not pin.marker or pin.marker.evaluate()
    }


def test_every_requirement_is_pinned_and_installed_at_its_pin():
    file = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = [
        # An environment keeps the pip that it came with.
        [name for name in file["build-system"]["requires"] if name != "pip"],
        file["project"]["dependencies"],
        *file["project"].get("optional-dependencies", {}).values(),
        *file["dependency-groups"].values(),
    ]
    pinned = pins()
    for requirement in (Requirement(line) for group in groups for line in group):
        if not requirement.marker or requirement.marker.evaluate():
            name = canonicalize_name(requirement.name)
            assert name in pinned, f"{name} has no pin; run scripts/pin"
            assert pinned[name] in requirement.specifier
            assert importlib.metadata.version(name) == pinned[name]


def test_the_lock_files_hold_no_download_address():
    assert "://" not in (ROOT / "constraints.txt").read_text()
    assert not re.search(r'"resolved":\s*"', (ROOT / "web" / "package-lock.json").read_text())


@pytest.fixture
def client(tmp_path):
    """scripts/client.py over a tiny project, whose stand-ins for the tools log each build."""
    asc = """
        const fs = require("fs"), out = process.argv.at(-1);
        fs.appendFileSync("../kernel-builds", "+");
        fs.mkdirSync(require("path").dirname(out), {recursive: true});
        fs.copyFileSync("kernel/index.ts", out);
    """
    vite = """
        const fs = require("fs"), out = "../src/ramz/server/static";
        fs.appendFileSync("../builds", "+");
        fs.mkdirSync(out, {recursive: true});
        fs.copyFileSync("index.html", out + "/index.html");
    """
    files = {
        "scripts/client.py": (ROOT / "scripts" / "client.py").read_text(),
        "scripts/engine.py": "def build(web, package, kernel): return package / 'rules'",
        "web/package-lock.json": '{"packages": {}}',
        "web/index.html": "first",
        "web/kernel/index.ts": "first",
        "web/node_modules/assemblyscript/bin/asc.js": asc,
        "web/node_modules/vite/bin/vite.js": vite,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return runpy.run_path(str(tmp_path / "scripts" / "client.py"))


def test_the_client_is_rebuilt_only_when_its_source_or_output_changed(client, tmp_path):
    page = tmp_path / "src/ramz/server/static/index.html"

    def build():
        client["build_in_place"]()
        return (tmp_path / "builds").read_text(), page.read_text()

    assert build() == build() == ("+", "first")
    (tmp_path / "web" / "index.html").write_text("second")
    assert build() == ("++", "second")
    page.unlink()
    assert build() == ("+++", "second")
    (tmp_path / "src/ramz/rules").write_text("stands for the engine")
    assert build() == ("++++", "second")


def test_the_kernel_is_rebuilt_only_when_its_source_or_output_changed(client, tmp_path):
    kernel = tmp_path / "src/ramz/bots/search/kernel.wasm"

    def build():
        client["build_in_place"]()
        return (tmp_path / "kernel-builds").read_text(), kernel.read_text()

    assert build() == ("+", "first")
    (tmp_path / "web" / "index.html").write_text("second")
    assert build() == ("+", "first")
    (tmp_path / "web" / "kernel" / "index.ts").write_text("second")
    assert build() == ("++", "second")
    kernel.unlink()
    assert build() == ("+++", "second")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("index.html", "Vite could not build the client"),
        ("kernel/index.ts", "not build the kernel"),
    ],
)
def test_a_failed_build_stops_with_the_reason_every_time(client, tmp_path, source, reason):
    (tmp_path / "web" / source).unlink()
    for _ in range(2):
        with pytest.raises(SystemExit, match=reason):
            client["build_in_place"]()
