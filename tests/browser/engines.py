"""WebKit, Firefox and Chromium behind the few commands that a test needs from all three.

Playwright drives only its own builds of the first two, so Debian's are driven by their own means.
"""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from playwright.sync_api import Error as PlaywrightError
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.servers import wait_until

WIDTH, HEIGHT = 800, 700
# The middle of the first element that matches, says the words, and has nothing on top of it.
# One that is out of reach is scrolled to, for the next look.
MIDDLE = """
    const [selector, words] = arguments;
    for (const element of document.querySelectorAll(selector)) {
        const box = element.getBoundingClientRect();
        const middle = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        const moving = element.closest("dialog")?.getAnimations().length;
        const top = document.elementFromPoint(...middle);
        const reached = (element.ownerSVGElement ?? element).contains(top);
        if (!box.width || moving || !element.textContent.includes(words)) continue;
        if (reached) return middle;
        element.scrollIntoView({block: "center"});
    }
    return null;
"""
TWO_FRAMES = """
    window.drawn = false;
    requestAnimationFrame(() => requestAnimationFrame(() => (window.drawn = true)));
"""


class Window:
    """An engine adds `open(url)`, `run(script, *arguments)`, `click_at(x, y)` and `type(text)`."""

    def wait_for(self, script, *arguments):
        """The script's first true answer."""

        def answer():
            try:
                return self.run(script, *arguments)
            except (MarionetteException, PlaywrightError, WebDriverException):
                return None  # Between two pages.

        try:
            return wait_until(answer, f"{arguments} in {script}")
        except AssertionError as error:
            error.add_note(f"The page says: {self.run('return document.body.innerText')}")
            raise

    def see(self, selector, words=""):
        return self.wait_for(MIDDLE, selector, words)

    def click(self, selector, words=""):
        """Once it has stood still for two frames, since an opened fold scrolls its dialog."""
        before, middle = None, self.see(selector, words)
        while middle != before:
            self.run(TWO_FRAMES)
            self.wait_for("return window.drawn !== false")
            before, middle = middle, self.see(selector, words)
        self.click_at(*middle)


class Chromium(Window):
    def __init__(self, page):
        page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        self.page = page
        self.open, self.click_at, self.type = page.goto, page.mouse.click, page.keyboard.type

    def run(self, script, *arguments):
        return self.page.evaluate(f"(all) => (function () {{ {script} }})(...all)", list(arguments))


class Firefox(Window):
    def __init__(self, driver):
        self.driver = driver
        self.open = driver.navigate

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def click_at(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y, duration=0).click().perform()
        self.driver.actions.release()  # Or the next click would count as a double one.

    def type(self, text):
        self.driver.actions.sequence("key", "keyboard").send_keys(text).perform()


class WebKit(Window):
    def __init__(self, driver):
        self.driver = driver
        self.open, self.run = driver.get, driver.execute_script

    def click_at(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()


def choose_quick_twist(window, also):
    """Send the open options form, with the choice that is labelled `also`."""
    window.click("dialog label", "Twist")
    window.click("dialog label", also)
    window.click("dialog summary", "House rules")
    window.click("dialog [name=quick]")
    window.click("dialog [type=submit]")


def reported_errors(site):
    """What pages have told the server. It is the one way to hear of errors in all three."""
    with closing(sqlite3.connect(site.folder / "ludo.sqlite3")) as database:
        return database.execute("SELECT message FROM ludo_site_browsererror").fetchall()


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} is not on PATH"
    )


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=program("firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def virtual_screen():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1024x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    executable = program("WebKitWebDriver")
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_screen() as display:
        environment = {"DISPLAY": display, "HOME": str(folder), "LIBGL_ALWAYS_SOFTWARE": "1"}
        service = WebKitGTKService(
            executable, env={**os.environ, **environment}, log_output=str(folder / "webkit.log")
        )
        with WebKitGTK(options, service) as driver:
            yield WebKit(driver)
