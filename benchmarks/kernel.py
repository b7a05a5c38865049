"""What the search kernel costs to ship and to start: python -m benchmarks.kernel

Each figure is CPU time in a new process, and the median of several.
"""

from __future__ import annotations

import gzip
import json
import statistics
import subprocess
import sys
from importlib.resources import files

RUNS = 7
STEPS = """
import json, time, ramz, ramz.bots.search.desk
def timed(work):
    before = time.process_time()
    work()
    return 1000 * (time.process_time() - before)
def move():
    ramz.bots.choose("expert", 1, ramz.Game.new(seed=1).view(0))
print(json.dumps({
    "import wasmtime": timed(lambda: __import__("wasmtime")),
    "compile and start the kernel": timed(ramz.bots.search.desk.Desk),
    "a copy for another thread": timed(ramz.bots.search.desk.Desk),
    "the first move after that": timed(move),
    "the same move again": timed(move),
}))
"""


def main() -> None:
    code = files("ramz.bots.search").joinpath("kernel.wasm").read_bytes()
    print(f"kernel: {len(code):,} bytes, {len(gzip.compress(code)):,} with gzip")
    runs = [json.loads(subprocess.check_output([sys.executable, "-c", STEPS])) for _ in range(RUNS)]
    for step in runs[0]:
        print(f"{step}: {statistics.median(run[step] for run in runs):.0f} ms")


if __name__ == "__main__":
    main()
