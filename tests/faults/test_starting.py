"""Starting: what goes wrong is told in one message, and what is set up right runs."""

import shutil
import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from dotenv import dotenv_values

from bot.settings import CannotStart, read_settings
from db.address import read_address
from tests.faults.crowd import Crowd
from tests.faults.process import ROOT, TOKEN, free_port, query


async def refusal(stage, **settings):
    bot = await stage.launch(**settings)
    assert await bot.exit_code() == 1
    message, *more = [line for line in bot.log.splitlines() if " INFO " not in line]
    assert more == [], bot.log
    return message


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"BOT_TOKEN": None}, "@BotFather"),
        ({"BOT_TOKEN": "paste it here"}, "@BotFather"),
        ({"BOT_TOKEN": "123456:revoked"}, "@BotFather"),
        ({"DATABASE_URL": "mysql://127.0.0.1/game"}, "postgres://"),
        ({"PORT": "eighty"}, "PORT"),
        ({"PORT": "8080", "HOST": "a..b"}, "HOST"),
    ],
    ids=str,
)
async def test_a_bad_setting(plain, settings, advice):
    assert advice in await refusal(plain, **settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "65536"),
        ("PORT", "-1"),
        ("RATE_LIMITS", "maybe"),
        ("WEBHOOK_URL", "127.0.0.1/telegram"),
        ("WEBHOOK_SECRET", "two words"),
        ("TELEGRAM_API_URL", "http://127.0.0.1:port"),
        ("TELEGRAM_PROXY", "socks5://127.0.0.1"),
        ("TELEGRAM_PROXY", "https://127.0.0.1:3128"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("DATABASE_URL", "sqlite:///~nobody-at-all/game"),
        ("DATABASE_URL", "postgres://user:123/456@127.0.0.1/game"),
        ("DATABASE_URL", "postgres://user:123?456@127.0.0.1/game"),
        ("DATABASE_URL", "postgres://user:123#456@127.0.0.1/game"),
    ],
)
def test_an_unusable_value_is_named_and_not_repeated(name, value):
    with pytest.raises(CannotStart, match=name) as refused:
        read_settings({name: value})
    assert value not in str(refused.value)


def test_an_at_sign_in_the_password_is_understood():
    address = read_address("postgres://user:p@ss@127.0.0.1/game")
    assert address.dsn == "postgres://user:p%40ss@127.0.0.1/game"
    assert str(address) == "postgres://127.0.0.1/game"


async def test_telegram_out_of_reach(plain):
    nowhere = f"http://127.0.0.1:{free_port()}"
    assert nowhere in await refusal(plain, TELEGRAM_API_URL=nowhere)


@pytest.mark.parametrize("page", ["<html>Welcome</html>", '{"status": "up"}'])
async def test_an_address_that_is_not_telegram(plain, page):
    async def answer(_request):
        return web.Response(text=page)

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with Server(app) as server:
        url = f"http://127.0.0.1:{server.port}"
        assert url in await refusal(plain, TELEGRAM_API_URL=url)


async def test_postgres_out_of_reach(plain):
    url = f"postgres://user:swordfish@127.0.0.1:{free_port()}/game"
    message = await refusal(plain, DATABASE_URL=url)
    assert "DATABASE_URL" in message
    assert "swordfish" not in message


async def test_a_file_that_is_not_a_database_is_left_as_it_is(plain, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The dragon sleeps. " * 100)
    for path in (notes, notes / "game.sqlite3", tmp_path / "folder"):
        (tmp_path / "folder").mkdir(exist_ok=True)
        assert "DATABASE_URL" in await refusal(plain, DATABASE_URL=f"sqlite://{path}")
    assert notes.read_text() == "The dragon sleeps. " * 100


async def test_a_database_from_a_later_version(plain):
    assert await (await plain.launch(("rankroll", "migrate"))).exit_code() == 0
    await query(plain.database_url, "UPDATE tortoise_migrations SET name = '9999_' || name")
    assert "Обновите rankroll" in await refusal(plain)
    assert await query(
        plain.database_url, "SELECT DISTINCT substr(name, 1, 5) FROM tortoise_migrations"
    ) == [("9999_",)]


async def test_a_port_in_use(plain):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "PORT" in await refusal(plain, PORT=str(taken.getsockname()[1]))


async def test_a_webhook_address_that_telegram_refuses(plain):
    plain.telegram.fail_next("setWebhook", 400, description="Bad Request: bad webhook: Bad port")
    message = await refusal(plain, WEBHOOK_URL="https://127.0.0.1:1/hook", PORT=str(free_port()))
    assert "WEBHOOK_URL" in message


async def test_a_token_revoked_while_it_runs(plain):
    bot = await plain.start_bot()
    await plain.table()
    for method in ("getUpdates", "getMe"):
        plain.telegram.fail_next(method, 401, times=100)
    person = plain.telegram.person("Аня")
    person.send(person.private, "/start")

    assert await bot.exit_code() == 1
    assert "@BotFather" in bot.log.splitlines()[-1]


async def test_a_stumbling_telegram_does_not_stop_the_start(plain):
    for method in ("getMe", "deleteWebhook", "setMyCommands", "getUpdates"):
        plain.telegram.fail_next(method, 502, times=2)
    bot = await plain.start_bot()
    await bot.until(lambda: plain.telegram.polling and len(plain.telegram.commands) == 2)
    assert "Туманные земли" in (await plain.table()).card.text


async def test_the_example_env_with_a_token_filled_in_runs_on_the_default_database(plain, tmp_path):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert dotenv_values(ROOT / ".env.example") == {"BOT_TOKEN": ""}
    filled = example.replace("BOT_TOKEN=", f"BOT_TOKEN={TOKEN}")
    (tmp_path / ".env").write_text(filled, encoding="utf-8-sig", newline="\r\n")

    bot = await plain.start_bot(BOT_TOKEN=None, DATABASE_URL=None)

    [database] = tmp_path.rglob("rankroll.sqlite3")
    assert str(database) in bot.log


@pytest.mark.parametrize("mode", ["webhook"])
async def test_the_procfile_under_honcho(live, tmp_path):
    shutil.copy(ROOT / "Procfile", tmp_path)
    honcho = await live.launch(("honcho", "start"), DYNO="web.1")
    try:
        await honcho.until(lambda: honcho.has_begun)
        crowd = await Crowd.gather(live)
        await crowd.play(4)
        await crowd.check()
        assert await honcho.get("/healthz") == (200, "ok\n")
    finally:
        await honcho.terminate()
    assert "web.1 stopped (rc=0)" in honcho.log
    assert ("WARNING" in honcho.log) == live.database_url.startswith("sqlite")


async def test_a_sqlite_backup_taken_during_play_restores_the_game(plain, tmp_path):
    await plain.start_bot()
    crowd = await Crowd.gather(plain)
    await crowd.play(8)
    await plain.settle()
    with (
        closing(sqlite3.connect(tmp_path / "game.sqlite3")) as game,
        closing(sqlite3.connect(tmp_path / "backup.sqlite3")) as backup,
    ):
        game.backup(backup)
    await plain.bot.kill()

    plain.database_url = f"sqlite://{tmp_path}/backup.sqlite3"
    await plain.start_bot()
    await crowd.play(8)

    await crowd.check()
