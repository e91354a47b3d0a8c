"""The database knows how new its data is, and a program refuses data newer than itself."""

import json

import pytest

from bot.backup import export_database, import_database
from bot.settings import CannotStart
from db import opening
from db.address import read_address
from db.lock import open_lock
from db.version import DATA_VERSION
from tests.faults.process import LiveStage, query
from tests.transfer.dumps import dump_of, settings
from tests.transfer.evening import SAMPLES

UPGRADES = {
    "a version": "UPDATE data_version SET version = version + 1",
    "a migration": "INSERT INTO tortoise_migrations (app, name, applied_at) "
    "VALUES ('rankroll', '9999_later', CURRENT_TIMESTAMP)",
}
REFUSAL = "более новой версией rankroll"


async def migrate(url):
    async with opening.open_database(read_address(url)):
        pass


async def contents(url):
    tables = ("data_version", "tortoise_migrations", "users", "inbox", "outbox")
    return [await query(url, f"SELECT * FROM {table}") for table in tables]


async def test_the_database_and_its_backup_state_their_version(database_url, tmp_path):
    await migrate(database_url)

    heading = json.loads((await dump_of(database_url, tmp_path)).splitlines()[0])

    assert heading["version"] == DATA_VERSION
    assert await query(database_url, "SELECT version FROM data_version") == [(DATA_VERSION,)]


async def test_a_version_rises_with_no_migration_and_the_file_is_copied_first(
    tmp_path, monkeypatch
):
    url, later = f"sqlite://{tmp_path}/game", DATA_VERSION + 1
    await migrate(url)
    monkeypatch.setattr(opening, "DATA_VERSION", later)

    await migrate(url)

    versions = "SELECT version FROM data_version"
    assert await query(url, versions) == [(later,)]
    assert await query(f"{url}.before-version-{later}", versions) == [(DATA_VERSION,)]


@pytest.mark.parametrize("upgrade", UPGRADES)
async def test_a_newer_database_is_neither_exported_nor_filled(database_url, tmp_path, upgrade):
    await migrate(database_url)
    await query(database_url, UPGRADES[upgrade])
    before = await contents(database_url)

    with pytest.raises(CannotStart, match=REFUSAL):
        await export_database(settings(database_url), str(tmp_path / "out"))
    with pytest.raises(CannotStart, match=REFUSAL):
        await import_database(settings(database_url), str(SAMPLES / "database.jsonl"))

    assert await contents(database_url) == before
    assert not (tmp_path / "out").exists()


async def test_a_process_refuses_newer_data_on_taking_over_and_at_its_start(database_url, tmp_path):
    async with LiveStage(database_url, tmp_path) as live:
        # Holding the lock stands for the newer process, which is active.
        async with open_lock(read_address(database_url), "active") as lock:
            assert await lock.try_acquire()
            standby = await live.launch()
            await standby.until(lambda: standby.has_stood_by)
            await query(database_url, UPGRADES["a version"])
            before = await contents(database_url)
            anya = live.telegram.person("Аня")
            anya.send(anya.private, "/start")

        for process in (standby, await live.launch()):
            assert await process.exit_code() == 1
            assert REFUSAL in process.log.splitlines()[-1]
            assert "Traceback" not in process.log

        assert await contents(database_url) == before
        assert live.telegram.pending_updates == 1
