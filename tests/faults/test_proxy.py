"""deploy/nginx.conf on a real nginx, fitted to this machine, and the image's health check."""

import asyncio
import grp
import json
import os
import pwd
import re
import resource
import socket
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.asyncio.client import connect

from scripts.bootstrap import find_program
from tests.cli.serving import PATIENCE, environment
from tests.faults.crowd import Crowd
from tests.faults.fleet import Fleet
from tests.postgres import free_port
from tests.server.clients import eventually, host, ok

ROOT = Path(__file__).parents[2]
CONFIG = ROOT / "deploy" / "nginx.conf"


@contextmanager
def proxied(fleet, folder):
    """The fleet as players see it: at one address."""
    program, port, config = find_program("nginx"), free_port(), CONFIG.read_text()
    assert program, "nginx is not installed; scripts/test says how to get it"
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    for old, new in {
        "ramz-1:8421": f"127.0.0.1:{fleet.ports[0]}",
        "ramz-2:8421": f"127.0.0.1:{fleet.ports[-1]}",
        # One worker, so that a test meets the same limits on any number of cores.
        "worker_processes auto;": "worker_processes 1;",
        "listen 80;": f"listen 127.0.0.1:{port};",
        "http {": "http {" + "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
    }.items():
        assert old in config
        config = config.replace(old, new)
    # No process can raise its limit above this machine's own.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if most != resource.RLIM_INFINITY:
        config = re.sub(r"(?<=_nofile )\d+", lambda files: str(min(int(files[0]), most)), config)
    (folder / "nginx.conf").write_text(config)
    usual_limit = ["sh", "-c", 'ulimit -S -n 1024 && exec "$@"', "sh"]
    command = [*usual_limit, program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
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


@pytest.fixture(scope="module")
def lone(tmp_path_factory):
    """One server, and nginx before it."""
    folder = tmp_path_factory.mktemp("lone")
    with (
        Fleet(folder / "games.sqlite3", 1, folder, RAMZ_TRUSTED_PROXIES="127.0.0.1") as fleet,
        proxied(fleet, folder) as site,
    ):
        yield SimpleNamespace(server_port=fleet.ports[0], port=site.ports[0], http=site.http[0])


def test_invites_keep_the_https_of_an_outer_proxy(lone):
    sara = host(lone.http)
    for told, scheme in [
        ("https", "https"),
        ("HTTPS", "https"),
        ("https, http", "https"),
        ("http", "http"),
        ("httpsx", "http"),
        (None, "http"),
    ]:
        headers = {"host": "ramz.example"} | ({"x-forwarded-proto": told} if told else {})
        invite = ok(sara.send("GET", "/invite", headers))
        assert invite["url"] == f"{scheme}://ramz.example/t/{sara.table}", told


def test_nginx_holds_more_sockets_than_the_usual_limit_of_files_allows(lone):
    tables = [host(lone.http).table for _ in range(4)]

    async def watch():
        async with AsyncExitStack() as stack:
            lines = []
            for table in tables * 150:
                url = f"ws://127.0.0.1:{lone.port}/api/tables/{table}/live"
                opening = connect(url, proxy=None, open_timeout=PATIENCE, ping_interval=None)
                lines.append(await stack.enter_async_context(opening))
                await lines[-1].send("{}")
                await asyncio.wait_for(lines[-1].recv(), PATIENCE)
            return sum(line.close_code is None for line in lines)

    assert asyncio.run(watch()) == 600


def test_the_health_check_follows_the_port_and_asks_no_proxy(lone):
    dockerfile = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    program, *arguments = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", dockerfile)[1])
    assert program == "python"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        closed = deaf.getsockname()[1]
        proxy = {"http_proxy": f"http://127.0.0.1:{closed}", "no_proxy": "", "NO_PROXY": ""}
        for port, status in [(lone.server_port, 0), (closed, 1)]:
            variables = environment(RAMZ_PORT=port, **proxy)
            checked = subprocess.run([sys.executable, *arguments], env=variables, check=False)
            assert checked.returncode == status
