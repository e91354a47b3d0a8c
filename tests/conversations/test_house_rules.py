"""Every house rule changes play."""

import pytest

from tests.support.sheets import add, edit, set_rule, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


async def test_only_the_gm_changes_a_rule_and_undo_changes_it_back(table, anya):
    screen = await table.gm.says("/settings")
    assert (await anya.presses("Анти-Вдохновение", on=screen)).alert
    await table.gm.taps("Анти-Вдохновение", on=screen)
    assert "Анти-Вдохновение: вкл." in screen.text

    await table.gm.says("/undo")

    assert "Анти-Вдохновение: выкл." in (await table.gm.says("/settings")).text


async def test_anti_inspiration(table, anya):
    await table.gm.says("/anti Мира")
    assert "Анти" not in await sheet_of(anya)

    await set_rule(table, "Анти-Вдохновение")
    await table.gm.says("/anti Мира")

    assert "Анти-Вдохновение 1" in await sheet_of(anya)


async def test_a_cap_on_inspiration(table, anya):
    await set_rule(table, "Предел Вдохновения", "2")

    await table.gm.says("/inspire Мира 5")

    assert "Вдохновение 2" in await sheet_of(anya)


@pytest.mark.parametrize(
    ("steps", "refused", "allowed"),
    [
        (("Не выше", "B"), "A C C C C C", "B B B B B B"),
        (("набора", "A B B C C E"), "A A B C C E", "C E B A C B"),
    ],
)
async def test_starting_ranks(table, steps, refused, allowed):
    await set_rule(table, "Выбор рангов", *steps)
    borya = table.guest("Боря")

    await borya.says(f"/new Гром {refused}")
    await borya.says(f"/new Торн {allowed}")

    party = (await borya.says("/party")).text
    assert "Торн" in party
    assert "Гром" not in party


async def test_a_new_sheet_waits_for_approval(table):
    await set_rule(table, "Одобрение")
    borya = table.guest("Боря")
    application = await borya.says("/new Торн C C C C C C")

    assert "одобрения" in (await borya.says("/roll воля")).text
    assert (await borya.presses("Одобрить", on=application)).alert
    await table.gm.taps("Одобрить", on=application)

    table.dice.will_roll(11)
    assert "= 11" in (await borya.says("/roll воля")).text


@pytest.mark.parametrize(
    ("steps", "faces", "hp"),
    [(("всегда бросок",), (1, 2, 3), "ОЗ 36/36"), (("одно число", "3"), (), "ОЗ 3/3")],
)
async def test_starting_hit_points(table, steps, faces, hp):
    await set_rule(table, "Подсчёт ОЗ", *steps)
    table.dice.will_roll(*faces)

    assert hp in await sheet_of(await table.player("Торн"))


async def test_always_the_average_takes_the_roll_out_of_the_wizard(table):
    await set_rule(table, "Подсчёт ОЗ", "всегда среднее")
    borya = table.guest("Боря")
    await borya.taps("Создать персонажа", on=table.card)

    await edit(borya, "«Торн»", "Далее", "Далее", "Далее", "Готово")

    assert "ОЗ 47/47" in await sheet_of(borya)


async def test_the_step_and_the_stages_of_exhaustion(table, anya):
    await set_rule(table, "Шаг Истощения", "3")
    await table.gm.whispers("/settings")
    await edit(table.gm, "Степени", "1 ·", "«Одышка»", "Помеха", "Готово", "−1")
    assert "Одышка" in table.last.text
    table.dice.will_roll(10)

    assert "Степень 1: Одышка" in (await anya.says("/exhaust 3")).text
    assert "10 + 0 (Воля) − 1 (Истощение) = 9" in (await anya.says("/roll воля")).text


async def test_plain_best_or_worst_of_two_dice(table, anya):
    table.dice.will_roll(1, 17, 1, 17)
    assert "Критическая неудача" in (await anya.says("/roll воля 15 преим")).text

    await set_rule(table, "Криты на двух")

    assert "17 + 0 (Воля) = 17\n✅ Успех" in (await anya.says("/roll воля 15 преим")).text


async def test_a_critical_doubles_the_damage_dice(table, anya):
    await table.player("Торн")
    await anya.says("/item Нож d6+1")
    table.dice.will_roll(20, 3, 20, 3, 4)
    assert "получает 4 урона" in (await anya.says("/attack Торн")).text

    await set_rule(table, "Критический урон")

    assert "получает 8 урона" in (await anya.says("/attack Торн")).text


async def test_a_weight_limit_warns_and_forbids_nothing(table, anya):
    await set_rule(table, "Предел веса", "10")
    await add(anya, "Предмет", "Камень")
    await edit(anya, "Вес", "«2,5 кг»")

    assert "⚠️" not in (await anya.says("/item Камень +3")).text
    assert "⚠️" in (await anya.says("/item Камень +1")).text
    assert "Вес 12,5/10 ⚠️" in await sheet_of(anya)


async def test_an_overload_is_told_in_the_editor_too(table, anya):
    await set_rule(table, "Предел веса", "10")
    await add(anya, "Предмет", "Наковальня")

    assert "⚠️" in (await edit(anya, "Вес", "20")).text


async def test_the_turn_timer(stage, table, anya):
    await table.player("Торн")
    await set_rule(table, "Таймер", "30 с")
    table.dice.will_roll(15, 5)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))

    await stage.pass_time(31)

    assert any(
        ", замешкавшись, теряет Ход" in message.text for message in table.group.bot_messages[-2:]
    )
    assert "Ходит Торн" in table.last.text


async def test_a_short_rest_that_stops_at_half(table, anya):
    await anya.says("/damage 30")
    await set_rule(table, "Короткий отдых")

    assert "ОЗ 17 → 23/47" in (await table.gm.says("/rest 60")).text
