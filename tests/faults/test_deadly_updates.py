"""An update that kills the process is set aside, and no other is taken for it."""

import json
import signal

import pytest

from tests.faults.crowd import Crowd
from tests.faults.process import LiveStage, query, until

pytestmark = pytest.mark.slow

# The real bot, but for a step that is fatal, or endless, for an update with a certain word in it.
RIGGED = """
import asyncio, os, signal
from bot.cli import main
from bot.inbound.dispatcher import Dispatcher

def rig(name):
    usual = getattr(Dispatcher, name)

    async def step(self, update, received, *rest):
        if "POISON" in str(received.payload):
            await asyncio.sleep(0.05)
            os.kill(os.getpid(), signal.SIGKILL)
        if "ENDLESS" in str(received.payload):
            print("stuck", flush=True)
            await asyncio.Event().wait()
        return await usual(self, update, received, *rest)

    setattr(Dispatcher, name, step)

for name in os.environ["STEPS"].split():
    rig(name)
main()
"""
APOLOGY = "дважды"


async def launch(stage, steps="_attempt"):
    return await stage.launch(("python", "-c", RIGGED), STEPS=steps)


async def start(stage, steps="_attempt"):
    bot = await launch(stage, steps)
    await bot.until(lambda: bot.has_begun)
    return bot


async def deaths_until_set_aside(stage, steps="_attempt"):
    """Restarts it as a supervisor would."""

    async def is_decided():
        return not stage.bot.alive or await kept(stage)

    for deaths in range(5):
        await until(is_decided)
        if stage.bot.alive:
            await stage.settle()
            return deaths
        await launch(stage, steps)
    raise AssertionError("a crash loop")


async def kept(stage):
    rows = await query(stage.database_url, "SELECT payload FROM inbox WHERE done AND payload <> ''")
    return [json.loads(payload) for (payload,) in rows]


@pytest.fixture
async def stage(tmp_path):
    """Unlike `plain`, it allows an error in the log."""
    async with LiveStage(f"sqlite://{tmp_path}/game.sqlite3", tmp_path) as stage:
        yield stage


async def test_after_two_deaths_it_is_kept_and_its_sender_is_told(database_url, mode, tmp_path):
    async with LiveStage(database_url, tmp_path, webhook=mode == "webhook") as stage:
        await start(stage)
        table = await stage.table()
        table.gm.person.send(table.group, "/roll d6 POISON")

        assert await deaths_until_set_aside(stage) == 2

        assert APOLOGY in table.last.text
        assert table.last.reply_to.text == "/roll d6 POISON"
        assert [each["message"]["text"] for each in await kept(stage)] == ["/roll d6 POISON"]
        assert "killed the process twice" in stage.bot.log
        assert "d8" in (await table.gm.says("/roll d8")).text


async def test_in_a_crowd_it_alone_is_set_aside(stage):
    await start(stage)
    crowd = await Crowd.gather(stage)
    anya = stage.person("Аня")
    crowd.roll(20)
    anya.person.send(anya.private, "/roll d6 POISON")
    crowd.roll(20)

    assert await deaths_until_set_aside(stage) == 3

    await crowd.check()
    assert APOLOGY in anya.last.text
    assert len(await kept(stage)) == 1


async def test_a_tap_is_answered_in_words_and_in_the_chats_language(stage):
    await start(stage)
    anya = stage.person("Аня")
    await anya.taps("English", on=await anya.whispers("/language"))
    anya.person.press_data(await anya.whispers("/start"), "POISON")

    assert await deaths_until_set_aside(stage) == 2

    assert "crashed twice" in anya.last.text


async def test_if_the_apology_is_fatal_too_it_is_set_aside_in_silence(stage):
    steps = "_attempt _set_aside"
    await start(stage, steps)
    anya = stage.person("Аня")
    anya.person.send(anya.private, "/roll d6 POISON")

    assert await deaths_until_set_aside(stage, steps) == 3

    assert anya.private.bot_messages == []


async def test_a_slow_update_keeps_no_other_chat_waiting_and_a_clean_stop_is_no_death(stage):
    anya, boris = stage.person("Аня"), stage.person("Борис")
    bot = await start(stage)
    anya.person.send(anya.private, "/roll d6 ENDLESS")
    await bot.until(lambda: "stuck" in bot.log)
    await bot.kill()

    bot = await start(stage)
    boris.person.send(boris.private, "/roll d8")
    await bot.until(lambda: boris.private.bot_messages)
    bot.signal(signal.SIGTERM)
    assert await bot.exit_code() == 0

    await stage.start_bot()
    await stage.settle()
    assert "d6" in anya.last.text
