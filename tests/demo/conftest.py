import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.demo.process import running_demo
from tests.demo.visitor import Visitor

_PATIENCE_MILLISECONDS = 60_000
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
async def demo(tmp_path):
    async with running_demo(tmp_path, "demo", "--port", "0") as demo:
        yield demo


@pytest.fixture
async def visitor():
    """Someone with a phone. A script error or a request to another server fails the test."""
    named = os.environ.get("CHROMIUM")
    chromium = named or shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("no browser: put chromium on PATH, or its path in CHROMIUM")
    expect.set_options(timeout=_PATIENCE_MILLISECONDS)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        page = await browser.new_page(viewport={"width": 320, "height": 640})
        page.set_default_timeout(_PATIENCE_MILLISECONDS)
        errors, requests = [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        yield Visitor(page)
        await browser.close()
    assert errors == []
    assert [url for url in requests if not url.startswith("http://127.0.0.1:")] == []
