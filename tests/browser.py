"""A real browser for tests: Playwright drives the `chromium` on PATH.

    from tests.browser import chromium, open_page  # noqa: F401

    def test_it(open_page):
        page = open_page(address, PHONE)

A test fails if its page throws, logs an error, or asks for anything from elsewhere than where it was opened.
"""

import os
import shutil
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        if os.environ.get("CI") == "true":
            pytest.fail("the browser tests need `chromium` on PATH")
        pytest.skip("browser tests were skipped: install Chromium, so that `chromium` is on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """Opens an address or a file in a fresh browser profile."""
    contexts, complaints = [], []

    def open_at(address, device=DESKTOP):
        address = address if isinstance(address, str) else address.as_uri()
        home = address if address.startswith("file:") else "{}://{}/".format(*urlsplit(address))
        contexts.append(chromium.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        allowed = (home, "data:", "blob:")
        page.on("request", lambda asked: asked.url.startswith(allowed) or complaints.append(asked.url))
        page.goto(address)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert complaints == []


def serious_findings(page):
    """What axe-core finds serious or critical, as (rule, the markup at fault)."""
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": 0}).response["violations"]
    serious = [violation for violation in found if violation["impact"] in ("serious", "critical")]
    return [(violation["id"], node["html"][:200]) for violation in serious for node in violation["nodes"]]


def overflows(page):
    """Whether the page is wider than the window."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
