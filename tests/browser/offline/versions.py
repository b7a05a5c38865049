"""A next version of a static site, made by renaming instead of a second build."""

import re
from base64 import b64encode
from hashlib import sha256


def _digest(content):
    return b64encode(sha256(content).digest())


def _replaced(content, changes):
    for old, new in changes.items():
        content = content.replace(old, new)
    return content


def write_next_version(folder):
    """Replace the site as a release would that changes Ramz's Python. Returns the new names.

    As in a build, a file that names a renamed file is renamed too, and the old files are gone.
    """
    pieces = sorted(folder.glob("engine/ramz-*"))
    part = pieces[0].name.split(".")[0]
    worker = (folder / "sw.js").read_bytes()
    scripts = {path: path.read_bytes() for path in folder.glob("assets/*.js")}
    everything = b"".join(scripts.values())
    [version] = set(re.findall(rb"version\W+([0-9a-f]{12})\b", everything))
    changes = {part.encode(): f"{part}next".encode(), version: version[::-1]}

    changed = {}
    while touched := [path for path, code in scripts.items() if _replaced(code, changes) != code]:
        for path in touched:
            changed[path] = scripts.pop(path)
            changes[path.name.encode()] = f"{path.stem}next.js".encode()
    changed[folder / "index.html"] = (folder / "index.html").read_bytes()

    written, digests = set(), {}
    for path, content in (changed | dict.fromkeys(pieces)).items():
        renamed = path.rename(path.with_name(_replaced(path.name.encode(), changes).decode()))
        written.add(renamed.relative_to(folder).as_posix())
        if content:
            renamed.write_bytes(_replaced(content, changes))
            digests[_digest(content)] = _digest(renamed.read_bytes())
    (folder / "sw.js").write_bytes(_replaced(worker, changes | digests))
    return written - {"index.html"}


def runs_next_version(page):
    return page.locator("script[src$='next.js']")
