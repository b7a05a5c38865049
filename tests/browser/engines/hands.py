"""A person at a browser that Selenium drives."""

import os
from pathlib import Path

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.engines import drivers

NOT_READY = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
NOTE_ERRORS = """
    window.faults = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (it) => faults.push(`${it.message ?? it.reason ?? it.blockedURI}`));
"""
# A tap on something that moves, or on the spot that is guarded after a tap, may not count.
SETTLED = """
    const moving = document.getAnimations().filter((it) => it.playState === "running");
    const brief = moving.filter((it) => it.effect.getComputedTiming().endTime < Infinity);
    return !brief.length && !document.querySelector(".shield");
"""


class Hands:
    """What Playwright does for the other tests: each step waits until it can be taken."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, drivers.PATIENCE, 0.05, NOT_READY)

    def open(self, address):
        self.driver.get(address)
        self.driver.execute_script(NOTE_ERRORS)

    def reload(self):
        """Firefox's driver has only a forced reload, which passes the service worker by."""
        self.driver.execute_script("document.body.classList.add('left'); location.reload()")
        self.see("body:not(.left) main")
        self.driver.execute_script(NOTE_ERRORS)

    def find(self, selector):
        by = By.XPATH if selector.startswith("/") else By.CSS_SELECTOR
        return self.driver.find_elements(by, selector)

    def see(self, selector):
        try:
            return self.wait.until(lambda _: self.find(selector))[0]
        except TimeoutException:
            shown = self.driver.execute_script("return [document.body.innerText, window.faults]")
            raise AssertionError(f"no {selector} in {shown}") from None

    def settle(self):
        self.wait.until(lambda driver: driver.execute_script(SETTLED), "never settled")

    def tap(self, selector):
        def tapped(_):
            usable = [it for it in self.find(selector) if it.is_enabled()]
            if usable:
                usable[-1].click()
            return usable

        self.settle()
        self.wait.until(tapped, f"could not tap {selector}")

    def press(self, name):
        self.tap(f"//*[self::button or self::a][normalize-space()='{name}']")

    def declare(self, code):
        self.press("Declare")
        self.see(".strip.declaring")
        while self.find(".strip [aria-pressed=true]"):
            self.tap(".strip [aria-pressed=true]")
        for tile in code:
            self.tap(f".strip [data-tile='{tile}'][aria-pressed=false]")
        self.press("Declare it")

    def inspect(self, name):
        self.settle()
        page = "return [document.documentElement.scrollWidth <= innerWidth, faults]"
        assert self.driver.execute_script(page) == [True, []]
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder, f"{self.driver.name}-{name}.png"))
