"""Makes the README's picture of the page: python -m tests.page.picture docs/prepare.png"""

import os
import shutil
import sys
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from radio.page.server import serving
from tests.page.tab import Tab

if __name__ == "__main__":
    with TemporaryDirectory() as home, serving() as server, sync_playwright() as playwright:
        os.environ["RADIO_HOME"] = home
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        window = chromium.new_context(viewport={"width": 1080, "height": 860})
        page = Tab(window, server.address).for_five().page
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=sys.argv[1])
    Image.open(sys.argv[1]).convert("RGB").quantize(48).save(sys.argv[1], optimize=True)
