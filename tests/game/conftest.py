import pytest

from db.opening import open_database
from tests.game.world import World
from tests.support.databases import unsynced_address
from tests.support.dice import ScriptedDice


@pytest.fixture
def dice():
    return ScriptedDice()


@pytest.fixture
async def world(migrated_url, dice):
    async with open_database(unsynced_address(migrated_url)):
        yield await World(dice).gather()
