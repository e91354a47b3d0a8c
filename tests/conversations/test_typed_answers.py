"""A typed check answers the card that is waiting for it."""

import pytest


@pytest.fixture
async def anya(table):
    return await table.player("Мира", will="B")


async def test_it_takes_the_difficulty_and_brings_the_card_down(table, anya):
    asked = await table.gm.says("/ask Мира воля 12")
    table.dice.will_roll(4, 9)

    result = await anya.says("/r воля +1 преим")

    assert result.text.splitlines() == [
        "🎲 Мира — Воля, Сложность 12",
        "d20 с Преимуществом: 4, 9",
        "9 + 2 (Воля) + 1 (ситуация) = 12",
        "✅ Успех",
    ]
    assert asked.deleted


async def test_a_shared_card_is_answered_once(table, anya):
    await table.player("Тор")
    await table.gm.says("/ask все воля 15")
    table.dice.will_roll(13, 3)

    shared = await anya.says("/r воля 15")
    again = await anya.says("/r воля 15")

    assert shared.text.endswith("13 + 2 (Воля) = 15 · ✅\xa0Успех\nЖдём броска: Тор")
    assert again.text.startswith("🎲 Мира — Воля, Сложность 15\nd20: 3")


async def test_both_sides_of_a_conflict_may_type(table, anya):
    await table.gm.says("/npc Страж C")
    await table.gm.says("/vs Мира воля Страж инт")
    table.dice.will_roll(10, 11)

    await anya.says("/r воля")

    assert (await table.gm.says("/r Страж инт")).text.endswith("🏆 Побеждает Мира")


@pytest.mark.parametrize("line", ["/r лов", "/r воля 13", "/r воля в темноте", "/secret воля"])
async def test_another_check_leaves_the_card_waiting(table, anya, line):
    asked = await table.gm.says("/ask Мира воля 12")
    table.dice.will_roll(9)

    await anya.says(line)

    assert not asked.deleted and "🎲 Бросить" in asked.buttons


async def test_a_card_from_long_ago_is_left_alone(table, anya):
    asked = await table.gm.says("/ask Мира воля 12")
    await table.stage.pass_time(31 * 60)
    table.dice.will_roll(9)

    assert (await anya.says("/r воля")).text.startswith("🎲 Мира — Воля\n")
    assert not asked.deleted


@pytest.mark.parametrize(
    "line",
    [
        "/r воля",
        "/r воля 12",
        "/r воля 14 держусь",
        "/r воля скрыто",
        "/r d20+воля",
        "/secret воля",
    ],
)
async def test_a_hidden_check_is_answered_however_it_is_typed(table, anya, line):
    await anya.says("/new Ольга C C C C C C")
    await table.gm.whispers("/start")
    await table.gm.says("/ask Мира воля 12 скрыто засада")
    table.dice.will_roll(11)

    masked = await anya.says(line)

    assert masked.text == "🙈 Мира — Воля\nзасада\nБросок сделан. Результат знает только Мастер."
    assert "Сложность 12" in table.gm.last.text
    assert "11 + 2 (Воля) = 13\n✅ Успех" in table.gm.last.text


async def test_an_open_call_with_that_very_difficulty_goes_before_a_hidden_one(table, anya):
    await table.gm.says("/ask Мира воля 15")
    await table.gm.says("/ask Мира воля 12 скрыто")
    table.dice.will_roll(11)

    assert (await anya.says("/r воля 15")).text.startswith("🎲 Мира — Воля, Сложность 15\nd20")


async def test_a_check_card_is_not_opened_beside_a_hidden_call(table, anya):
    asked = await table.gm.says("/ask Мира воля 12 скрыто")

    card = await anya.says("/check воля 14")

    assert (asked.deleted, card.text.startswith("🙈 Мира — Воля\n")) == (True, True)


async def test_each_of_several_waiting_cards_can_be_answered(table, anya):
    await table.gm.says("/ask Мира воля 15")
    await table.gm.says("/ask Мира лов 12")
    table.dice.will_roll(9, 9)

    assert (await anya.says("/r воля")).text.startswith("🎲 Мира — Воля, Сложность 15")
    assert (await anya.says("/r лов")).text.startswith("🎲 Мира — Ловкость, Сложность 12")


async def test_the_master_answers_for_an_npc_from_the_console(table, anya):
    await table.gm.says("/npc Орк C")
    conflict = await table.gm.says("/vs Мира воля Орк инт")
    table.dice.will_roll(3, 11)

    await table.gm.whispers("/secret Орк инт")
    assert "d20" not in conflict.text
    await table.gm.whispers("/r Орк инт")

    assert "Орк (защищается): d20: 11" in conflict.text
