"""The files of docs/online.md in a folder, with only their paths, user and addresses changed."""

import getpass
import re
import shlex
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from scripts.bootstrap import find_program
from tests.cli.serving import PATIENCE, environment, serving
from tests.luck import LUCKY_RAMZ
from tests.postgres import free_port
from tests.server.clients import eventually

ROOT = Path(__file__).parents[2]
# Caddy stays on loopback, contacts nobody, and leaves the machine's trust store alone.
ON_ITS_OWN = """{
	admin off
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	storage file_system caddy-data
}
import etc/caddy/Caddyfile
"""


def program(name):
    found = find_program(name)
    assert found, f"{name} is not installed; scripts/test says how to get it"
    return found


def installed():
    """Each file that the page installs, and where it goes."""
    page = (ROOT / "docs/online.md").read_text(encoding="utf-8")
    return {
        source: f"{target}{source.name}" if target.endswith("/") else target
        for pattern, target in re.findall(r"^install .*(deploy/\S+) (\S+)$", page, re.M)
        for source in ROOT.glob(pattern)
    }


class Machine:
    def __init__(self, root):
        self.root, self.port, self.https_port = root, free_port(), free_port()
        self.url = f"https://localhost:{self.https_port}"
        self.data = root / "var/lib/ramz"
        self.data.mkdir(parents=True)
        self.authority = root / "caddy-data/pki/authorities/local/root.crt"
        for source, target in installed().items():
            self.write(target, self._moved(source.read_text()), source.stat().st_mode)
        self.write("/opt/ramz/venv/bin/ramz", f'#!/bin/sh\nexec {shlex.join(LUCKY_RAMZ)} "$@"\n')
        self.write("/usr/local/bin/systemctl", f'#!/bin/sh\necho "$@" >> {root}/systemctl.log\n')

    def _moved(self, text):
        text = re.sub(r"/(opt/ramz|var/lib/ramz|etc/ramz|usr/local/bin)", rf"{self.root}/\1", text)
        text = text.replace("\nuser=ramz\n", f"\nuser={getpass.getuser()}\n")
        addresses = {"8421": str(self.port), "ramz.example": f"localhost:{self.https_port}"}
        return re.sub("8421|ramz.example", lambda found: addresses[found[0]], text)

    def path(self, name):
        return self.root / name.lstrip("/")

    def write(self, name, text, mode=0o755):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text)
        self.path(name).chmod(mode)

    def unit(self, name, key):
        [value] = re.findall(
            f"^{key}=(.*)", self.path(f"etc/systemd/system/{name}").read_text(), re.M
        )
        return value

    def serving(self, **changes):
        """The server, started as its unit says."""
        file = Path(self.unit("ramz.service", "EnvironmentFile"))
        settings = dict(re.findall(r"^(\w+)=(.*)", file.read_text(), re.M))
        command = shlex.split(self.unit("ramz.service", "ExecStart"))
        return serving(command, ROOT, **settings | changes)

    def run(self, *command, **variables):
        path = f"{self.root}/usr/local/bin:{environment()['PATH']}"
        return subprocess.run(
            command,
            cwd=ROOT,
            env=environment(PATH=path, PYTHONPATH=ROOT, **variables),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.authority)

    def visitor(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        return httpx.Client(
            base_url=self.url, transport=transport, trust_env=False, timeout=PATIENCE
        )

    @contextmanager
    def caddy(self):
        self.write("Caddyfile", ON_ITS_OWN)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.root))
        command = [program("caddy"), "run", "--config", "Caddyfile", "--adapter", "caddyfile"]
        with subprocess.Popen(command, cwd=self.root, env=homes, stderr=sys.stderr) as caddy:

            def has_certificate():
                assert caddy.poll() is None
                with (
                    suppress(OSError),
                    socket.create_connection(("127.0.0.1", self.https_port), PATIENCE) as line,
                    self.trust.wrap_socket(line, server_hostname="localhost"),
                ):
                    return True

            try:
                eventually(has_certificate, bool)
                yield
            finally:
                caddy.kill()
