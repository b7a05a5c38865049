from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.bootstrap import find_chromium
from tests.browser.player import Player
from tests.browser.site import Site
from tests.luck import LUCKY_RAMZ

# Generous, because the machine may be busy. No test depends on how long a step takes.
PATIENCE_MS = 20_000


def launch_options():
    return {"executable_path": find_chromium(), "args": ["--disable-gpu"]}


def phone_options(site, language):
    return {
        "base_url": site.url,
        "locale": {"fa": "fa-IR", "en": "en-US"}[language],
        "viewport": {"width": 360, "height": 640},
        "reduced_motion": "reduce",
    }


def pytest_collection_modifyitems(items):
    """A browser can stall on a busy machine, so a test gets a second try, listed as RERUN."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """One server for the tests that leave it running."""
    with Site(tmp_path_factory.mktemp("site"), LUCKY_RAMZ) as running:
        yield running


@pytest.fixture
def own_site(tmp_path):
    """A server that the test may kill."""
    with Site(tmp_path, LUCKY_RAMZ) as running:
        yield running


@pytest.fixture(params=["fa", "en"])
def language(request):
    return request.param


@pytest.fixture
def visitor(browser):
    """Makes people, each with a phone of their own. Any error on their pages fails the test."""
    people = []

    def arrive(site, language="en", **options):
        # A service worker would answer past `page.route`, and in place of a killed server.
        options.setdefault("service_workers", "block")
        context = browser.new_context(**phone_options(site, language), **options)
        context.set_default_timeout(PATIENCE_MS)
        people.append(Player(context.new_page(), site, language))
        return people[-1]

    yield arrive
    faults = [fault for person in people for fault in person.faults]
    for person in people:
        person.page.context.close()
    assert not faults, "\n".join(faults)
