"""Open pages are drawn between the chat's updates."""

import asyncio

import pytest

from sandbox.methods import METHODS
from tests.transfer.evening import sample
from webapp import watching


@pytest.fixture
async def stale_revision(table, anya):
    revision = (await anya.looks())["revision"]
    await table.gm.says("/damage Мира 5")
    return revision


@pytest.fixture
async def slow_update(stage, stale_revision, monkeypatch):
    """An update that is being handled until this event is set."""
    begun, may_end, get_file = asyncio.Event(), asyncio.Event(), METHODS["getFile"]

    async def held(world, params):
        begun.set()
        await may_end.wait()
        return get_file(world, params)

    monkeypatch.setitem(METHODS, "getFile", held)
    sending = asyncio.create_task(
        stage.person("Вера").sends_file(sample("character.json"), "a.json")
    )
    await begun.wait()
    yield may_end
    may_end.set()
    await sending


async def test_a_page_waits_for_the_update_at_hand(anya, stale_revision, slow_update, monkeypatch):
    monkeypatch.setattr(watching, "_GIVE_WAY_SECONDS", 3600)
    page = asyncio.create_task(anya.gets(f"?after={stale_revision}"))

    await asyncio.wait([page], timeout=0.5)
    assert not page.done()

    slow_update.set()
    assert (await page)["characters"][0]["status"] == "ОЗ 42/47"


async def test_a_slow_update_does_not_hold_pages_up_for_long(
    stage, anya, stale_revision, slow_update
):
    view = await anya.gets(f"?after={stale_revision}")

    assert view["characters"][0]["status"] == "ОЗ 42/47"
    assert stage.is_handling
