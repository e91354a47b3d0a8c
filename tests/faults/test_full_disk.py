"""/healthz while the database can be read but not written."""

import resource
import shutil
from types import SimpleNamespace

import pytest

from bot import health
from db.address import read_address
from db.opening import open_database
from tests.faults.crowd import Crowd
from tests.faults.process import LiveStage, free_port, query, until

FULL = (503, "database full or read-only\n")


async def health_becomes(bot, expected):
    async def is_so():
        return await bot.get("/healthz") == expected

    await until(is_so, 0.1)


async def test_a_full_disk_shows_before_anyone_writes(templates, tmp_path, monkeypatch):
    async with templates.copy("sqlite", tmp_path) as url, open_database(read_address(url)):
        assert await health.problem(read_address(url)) is None
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
        assert "full" in await health.problem(read_address(url))


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
async def test_a_sqlite_file_that_may_not_grow(tmp_path, mode):
    url = f"sqlite://{tmp_path}/game.sqlite3"
    async with LiveStage(url, tmp_path, webhook=mode == "webhook") as live:
        bot = await live.start_bot(PORT=str(free_port()))
        crowd = await Crowd.gather(live)
        usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)

        # The log still fits, and no page of the database does.
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (8192, usual[1]))
        crowd.roll(4)
        await health_becomes(bot, FULL)

        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
        await crowd.check()
        await health_becomes(bot, (200, "ok\n"))


@pytest.mark.parametrize("mode", ["webhook"])
async def test_a_postgres_server_that_is_read_only_or_has_no_room(on_cluster, cluster):
    bot = await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)

    for value, expected in (("on", FULL), ("off", (200, "ok\n"))):
        await query(cluster.url, f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        await query(cluster.url, "SELECT pg_reload_conf()")
        await health_becomes(bot, expected)

    for statement in (
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
        "CREATE TRIGGER refuse BEFORE INSERT ON journal EXECUTE FUNCTION refuse()",
    ):
        await query(cluster.url, statement)
    crowd.roll(4)
    await health_becomes(bot, FULL)

    await query(cluster.url, "DROP TRIGGER refuse ON journal")
    await crowd.check()
