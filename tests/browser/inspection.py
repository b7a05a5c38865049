"""What every screen must pass. With SCREENSHOTS=folder, a picture of each is kept there."""

import os
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

SIZES = [(1280, 800), (390, 720), (360, 640)]
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_RUN_AXE = """async () => {
    const rules = {"target-size": {enabled: true}};
    const options = {rules, resultTypes: ["violations"], selectors: false};
    const {violations} = await axe.run(options);
    return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html} ${n.failureSummary}`));
}"""
_OVERFLOW = """() => {
    const page = document.documentElement;
    const spilled = [...document.querySelectorAll("html, .answers, .answers td, .card, .button")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.outerHTML.slice(0, 120));
    if (document.querySelector(".board") && page.scrollHeight > page.clientHeight)
        spilled.push("the table is taller than the screen");
    return spilled;
}"""


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")


def inspect(player, name, loading=False):
    """No sideways scroll at any size, and nothing for axe-core on a phone or a wide screen."""
    page = player.page
    expect(page.locator("main.loading" if loading else "main:not(.loading)")).to_be_visible()
    assert page.locator("html").get_attribute("dir") == player.say("ltr", "rtl")
    page.evaluate("document.fonts.ready")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder, f"{name}-{player.language}-{width}.png")
            page.screenshot(path=path, full_page=True)
        found = page.evaluate(_OVERFLOW) + (page.evaluate(_RUN_AXE) if width != 390 else [])
        player.faults += [f"{name} at {width}: {fault}" for fault in found]
