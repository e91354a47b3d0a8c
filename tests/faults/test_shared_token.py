"""Production on a webhook, and a run at home with the same token."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.service import Service
from bot.settings import Settings
from sandbox.methods import METHODS
from tests.faults.process import until
from tests.support.clock import ManualClock
from tests.support.databases import unsynced_address

PRODUCTION = "https://production.example/a-secret-path"


@pytest.fixture
def updates(plain):
    return plain.telegram._world.updates


@pytest.fixture
def running(plain, templates, tmp_path):
    """Each bot has a database and a clock of its own. Yields what moves that clock on."""

    @asynccontextmanager
    async def run(webhook_url=""):
        async with templates.copy("sqlite", tmp_path) as url:
            settings = Settings(
                database=unsynced_address(url),
                token=plain.telegram.token,
                api_url=plain.telegram.url,
                webhook_url=webhook_url,
                webhook_secret="secret",
            )
            clock = ManualClock()
            task = asyncio.create_task(Service(settings, clock=clock).run())

            async def wait_out(seconds):
                await until(lambda: task.done() or clock.next_waking == clock.now() + seconds)
                assert not task.done()
                clock.move_to(clock.now() + seconds)

            try:
                yield wait_out
            finally:
                task.cancel()
                await asyncio.wait([task])

    return run


def calls(stage, method):
    return sum(call.method == method for call in stage.telegram.calls)


@pytest.mark.parametrize("home", ["", "https://tunnel.example/telegram"])
async def test_stopping_at_the_warning_leaves_production_alone(
    plain, running, updates, caplog, home
):
    updates.webhook_url = PRODUCTION
    async with running(home):
        await until(lambda: "Ctrl+C" in caplog.text or updates.webhook_url != PRODUCTION)

    assert [call.method for call in plain.telegram.calls] == ["getMe", "getWebhookInfo"]
    assert "production.example" in caplog.text
    assert "a-secret-path" not in caplog.text


async def test_production_takes_its_webhook_back_and_home_says_so(running, updates, caplog):
    async with running(PRODUCTION) as production:
        await until(lambda: updates.webhook_url)
        async with running() as home:
            await home(10)
            await until(lambda: updates.is_polled)

            await production(30)

            await until(lambda: "has set a webhook" in caplog.text)
            await until(lambda: "восстановил" in caplog.text)
            assert updates.webhook_url == PRODUCTION


async def test_its_own_webhook_is_no_cause_for_a_warning(plain, running, updates, caplog):
    updates.webhook_url = PRODUCTION
    async with running(PRODUCTION) as production:
        for _ in range(3):
            await production(30)

    assert calls(plain, "setWebhook") == 1
    assert [record.message for record in caplog.records if record.levelname != "INFO"] == []


async def test_the_same_address_set_with_another_secret_is_set_again_once(
    plain, running, monkeypatch
):
    refused = {"last_error_date": 1, "last_error_message": "Wrong response: 403 Forbidden"}
    usual = METHODS["getWebhookInfo"]
    monkeypatch.setitem(METHODS, "getWebhookInfo", lambda *given: usual(*given) | refused)
    async with running(PRODUCTION) as production:
        for _ in range(4):
            await production(30)

    assert calls(plain, "setWebhook") == 2


async def test_a_check_that_fails_is_made_again(plain, running, updates):
    async with running(PRODUCTION) as production:
        await until(lambda: updates.webhook_url)
        updates.webhook_url = ""
        plain.telegram.fail_next("getWebhookInfo", 502)
        plain.telegram.fail_next("setWebhook", 400)
        for _ in range(4):
            await production(30)

    assert updates.webhook_url == PRODUCTION
