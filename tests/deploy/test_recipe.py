"""docs/online.md, with real Caddy on its local authority. No unit is run by systemd itself."""

import json
import re
import shlex
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ramz.cli.doctor.examination import examine
from ramz.server.settings import Settings
from tests.cli.serving import PATIENCE
from tests.deploy.recipe import ROOT, Machine, installed, program
from tests.server.clients import host, ok, refusal, running, seated


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@contextmanager
def listening(machine, person):
    url = f"wss://localhost:{machine.https_port}/api/tables/{person.table}/live"
    with connect(url, ssl=machine.trust, proxy=None, open_timeout=PATIENCE) as line:
        line.send(json.dumps({"token": person.token}))
        yield line


def hear(line, condition):
    while not condition(view := json.loads(line.recv(PATIENCE))["view"]):
        pass
    return view


def test_a_game_is_played_over_https_and_outlives_a_restart(machine):
    with machine.caddy(), machine.visitor("127.0.0.2") as http:
        with machine.serving() as served:
            first, second = seated(http)
            assert ok(first.send("GET", "/invite"))["url"] == f"{machine.url}/t/{first.table}"
            assert (
                f"wss://localhost:{machine.https_port}"
                in (http.get("/").headers["content-security-policy"])
            )
            posing = http.get("/api/arrival", headers={"x-forwarded-for": "127.0.0.9"})
            assert ok(posing)["address"] == "127.0.0.2"

            checked = machine.run("ramz", "doctor", SSL_CERT_FILE=machine.authority)
            assert (checked.returncode, checked.stderr) == (0, ""), checked.stdout
            assert set(re.findall(r"^ok +(\w+)", checked.stdout, re.M)) >= {
                *("database", "disk", "https", "server", "address", "proxy", "sockets")
            }

            with listening(machine, second) as line:
                first.ask()
                hear(line, lambda view: len(view["moves"]) == 1)
                served.process.terminate()
                with pytest.raises(ConnectionClosed) as closed:
                    hear(line, lambda view: False)
            assert closed.value.rcvd.code == 1012
            assert served.process.wait(PATIENCE) == 0

        # As behind a tunnel whose address isn't known in advance.
        with machine.serving(RAMZ_PUBLIC_URL=""), listening(machine, first) as line:
            assert ok(first.send("GET", "/invite"))["url"] == f"{machine.url}/t/{first.table}"
            second.ask()
            first.ask()
            second.play({"declare": first.view["hand"]})
            assert hear(line, lambda view: view["over"])["winners"] == [1]


def test_the_doctor_finds_a_real_proxy_untrusted_and_its_authority_unknown(machine, monkeypatch):
    def faults():
        settings = Settings(database=str(machine.data / "ramz.sqlite3"))
        return [str(it) for it in examine(settings, machine.url) if it.level.name == "FAULT"]

    with machine.caddy(), machine.serving(RAMZ_TRUSTED_PROXIES="", RAMZ_PUBLIC_URL=""):
        [certificate] = faults()
        monkeypatch.setenv("SSL_CERT_FILE", str(machine.authority))
        links, proxy = faults()
    assert "Phones won't trust the certificate" in certificate
    assert links.endswith(f"Set RAMZ_PUBLIC_URL to {machine.url}")
    assert proxy.endswith("Add 127.0.0.1 to RAMZ_TRUSTED_PROXIES.")


def test_a_nightly_backup_prunes_the_oldest_and_can_be_restored(machine):
    database, backups = machine.data / "ramz.sqlite3", machine.data / "backups"
    nightly = shlex.split(machine.unit("ramz-backup.service", "ExecStart"))
    backups.mkdir()
    # All but two were made by a clock that was far ahead.
    old = [
        backups / f"ramz-{year}-01-01-043000.sqlite3" for year in (2001, 2002, *range(2901, 2914))
    ]
    own = backups / "ramz-before-the-party.sqlite3"
    for file in (*old, own):
        file.write_text("not a database")

    assert machine.run(*nightly).returncode == 2
    assert set(backups.iterdir()) == {*old, own}

    with running(str(database)) as http:
        kept = host(http)
        assert machine.run(*nightly).returncode == 0
        later = host(http)
        # What a killed server leaves.
        left = {file: file.read_bytes() for file in machine.data.glob("ramz.sqlite3*")}
    [new] = set(backups.iterdir()) - {*old, own}
    assert set(backups.iterdir()) == {new, own, *old[2:]}
    for file, content in left.items():
        file.write_bytes(content)

    assert machine.run("ramz-restore", own).returncode == 2
    assert not machine.path("systemctl.log").exists()
    restored = machine.run("ramz-restore", new)
    assert restored.returncode == 0, restored.stderr
    assert machine.path("systemctl.log").read_text() == "stop ramz\nstart ramz\n"
    assert not list(machine.data.glob("restoring-*"))
    with running(str(database)) as http:
        assert replace(kept, http=http).look()
        assert refusal(replace(later, http=http).send("GET")) == (404, "no-table")
    [replaced] = machine.data.glob("replaced-*/ramz.sqlite3")
    with closing(sqlite3.connect(replaced)) as before:
        assert before.execute("SELECT count(*) FROM tables").fetchone() == (2,)


def test_systemd_finds_nothing_wrong_with_the_units(machine):
    units = sorted(machine.path("etc/systemd/system").iterdir())
    command = [program("systemd-analyze"), "verify", "--recursive-errors=no", *units]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert len(units) == 3
    assert (result.returncode, result.stderr) == (0, "")


def test_the_page_installs_every_file():
    deploy = ROOT / "deploy"
    files = {deploy / "Caddyfile", deploy / "ramz.env", *deploy.glob("*/*")}
    assert set(installed()) == files


def test_the_persian_page_gives_the_same_commands():
    english, persian = (
        re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / name).read_text(encoding="utf-8"), re.S)
        for name in ("online.md", "online.fa.md")
    )
    assert english
    assert english == persian
