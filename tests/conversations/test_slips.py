"""A double tap spends nothing and destroys nothing, whatever is under the finger by then."""

import pytest

from tests.support.sheets import sheet_of

SLIP = "Похоже на двойное нажатие"


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    await table.gm.says("/inspire Мира 5")
    return anya


async def rolled(table, anya, face):
    table.dice.will_roll(face)
    return await anya.says("/roll лов 15")


async def test_a_double_tap_on_reroll_spends_one_point(table, anya):
    card = await rolled(table, anya, 3)
    table.dice.will_roll(7)

    second = await anya.double_taps("Переброс", on=card)

    assert (SLIP in second.text, second.alert) == (True, False)
    assert "3 → 7" in card.text
    assert "Вдохновение 4" in await sheet_of(anya)


@pytest.mark.parametrize(("pause", "left"), [(0.99, 4), (1.01, 3)])
async def test_a_second_decides_whether_a_tap_is_meant(table, anya, pause, left):
    card = await rolled(table, anya, 3)
    table.dice.will_roll(*[7] * (5 - left))

    await anya.presses("Переброс", on=card)
    await table.stage.pass_time(pause)
    await anya.presses_at_once("Переброс", on=card)

    assert f"Вдохновение {left}" in await sheet_of(anya)


async def test_drumming_on_a_button_spends_one_point(table, anya):
    card = await rolled(table, anya, 3)
    table.dice.will_roll(7)

    for _ in range(6):
        await anya.presses_at_once("Переброс", on=card)
        await table.stage.pass_time(0.4)

    assert "Вдохновение 4" in await sheet_of(anya)


async def test_a_success_is_not_rerolled_by_the_tap_that_follows_the_roll(table, anya):
    card = await table.gm.says("/ask Мира лов 12")
    table.dice.will_roll(18)

    await anya.presses("Бросить", on=card)
    second = await anya.presses_at_once("Переброс", on=card)

    assert SLIP in second.text
    assert "18 + 0 (Ловкость) = 18" in card.text
    assert "Вдохновение 5" in await sheet_of(anya)


async def test_a_restart_between_the_two_taps_changes_nothing(table, anya):
    card = await rolled(table, anya, 3)
    table.dice.will_roll(7)

    await anya.presses("Переброс", on=card)
    await table.stage.restart_bot()

    assert SLIP in (await anya.presses_at_once("Переброс", on=card)).text


async def test_only_the_same_person_on_the_same_message_is_held_back(table, anya):
    other, card = await anya.says("/check"), await rolled(table, anya, 3)
    table.dice.will_roll(7)

    await table.gm.presses("Почему", on=card)
    await anya.presses("Помеха", on=other)
    await anya.presses_at_once("Переброс", on=card)

    assert "3 → 7" in card.text


async def test_toggles_count_every_tap_and_the_roll_may_follow_at_once(table, anya):
    card = await anya.says("/check лов 15")
    table.dice.will_roll(4, 13)

    for label in ("+1", "+1", "Преимущество", "Бросить"):
        await anya.presses_at_once(label, on=card)

    assert "13 + 0 (Ловкость) + 2 (ситуация) = 15" in card.text


async def test_a_form_does_not_deal_the_damage_that_slides_under_the_finger(table, anya):
    menu = await anya.taps("Состояние", on=await anya.says("/sheet"))

    await anya.presses("Урон", on=menu)
    second = await anya.presses_at_once("30", on=menu)

    assert SLIP in second.text
    assert "ОЗ 47/47" in await sheet_of(anya)
    assert "ОЗ 17/47" in (await anya.taps("30", on=menu)).text


async def test_a_double_tap_does_not_answer_its_own_are_you_sure(table, anya):
    await anya.whispers("/item Факел")
    editor = await anya.whispers("/item Факел")

    await anya.presses("Удалить", on=editor)
    second = await anya.presses_at_once("Удалить", on=editor)

    assert SLIP in second.text
    assert "Факел" in await sheet_of(anya)


async def test_a_double_tap_does_not_delete_a_character_outside_any_campaign(stage):
    vera = stage.person("Вера")
    menu = await vera.taps("Ещё", on=await vera.whispers("/new Лиана C C C C C C"))

    await vera.presses("Удалить", on=menu)

    assert SLIP in (await vera.presses_at_once("Удалить", on=menu)).text
    assert "Лиана" in (await vera.whispers("/sheet")).text


async def test_the_final_roll_of_health_is_not_made_by_a_double_tap_on_the_die(stage):
    vera = stage.person("Вера")
    wizard = await vera.taps("Далее", on=await vera.whispers("/new Лиана"))

    second = await vera.double_taps("d6", on=wizard)

    assert SLIP in second.text
    assert "Взять среднее: 41" in wizard.buttons


async def test_a_double_tap_on_a_target_neither_undoes_the_blow_nor_ends_the_turn(table, anya):
    await table.gm.says("/npc Бандит D")
    table.dice.will_roll(3, 19)
    await table.gm.says("/fight начать")
    table.dice.will_roll(19, 2, 3)
    blow = await table.gm.taps("Атака", "Мира", on=table.last)

    for label in ("Отменить", "Конец хода"):
        assert SLIP in (await table.gm.presses_at_once(label, on=blow)).text

    assert "ОЗ 42/47" in await sheet_of(anya)
    assert "▶ 🔴 Бандит" in (await anya.says("/fight")).text
