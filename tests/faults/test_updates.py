"""Updates that come twice, out of sequence, all at once, or that cannot be handled."""

import json
import logging

import pytest

from tests.faults.process import query, until

DAY = 24 * 60 * 60


async def test_a_command_delivered_twice_is_rolled_once(table):
    anya = await table.player("Мира")
    table.dice.will_roll(4)
    result = await anya.says("/roll d6")

    table.telegram.redeliver_last()
    await table.stage.settle()
    await table.stage.restart_bot()
    table.telegram.redeliver_last()
    await table.stage.settle()

    assert table.last is result
    assert result.edits == 0


async def test_a_command_delivered_twice_in_one_batch_is_applied_once(table):
    anya = await table.player("Мира")

    table.gm.person.send(table.group, "/damage Мира 7")
    table.telegram.redeliver_last()
    await table.stage.settle()

    assert "ОЗ 40/47" in (await anya.says("/sheet")).text


async def test_a_tap_delivered_twice_counts_once(table):
    anya = await table.player("Мира")
    card = await anya.says("/check ловкость 15")
    await anya.presses("+1", on=card)

    table.telegram.redeliver_last()
    await table.stage.settle()

    table.dice.will_roll(10)
    await anya.presses("Бросить", on=card)
    assert "= 11" in card.text


@pytest.mark.parametrize("first_id", [1, 500_000_001], ids=["lower", "used before"])
async def test_ids_starting_again_after_a_quiet_week(table, first_id):
    await table.stage.pass_time(7 * DAY)
    table.telegram.restart_update_ids(first_id)

    table.dice.will_roll(3, 5)
    assert "= 3" in (await table.gm.says("/roll d6")).text
    assert "= 5" in (await table.gm.says("/roll d6")).text


async def test_ids_used_again_after_a_week_with_the_bot_switched_off(table):
    stage = table.stage
    await stage.stop_bot()
    stage.clock.move_to(stage.clock.now() + 7 * DAY)
    table.telegram.restart_update_ids(500_000_001)
    table.dice.will_roll(3)
    table.gm.person.send(table.group, "/roll d6")

    await stage.start_bot()

    assert "= 3" in table.last.text


async def test_an_update_that_always_fails_is_set_aside_and_the_chat_goes_on(table, caplog):
    """The scripted dice raise when they have no faces left."""
    anya = await table.player("Мира")
    await table.gm.says("/damage Мира 7")

    apology = await table.gm.says("/damage Мира 2d6")

    assert "Мира" not in apology.text
    assert apology.reply_to.text == "/damage Мира 2d6"
    [error] = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert "set aside" in error.getMessage()
    caplog.clear()
    [(kept,)] = await query(
        table.stage.database_url, "SELECT payload FROM inbox WHERE payload <> ''"
    )
    assert json.loads(kept)["message"]["text"] == "/damage Мира 2d6"

    await table.stage.restart_bot()
    assert table.last is apology
    assert "ОЗ 40/47" in (await anya.says("/sheet")).text


async def test_a_tap_that_fails_spends_nothing_and_can_be_made_again(table, caplog):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(4)
    card = await anya.says("/roll ловкость 15")

    assert (await anya.presses("Переброс", on=card)).alert
    assert "set aside" in caplog.text
    caplog.clear()

    table.dice.will_roll(17)
    await anya.presses("Переброс", on=card)
    assert "= 17" in card.text


async def test_twenty_taps_at_once_buy_one_reroll(table):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира 3")
    table.dice.will_roll(4, 17)
    card = await anya.says("/roll ловкость 15")

    taps = [anya.person.press(card, "Переброс") for _ in range(20)]
    await table.stage.settle()

    assert ["двойное нажатие" in (tap.text or "") for tap in taps] == [False] + [True] * 19
    assert "= 17" in card.text
    assert "Вдохновение 2" in (await anya.says("/sheet")).text


async def test_the_masters_chat_and_the_group_change_one_character_at_once(table):
    anya = await table.player("Мира")
    await table.gm.whispers("/start")
    await anya.whispers("/start")

    for _ in range(10):
        table.gm.person.send(table.gm.private, "/damage Мира 2")
        anya.person.send(table.group, "/damage 1")
        anya.person.send(anya.private, "/damage 1")
    await table.stage.settle()

    assert "ОЗ 7/47" in (await anya.says("/sheet")).text


async def test_what_a_deposed_process_stored_too_late_is_still_picked_up(stage):
    anya = stage.person("Аня")
    await anya.whispers("/start")
    update = json.dumps({"update_id": 7, "message": anya.private.messages[0].to_json()})
    letter = json.dumps({"do": "text", "html": "late"})
    chat, then = anya.private.id, stage.clock.now() - 60

    for statement in (
        f"INSERT INTO inbox (update_id, chat_id, received_at, payload) VALUES (7, {chat}, {then}, '{update}')",  # noqa: E501
        f"INSERT INTO outbox (chat_id, created_at, parcel) VALUES ({chat}, {then}, '{letter}')",
    ):
        await query(stage.database_url, statement)
    await until(lambda: len(anya.private.bot_messages) == 3)

    greeting, *picked_up = (message.text for message in anya.private.bot_messages)
    assert sorted(picked_up) == sorted([greeting, "late"])
