"""/use: costs, uses, targets, consumables and inspiration."""

import pytest

from tests.support.sheets import add, edit, set_rule, sheet_of


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира")


@pytest.fixture
async def borya(table):
    return await table.player("Торн")


@pytest.fixture
async def spark(anya, borya):
    """d6 of damage for 3 of Mira's 5 mana, twice between short rests."""
    await anya.says("/resource Мана 5")
    await add(anya, "Способность", "Искра")
    await edit(anya, "Цена", "Ресурс", "Мана", "3", "Применения", "2", "Короткий")
    await edit(anya, "Урон или лечение", "d6")


async def test_the_gm_aims_a_plain_blow_at_several(table, anya):
    await table.player("Торн")
    await table.gm.says("/npc Огр C")
    card = await table.gm.taps("Огр", on=await table.gm.says("/attack"))
    assert (await anya.presses("Несколько целей", on=card)).alert
    await table.gm.taps("Несколько целей", on=card)
    assert (await table.gm.presses("Применить", on=card)).text == "Сначала выберите цель."
    table.dice.will_roll(19, 2, 3)

    await table.gm.taps("Торн", "Мира", "Торн", "Торн", "Применить", on=card)

    assert "Мира получает 5 урона" in card.text
    assert "Торн получает 5 урона" in card.text


async def test_a_use_pays_counts_rolls_and_harms(table, anya, spark):
    table.dice.will_roll(4)

    told = await anya.says("/use искру на Торна")

    assert told.text.splitlines()[-3:] == [
        "💥 Торн получает 4 урона · ОЗ 43/47",
        "Мира тратит: Мана −3, осталось 2",
        "Осталось применений: 1/2",
    ]
    assert (await anya.says("/use искра Торн")).text == "Не хватает: Мана (есть 2, нужно 3)."


async def test_uses_run_out_and_a_rest_gives_them_back(table, anya, spark):
    await anya.says("/resource Мана 20/20")
    table.dice.will_roll(1, 1)
    await anya.says("/use искра Торн")
    await anya.says("/use искра Торн")

    await anya.says("/use искра Торн")

    assert "0/2" in await sheet_of(anya)
    assert "Мана 14/20" in await sheet_of(anya)
    await table.gm.says("/rest короткий 10")
    assert "2/2" in await sheet_of(anya)


async def test_a_renamed_resource_still_pays(table, anya, spark):
    await anya.whispers("/resource Мана")
    await edit(anya, "Название", "«Эфир»")
    table.dice.will_roll(1)

    assert "Эфир −3, осталось 2" in (await anya.says("/use искра Торн")).text


async def test_effort_is_chosen_at_use_and_a_whole_step_alerts_the_gm(anya):
    await add(anya, "Способность", "Рывок")
    await edit(anya, "Цена", "по усилию")

    tapped = (await anya.taps("2", on=await anya.says("/use рывок"))).text
    typed = (await anya.says("/use рывок 5")).text

    assert "Истощение 2/5 (+2)" in tapped
    assert "дополнительную цену" not in tapped
    assert "Истощение 7/10 (+5)" in typed
    assert "дополнительную цену" in typed


async def test_the_cost_is_paid_after_the_roll(table, anya):
    await add(anya, "Способность", "Взлом")
    await edit(anya, "Цена", "Истощение", "1", "Проверка", "со Сложностью", "15", "Разум")
    await anya.says("/exhaust +4")
    table.dice.will_roll(15)

    told = await anya.says("/use взлом")

    assert "d20: 15\n15 + 0 (Разум) = 15\n✅ Успех" in told.text
    assert "Степень 1" in told.text


async def test_potions_heal_and_are_used_up(table, anya, borya):
    await anya.says("/item Зелье лечения x2")
    await table.gm.says("/damage все 20")
    table.dice.will_roll(3, 4, 6, 6)

    own = (await anya.says("/use зелье")).text
    shared = (await anya.taps("Торн", on=await anya.says("/use"))).text

    assert "Мира восстанавливает 9 ОЗ · ОЗ 36/47" in own
    assert "Торн восстанавливает 14 ОЗ · ОЗ 41/47" in shared
    assert "Зелье" not in await sheet_of(anya)


async def test_a_potion_is_not_wasted_on_the_dead(table, anya, borya):
    await anya.says("/item Зелье лечения")
    await table.gm.says("/set Торн мёртв")

    refusal = await anya.says("/use зелье Торну")

    assert refusal.text == (await table.gm.says("/heal Торн 1")).text
    assert "Зелье лечения" in await sheet_of(anya)


async def test_a_harmful_ability_offers_foes_first_and_oneself_last(table, anya, spark):
    await table.gm.says("/npc Волк D")

    card = await anya.says("/use")

    assert card.buttons[:3] == ["🎯 Волк", "🤝 Торн", "🤝 Мира"]


async def test_only_an_area_ability_takes_several_targets(table, anya, spark):
    await table.gm.says("/npc Волк x2 D")
    await anya.says("/use искра Волк-1, Волк-2")
    assert "Мана 5/5" in await sheet_of(anya)
    await edit(anya, "По области")
    table.dice.will_roll(5)

    card = await anya.says("/use искра")
    await anya.taps("Волк-1", "Волк-2", "Применить", on=card)

    assert (await table.gm.whispers("/party")).text.count("ОЗ 21/26") == 2
    assert "Мана 2/5" in await sheet_of(anya)


async def test_inspiration_buys_a_use_that_cannot_be_paid_for(table, anya, spark):
    await anya.says("/resource Мана -5")
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(6)

    card = await anya.says("/use искра Торн")
    await anya.taps("За Вдохновение", "Применить", on=card)

    sheet = await sheet_of(anya)
    assert "ОЗ 41/47" in card.text
    assert all(part in sheet for part in ("Вдохновение 0", "Мана 0/5", "2/2"))


async def test_a_gift_is_paid_by_the_giver_only_when_it_is_used(table, anya, borya, spark):
    await table.gm.says("/inspire Торн")
    card = await anya.says("/use искра")

    await borya.taps("Подарить", on=card)
    await anya.taps("Принять", on=card)
    assert "Вдохновение 1" in await sheet_of(borya)
    table.dice.will_roll(2)
    await anya.taps("Торн", on=card)

    assert "Вдохновение 0" in await sheet_of(borya)
    sheet = await sheet_of(anya)
    assert "Вдохновение 0" in sheet
    assert "Мана 5/5" in sheet


async def test_anti_inspiration_takes_back_the_result_and_the_cost(table, anya, borya, spark):
    await set_rule(table, "Анти-Вдохновение")
    before = await sheet_of(anya), await sheet_of(borya)
    await table.gm.says("/anti Мира")
    table.dice.will_roll(6)
    card = await anya.says("/use искра Торн")

    assert (await borya.presses("Сорвать", on=card)).alert
    await table.gm.taps("Сорвать", on=card)

    assert (await sheet_of(anya), await sheet_of(borya)) == before


async def test_the_card_belongs_to_its_player_and_fires_once(table, anya, borya, spark):
    card = await anya.says("/use искра")
    [strike] = [
        key["callback_data"] for row in card.keyboard for key in row if "Торн" in key["text"]
    ]
    assert (await borya.presses("Торн", on=card)).alert
    table.dice.will_roll(3)

    anya.person.press_data(card, strike)
    anya.person.press_data(card, strike)
    await table.stage.settle()

    assert "ОЗ 44/47" in await sheet_of(borya)
    assert "Мана 2/5" in await sheet_of(anya)


async def test_inspiration_is_not_taken_for_a_plain_weapon(table, anya):
    await table.gm.says("/npc Страж C")
    await table.gm.says("/inspire Мира")
    await anya.says("/item Меч")

    answer = await anya.says("/use меч Страж вдохновение")

    assert answer.text.startswith("«Меч» — не Способность.")
    assert "Вдохновение 1" in await sheet_of(anya)
