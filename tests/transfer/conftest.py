import pytest

from tests.transfer import evening


@pytest.fixture
async def players(table):
    """Anya and Boris, an evening into the campaign, with everyone's private chat open."""
    await table.gm.whispers("/start")
    anya, boris = await evening.play(table)
    for player in (anya, boris):
        await player.whispers("/start")
    return anya, boris
