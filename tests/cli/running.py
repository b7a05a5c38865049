"""Running a `ramz` command to its end."""

import subprocess

from tests.cli.serving import PATIENCE, RAMZ, environment


def ramz(folder, *words, stdin="", **variables):
    safe = {"RAMZ_PORT": 0, "RAMZ_NO_BROWSER": 1, "RAMZ_DATABASE": folder / "games.db"}
    return subprocess.run(
        [*RAMZ, *map(str, words)],
        cwd=folder,
        env=environment(**safe | variables),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


def assert_refused(result, cause):
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    [line] = result.stderr.splitlines()
    assert line.startswith("ramz: ")
    assert line.isprintable()
    assert cause in line, line
