import aiohttp
import pytest

from sandbox import Sandbox
from tests.sandbox.client import Api, Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def flood_limits():
    return False


@pytest.fixture
async def telegram(clock, flood_limits):
    telegram = Sandbox(now=clock, flood_limits=flood_limits)
    await telegram.start()
    yield telegram
    await telegram.stop()


@pytest.fixture
async def api(telegram):
    async with aiohttp.ClientSession() as http:
        yield Api(telegram, http)


@pytest.fixture
def gm(telegram):
    return telegram.person("Мастер")


@pytest.fixture
def anya(telegram):
    return telegram.person("Аня", username="anya")


@pytest.fixture
async def private(api, anya):
    anya.send(anya.private, "/start")
    await api.updates()
    return anya.private


@pytest.fixture
async def group(telegram, api, gm, anya):
    group = telegram.group("Стол", owner=gm, members=[anya])
    group.add_bot(by=gm)
    await api.updates()
    return group
