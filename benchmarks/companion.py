"""The companion's three waits: `ramz solve`, finding suspects, and an entry in the browser.

python -m benchmarks.companion
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.browser import BARE, phone
from ramz.companion import suspects, write
from ramz.inference import possible_answers, solve
from ramz.rules import spell
from scripts.bootstrap import find_chromium
from tests.browser.site import Site
from tests.browser.test_companion import paste, unfold
from tests.companion.sheets import true_sheet

SEEDS = range(3)
PLAYERS = (2, 3, 4)

# From the tap on an answer until the frame after each of some parts of the page is up to date.
_ENTER = """([answer, parts]) => {
    const start = performance.now();
    const times = parts.map((part) => new Promise((done) => {
        const box = document.querySelector(part);
        const changes = new MutationObserver(() => {
            if (box.ariaBusy === "true") return;
            changes.disconnect();
            requestAnimationFrame(() => done(performance.now() - start));
        });
        changes.observe(box, {attributeFilter: ["aria-busy"]});
    }));
    [...document.querySelectorAll(".answer-picker button")]
        .find((button) => button.textContent === answer).click();
    return Promise.all(times);
}"""


def report(name, times):
    median, worst = statistics.median(times), max(times)
    print(f"{name:<58}median {median:5.0f} ms, worst {worst:5.0f} ms, n = {len(times)}")


def timed(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return (time.perf_counter() - start) * 1000


def spoiled(sheet, at):
    fact = sheet.entries[at]
    slip = next(a for a in possible_answers(fact.question, len(sheet.hand)) if a != fact.answer)
    entries = (*sheet.entries[:at], fact._replace(answer=slip), *sheet.entries[at + 1 :])
    return replace(sheet, entries=entries)


def command():
    def run(*words, text=""):
        options = {"input": text, "text": True, "stdout": subprocess.DEVNULL, "check": True}
        return timed(subprocess.run, [sys.executable, *words], **options)

    times = {"ramz solve": [], "ramz solve --json": [], "baseline: Python importing NumPy": []}
    report_times, json_times, bare_times = times.values()
    for players in PLAYERS:
        for cards in (0, 1, 2, 4, 21):
            text = write(true_sheet(players, 0, cards)[1])
            report_times.append(run("-m", "ramz", "solve", "-", text=text))
            json_times.append(run("-m", "ramz", "solve", "-", "--json", text=text))
            bare_times.append(run("-c", "import numpy"))
    for name, taken in times.items():
        report(name, taken)


def one_by_one(sheet):
    for at in range(len(sheet.entries)):
        solve(replace(sheet, entries=sheet.entries[:at] + sheet.entries[at + 1 :]).knowledge())


def finding_suspects():
    sheets = [spoiled(true_sheet(4, seed, 21)[1], at) for seed in SEEDS for at in range(0, 63, 7)]
    sheets = [sheet for sheet in sheets if not solve(sheet.knowledge()).deals]
    report("suspects, 4 players and 21 cards", [timed(suspects, sheet) for sheet in sheets])
    report("baseline: a solve without each line", [timed(one_by_one, sheet) for sheet in sheets])


def entries(player, show, ranked):
    page, times, parts = player.page, [], [".verdict", ".ranking"][: 1 + ranked]
    for players, seed in ((players, seed) for players in PLAYERS for seed in SEEDS):
        sheet = true_sheet(players, seed, cards=4)[1]
        paste(player, write(replace(sheet, entries=())))
        page.locator(f"[value={show}]").check()
        if ranked:
            unfold(player, "What to ask")
            page.locator(".ranking li").first.wait_for()
        for seat, question, answer in sheet.entries:
            if seat == 1:
                page.locator(f"[data-question='{question}']").click()
            page.locator(".answer-picker").wait_for()
            times.append(page.evaluate(_ENTER, [spell(answer), parts]))
    return zip(*times, strict=True)


def in_the_browser():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium())
        player = phone(browser, site, "en")
        report("an entry, with warnings", *entries(player, "warnings", ranked=False))
        report("an entry, with everything", *entries(player, "everything", ranked=False))
        times, rankings = entries(player, "everything", ranked=True)
        report("an entry, with everything and the ranking open", times)
        report("    until all the cards left are ranked too", rankings)
        report("baseline: a bare request and a frame", [player.page.evaluate(BARE) for _ in times])


def main():
    for part in (command, finding_suspects, in_the_browser):
        print(f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        part()


if __name__ == "__main__":
    main()
