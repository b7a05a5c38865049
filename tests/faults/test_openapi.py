"""Schemathesis sends a real server whatever its own OpenAPI description suggests."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import httpx

from tests.faults.fleet import Fleet
from tests.postgres import free_port
from tests.server.clients import host, ok, seated

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


def test_no_request_gets_a_500_or_an_undescribed_reply(database, tmp_path, chance, times):
    metrics = free_port()
    with Fleet(database, 1, tmp_path, RAMZ_BOT_PAUSE=60, RAMZ_METRICS_PORT=metrics) as fleet:
        [http], token = fleet.http, "schemathesis-holds-a-seat-at-each-table"
        waiting = host(http, "human", "human", token=token)
        playing, over = (seated(http, token=token)[0] for _ in range(2))
        over.play({"resign": True})
        against_bot = host(http, "easy", token=token)
        # A made-up id would get no further than a 404.
        tables = json.dumps([person.table for person in (waiting, playing, over, against_bot)])
        (tmp_path / "schemathesis.toml").write_text(
            f"[dictionaries.tables]\nvalues = {tables}\n"
            '[parameters]\n"path.table" = { dictionary = "tables", probability = 0.8 }\n'
            '"path.review" = { dictionary = "tables", probability = 0.8 }\n'
        )
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{http.base_url}/openapi.json"]
        command += ["--checks", CHECKS, "--header", f"Authorization: Bearer {token}"]
        command += ["--phases", times("fuzzing", "examples,coverage,fuzzing,stateful")]
        command += ["--max-examples", str(times(12, 100)), "--seed", str(chance.getrandbits(30))]
        command += ["--suppress-health-check", "all", "--request-timeout", "60", "--no-color"]
        command += ["--max-redirects", "0", "--report-junit-path", "report.xml"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=1500)
        print(run.stdout[-3000:])
        assert run.returncode == 0, run.stdout + run.stderr
        paths = ok(http.get("/openapi.json"))["paths"]
        counted = httpx.get(f"http://127.0.0.1:{metrics}", trust_env=False).text
    assert 'route="get_invite",status="200"' in counted, "no request reached a real table"
    described = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    report = ElementTree.parse(tmp_path / "report.xml")
    assert described <= {case.get("name") for case in report.iter("testcase") if not len(case)}
    assert " ERROR " not in fleet.log.read_text()
