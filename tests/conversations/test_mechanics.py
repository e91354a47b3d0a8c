"""Entries built by buttons act on the dice and on the chance shown."""

import pytest

from tests.support.sheets import add, edit, sheet_of

TOGGLE = "По ситуации"


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира", agility="B")


@pytest.fixture
async def soldier(anya):
    await add(anya, "Черта", "Владение оружием")
    await edit(anya, "Ранг", "A (+4)")
    await add(anya, "Черта", "Дисциплина")
    await edit(anya, "➕ Механика", "к Проверкам", "+2", TOGGLE, "«страх»", "Готово")
    await add(anya, "Черта", "Субординация")
    await edit(anya, "➕ Механика", "Помеха", TOGGLE, "«ослушание»", "Воля", "Готово")
    await add(anya, "Черта", "Чёрствость")
    await edit(anya, "➕ Механика", "Помеха", TOGGLE, "«обаяние»", "Влияние", "Готово")
    return anya


async def test_the_soldiers_traits_are_toggles_that_move_chance_and_dice(table, soldier):
    card = await soldier.says("/check воля 15")
    assert "шанс 30%" in card.text
    assert not any("Чёрствость" in label for label in card.buttons)

    await soldier.taps("Дисциплина", on=card)
    assert "шанс 40%" in card.text
    await soldier.taps("Субординация", on=card)
    assert "шанс 22%" in card.text
    table.dice.will_roll(17, 13)
    await soldier.taps("Бросить", on=card)
    assert "13 + 0 (Воля) + 2 (Дисциплина) = 15" in card.text
    assert "Успех" in card.text

    table.dice.will_roll(18, 4)
    charm = await soldier.taps("Чёрствость", "Бросить", on=await soldier.says("/check влияние 10"))
    assert "4 + 0 (Влияние) = 4" in charm.text

    table.dice.will_roll(9)
    feint = await soldier.taps("Владение", "Бросить", on=await soldier.says("/check лов 15"))
    assert "9 + 2 (Ловкость) + 4 (Владение оружием) = 15" in feint.text


async def test_toggles_are_reached_from_the_gms_shared_card(table, soldier):
    await table.player("Торн")
    shared = await table.gm.says("/ask все воля 15")
    table.dice.will_roll(13)

    await soldier.taps("Черты", "Дисциплина", "Бросить", on=shared)

    assert "2 (Дисциплина) = 15" in shared.text


async def test_a_proficiency_applies_itself_with_the_weapon_that_names_it(table, soldier):
    await table.gm.says("/npc Страж B")
    await add(soldier, "Предмет", "Рапира")
    await edit(soldier, "Ранг", "B (+2)", "Оружие", "Владение", "Владение оружием")
    table.dice.will_roll(8, 1, 2, 3)

    blow = await soldier.says("/attack Страж")

    # The item's own rank picks the damage and adds nothing to the check.
    assert "8 + 2 (Ловкость) + 4 (Владение оружием) = 14" in blow.text
    assert "Урон 3d10: [1, 2, 3] = 6" in blow.text


async def test_the_tendon_cut_needs_a_hit_and_costs_either_way(table, anya):
    await table.gm.says("/npc Страж B")
    await add(anya, "Способность", "Рассечение сухожилий")
    await edit(
        anya, "Ранг", "B (+2)", "Цена", "Истощение", "1", "Проверка", "Попадание", "Ловкость"
    )
    await edit(anya, "Эффект на цель", "«Хромота»", "➕ Механика", "к скорости", "−3")
    table.dice.will_roll(9, 10)

    miss = (await anya.says("/use рассечение стража")).text
    hit = (await anya.taps("Страж", on=await anya.says("/use"))).text

    assert "9 + 2 (Ловкость) + 2 (Рассечение сухожилий) = 13\n❌ Провал" in miss
    assert "Истощение 1/5" in miss
    assert "Хромота" not in miss
    assert "Страж получает Эффект: Хромота" in hit
    assert "Истощение 2/5" in hit
    assert "Скорость 2 м" in (await table.gm.whispers("/sheet Страж")).text


async def test_the_rusty_sabre_hinders_only_fine_swordplay(table, anya):
    await table.player("Торн", body="B")
    await add(anya, "Предмет", "Ржавая сабля")
    await edit(anya, "Ранг", "D (−2)", "Оружие")
    await edit(anya, "➕ Механика", "Помеха", TOGGLE, "«финт»", "Готово")

    card = await anya.says("/attack")
    assert "🤝 Торн · 55%" in card.buttons
    await anya.taps("финт", on=card)
    assert "🤝 Торн · 34,75%" in card.buttons
    table.dice.will_roll(16, 10, 3, 4)
    await anya.taps("Торн", on=card)

    assert "10 + 2 (Ловкость) = 12" in card.text
    assert "ОЗ 65/72" in card.text


async def test_the_legendary_blade_adds_pierces_and_grants_an_ability(table, anya):
    await table.player("Торн", body="B")
    await table.gm.says("/shell Торн 30 физ Латы")
    await add(anya, "Предмет", "Заря")
    await edit(anya, "Ранг", "S (+6)", "Оружие", "Урон", "2d6", "Пробивает", "физический")
    await edit(anya, "➕ Механика", "к Проверкам", "+3", "Только при")
    await edit(anya, "➕ Механика", "к урону", "+2", "Только при")
    await edit(
        anya, "Способность", "«Вспышка»", "Урон или лечение", "d6", "Тип урона", "магический"
    )
    table.dice.will_roll(7, 4, 4, 10, 5)

    blow = (await anya.says("/attack Торн")).text
    plain = (await anya.says("/roll лов")).text
    flash = (await anya.says("/use вспышка Торн")).text

    assert "7 + 2 (Ловкость) + 3 (Заря) = 12" in blow
    assert "ОЗ 62/72 (−10)" in blow
    assert "10 + 2 (Ловкость) = 12" in plain
    assert "7 урона (магический) · ОЗ 55/72" in flash
    assert "Латы 30/30" in await sheet_of(anya, "Торн")


async def test_an_automatic_mechanic_applies_to_its_characteristics_only(table, anya):
    await add(anya, "Черта", "Эрудит")
    await edit(anya, "➕ Механика", "к Проверкам", "+3", "Для отдельных", "Разум", "Готово")
    table.dice.will_roll(10, 10)

    assert "шанс 45%" in (await anya.says("/check разум 15")).text
    assert "10 + 0 (Разум) + 3 (Эрудит) = 13" in (await anya.says("/roll разум")).text
    assert "10 + 0 (Воля) = 10" in (await anya.says("/roll воля")).text
    await edit(anya, "➖ Механика", "+3")
    assert "шанс 30%" in (await anya.says("/check разум 15")).text


async def test_critical_ranges_and_the_third_die(table, anya):
    await add(anya, "Черта", "Азарт")
    await edit(anya, "➕ Механика", "Критическая удача", "18–20", "Всегда")
    await edit(anya, "➕ Механика", "Критическая неудача", "1–2", "Всегда")
    await edit(anya, "➕ Механика", "Третий кубик", "Преимуществе", "Всегда")
    table.dice.will_roll(18, 2, 5, 6, 14)

    assert "шанс 15%" in (await anya.says("/check воля 30")).text
    assert "Критическая удача" in (await anya.says("/roll воля 30")).text
    assert "Критическая неудача" in (await anya.says("/roll воля 2")).text
    assert "5, 6, 14\n14 + 0 (Воля) = 14" in (await anya.says("/roll воля преим")).text


async def test_an_item_in_the_pack_does_nothing(anya):
    await add(anya, "Предмет", "Амулет")
    await edit(anya, "➕ Механика", "к максимуму ОЗ", "+5", "➕ Механика", "± к СЗ", "+2")
    worn = await sheet_of(anya)

    await edit(anya, "Надето или в руках")

    assert "ОЗ 52/52\n🛡 СЗ 14" in worn
    assert "ОЗ 47/47\n🛡 СЗ 12" in await sheet_of(anya)


async def test_aiming_helps_one_roll_and_is_gone(table, anya):
    await anya.says("/effect Прицеливание")
    table.dice.will_roll(3, 16, 3)

    aimed, after = await anya.says("/roll лов 15"), await anya.says("/roll лов 15")

    assert "16 + 2 (Ловкость) = 18" in aimed.text
    assert "3 + 2 (Ловкость) = 5" in after.text
    assert "Прицеливание" not in await sheet_of(anya)
