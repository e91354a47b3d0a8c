"""The real process against a Postgres server of its own."""

import asyncio
import signal

import asyncpg
import pytest

from tests.faults.cable import Cable
from tests.faults.cluster import PASSWORD
from tests.faults.crowd import Crowd
from tests.faults.process import free_port, query, until

polling = pytest.mark.parametrize("mode", ["polling"])

_LOCK_HOLDER = "FROM pg_locks WHERE locktype = 'advisory' AND granted"
_LOCK_SEEKER = "FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
_TAKE_THE_LOCK = "SELECT pg_advisory_lock(hashtext('rankroll active'), hashtext('public'))"


async def test_restarts_and_crashes_of_the_server_under_load(on_cluster, cluster):
    bot = await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)

    for manner in ("fast", "immediate", "fast", "immediate"):
        await crowd.play(120, until_left=110)
        await cluster.stop(manner)
        crowd.roll(8)
        await cluster.start()

    await crowd.check()
    assert bot.alive


@pytest.mark.parametrize("mode", ["webhook"])
async def test_while_the_server_is_down_health_fails_and_no_update_is_accepted(on_cluster, cluster):
    bot = await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    assert await bot.get("/healthz") == (200, "ok\n")

    await cluster.stop()
    statuses = on_cluster.webhooks.statuses
    statuses.clear()
    crowd.roll(4)
    await until(lambda: len(statuses) >= 8)
    assert set(statuses) == {503}
    assert await bot.get("/healthz") == (503, "database unavailable\n")

    await cluster.start()
    await crowd.check()
    assert await bot.get("/healthz") == (200, "ok\n")


@polling
async def test_it_stops_cleanly_while_the_server_is_down(on_cluster, cluster):
    bot = await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    await crowd.play(120, until_left=110)
    await cluster.stop("immediate")

    assert await bot.terminate() == 0

    await cluster.start()
    await on_cluster.start_bot()
    await crowd.check()


@polling
async def test_losing_the_lock_again_and_again_under_load(on_cluster, cluster):
    await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    standby = await on_cluster.launch()
    await standby.until(lambda: standby.has_stood_by)

    def losses():
        return sum(each.log.count("lock was lost") for each in on_cluster.processes)

    for lost in range(1, 6):
        await crowd.play(60, until_left=50)
        await until(lambda: query(cluster.url, f"SELECT pg_terminate_backend(pid) {_LOCK_HOLDER}"))
        await until(lambda lost=lost: losses() >= lost)

    await crowd.check(in_order=False)
    assert all(each.alive for each in on_cluster.processes)


@polling
async def test_losing_the_lock_in_the_middle_of_a_query(on_cluster, cluster):
    bot = await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    rival = await asyncpg.connect(cluster.url)
    await rival.execute("BEGIN; SELECT FROM campaigns FOR UPDATE")
    crowd.roll(4)
    await until(lambda: query(cluster.url, "SELECT 1 FROM pg_locks WHERE NOT granted"))

    taking = asyncio.create_task(rival.execute(_TAKE_THE_LOCK))
    await until(lambda: query(cluster.url, f"SELECT 1 {_LOCK_SEEKER}"))
    await query(cluster.url, f"SELECT pg_terminate_backend(pid) {_LOCK_HOLDER}")
    await taking
    await rival.execute("ROLLBACK")
    await bot.until(lambda: bot.has_stood_by)
    assert crowd.answered == 0

    await rival.close()
    await crowd.check()


@polling
async def test_a_user_who_may_not_end_other_sessions(on_cluster, cluster):
    for statement in (
        f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'",
        "GRANT CREATE ON SCHEMA public TO guest",
        "REVOKE EXECUTE ON FUNCTION pg_terminate_backend FROM PUBLIC",
    ):
        await query(cluster.url, statement)
    bot = await on_cluster.start_bot(DATABASE_URL=cluster.url.replace("//postgres:", "//guest:"))
    await bot.until(lambda: "left to time out" in bot.log or "lock was lost" in bot.log)
    assert "lock was lost" not in bot.log

    crowd = await Crowd.gather(on_cluster)
    await crowd.play(8)

    await crowd.check()
    assert "WARNING" not in bot.log


@polling
async def test_the_standby_takes_over_from_a_frozen_process(on_cluster):
    frozen = await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    standby = await on_cluster.launch()
    await standby.until(lambda: standby.has_stood_by)

    await crowd.play(60, until_left=50)
    frozen.signal(signal.SIGSTOP)
    await crowd.play(8)
    frozen.signal(signal.SIGCONT)
    await frozen.until(lambda: frozen.has_stood_by)
    await crowd.play(8)

    await crowd.check()


@polling
async def test_links_to_the_server_that_go_silent_are_replaced(on_cluster, cluster):
    async with Cable(cluster.port) as cable:
        await on_cluster.start_bot(
            DATABASE_URL=cluster.url.replace(f":{cluster.port}/", f":{cable.port}/")
        )
        crowd = await Crowd.gather(on_cluster)
        await crowd.play(60, until_left=50)

        cable.cut()
        await crowd.play(8)

        await crowd.check()
        await on_cluster.stop_bot()


@polling
async def test_tls_is_used_and_verified_as_the_address_asks(on_cluster, cluster):
    certificate = await cluster.insist_on_tls()
    strangers = cluster.certificate("stranger")
    for options in ("sslmode=disable", f"sslmode=verify-full&sslrootcert={strangers}"):
        refused = await on_cluster.launch(DATABASE_URL=f"{cluster.url}?{options}")
        assert await refused.exit_code() == 1
        assert "DATABASE_URL" in refused.log

    hosted = cluster.url.replace("postgres:", "postgresql:", 1)
    await on_cluster.start_bot(DATABASE_URL=f"{hosted}?sslmode=require&channel_binding=require")
    crowd = await Crowd.gather(on_cluster)
    await on_cluster.stop_bot()
    await on_cluster.start_bot(
        DATABASE_URL=f"{cluster.url}?sslmode=verify-full&sslrootcert={certificate}"
    )
    await crowd.play(8)

    await crowd.check()


@polling
async def test_a_wrong_password_database_schema_or_port_is_one_message(on_cluster, cluster):
    for url in (
        cluster.url.replace(PASSWORD, f"{PASSWORD}2"),
        f"{cluster.url}_missing",
        f"{cluster.url}?search_path=missing",
        f"{cluster.url}?sslmode=sometimes",
        cluster.url.replace(f":{cluster.port}/", f":{free_port()}/"),
    ):
        bot = await on_cluster.launch(DATABASE_URL=url)
        assert await bot.exit_code() == 1
        assert len(bot.log.splitlines()) == 1
        assert "DATABASE_URL" in bot.log


@polling
async def test_a_dump_taken_during_play_restores_the_game(on_cluster, cluster):
    await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    await crowd.play(8)
    await on_cluster.settle()

    cluster.run("pg_dump", "--format=custom", "--file=rankroll.dump", cluster.url)
    await on_cluster.bot.kill()
    await query(cluster.url, "CREATE DATABASE restored")
    on_cluster.database_url = restored = f"{cluster.url.rpartition('/')[0]}/restored"
    cluster.run("pg_restore", "--no-owner", f"--dbname={restored}", "rankroll.dump")
    await on_cluster.start_bot()
    await crowd.play(8)

    await crowd.check()


@polling
async def test_play_goes_on_after_a_move_to_sqlite_and_back(on_cluster, cluster):
    await on_cluster.start_bot()
    crowd = await Crowd.gather(on_cluster)
    await query(cluster.url, "CREATE DATABASE again")

    for home in (f"sqlite://{on_cluster.folder}/game", f"{cluster.url.rpartition('/')[0]}/again"):
        await crowd.play(4)
        await on_cluster.settle()
        running = on_cluster.bot
        export = await on_cluster.launch(("rankroll", "export", "backup.jsonl"))
        assert await export.exit_code() == 0
        await running.kill()

        on_cluster.database_url = home
        restore = await on_cluster.launch(("rankroll", "import", "backup.jsonl"))
        assert await restore.exit_code() == 0
        await on_cluster.start_bot()

    await crowd.play(4)
    await crowd.check()
