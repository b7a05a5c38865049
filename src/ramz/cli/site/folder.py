"""Writing a site into a folder that may be being served."""

from __future__ import annotations

import json
import re
from pathlib import Path

from ramz.cli.site.content import PAGE, SERVICE_WORKER
from ramz.text import RamzError, isolate

# Marks the folder as a site, and lists the only files that may be deleted from it.
LISTING = ".ramz-site.json"
_PARTIAL = ".ramz-site.part"
# What a folder may hold and still count as empty.
_HARMLESS = {".git", ".DS_Store", ".nojekyll", "CNAME", _PARTIAL}
_LISTED_NAME = re.compile(r"\.nojekyll|([\w-]+/)*[^./\\:\0][^/\\:\0]*")


def refusal(english: str, persian: str) -> RamzError:
    return RamzError("bad-folder", english, persian)


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Write or update a site. Stopped at any point, it leaves a folder that it can finish.

    The files of the version before stay, for pages that are open and downloads that are under way.
    """
    try:
        _update(folder, files)
    except OSError as error:
        raise refusal(
            f"can't write {error.filename2 or error.filename or folder}: {error.strerror}",
            f"نمی‌توان در {isolate(str(folder))} نوشت",
        ) from None


def _update(folder: Path, files: dict[str, bytes]) -> None:
    current, previous, written = _read_listing(folder)
    names = sorted(files)

    def record(current: list[str], previous: list[str], written: set[str]) -> None:
        listing = {"current": current, "previous": previous, "written": sorted(written)}
        _write(folder, LISTING, json.dumps(listing, indent=1).encode())

    record(current, previous, {*written, *names})
    # A file is there before the one that names it: the page, and then the worker that lists all.
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == PAGE)):
        _write(folder, name, files[name])
    if names != current:
        previous = current
    kept = {*names, *previous}
    for name in set(written) - kept:
        (folder / name).unlink(missing_ok=True)
    record(names, previous, kept)


def _read_listing(folder: Path) -> list[list[str]]:
    """The files of the current version, of the one before, and all that were written."""
    shown = isolate(str(folder))
    if folder.exists() and not folder.is_dir():
        raise refusal(f"{folder} is a file, not a folder", f"{shown} پوشه نیست")
    if not (folder / LISTING).exists():
        found = {path.name for path in folder.iterdir()} if folder.exists() else set()
        if others := found - _HARMLESS:
            raise refusal(
                f"{folder} holds files that `ramz site` didn't write, such as {min(others)}. "
                "Name a new or empty folder",
                f"پوشه {shown} خالی نیست",
            )
        return [[], [], []]
    try:
        listing = json.loads((folder / LISTING).read_bytes())
        lists = [listing[key] for key in ("current", "previous", "written")]
        if all(
            isinstance(names, list) and all(map(_LISTED_NAME.fullmatch, names)) for names in lists
        ):
            return lists
    except (ValueError, KeyError, TypeError):
        pass
    raise refusal(
        f"{folder / LISTING} is damaged. Name a new or empty folder",
        f"فهرست فایل‌های {shown} خراب است",
    )


def _write(folder: Path, name: str, content: bytes) -> None:
    """A visitor gets the old file or the new, never half. An unchanged one keeps its date."""
    path, partial = folder / name, folder / _PARTIAL
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
