"""Real servers on one database, each of which can be killed and started again at its address."""

import subprocess
from contextlib import suppress

import httpx

from tests.cli.serving import PATIENCE, environment
from tests.luck import LUCKY_RAMZ
from tests.postgres import free_port
from tests.server.clients import eventually


class Fleet:
    def __init__(self, database, size, folder, **variables):
        self.ports = [free_port() for _ in range(size)]
        self.processes = [None] * size
        self.log = folder / "servers.log"
        defaults = {"RAMZ_BOT_PAUSE": 0.05, "RAMZ_RATE_LIMITS": "off", "RAMZ_DATABASE": database}
        self._environment = environment(**defaults | variables)
        self.http = [
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE)
            for port in self.ports
        ]

    def __enter__(self):
        try:
            self.start(*range(len(self.ports)))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for at, http in enumerate(self.http):
            self.kill(at)
            http.close()

    def start(self, *which):
        with self.log.open("a") as log:
            for at in which:
                command = [*LUCKY_RAMZ, "--no-browser", "--port", str(self.ports[at])]
                self.processes[at] = subprocess.Popen(
                    command, env=self._environment, stdout=log, stderr=log
                )
        self.wait_for_health(200, which)

    def kill(self, at):
        if process := self.processes[at]:
            process.kill()
            process.wait()

    def wait_for_health(self, status, which=None):
        for at in which or range(len(self.ports)):
            eventually(lambda at=at: self._health(at), status.__eq__)

    def _health(self, at):
        assert self.processes[at].poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return self.http[at].get("/healthz").status_code
        return 0
