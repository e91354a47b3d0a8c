"""Killing, stopping and doubling the real process while people play."""

import random
import signal

import pytest

from tests.faults.cable import Cable
from tests.faults.crowd import Crowd
from tests.faults.process import until

KILLS = 20


async def test_twenty_kills_under_load_lose_nothing_and_repeat_no_roll(live):
    chance = random.Random(6)
    await live.start_bot()
    crowd = await Crowd.gather(live)

    for _ in range(KILLS):
        await crowd.play(12, until_left=chance.randint(4, 12))
        # These are on their way in as it dies.
        crowd.roll(4)
        await crowd.play(0, until_left=crowd.sent - crowd.answered - chance.randint(0, 3))
        await live.bot.kill()
        await live.start_bot()

    await crowd.check()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=lambda each: each.name)
async def test_a_clean_stop_under_load_repeats_not_even_a_message(plain, stop):
    await plain.start_bot()
    crowd = await Crowd.gather(plain)
    before = _messages_sent(plain)

    await crowd.play(80, until_left=70)
    plain.bot.signal(stop)
    assert await plain.bot.exit_code() == 0
    await plain.start_bot()

    await crowd.check()
    assert _messages_sent(plain) - before == 80


async def test_of_two_started_at_once_one_works_and_the_other_takes_over(live):
    pair = [await live.launch(), await live.launch()]
    await pair[0].until(lambda: all(each.has_begun or each.has_stood_by for each in pair))
    standby, active = sorted(pair, key=lambda each: each.has_begun)
    crowd = await Crowd.gather(live)
    await crowd.play(20)
    assert (active.has_begun, standby.has_begun) == (True, False)

    await crowd.play(40, until_left=30)
    await active.kill()
    await crowd.play(20)

    await crowd.check()
    assert standby.has_begun


async def test_a_deploy_hands_over_from_the_old_process_to_the_new(live):
    old = await live.start_bot()
    crowd = await Crowd.gather(live)
    new = await live.launch()
    await new.until(lambda: new.has_stood_by)

    await crowd.play(40, until_left=30)
    assert await old.terminate() == 0
    await crowd.play(20)

    await crowd.check(in_order=not live.webhooks)


async def test_a_standby_stops_cleanly_and_leaves_the_active_process_alone(plain):
    await plain.start_bot()
    crowd = await Crowd.gather(plain)
    standby = await plain.launch()
    await standby.until(lambda: standby.has_stood_by)

    assert await standby.terminate() == 0

    await crowd.play(4)
    await crowd.check()


async def test_telegram_going_away_for_a_while_loses_nothing(plain):
    await plain.start_bot()
    crowd = await Crowd.gather(plain)
    port = int(plain.telegram.url.rpartition(":")[2])

    await crowd.play(40, until_left=30)
    await plain.telegram.stop()
    crowd.roll(8)
    await until(lambda: plain.bot.log.count("Polling failed") >= 2)
    await plain.telegram.start(port)

    await crowd.check()


async def test_a_send_that_times_out_is_repeated_while_the_other_chats_go_on(plain):
    async with Cable(int(plain.telegram.url.rpartition(":")[2])) as cable:
        await plain.start_bot(TELEGRAM_API_URL=f"http://127.0.0.1:{cable.port}")
        crowd = await Crowd.gather(plain)

        cable.cut_at(b"/sendMessage")
        await crowd.play(4, until_left=1)

        await crowd.check()
    assert "Timed out" in plain.bot.log


def _messages_sent(stage):
    return sum(call.method == "sendMessage" for call in stage.telegram.calls)
