"""`rankroll doctor`: what it finds, and that it changes nothing and shows no secret."""

import shutil
import sys
import time
from types import SimpleNamespace

import pytest
from telegram import WebhookInfo

from bot.doctor import machine, telegram
from bot.doctor.findings import Verdict, good
from bot.doctor.run import run_doctor
from bot.settings import CannotStart, read_settings
from db.address import read_address
from db.lock import open_lock
from pictures import renderer
from sandbox.methods import METHODS
from tests.faults.cluster import PASSWORD
from tests.faults.crowd import Crowd
from tests.faults.pooler import pooler
from tests.faults.process import TOKEN, free_port, query

HOOK = "https://production.example/a-secret-path"
CHECK_PICTURES = machine.check_pictures


@pytest.fixture
def doctor(plain, capsys, monkeypatch):
    """Runs it against the sandbox, and returns its faults. `doctor.said` is all that it printed."""

    async def drawn():
        return good("")

    # Drawing takes a process, and has tests of its own.
    monkeypatch.setattr(machine, "check_pictures", drawn)

    async def run(**changes):
        values = {"BOT_TOKEN": TOKEN, "DATABASE_URL": plain.database_url} | changes
        settings = read_settings(values | {"TELEGRAM_API_URL": plain.telegram.url})
        try:
            await run_doctor(settings)
            has_failed = False
        except CannotStart:
            has_failed = True
        run.said = capsys.readouterr().out
        faults = [line for line in run.said.splitlines() if line.startswith("[!]")]
        assert has_failed == bool(faults)
        assert [each for each in (TOKEN, PASSWORD, "a-secret-path") if each in run.said] == []
        assert {call.method for call in plain.telegram.calls} <= {"getMe", "getWebhookInfo"}
        return faults

    return run


def answer_with(monkeypatch, method, **fields):
    usual = METHODS[method]
    monkeypatch.setitem(METHODS, method, lambda *given: usual(*given) | fields)


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


async def test_a_new_installation_is_well_and_nothing_is_made(doctor, database_url, tmp_path):
    assert await doctor(DATABASE_URL=database_url) == []

    assert "база новая" in doctor.said
    assert files_in(tmp_path) == {}
    if database_url.startswith("postgres"):
        assert await query(database_url, "SELECT to_regclass('tortoise_migrations')") == [(None,)]


async def test_a_database_in_use_is_well_and_its_lock_is_seen(doctor, migrated_url, tmp_path):
    before = files_in(tmp_path)
    assert await doctor(DATABASE_URL=migrated_url) == []
    assert "все применены" in doctor.said
    assert files_in(tmp_path) == before

    async with open_lock(read_address(migrated_url), "active") as lock:
        assert await lock.try_acquire()
        assert await doctor(DATABASE_URL=migrated_url) == []
        assert "работает бот" in doctor.said

    assert await doctor(DATABASE_URL=migrated_url) == []
    assert "свободна" in doctor.said


async def test_an_older_database_is_left_as_it_is(doctor, migrated_url):
    await query(migrated_url, "UPDATE data_version SET version = 1")

    assert await doctor(DATABASE_URL=migrated_url) == []

    assert "от прежней версии" in doctor.said
    assert await query(migrated_url, "SELECT version FROM data_version") == [(1,)]


@pytest.mark.parametrize(
    "upgrade",
    ["UPDATE data_version SET version = 999", "UPDATE tortoise_migrations SET name = '9' || name"],
)
async def test_a_newer_database(doctor, migrated_url, upgrade):
    await query(migrated_url, upgrade)
    [fault] = await doctor(DATABASE_URL=migrated_url)
    assert "Обновите rankroll" in fault


async def test_updates_that_were_set_aside_are_counted_and_not_quoted(doctor, migrated_url):
    columns = "update_id, chat_id, received_at, payload, done"
    await query(migrated_url, f"INSERT INTO inbox ({columns}) VALUES (1, 1, 1, 'Мира', TRUE)")

    assert await doctor(DATABASE_URL=migrated_url) == []

    assert "из-за сбоя: 1" in doctor.said
    assert "Мира" not in doctor.said


async def test_files_that_will_not_do_for_a_database(doctor, templates, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The dragon sleeps. " * 100)
    for path in (notes, notes / "game", tmp_path):
        [fault] = await doctor(DATABASE_URL=f"sqlite://{path}")
        assert "DATABASE_URL" in fault

    async with templates.copy("sqlite", tmp_path) as url:
        path = read_address(url).path
        whole = path.read_bytes()
        path.write_bytes(whole[: 3 * 4096] + b"\xff" * 4096 + whole[4 * 4096 :])
        [fault] = await doctor(DATABASE_URL=url)
        assert "повреждён" in fault


async def test_each_fault_is_found_though_another_came_first(doctor):
    url = f"postgres://user:{PASSWORD}@127.0.0.1:{free_port()}/game"
    database, token = await doctor(DATABASE_URL=url, BOT_TOKEN="123456:revoked")

    assert "DATABASE_URL" in database
    assert "@BotFather" in token
    assert "revoked" not in doctor.said


async def test_with_no_token_telegram_is_not_asked(doctor, plain):
    [fault] = await doctor(BOT_TOKEN="")
    assert "Не задан BOT_TOKEN" in fault
    assert plain.telegram.calls == []


async def test_a_disk_that_is_wiped_and_nearly_full(doctor, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3 * 2**20))
    wiped, full = await doctor(DYNO="web.1")

    assert "Postgres" in wiped
    assert "3 МБ" in full


async def test_what_is_set_in_botfather(doctor, monkeypatch):
    answer_with(monkeypatch, "getMe", can_read_all_group_messages=True)
    assert await doctor() == []
    assert "/setprivacy" in doctor.said

    answer_with(monkeypatch, "getMe", can_join_groups=False)
    [fault] = await doctor()
    assert "/setjoingroups" in fault


@pytest.mark.parametrize("own", ["", "https://home.example/telegram"])
async def test_someone_elses_webhook(doctor, plain, own):
    plain.telegram._world.updates.webhook_url = HOOK
    [fault] = await doctor(WEBHOOK_URL=own)
    assert "production.example" in fault


async def test_a_missing_webhook_is_a_fault_only_while_the_bot_runs(doctor, templates, tmp_path):
    async with templates.copy("sqlite", tmp_path) as url:
        assert await doctor(WEBHOOK_URL=HOOK, DATABASE_URL=url) == []
        async with open_lock(read_address(url), "active") as lock:
            assert await lock.try_acquire()
            [fault] = await doctor(WEBHOOK_URL=HOOK, DATABASE_URL=url)
    assert "хотя бот работает" in fault


@pytest.mark.parametrize(("age", "waiting", "faults"), [(5, 3, 1), (5, 0, 0), (86400, 3, 0)])
async def test_a_webhook_that_fails_now_and_one_that_once_did(
    doctor, monkeypatch, age, waiting, faults
):
    answer_with(
        monkeypatch,
        "getWebhookInfo",
        url=HOOK,
        pending_update_count=waiting,
        last_error_date=int(time.time()) - age,
        last_error_message=f"Connection refused at /{TOKEN}",
    )
    found = await doctor(WEBHOOK_URL=HOOK)
    assert ["Connection refused" in each for each in found] == [True] * faults


@pytest.mark.parametrize("url", ["http://bot.example/", "https://bot.example:8080/"])
def test_an_address_that_telegram_would_refuse(url):
    settings, unset = read_settings({"WEBHOOK_URL": url}), WebhookInfo("", False, 0)
    assert telegram.delivery(settings, unset, is_running=False).verdict is Verdict.FAULT


async def test_the_folder_of_a_self_hosted_server(doctor, tmp_path):
    assert await doctor(TELEGRAM_FILES_DIR=str(tmp_path)) == []
    [fault] = await doctor(TELEGRAM_FILES_DIR=str(tmp_path / "missing"))
    assert "TELEGRAM_FILES_DIR" in fault


async def test_a_picture_worker_that_cannot_start(doctor, monkeypatch):
    monkeypatch.setattr(machine, "check_pictures", CHECK_PICTURES)
    monkeypatch.setattr(renderer, "_WORKER", (sys.executable, "-c", "import no_typst_here"))
    [fault] = await doctor()
    assert "no_typst_here" in fault


async def test_postgres_that_will_not_let_the_bot_work(doctor, cluster):
    await query(cluster.url, f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'")
    await query(cluster.url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    for url, advice in (
        (cluster.url.replace("//postgres:", "//guest:"), "CREATE"),
        (f"{cluster.url}?search_path=missing", "CREATE"),
        (f"{cluster.url}?default_transaction_read_only=on", "только для чтения"),
        (f"{cluster.url}_missing", "DATABASE_URL"),
    ):
        [fault] = await doctor(DATABASE_URL=url)
        assert advice in fault

    assert await doctor(DATABASE_URL=f"{cluster.url}?schema=game") == []
    assert await query(cluster.url, "SELECT to_regnamespace('game')") == [(None,)]


async def test_poolers(doctor, cluster):
    async with pooler(cluster) as url:
        assert await doctor(DATABASE_URL=url) == []
        assert "через пулер" in doctor.said
    for mode, size in (("statement", 5), ("transaction", 1), ("session", 1)):
        async with pooler(cluster, mode, size=size) as url:
            [fault] = await doctor(DATABASE_URL=url)
            assert "прямой адрес" in fault


@pytest.mark.slow
async def test_the_command_beside_a_running_bot(live):
    bot = await live.start_bot()
    crowd = await Crowd.gather(live)
    crowd.roll(20)

    well = await live.launch(("rankroll", "doctor"))
    assert await well.exit_code() == 0
    assert "работает бот" in well.log
    assert "Картинки: пробная" in well.log

    ill = await live.launch(("rankroll", "doctor"), BOT_TOKEN="123456:revoked")
    assert await ill.exit_code() == 1
    await crowd.check()
    assert "WARNING" not in bot.log
