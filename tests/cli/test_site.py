"""`ramz site`, and the workflow that runs it."""

import os
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from ramz import RamzError
from ramz.cli.site.content import site_files, web_address
from ramz.cli.site.folder import LISTING, write_site
from ramz.server.http.client import STATIC
from scripts.bootstrap import ROOT, find_program
from tests.cli.running import assert_refused, ramz
from tests.cli.serving import PATIENCE

WORKFLOW = ROOT / ".github/workflows/pages.yml"


def tags(page):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda _, attributes: found.append(dict(attributes))
    parser.feed(page.decode())
    return found


def meta(page, name):
    [content] = [tag["content"] for tag in tags(page) if name in tag.values()]
    return content


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LISTING)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def version(number):
    """A small site, listed in the worst order for writing."""
    own = dict.fromkeys(["sw.js", "index.html", f"assets/{number}.js"], str(number).encode())
    return own | {"engine/python.0.bin": b"shared"}


def test_the_page_names_only_files_beside_it_and_carries_its_policy(tmp_path):
    for _ in range(2):
        result = ramz(tmp_path, "site", "new/سایت")
        assert (result.returncode, result.stderr) == (0, "")
    files = held(tmp_path / "new/سایت")
    assert f"{len(files)} files" in result.stdout
    page = files["index.html"]
    named = [tag[key] for tag in tags(page) for key in ("src", "href") if key in tag]
    assert len(named) >= 5
    assert {*named, meta(page, "og:image")} <= {f"./{name}" for name in files}
    assert meta(page, "ramz-site") == ""
    assert meta(page, "Content-Security-Policy").startswith("default-src 'none'; script-src 'self'")
    assert page.index(b"Content-Security-Policy") < page.index(b"<link")
    assert {".nojekyll", "sw.js", "licenses.md"} <= set(files)
    assert not [name for name in files if name.endswith((".js.gz", ".br"))]


def test_a_flag_changes_the_page_and_so_the_service_worker():
    plain, linked = (site_files(STATIC, link, None) for link in (None, 'https://a.example/"><b>'))
    assert meta(linked["index.html"], "ramz-site") == 'https://a.example/"><b>'
    assert {name for name in plain if plain[name] != linked[name]} == {"index.html", "sw.js"}


def test_without_a_build_it_says_so(tmp_path):
    with pytest.raises(RamzError, match="not built"):
        site_files(tmp_path / "static", None, None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://ramz.example/", "https://ramz.example"),
        ("HTTP://Ramz.Example:8421", "http://ramz.example:8421"),
        ("http://[::1]:8421/my.games/", "http://[::1]:8421/my.games"),
        ("https://bücher.example/رمز", "https://xn--bcher-kva.example/%D8%B1%D9%85%D8%B2"),
    ],
)
def test_an_address_is_written_as_a_browser_would(typed, meant):
    assert web_address("--server", typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "",
            "ramz.example",
            "//ramz.example",
            "https:ramz.example",
            "https://",
            "ftp://a.example",
        ),
        *(
            "javascript:alert(1)",
            "https://a.example\n",
            'https://a"b.example',
            "https://a.example:x",
        ),
        *("https://me:secret@a.example", "https://a.example/?x", "https://a.example/#x"),
        "https://a.example/\udcff",
    ],
    ids=ascii,
)
def test_anything_but_a_plain_web_address_is_refused(typed):
    with pytest.raises(RamzError, match="--server is not valid") as refusal:
        web_address("--server", typed)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["."], "such as index.html"),
        ([""], "name is empty"),
        (["index.html"], "is a file"),
        (["index.html/site"], "can't write index.html/site"),
        (["new", "--server", "ramz.example"], "--server is not valid"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, words, cause):
    (tmp_path / "index.html").write_text("mine")
    assert_refused(ramz(tmp_path, "site", *words), cause)
    assert list(tmp_path.iterdir()) == [tmp_path / "index.html"]
    assert held(tmp_path) == {"index.html": b"mine"}


def test_an_update_keeps_the_version_before_and_the_owners_files(tmp_path):
    (tmp_path / "CNAME").write_text("ramz.example")
    write_site(tmp_path, version(1))
    (tmp_path / "assets/mine.js").write_text("mine")
    own = {"CNAME": b"ramz.example", "assets/mine.js": b"mine"}
    os.utime(tmp_path / "engine/python.0.bin", (1, 1))
    for _ in range(2):
        write_site(tmp_path, version(2))
        assert held(tmp_path) == own | version(1) | version(2)
    write_site(tmp_path, version(3))
    assert held(tmp_path) == own | version(2) | version(3)
    assert (tmp_path / "engine/python.0.bin").stat().st_mtime == 1


def test_an_update_that_fails_leaves_the_old_site_and_can_be_run_again(tmp_path):
    write_site(tmp_path, version(1))
    (tmp_path / "assets/late.js").mkdir()
    with pytest.raises(RamzError, match=r"can't write .*late\.js"):
        write_site(tmp_path, version(2) | {"assets/late.js": b"2"})
    assert held(tmp_path) == version(1) | {"assets/2.js": b"2"}
    (tmp_path / "assets/late.js").rmdir()
    write_site(tmp_path, version(3))
    assert held(tmp_path) == version(1) | version(3)


@pytest.mark.parametrize(
    "listing", ["{", "[]", "{}", '{"current": [], "previous": [], "written": ["../diary"]}']
)
def test_a_damaged_listing_deletes_nothing(tmp_path, listing):
    (tmp_path / "diary").write_text("mine")
    write_site(tmp_path / "site", version(1))
    (tmp_path / "site" / LISTING).write_text(listing)
    before = held(tmp_path)
    with pytest.raises(RamzError, match="damaged"):
        write_site(tmp_path / "site", version(2))
    assert held(tmp_path) == before


def test_no_screen_writes_an_address_that_only_a_server_answers():
    rooted = re.compile(r"""\b(href|src)=\{?["`]/""")
    sources = sorted((ROOT / "web/src").rglob("*.tsx"))
    assert sources
    assert [path.name for path in sources if rooted.search(path.read_text(encoding="utf-8"))] == []


def test_the_workflow_passes_actionlint():
    actionlint = find_program("actionlint")
    assert actionlint, "`actionlint` is missing; scripts/test installs it where it can"
    result = subprocess.run(
        [actionlint, WORKFLOW], capture_output=True, text=True, timeout=PATIENCE
    )
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("server", ["", "https://ramz.example"])
def test_the_workflows_command_writes_the_site(tmp_path, server):
    [command] = re.findall(r"run: scripts/run (.*)", WORKFLOW.read_text(encoding="utf-8"))
    address = "https://sara.example/ramz"
    variables = {"RUNNER_TEMP": str(tmp_path), "PUBLIC_URL": address, "SERVER": server}
    # scripts/run would set up again, under the other tests' feet.
    subprocess.run(
        ["bash", "-ec", f'"$0" -m ramz {command}', sys.executable],
        env=os.environ | variables,
        check=True,
        timeout=PATIENCE,
    )
    page = (tmp_path / "site/index.html").read_bytes()
    assert (meta(page, "ramz-site"), meta(page, "og:image")) == (server, f"{address}/preview.jpg")
