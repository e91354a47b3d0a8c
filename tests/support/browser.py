import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE_MILLISECONDS = int(os.environ.get("BROWSER_PATIENCE", 60_000))
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@asynccontextmanager
async def chromium():
    """Yields a way to open pages. A script error or a request to another server fails the test."""
    named = os.environ.get("CHROMIUM")
    path = named or shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("no browser: put chromium on PATH, or its path in CHROMIUM")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    errors, requests = [], []

    async def new_page(**options):
        page = await browser.new_page(**{"viewport": {"width": 320, "height": 640}} | options)
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
        return page

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield new_page
        await browser.close()
    assert errors == []
    assert [url for url in requests if not url.startswith("http://127.0.0.1:")] == []
