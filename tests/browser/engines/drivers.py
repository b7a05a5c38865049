"""Firefox and WebKit under Selenium. Playwright drives only its own builds of them."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from scripts.bootstrap import find_program

# The longest step is Python's first start in WebKit.
PATIENCE = 120


def program(name):
    found = find_program(name)
    assert found, f"`{name}` is missing; scripts/test installs it where it can"
    return str(found)


def _variables(folder):
    return os.environ | {"HOME": str(folder), "LANGUAGE": "en"}


@contextmanager
def _process(command, **options):
    """A program that ends with everything that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    # Debian's `firefox` is a shell script, which geckodriver refuses.
    options.binary_location = os.path.realpath(find_program("firefox-esr") or program("firefox"))
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"), env=_variables(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a screen and a message bus of its own."""
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "800x900x24", "-nolisten", "tcp"]
    with _process(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        variables = _variables(folder) | {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
        port = free_port()
        command = [program("dbus-run-session"), program("WebKitWebDriver"), f"--port={port}"]
        with _process(command, env=variables):
            WebDriverWait(port, PATIENCE, 0.1).until(lambda it: is_connectable(it, "127.0.0.1"))
            options = webdriver.WebKitGTKOptions()
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
                yield driver
