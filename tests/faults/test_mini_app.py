"""The Mini App served by real processes."""

import asyncio

import pytest

from tests.faults.pooler import pooler
from tests.faults.process import free_port
from tests.support.app import APP_URL, AppUser


async def play_on_the_standby(stage, **settings):
    def launch():
        return stage.launch(WEBAPP_URL=APP_URL, PORT=str(free_port()), **settings)

    active = await launch()
    await active.until(lambda: active.has_begun)
    table = await stage.table()
    anya, gm = AppUser(await table.player("Мира")), AppUser(table.gm)
    standby = await launch()
    await standby.until(lambda: standby.has_stood_by)

    waiting = asyncio.create_task(anya.asks(f"?after={(await anya.looks())['revision']}"))
    await table.gm.says("/damage Мира 5")
    assert (await waiting).data["characters"][0]["status"] == "ОЗ 42/47"

    await gm.does("harm", characters=[1], amount="2")
    assert "40/47" in table.last.text

    await active.kill()
    await gm.does("harm", characters=[1], amount="3")
    assert [e.text.count("37/47") for e in table.group.bot_messages if "37/47" in e.text] == [1]


@pytest.mark.parametrize("mode", ["polling"])
async def test_a_standby_serves_it_and_the_chat_hears(live):
    await play_on_the_standby(live)


@pytest.mark.parametrize("mode", ["polling"])
async def test_so_it_does_behind_a_pooler(on_cluster, cluster):
    async with pooler(cluster) as url:
        await play_on_the_standby(on_cluster, DATABASE_URL=url)
