"""Compile and pack the engine's Python. This runs inside Pyodide, on the folder /job."""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

JOB = Path("/job")
SOURCES = JOB / "sources"
DATA = ("grapheme/data/*.json", "tzdata/zoneinfo/Asia/Tehran")


def libraries() -> None:
    """Write `stdlib`, `numpy` and `packages`, with only what modules.txt needs."""
    sys.path.append(str(SOURCES))
    for line in (JOB / "modules.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            importlib.import_module(line)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    used = {spec.origin for spec in specs if spec and spec.origin}

    whole = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(JOB / "stdlib", "w") as trimmed:
        for name in sorted(source.namelist()):
            if f"{whole}/{name}" in used:
                # Pyodide reads its own docstrings.
                level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
                code = _bytecode(name, source.read(name), level)
                trimmed.writestr(zipfile.ZipInfo(f"{name}c"), code)

    files = {path for path in map(Path, used) if path.is_relative_to(SOURCES)}
    files.update(path for pattern in DATA for path in SOURCES.glob(pattern))
    numpy = {path for path in files if path.is_relative_to(SOURCES / "numpy")}
    _pack("numpy", numpy, level=2)
    _pack("packages", files - numpy, level=2)


def ramz() -> None:
    """Write `ramz`, with its assertions kept."""
    _pack("ramz", set(SOURCES.rglob("*.py")), level=0)


def _pack(part: str, paths: set[Path], level: int) -> None:
    """A line of JSON with each file's name and size, and then the files: see python.ts."""
    files = {}
    for path in sorted(paths):
        name, content = str(path.relative_to(SOURCES)), path.read_bytes()
        if path.suffix == ".py":
            name, content = f"{name}c", _bytecode(name, content, level)
        files[name] = content
    index = json.dumps({name: len(content) for name, content in files.items()})
    (JOB / part).write_bytes(b"".join([index.encode(), b"\n", *files.values()]))


def _bytecode(name: str, source: bytes, level: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    # The header has no date, and there is no source to compare one with.
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
