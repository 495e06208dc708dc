"""The built site, a browser, and a guard that watches every page that a test opens."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from applejack.site import vendor, website
from tools.browser import chromium, serve

LOOPBACK = ("127.0.0.1", "localhost")
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def built():
    """The site's files, by name."""
    return website.build()


@pytest.fixture
def site(built):
    """A server of the test's own, with the game under a sub-path at `site.url`."""
    with serve(built) as site:
        yield site


@pytest.fixture(scope="session")
def _chromium():
    with chromium() as browser:
        yield browser


@pytest.fixture
def faults():
    """What the guard has seen. A test that provokes a fault checks this list and clears it."""
    return []


@pytest.fixture
def browser(_chromium, faults, monkeypatch):
    """Fails the test on any uncaught error, and on any request to another host."""

    def check_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname not in LOOPBACK:
            faults.append(f"request to {request.url}")

    def check_message(message):
        # An error in one of Python's tasks is only logged.
        if "Traceback (most recent call last)" in message.text:
            faults.append(message.text)

    def guard(context):
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", check_request)
        context.on("console", check_message)
        return context

    new_context = _chromium.new_context
    monkeypatch.setattr(_chromium, "new_context", lambda **options: guard(new_context(**options)))
    monkeypatch.setattr(
        _chromium, "new_page", lambda **options: _chromium.new_context(**options).new_page()
    )
    yield _chromium
    for context in _chromium.contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(browser):
    return browser.new_page()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists what axe-core finds against WCAG 2.2 AA and its own best practices."""
    source = (vendor.node_modules(dev=True) / "axe-core/axe.min.js").read_text(encoding="utf-8")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        found = page.evaluate("async tags => (await axe.run({runOnly: tags})).violations", tags)
        return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]

    return violations
