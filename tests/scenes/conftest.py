import pytest

from tests.scenes.crypt import prepare_crypt


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    await anya.whispers("/start")
    return anya


@pytest.fixture
async def crypt(table, anya):
    """The scene's screen in the GM's private chat."""
    return await prepare_crypt(table.gm)
