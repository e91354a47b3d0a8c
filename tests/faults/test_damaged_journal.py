"""A journal entry that this version cannot read is passed over, and kept."""

import json

import pytest

from bot.backup import export_database, import_database
from db import journal
from tests.faults.process import query
from tests.transfer.dumps import settings
from tests.transfer.evening import export_of

DAMAGE = {
    "an unknown kind": '[{"event":"from-the-future"}]',
    "a missing field": '[{"event":"moved"}]',
    "cut short": '[{"event":"mov',
    "not a list": "7",
}


@pytest.fixture(autouse=True)
def _nothing_logged_yet():
    journal.note_unreadable.cache_clear()


async def stored(url):
    return await query(url, "SELECT id, events FROM journal ORDER BY id")


async def spoil(table, events):
    """Three blows, of which the second's entry is replaced. Returns the player and that entry."""
    anya = await table.player("Мира")
    for amount in (3, 5, 7):
        await table.gm.says(f"/damage Мира {amount}")
    url = table.stage.database_url
    entry, own = (await stored(url))[-2]
    await query(url, f"UPDATE journal SET events = '{events(own)}' WHERE id = {entry}")
    return anya, (entry, events(own))


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_the_log_the_export_undo_and_forgetting_go_round_it(table, damage, caplog):
    anya, row = await spoil(table, lambda _own: damage)
    await table.gm.whispers("/start")

    log = (await table.gm.says("/log")).text
    assert [f"{left}/47" in log for left in (44, 39, 32)] == [True, False, True]
    assert (await table.gm.whispers("/log файл")).document
    file = await export_of(table.gm, "/export кампания")
    assert json.loads(file)["journal_omitted"] == 1
    assert "Загрузить" in "".join((await table.gm.sends_file(file, "game.json")).buttons)
    for _ in range(2):
        await table.gm.says("/undo")
    assert "ОЗ 44/47" in (await anya.says("/sheet")).text
    await anya.taps("Стереть всё", on=await anya.whispers("/forget"))

    assert await query(table.stage.database_url, "SELECT count(*) FROM characters") == [(0,)]
    assert row in await stored(table.stage.database_url)
    assert caplog.text.count(f"Journal entry {row[0]} ") == 1


async def test_the_readable_events_of_the_same_entry_are_still_shown(table):
    await spoil(table, lambda own: '[{"event":"from-the-future"},' + own[1:])
    assert "39/47" in (await table.gm.says("/log")).text


async def test_a_backup_that_holds_one_is_restored_whole(table, tmp_path, caplog):
    _, row = await spoil(table, lambda _own: DAMAGE["cut short"])
    url, copy, file = table.stage.database_url, f"sqlite://{tmp_path}/copy", str(tmp_path / "all")

    await export_database(settings(url), file)
    await import_database(settings(copy), file)

    assert await stored(copy) == await stored(url)
    assert f"Journal entry {row[0]} " in caplog.text
