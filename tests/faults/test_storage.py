"""Migrations and transactions that are cut short."""

import asyncio
import sqlite3
from contextlib import suppress

import pytest
from tortoise.context import get_current_context
from tortoise.migrations.autodetector import MigrationAutodetector

from db.address import POOL_SIZE, read_address
from db.models import User
from db.opening import config_for, open_database
from db.transaction import is_outage, transaction
from tests.faults.process import query

# Dies without any clean-up, just before or just after one of a migration's steps.
KILLED_AT = """
import os, sys
from tortoise.migrations.recorder import MigrationRecorder as Recorder
from tortoise.migrations.schema_editor.base import BaseSchemaEditor as Editor
from bot.cli import main

owner, name, when = {moment}
step = getattr(owner, name)

async def die(*arguments, **options):
    if when == "after":
        await step(*arguments, **options)
    os._exit(9)

setattr(owner, name, die)
sys.argv[1:] = ["migrate"]
main()
"""


async def test_the_models_need_no_missing_migration(database_url):
    address = read_address(database_url)
    async with open_database(address):
        detector = MigrationAutodetector(get_current_context().apps, config_for(address)["apps"])
        changes = await detector.changes()
    assert [step.describe() for change in changes for step in change.operations] == []


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["polling"])
@pytest.mark.parametrize(
    "moment",
    [
        "Editor, 'create_model', 'after'",
        "Recorder, 'record_applied', 'before'",
        "Recorder, 'record_applied', 'after'",
    ],
)
async def test_a_kill_during_the_first_migration_leaves_a_database_that_opens(live, moment):
    killed = await live.launch(("python", "-c", KILLED_AT.format(moment=moment)))
    assert await killed.exit_code() == 9

    await live.start_bot()

    assert "Туманные земли" in (await live.table()).card.text


async def add_user(number):
    async with transaction():
        await User.create(telegram_id=number, name="first")
        await User.filter(telegram_id=number).update(name="second")


async def test_a_transaction_cancelled_at_any_step_leaks_nothing(database_url, caplog):
    async with open_database(read_address(database_url)), asyncio.timeout(120):
        # The first steps are BEGIN; each is cancelled more often than the pool has connections.
        for number, steps in enumerate([*range(8)] * (POOL_SIZE + 1) + [*range(8, 200, 3)]):
            task = asyncio.create_task(add_user(number))
            for _ in range(steps):
                await asyncio.sleep(0)
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
            # A write outside any transaction must not be left inside an abandoned one.
            await User.create(telegram_id=-1 - number, name="plain")
            plain = await query(database_url, "SELECT count(*) FROM users WHERE name = 'plain'")
            assert plain == [(number + 1,)]

        assert await User.filter(name="first").count() == 0
    assert [record.getMessage() for record in caplog.records] == []


async def test_a_begin_that_fails_leaks_nothing(cluster):
    """The server is stopped with the event loop blocked, so the pool cannot have noticed."""
    async with open_database(read_address(cluster.url)), asyncio.timeout(120):
        for batch in range(2):
            await asyncio.gather(*(add_user(100 * batch + each) for each in range(POOL_SIZE)))
            cluster.run("pg_ctl", "restart", "-Ddata", "-mimmediate", "-lserver.log", "-t120")
            doomed = (add_user(-1 - 100 * batch - each) for each in range(POOL_SIZE))
            outcomes = await asyncio.gather(*doomed, return_exceptions=True)
            failures = [outcome for outcome in outcomes if outcome]
            assert failures
            assert all(map(is_outage, failures)), failures

        everyone = asyncio.Barrier(POOL_SIZE)

        async def hold_a_connection():
            async with transaction():
                await User.exists()
                await everyone.wait()

        await asyncio.gather(*(hold_a_connection() for _ in range(POOL_SIZE)))


async def test_a_cancellation_is_not_swallowed_by_a_rollback_that_fails(cluster):
    async def work():
        async with transaction():
            await User.create(telegram_id=1, name="lost")
            cluster.run("pg_ctl", "restart", "-Ddata", "-mimmediate", "-lserver.log", "-t120")
            raise asyncio.CancelledError

    async with open_database(read_address(cluster.url)):
        with pytest.raises(asyncio.CancelledError):
            await work()
        await add_user(2)
        assert await User.all().values_list("telegram_id", flat=True) == [2]


def test_a_locked_sqlite_file_is_an_outage_and_bad_sql_is_not(tmp_path):
    holder, other = (sqlite3.connect(tmp_path / "game", timeout=0) for _ in range(2))
    holder.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.Error) as locked:
        other.execute("BEGIN IMMEDIATE")
    with pytest.raises(sqlite3.Error) as wrong:
        holder.execute("SELECT * FROM nothing_at_all")
    holder.close()
    other.close()

    assert (is_outage(locked.value), is_outage(wrong.value)) == (True, False)
