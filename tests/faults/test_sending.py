"""Telegram failing, and chats that will not take a message."""

import pytest

from bot.outbound.chat_queue import ChatQueue
from db.outbox import Queued
from db.outgoing import Text
from tests.faults.process import query


async def outbox(stage):
    return await query(stage.database_url, "SELECT chat_id FROM outbox")


async def test_a_429_holds_up_its_own_chat_only_and_for_as_long_as_it_says(stage):
    slow, prompt = await stage.table(), await stage.table()
    stage.telegram.fail_next("sendMessage", chat=slow.group, retry_after=30)
    stage.dice.will_roll(1, 2, 3)

    assert await slow.gm.says("/roll d6") is None
    assert await slow.gm.says("/roll d6") is None
    assert "= 3" in (await prompt.gm.says("/roll d6")).text

    await stage.pass_time(29)
    assert slow.last is slow.card
    await stage.pass_time(2)
    assert [each[-3:] for each in slow.last.text.split("\n\n")] == ["= 1", "= 2"]


async def test_a_429_on_a_command_menu_or_a_pin_holds_up_no_roll(stage):
    table = await stage.table(admin=True, newgame=False)
    stage.telegram.fail_next("pinChatMessage", retry_after=900)
    stage.telegram.fail_next("setMyCommands", retry_after=900)
    card = await table.gm.says("/newgame Склеп")
    await table.gm.says("/language en")
    stage.dice.will_roll(4)

    assert "= 4" in (await table.gm.says("/roll d6")).text
    await stage.pass_time(901)
    assert table.group.pinned == [card]


@pytest.mark.parametrize("status", [500, 502, 504, 408])
async def test_a_result_is_shown_once_after_a_run_of_server_errors(table, status):
    table.telegram.fail_next("sendMessage", status, times=8)
    table.dice.will_roll(4)

    assert await table.gm.says("/roll d6") is None
    await table.stage.pass_time(120)

    assert table.group.bot_messages[-2] is table.card
    assert "= 4" in table.last.text
    assert await outbox(table.stage) == []


async def test_a_reroll_whose_edit_fails_is_paid_once_and_shown_after_a_restart(table):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира 2")
    table.dice.will_roll(4, 17)
    card = await anya.says("/roll ловкость 15")
    table.telegram.fail_next("editMessageText", 502, times=3)

    await anya.presses("Переброс", on=card)
    assert (await anya.presses("Переброс", on=card)).alert
    assert "= 4" in card.text
    await table.stage.restart_bot()

    assert "= 17" in card.text
    assert "Вдохновение 1" in (await anya.says("/sheet")).text


def test_a_redraw_that_failed_does_not_let_an_older_state_be_shown_last():
    queue = ChatQueue(-1)
    first, second, third = (Queued(n, -1, Text(html=str(n), message_id=9)) for n in (1, 2, 3))
    queue.add(first)
    queue.sending = queue.next()
    queue.add(second)
    queue.sending = None

    queue.add(third)

    assert queue.pending[-1].item.html == "3"
    assert [number for waiting in queue.pending for number in waiting.ids] == [1, 2, 3]


@pytest.mark.parametrize("status", [404, 413])
async def test_a_message_that_can_never_go_stops_neither_its_chat_nor_the_bot(table, status):
    table.telegram.fail_next(
        "sendMessage",
        status,
        description={404: "Not Found", 413: "Request Entity Too Large"}[status],
    )
    assert await table.gm.says("/help") is None

    table.dice.will_roll(4)
    assert "= 4" in (await table.gm.says("/roll d6")).text


async def test_a_tap_is_answered_after_a_failure_and_carried_out_when_too_old_to_answer(table):
    anya = await table.player("Мира")
    card = await anya.says("/check ловкость 15")
    table.telegram.fail_next("answerCallbackQuery", 502)
    assert (await anya.presses("+1", on=card)).answered

    await table.stage.stop_bot()
    late = anya.person.press(card, "Бросить")
    table.stage.clock.move_to(table.stage.clock.now() + 100)
    table.dice.will_roll(10)
    await table.stage.start_bot()

    assert "= 11" in card.text
    assert not late.answered
    # The stage takes any other unanswered tap for a fault.
    late.answered = True


async def test_a_secret_waits_for_a_master_who_has_blocked_the_bot(table):
    anya = await table.player("Мира")
    await anya.whispers("/start")
    await table.gm.whispers("/start")
    table.gm.person.block_bot()
    table.dice.will_roll(7777)

    await anya.says("/secret d10000")
    await table.stage.restart_bot()
    assert not any("7777" in message.text for message in table.group.bot_messages)
    assert "7777" in anya.last.text

    await table.gm.presses("Открыть", on=table.last)
    assert sum("7777" in message.text for message in table.gm.private.bot_messages) == 1
    assert await outbox(table.stage) == []


async def test_being_blocked_before_answering_leaves_nothing_waiting(stage):
    anya = stage.person("Аня")
    anya.person.send(anya.private, "/new Мира C C C C C C")
    anya.person.block_bot()
    await stage.settle()
    assert await outbox(stage) == []

    anya.person.unblock_bot()
    assert "ОЗ 47/47" in (await anya.whispers("/sheet")).text


async def test_kicked_and_added_again_it_still_has_the_game(table):
    anya = await table.player("Мира")
    table.gm.person.send(table.group, "/damage Мира 7")
    table.group.remove_bot(by=table.gm.person)
    await table.stage.settle()
    assert await outbox(table.stage) == []

    table.group.add_bot(by=table.gm.person)
    await table.stage.settle()

    assert "Туманные земли" in table.last.text
    assert "ОЗ 40/47" in (await anya.says("/sheet")).text


async def test_a_card_deleted_before_its_result_is_sent_anew_with_working_buttons(table):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира")
    card = await anya.says("/check ловкость 15")
    table.dice.will_roll(4, 17)

    anya.person.press(card, "Бросить")
    table.gm.person.delete(card)
    await table.stage.settle()

    result = table.last
    assert "= 4" in result.text
    await anya.presses("Переброс", on=result)
    assert "= 17" in result.text


async def test_a_result_for_a_closed_topic_goes_to_the_general_one(stage):
    table = await stage.table(forum=True)
    topic = table.group.topic("Игра", by=table.gm.person)
    stage.dice.will_roll(4)

    table.gm.person.send(table.group, "/roll d6", thread=topic)
    table.group.close_topic(topic)
    await stage.settle()

    assert "= 4" in table.last.text
    assert table.last.thread is None


async def test_with_no_right_to_pin_the_card_is_pinned_once_the_right_comes(table):
    assert table.group.pinned == []
    assert table.last is table.card

    table.group.add_bot(by=table.gm.person, admin=True)
    await table.stage.settle()

    assert table.group.pinned == [table.card]


@pytest.mark.parametrize("new_chat_first", [False, True])
async def test_the_upgrade_to_a_supergroup_in_the_middle_of_a_fight(stage, new_chat_first):
    table = await stage.table(supergroup=False)
    anya, boris = await table.player("Мира"), await table.player("Борин")
    stage.dice.will_roll(18, 5, 4)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))
    await table.gm.says("/damage Борин 7")
    stage.telegram.fail_next("sendMessage", retry_after=5)
    await anya.says("/roll d6 на бегу")

    table.group.upgrade(new_chat_first=new_chat_first)
    await stage.pass_time(6)
    await stage.settle()

    carried = [each for each in table.group.bot_messages if each.origin["id"] == table.group.id]
    assert sum("на бегу" in message.text for message in carried) == 1
    [turn] = [message for message in carried if "Раунд 1" in message.text]
    await anya.taps("Конец хода", on=turn)
    assert "Борин" in next(line for line in table.last.text.splitlines() if "▶" in line)
    assert "ОЗ 40/47" in (await boris.says("/sheet")).text
    assert await outbox(stage) == []
