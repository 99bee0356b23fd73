import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.program import PATIENCE
from radio.page.server import serving


@pytest.fixture
def server():
    with serving() as page:
        yield page


@pytest.fixture(scope="module")
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium, which `start.py test` installs on Debian")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def browser(chromium):
    """A window, which fails the test if a script throws or anything is fetched from outside."""
    troubles = []
    with chromium.new_context(viewport={"width": 1280, "height": 800}) as window:
        window.set_default_timeout(PATIENCE * 1000)
        window.on("weberror", lambda error: troubles.append(error.error))
        window.on("request", lambda one: "//127.0.0.1:" in one.url or troubles.append(one.url))
        yield window
    assert troubles == []
