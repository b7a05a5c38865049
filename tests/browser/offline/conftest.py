import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS, launch_options, phone_options
from tests.browser.player import Player
from tests.browser.site import Site
from tests.luck import LUCKY_RAMZ

# Storing the page and the engine is the longest single step of any test.
STORING_MS = 3 * PATIENCE_MS


class Keeper(Player):
    """A player whose browser has a profile on disk, and runs service workers."""

    def __init__(self, chromium, profile, site, language):
        self._chromium, self.profile = chromium, profile
        self.site, self.language = site, language
        self.faults = []
        self._open()

    def _open(self):
        options = launch_options() | phone_options(self.site, self.language)
        context = self._chromium.launch_persistent_context(self.profile, **options)
        context.set_default_timeout(PATIENCE_MS)
        earlier = self.faults
        super().__init__(context.pages[0], self.site, self.language)
        self.faults += earlier

    def close(self):
        self.page.context.close()

    def reopen(self):
        """Close the browser and open it again, on a blank page."""
        self.close()
        self._open()

    def accept_engine(self, root=""):
        """Open Home as one who has accepted the download. The offer has tests of its own."""
        self.page.goto(self.site.url + root)
        self.page.evaluate("""() => {
            const name = location.pathname === "/" ? "ramz" : `ramz@${location.pathname}`;
            localStorage[`${name}.offline.phase`] = '"wanted"';
            dispatchEvent(new Event("storage"));
        }""")

    def install_engine(self):
        self.accept_engine()
        self.await_ready()

    def await_ready(self):
        expect(self.page.locator("html[data-offline=ready]")).to_be_attached(timeout=STORING_MS)


@pytest.fixture
def keeper(browser, tmp_path):
    """Makes players, each with a new profile or a copy of one. Any page error fails the test."""
    people = []

    def arrive(site, language="en", copy_of=None):
        profile = tmp_path / f"profile-{len(people)}"
        if copy_of:
            shutil.copytree(copy_of, profile, symlinks=True)
        people.append(Keeper(browser.browser_type, profile, site, language))
        return people[-1]

    yield arrive
    for person in people:
        person.close()
        shutil.rmtree(person.profile, ignore_errors=True)
    faults = [fault for person in people for fault in person.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="package")
def _installed(browser, tmp_path_factory):
    """A profile with the page and the engine stored, and the server whose address they are of."""
    folder = tmp_path_factory.mktemp("installed")
    with Site(folder, LUCKY_RAMZ) as site:
        me = Keeper(browser.browser_type, folder / "profile", site, "en")
        try:
            me.install_engine()
            # Each copy is a new player, with a token and a language of their own.
            me.page.evaluate("""() => Object.keys(localStorage)
                .filter((key) => !key.startsWith("ramz.offline."))
                .forEach((key) => localStorage.removeItem(key))""")
            me.page.goto("about:blank")
            me.page.context.clear_cookies()
        finally:
            me.close()
        yield site, me.profile


@pytest.fixture
def pocket(_installed, keeper):
    """Makes players who are on Home with everything stored. The test may kill `player.site`."""
    site, profile = _installed
    if site.http.is_closed:
        site.start()

    def arrive(language="en"):
        me = keeper(site, language, copy_of=profile)
        me.page.goto("/")
        me.await_ready()
        return me

    return arrive
