"""Redraw the home-screen icons and the link preview in web/public, from the icon and the home page.

.venv/bin/python scripts/draw_icons.py URL_OF_A_RUNNING_RAMZ
"""

from __future__ import annotations

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from bootstrap import find_chromium

PUBLIC = Path(__file__).parents[1] / "web" / "public"
_HERO_AND_BIRDS = """
    .home > :not(.hero, .play-bots), .play-bots > :not(.levels) { display: none }
    .page.home { justify-content: center; gap: 4px; max-width: 260px; padding: 0 }
    .hero .code { --w: 44px; --h: 57px }
    .page > .hero > h1 { font-size: 2.8rem; line-height: 1.3 }
    .play-bots { padding: 0; border: 0; background: none; box-shadow: none }
    .choice.levels label > span { font-size: 0 }
    .levels span > .flock { transform: none }
    .levels span > .flock > * { outline: none }
"""


def main(url: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            # Square, because each system rounds the corners in its own way.
            icon = (PUBLIC / "icon.svg").read_text().replace('rx="13"', "")
            page.set_content(f'<body style="margin: 0; display: grid">{icon}')
            page.screenshot(path=PUBLIC / f"icon-{size}.png")
        page = browser.new_page(
            viewport={"width": 480, "height": 252},
            device_scale_factor=2.5,
            locale="fa",
            reduced_motion="reduce",
            bypass_csp=True,
        )
        page.goto(url, wait_until="networkidle")
        page.add_style_tag(content=_HERO_AND_BIRDS)
        page.screenshot(path=PUBLIC / "preview.jpg", quality=80)


if __name__ == "__main__":
    main(sys.argv[1])
