"""Plays in Firefox, in WebKit, and online between them: python -m tools.other_browsers

On Debian it needs: apt install firefox-esr webkit2gtk-driver xvfb. It takes geckodriver from PATH,
or installs it from conda-forge.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from applejack import Game
from applejack.engine.hexes import CELLS
from applejack.site import single_file, website
from applejack.store.links import Kind, Link, fragment
from tools.browser import NO_ANSWER, serve
from tools.environment import conda_forge_program
from tools.relay import SecondRelay

ROUNDS = 3
PATIENCE_SECONDS = 90

_CAN_PLANT = "[data-do=plant]:enabled:not([aria-disabled=true])"
_ATTRIBUTES = """
const [name] = arguments;
return [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name));
"""
_CENTRE = """
const element = document.querySelector(arguments[0]);
element?.scrollIntoView({block: "nearest"});
const box = element?.getBoundingClientRect();
return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
"""


class MissingError(Exception):
    """A program has to be installed first."""


class GameError(Exception):
    """The game does not work in this browser."""


def _program(*names: str, package: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise MissingError(f"{names[0]} was not found. On Debian: apt install {package}")


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr", package="firefox-esr")
    options.add_argument("-headless")
    geckodriver = conda_forge_program("geckodriver")
    if not geckodriver:
        raise MissingError("geckodriver was not found. Install it and put it on PATH.")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    program = _program("WebKitWebDriver", package="webkit2gtk-driver")
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def _virtual_screen() -> Iterator[str]:
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Table:
    """A browser with the game in it."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE_SECONDS, 0.1)

    def until(self, condition: str) -> None:
        script = f"const html = document.documentElement.dataset; return Boolean({condition})"
        self.wait.until(lambda driver: driver.execute_script(script), f"waited for {condition}")

    def click(self, selector: str) -> None:
        # By position, since WebKit's driver refuses to click the orchard's cells by element.
        x, y = self.wait.until(
            lambda driver: driver.execute_script(_CENTRE, selector), f"waited for {selector}"
        )
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()  # type: ignore[no-untyped-call]
        mouse.perform()

    def open(self, address: str) -> None:
        self.driver.get(address)
        self.until("html.state === 'ready' || html.state === 'error'")
        for failure in self.driver.find_elements(By.ID, "shell-status"):
            raise GameError(failure.get_attribute("textContent"))

    def take_turn(self, turn: int, seat: int) -> None:
        self.click("[data-tile]")
        self.click(f'[data-seat="{seat}"] [data-cell={CELLS[turn]}]')
        affordable = self.driver.find_elements(By.CSS_SELECTOR, _CAN_PLANT)
        self.click(_CAN_PLANT if affordable else "[data-do=pasture]")

    def attributes(self, name: str) -> list[str | None]:
        self.until(f"document.querySelector('[{name}]')")
        return list(self.driver.execute_script(_ATTRIBUTES, name))

    def play(self, turns: range) -> None:
        for turn in turns:
            self.take_turn(turn, seat=0)
            self.until(f"html.actions >= {2 * turn + 2} && document.querySelector('[data-tile]')")


def try_out(driver: WebDriver, file: Path) -> Iterator[str]:
    """Yields each way of playing once it has worked."""
    driver.set_window_size(1280, 860)
    table = Table(driver)
    with serve() as site:
        table.open(site.url)
        table.click("[data-do=quick-computer]")
        table.play(range(ROUNDS))
        yield "the site"
        driver.execute_script("location.hash = 'go=daily'")
        table.until("document.querySelector('[data-date]')")
        driver.refresh()
        table.until("document.querySelector('[data-date]')")
        driver.back()
        table.until("document.querySelector('[data-tile]')")
        yield "on after a link, a reload and Back"
        table.until("html.offline === 'ready'")
    table.open(site.url)
    table.play(range(ROUNDS, ROUNDS + 1))
    yield "the same game with the server gone"
    table.open(file.as_uri())
    table.click("[data-do=quick-computer]")
    table.play(range(ROUNDS))
    yield "the single file"


def play_each_other(host: Table, guest: Table) -> list[str | None]:
    """A whole game through a relay on loopback. Returns the scores."""
    fresh = fragment(Link(Kind.NEW, Game.new(["Ada", "Bo"])))
    with SecondRelay() as relay, serve(website.build([relay.address])) as site:
        host.open(f"{site.url}#{fresh}")
        host.driver.execute_script("document.querySelector('[data-do=host]').click()")
        guest.open(str(host.attributes("data-link")[0]))
        guest.click("[data-do=join]")
        for turn in range(len(CELLS)):
            host.take_turn(turn, seat=0)
            guest.take_turn(turn, seat=1)
        scores = host.attributes("data-total")
        if scores != guest.attributes("data-total"):
            raise GameError("the two browsers disagree on the scores")
    return scores


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ["SE_OFFLINE"] = "true"  # Selenium is not to download drivers of its own.
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "applejack.html")
        file.write_bytes(single_file.build([NO_ANSWER]))
        for browser in (firefox, webkit):
            try:
                with browser() as driver:
                    name = f"{browser.__name__} {driver.capabilities['browserVersion']}"
                    for success in try_out(driver, file):
                        print(f"{name}: played {success}", flush=True)
            except (MissingError, GameError, WebDriverException) as error:
                print(f"{browser.__name__} failed: {error}", file=sys.stderr)
                failed = True
    try:
        with webkit() as host, firefox() as guest:
            for driver in (host, guest):
                driver.set_window_size(1280, 860)
            scores = play_each_other(Table(host), Table(guest))
        print("webkit and firefox: played each other online, and agree on", *scores)
    except (MissingError, GameError, WebDriverException) as error:
        print(f"online play failed: {error}", file=sys.stderr)
        failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
