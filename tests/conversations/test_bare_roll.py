"""/roll with nothing after it, while the GM waits for a check."""

import pytest


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира")
    await table.gm.says("/ask Мира воля 12")
    return anya


def reminders(chat):
    return [each.text for each in chat.bot_messages if "ещё ждёт" in each.text]


async def test_it_is_a_d20_and_points_to_the_check(table, anya):
    table.dice.will_roll(3, 17, 5)

    assert (await anya.says("/roll")).text.endswith("[3] = 3")
    await anya.says("/roll Воля")
    assert "Успех" in table.last.text
    await anya.says("/roll")

    assert reminders(table.group) == ["Это просто d20. Проверка вас ещё ждёт: /roll Воля"]


async def test_other_rolls_are_not_taken_for_it(table, anya):
    table.dice.will_roll(17, 17, 4)

    await anya.whispers("/roll")
    await anya.says("/secret")
    await anya.says("/roll d6")

    assert reminders(table.group) + reminders(anya.private) == []
