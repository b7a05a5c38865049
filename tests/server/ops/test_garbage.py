import subprocess
import sys

from tests.cli.serving import PATIENCE

# In a process of its own, since it counts all memory and changes the collector.
SCENARIO = """
import asyncio, gc, sys
from ramz.server.ops import garbage

async def main():
    task = asyncio.create_task(garbage.collect_on_growth(0))
    await asyncio.sleep(0)
    before, full = sys.getallocatedblocks(), gc.get_stats()[2]["collections"]
    most = 0
    for _ in range(100):
        alive = [[] for _ in range(before // 20)]
        for it in alive * (sys.argv[1] == "cycles"):
            it.append(it)
        await asyncio.sleep(0)
        most = max(most, sys.getallocatedblocks())
    print(gc.get_stats()[2]["collections"] - full, most / before)

asyncio.run(main())
"""


def run(garbage):
    said = subprocess.check_output([sys.executable, "-c", SCENARIO, garbage], timeout=PATIENCE)
    return map(float, said.split())


def test_objects_that_come_and_go_cause_no_full_collection():
    collections, _ = run("none")
    assert collections == 0


def test_cycles_are_collected_before_they_pile_up():
    collections, growth = run("cycles")
    assert collections > 0
    assert growth < 2.5
