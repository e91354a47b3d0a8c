"""With the rate limits on, against the sandbox's flood control."""

import re
from random import Random

import pytest

from bot.rate_limits import ChatPace


@pytest.fixture
def stage_options():
    return {"rate_limits": True}


def floods(stage):
    return [call for call in stage.telegram.calls if call.status == 429]


def totals(table):
    chat = "\n".join(each.text for each in table.group.bot_messages)
    return [int(each) for each in re.findall(r"= (\d+)$", chat, re.MULTILINE)]


async def test_a_busy_group_gets_every_result_in_order_without_a_429(table):
    faces = list(range(1, 51))
    table.dice.will_roll(*faces)

    for _ in faces:
        table.gm.person.send(table.group, "/roll d100")
    await table.stage.settle()
    await table.stage.pass_time(15)

    assert totals(table) == faces
    assert floods(table.stage) == []


async def test_five_who_roll_every_two_seconds_share_messages_and_never_fall_behind(table):
    people, faces = [table.guest(f"Гость {n}") for n in range(5)], [*range(1, 101), *range(1, 101)]
    table.dice.will_roll(*faces)

    for made in range(0, len(faces), 5):
        assert made - len(totals(table)) <= 10
        for each in people:
            await each.says("/roll d100")
        await table.stage.pass_time(2)
    await table.stage.pass_time(4)

    assert totals(table) == faces
    assert floods(table.stage) == []


async def test_a_result_that_shared_a_message_can_still_be_rerolled(table):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(*range(1, 8), 3)
    for _ in range(7):
        await table.gm.says("/roll d100")
    await anya.says("/roll лов 15")
    await table.stage.pass_time(60)
    shared, text = table.last, table.last.text
    table.dice.will_roll(17)

    own = await anya.taps("3 · Мира", on=shared)
    await table.stage.pass_time(2)
    await anya.taps("Переброс", on=own)

    assert ("= 7" in text, shared.text, shared.deleted) == (True, text, False)
    assert "= 17" in own.text


async def test_a_tap_is_answered_at_once_and_says_that_the_chat_is_behind(table):
    anya = await table.player("Мира")
    await table.stage.pass_time(70)
    card = await anya.says("/check ловкость 15")
    table.telegram.fail_next("sendMessage", chat=table.group, retry_after=12)
    await anya.says("/party")
    table.dice.will_roll(9)

    tap = await anya.presses("Бросить", on=card)

    assert tap.text == "⏳ Принято. Чат отстаёт примерно на 15 с."
    await table.stage.pass_time(15)
    assert "= 9" in card.text


async def test_quick_toggles_fold_into_one_edit(table):
    anya = await table.player("Мира")
    await table.stage.pass_time(70)
    card = await anya.says("/check ловкость 15")

    for label in ("Помеха", "+1", "+1"):
        await anya.presses_at_once(label, on=card)
        await table.stage.pass_time(0.2)
    await table.stage.pass_time(0.2)

    assert (card.edits, "✓ Помеха" in card.buttons, "+ 2" in card.text) == (1, True, True)


async def test_the_system_clock_stepping_back_silences_nothing(table):
    table.dice.will_roll(*range(1, 9))
    for _ in range(7):
        await table.gm.says("/roll d100")
    table.stage.clock.step = -3600

    await table.gm.says("/roll d100")
    await table.stage.pass_time(10)

    assert totals(table) == [*range(1, 9)]


@pytest.mark.parametrize("seed", range(20))
def test_the_pace_keeps_the_limit_with_no_long_gap(seed):
    random, pace, sent = Random(seed), ChatPace(is_group=True), [0.0]
    for _ in range(200):
        ready = sent[-1] + random.choice([0, 0, 0, 0, 1, 2, 9])
        sent.append(ready + pace.wait(ready, cosmetic=False))
        pace.add(sent[-1])
        assert sent[-1] - ready <= 5.25 + 1e-6

    assert min(later - first for first, later in zip(sent[1:], sent[21:], strict=False)) > 60


async def test_a_hundred_chats_at_once_stay_under_the_overall_limit(stage):
    people = [stage.person(f"Игрок {number}") for number in range(100)]
    stage.dice.will_roll(*[4] * 100)

    for each in people:
        each.person.send(each.private, "/roll d6")
    await stage.settle()
    assert sum(len(each.private.bot_messages) for each in people) == 30
    await stage.pass_time(4)

    assert [each.last.text[-3:] for each in people] == ["= 4"] * 100
    assert floods(stage) == []


async def test_after_twenty_five_quick_toggles_the_result_waits_for_nothing(table):
    anya = await table.player("Мира")
    await table.stage.pass_time(70)
    card = await anya.says("/check ловкость 15")
    for label in ["Помеха", "Преимущество"] * 12 + ["Помеха"]:
        await anya.presses(label, on=card)
        await table.stage.pass_time(0.7)
    table.dice.will_roll(18, 6)

    await anya.presses("Бросить", on=card)

    assert "= 6" in card.text
    result = card.text
    await table.stage.pass_time(120)
    assert card.text == result
    assert floods(table.stage) == []


async def test_one_person_gets_120_a_minute_and_is_told_once(stage):
    anya, boris = stage.person("Аня"), stage.person("Борис")
    stage.dice.will_roll(*[4] * 120, 5, 6)

    for _ in range(130):
        anya.person.send(anya.private, "/roll d6")
    await stage.settle()
    assert "= 5" in (await boris.whispers("/roll d6")).text
    await stage.pass_time(140)

    *results, refusal = anya.private.bot_messages
    assert [each.text[-3:] for each in results] == ["= 4"] * 120
    assert "120" in refusal.text
    assert "= 6" in (await anya.whispers("/roll d6")).text


async def test_taps_over_the_limit_get_an_alert_and_chatter_does_not_count(stage):
    table = await stage.table(admin=True)
    anya = await table.player("Мира")
    await stage.pass_time(70)
    for _ in range(130):
        anya.person.send(table.group, "просто болтаю")
    card = await anya.says("/check ловкость 15")

    taps = [anya.person.press(card, "Обычно") for _ in range(121)]
    await stage.settle()

    assert [tap.alert for tap in taps] == [False] * 119 + [True] * 2
    assert "120" in taps[-1].text
