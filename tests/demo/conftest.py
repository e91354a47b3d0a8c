import asyncio

import aiohttp
import pytest

from bot.demo.labels import page_labels
from sandbox import Sandbox
from sandbox.page import ChatPage, Hint, Scene, Seat
from tests.demo.process import running_demo
from tests.demo.room import MARKUP, Room
from tests.demo.visitor import Visitor
from tests.sandbox.client import Clock
from tests.support.browser import chromium


@pytest.fixture
async def demo(tmp_path):
    async with running_demo(tmp_path, "demo", "--port", "0") as demo:
        yield demo


@pytest.fixture
async def visitor():
    """Someone with a phone."""
    async with chromium() as new_page:
        yield Visitor(await new_page())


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
