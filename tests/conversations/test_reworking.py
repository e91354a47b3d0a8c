"""Old results and old buttons, pressed after the game has moved on."""

import pytest

from tests.support.sheets import add, edit, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


@pytest.fixture
async def borya(table, anya):
    return await table.player("Торн")


async def start_fight(table):
    table.dice.will_roll(15, 5)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))


async def test_a_miss_is_closed_once_its_target_has_fallen(table, anya, borya):
    await table.gm.says("/inspire Торн")
    table.dice.will_roll(2)
    miss = await borya.says("/attack Мира")
    await table.gm.says("/damage Мира 70")

    assert (await borya.presses("Переброс", on=miss)).alert
    assert "при смерти" in await sheet_of(anya)


@pytest.mark.parametrize("ended", [True, False])
async def test_a_reroll_does_not_renew_a_timed_effect(table, anya, borya, ended):
    await add(anya, "Способность", "Жало")
    await edit(anya, "Урон или лечение", "d8", "Эффект на цель", "«Яд»", "Длительность", "3 раунда")
    await table.gm.says("/inspire Мира 2")
    await start_fight(table)
    table.dice.will_roll(1, 4, 8)
    sting = await anya.says("/use жало Торн")
    for line in ["/effect Торн снять Яд"] if ended else ["/next", "/next"]:
        await table.gm.says(line)

    await anya.taps("Переброс", "Переброс", on=sting)

    sheet = await sheet_of(borya)
    assert "ОЗ 39/47" in sheet
    assert "Яд" not in sheet if ended else "Яд (2 раунда)" in sheet


async def test_the_minute_does_not_run_out_in_a_fight(table, anya, borya):
    fall = await table.gm.says("/damage Торн 70")
    await start_fight(table)

    assert (await table.gm.presses("Минута прошла", on=fall)).text
    assert "при смерти" in await sheet_of(borya)


async def test_the_gms_leave_does_not_lift_the_players_other_limits(table, anya, borya):
    await start_fight(table)
    table.dice.will_roll(2)
    await anya.says("/attack Торн")
    await anya.says("/attack Торн")
    [plea] = [each for each in table.group.bot_messages if "Разрешить" in each.buttons]
    await table.gm.says("/exhaust Мира 10")

    assert (await table.gm.presses("Разрешить", on=plea)).alert
