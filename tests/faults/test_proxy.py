"""deploy/nginx.conf on a real nginx, with only its addresses and folders changed."""

import grp
import os
import pwd
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx

from scripts.bootstrap import find_program
from tests.faults.crowd import Crowd
from tests.faults.fleet import Fleet
from tests.postgres import free_port
from tests.server.clients import eventually, host, ok

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@contextmanager
def proxied(fleet, folder):
    """The fleet as players see it: at one address."""
    program, port, config = find_program("nginx"), free_port(), CONFIG.read_text()
    assert program, "nginx is not installed; scripts/test says how to get it"
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    for old, new in {
        "ramz-1:8421": f"127.0.0.1:{fleet.ports[0]}",
        "ramz-2:8421": f"127.0.0.1:{fleet.ports[1]}",
        "listen 80;": f"listen 127.0.0.1:{port};",
        "http {": "http {" + "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
    }.items():
        assert old in config
        config = config.replace(old, new)
    (folder / "nginx.conf").write_text(config)
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    # As root it changes user, and conda-forge's build guesses a group that Debian lacks.
    group = grp.getgrgid(pwd.getpwnam("nobody").pw_gid).gr_name
    user = "" if os.geteuid() else f"user nobody {group};"
    with (
        subprocess.Popen([*command, "-g", f"daemon off; pid nginx.pid; {user}"]) as nginx,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=45) as http,
    ):

        def is_up():
            assert nginx.poll() is None
            with suppress(httpx.TransportError):
                return http.get("/healthz").is_success

        try:
            eventually(is_up, bool)
            yield SimpleNamespace(ports=[port], http=[http], log=fleet.log)
        finally:
            nginx.terminate()


def test_play_goes_on_behind_nginx_while_each_server_is_replaced(shared_database, tmp_path, chance):
    variables = {"RAMZ_TRUSTED_PROXIES": "127.0.0.1", "RAMZ_PUBLIC_URL": "https://ramz.example"}
    with (
        Fleet(shared_database, 2, tmp_path, **variables) as fleet,
        proxied(fleet, tmp_path) as site,
    ):
        sara = host(site.http[0])
        assert ok(sara.send("GET", "/invite"))["url"] == f"https://ramz.example/t/{sara.table}"
        assert (
            f"ws://127.0.0.1:{site.ports[0]} "
            in site.http[0].get("/").headers["content-security-policy"]
        )
        with Crowd(site, chance) as crowd:
            for at, process in enumerate(list(fleet.processes)):
                crowd.play_on(15)
                process.terminate()
                assert process.wait(45) == 0
                crowd.play_on(15)
                fleet.start(at)
