import asyncio
import os
import shutil

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.labels import page_labels
from sandbox import Sandbox
from sandbox.page import ChatPage, Hint, Scene, Seat
from tests.demo.process import running_demo
from tests.demo.room import MARKUP, Room
from tests.demo.visitor import Visitor
from tests.sandbox.client import Clock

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


@pytest.fixture
def sandbox_clock():
    return Clock()


@pytest.fixture
async def room(sandbox_clock):
    telegram = Sandbox(now=sandbox_clock, one_person_messages=True)
    await telegram.start()
    anya, borya = telegram.person("Аня"), telegram.person(f"Боря {MARKUP}")
    group = telegram.group("Стол", owner=anya, members=[borya])
    group.add_bot(by=anya, admin=True)
    scene = Scene(telegram, group, [Seat(anya, ""), Seat(borya, "")], [Hint("В чат", anya, group)])
    page = ChatPage(page_labels())
    showing = asyncio.create_task(page.show(scene))
    async with page.serving(0) as address, aiohttp.ClientSession() as http:
        yield Room(address, scene, http)
    showing.cancel()
    await telegram.stop()


@pytest.fixture
async def anya(visitor, room):
    await visitor.opens(room.address)
    await visitor.takes_hint("В чат")
    return visitor
