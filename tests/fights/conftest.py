import pytest

from tests.fights.scene import Scene


@pytest.fixture
async def scene(table):
    scene = Scene(table)
    await scene.gather()
    return scene


@pytest.fixture
async def fight(scene):
    await scene.begin()
    return scene
