"""Behind PgBouncer, which several hosts put in front of Postgres."""

import asyncio

import asyncpg
import pytest

from db.address import read_address
from db.lock import open_lock
from db.opening import open_database
from db.transaction import current_client, transaction
from tests.faults.crowd import Crowd
from tests.faults.pooler import pooler
from tests.faults.process import query, until

polling = pytest.mark.parametrize("mode", ["polling"])


@polling
@pytest.mark.parametrize(("pooling", "size"), [("transaction", 3), ("session", 30)])
async def test_of_two_processes_one_is_active_and_the_other_takes_over(
    on_cluster, cluster, pooling, size
):
    async with pooler(cluster, pooling, size=size) as url:
        pair = [await on_cluster.launch(DATABASE_URL=url) for _ in range(2)]
        await pair[0].until(lambda: all(each.has_begun or each.has_stood_by for each in pair))
        standby, active = sorted(pair, key=lambda each: each.has_begun)
        crowd = await Crowd.gather(on_cluster)
        await crowd.play(40)
        assert (active.has_begun, standby.has_begun) == (True, False)

        await crowd.play(40, until_left=30)
        await active.kill()
        await crowd.play(20)

        await crowd.check()
        assert "WARNING" not in active.log + standby.log


@polling
async def test_the_server_restarts_behind_it(on_cluster, cluster):
    async with pooler(cluster) as url:
        await on_cluster.start_bot(DATABASE_URL=url)
        crowd = await Crowd.gather(on_cluster)

        await crowd.play(60, until_left=50)
        await cluster.stop("immediate")
        crowd.roll(8)
        await cluster.start()

        await crowd.check()


async def test_a_session_that_the_pooler_lends_again_does_not_bring_the_lock_with_it(cluster):
    async with pooler(cluster, round_robin=False) as url:
        address = read_address(url)
        async with open_lock(address, "active") as second:
            async with open_lock(address, "active") as first:
                assert await first.try_acquire()
                assert not await second.try_acquire()
            await until(second.try_acquire)


async def test_no_setting_is_left_for_the_poolers_other_clients(cluster):
    show = "SHOW idle_in_transaction_session_timeout"
    async with pooler(cluster, size=2) as url, open_database(read_address(url)):
        async with transaction():
            assert [*(await current_client().execute_query_dict(show))[0].values()] == ["30s"]

        assert [await query(url, show) for _ in range(4)] == [[("0",)]] * 4


@polling
async def test_a_backup_goes_out_and_comes_back_through_it(on_cluster, cluster):
    async def run(*command):
        return await (await on_cluster.launch(("rankroll", *command), DATABASE_URL=url)).exit_code()

    async with pooler(cluster, size=3) as url:
        url += "?pgbouncer=true&connection_limit=1&schema=public"
        await on_cluster.start_bot(DATABASE_URL=url)
        crowd = await Crowd.gather(on_cluster)
        await on_cluster.stop_bot()

        assert await run("export", "backup.jsonl") == 0
        for statement in ("DROP SCHEMA public CASCADE", "CREATE SCHEMA public"):
            await query(cluster.url, statement)
        assert await run("import", "backup.jsonl") == 0

        await on_cluster.start_bot(DATABASE_URL=url)
        await crowd.play(4)
        await crowd.check()


@polling
@pytest.mark.parametrize(
    ("pooling", "size", "options"),
    [("statement", 5, ""), ("transaction", 1, ""), ("transaction", 5, "?schema=game")],
)
async def test_a_pooler_that_cannot_serve_is_refused_with_the_address_to_use(
    on_cluster, cluster, pooling, size, options
):
    async with pooler(cluster, pooling, size=size) as url:
        bot = await on_cluster.launch(DATABASE_URL=url + options)

        assert await bot.exit_code() == 1
    [message] = bot.log.splitlines()
    assert "DATABASE_URL прямой адрес" in message


async def test_the_lock_of_the_first_release_and_todays_exclude_each_other(cluster):
    theirs = "SELECT pg_try_advisory_lock(hashtext('rankroll active'), hashtext('public'))"
    async with open_lock(read_address(cluster.url), "active") as lock:
        released = await asyncpg.connect(cluster.url)
        assert await released.fetchval(theirs)
        assert not await lock.try_acquire()
        await released.close()

        await until(lock.try_acquire)
        assert await query(cluster.url, theirs) == [(False,)]


async def test_the_open_transaction_of_the_lock_does_not_hold_vacuum_back(cluster):
    await query(cluster.url, "ALTER ROLE postgres SET default_transaction_isolation = serializable")
    address = read_address(cluster.url)
    holder = """
        SELECT backend_xmin, backend_xid FROM pg_stat_activity
        WHERE query = 'SELECT 1' AND state = 'idle in transaction'
    """
    async with open_database(address), open_lock(address, "active") as lock:
        assert await lock.try_acquire()
        watching = asyncio.create_task(lock.wait_until_lost())
        await until(lambda: query(cluster.url, holder))

        assert await query(cluster.url, holder) == [(None, None)]
        watching.cancel()
