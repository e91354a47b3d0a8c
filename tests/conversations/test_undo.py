"""/undo and the buttons that take one change back."""

import pytest

from tests.support.sheets import add, edit, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


async def test_seventy_typed_for_seven_comes_back_whole(table, anya):
    await anya.says("/shell 15 Броня")
    before = await sheet_of(anya)
    assert "при смерти" in (await table.gm.says("/damage Мира 70")).text

    told = await table.gm.says("/undo")

    assert "Мира получает 70 урона" in told.text
    assert await sheet_of(anya) == before


async def test_fifty_changes_come_back_one_by_one_across_a_restart(stage, table, anya):
    await table.gm.says("/set Мира оз 100")
    for _ in range(51):
        await table.gm.says("/damage Мира 1")
    await stage.restart_bot()

    for hp in range(50, 100):
        assert f"ОЗ {hp - 1}/100" in (await table.gm.says("/undo")).text

    assert (await table.gm.says("/undo")).text == "Отменять нечего."
    assert "ОЗ 99/100" in await sheet_of(anya)


async def test_a_use_comes_back_with_its_cost_its_target_and_its_reroll(table, anya):
    borya = await table.player("Торн")
    await add(anya, "Способность", "Удар")
    await edit(
        anya, "Цена", "Истощение", "2", "Урон или лечение", "d8", "Применения", "1", "Долгий"
    )
    await table.gm.says("/inspire Мира")
    before = await sheet_of(anya), await sheet_of(borya)
    table.dice.will_roll(1, 8)
    card = await anya.says("/use удар Торн")
    await anya.taps("Переброс", on=card)
    assert "ОЗ 39/47" in await sheet_of(borya)

    await table.gm.taps("Отменить", on=card)

    assert (await sheet_of(anya), await sheet_of(borya)) == before
    assert card.buttons == []


async def test_undoing_a_reroll_returns_the_point_and_the_old_face(table, anya):
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(4, 17)
    card = await anya.says("/roll воля 15")
    await anya.taps("Переброс", on=card)

    await table.gm.says("/undo")

    assert "4 + 0 (Воля) = 4" in card.text
    assert "Вдохновение 1" in await sheet_of(anya)


async def test_a_results_own_button_skips_changes_that_do_not_depend_on_it(table, anya):
    await table.player("Торн")
    first = await table.gm.says("/damage Мира 5")
    second = await table.gm.says("/damage Торн 6")
    await table.gm.says("/damage Торн 1")

    assert (await anya.presses("Отменить", on=first)).alert
    assert (await table.gm.presses("Отменить", on=second)).alert
    await table.gm.taps("Отменить", on=first)

    party = (await anya.says("/party")).text
    assert "ОЗ 47/47" in party
    assert "ОЗ 40/47" in party


async def test_a_double_tap_takes_back_one_change(table, anya):
    await table.gm.says("/damage Мира 1")
    told = await table.gm.says("/damage Мира 2")

    table.gm.person.press(told, "Отменить")
    table.gm.person.press(told, "Отменить")
    await table.stage.settle()

    assert "ОЗ 46/47" in await sheet_of(anya)


async def test_rolls_and_refusals_are_not_changes(table, anya):
    await table.gm.says("/npc Волк x2 D")
    table.dice.will_roll(10, 3)
    for line in ("/roll воля", "/r d6", "/damage Волк-1 5", "/undo"):
        await anya.says(line)

    await table.gm.says("/undo")

    assert "Волк" not in (await anya.says("/party")).text
    assert (await table.gm.says("/undo")).text == "Отменять нечего."


async def test_a_gift_of_an_item_comes_back_on_both_sheets(table, anya):
    borya = await table.player("Торн")
    await anya.says("/item Факел x2")
    before = await sheet_of(anya), await sheet_of(borya)
    await anya.says("/item дать факел Торну")

    await table.gm.says("/undo")

    assert (await sheet_of(anya), await sheet_of(borya)) == before


async def test_a_correction_to_the_same_number_is_refused_so_undo_cannot_pass_over_it(table):
    player = await table.player("Лея")
    table.dice.will_roll(9)
    await player.says("/roll лов 12")

    assert (await table.gm.says("/set бросок сл 12")).text == "Ничего не изменилось."
