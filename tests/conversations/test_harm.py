"""Damage, shells, healing, dying and exhaustion outside a fight."""

import pytest

from tests.support.sheets import edit, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


@pytest.fixture
async def borya(table):
    return await table.player("Торн")


async def test_damage_goes_through_matching_shells_newest_first(table, anya):
    for shell in ("10 Плащ", "8 физ Броня", "5 маг Щит"):
        await table.gm.says(f"/shell Мира {shell}")

    told = await table.gm.says("/damage Мире 20 магического")

    assert told.text.splitlines() == [
        "💥 Мира получает 20 урона (магический)",
        "🛡 Щит 0/5 (−5)",
        "🛡 Плащ 0/10 (−10)",
        "❤️ ОЗ 42/47 (−5)",
    ]
    assert "🛡 Броня 5/8 (−3)\n❤️ ОЗ 42/47" in (await table.gm.says("/damage Мира 3")).text


@pytest.mark.parametrize(
    ("switch", "left"),
    [("Гасит", "ОЗ 47/47"), ("Жизненно", "погиб"), ("Временная", "ОЗ 42/47")],
)
async def test_what_a_breaking_shell_does(table, anya, switch, left):
    await anya.taps("Механика", on=await anya.says("/shell 10 Кокон"))
    await edit(anya, switch)

    await table.gm.says("/damage Мира 15")

    sheet = await sheet_of(anya)
    assert left in sheet
    assert ("Кокон 0/10" in sheet) == (switch != "Временная")


async def test_the_gms_own_type_is_known_in_any_form_even_on_a_hidden_sheet(table):
    await table.gm.says("/npc Голем C")
    await table.gm.whispers("/shell Голем 20 холод Корка")

    await table.gm.says("/damage Голем 7 холодом")
    await table.gm.says("/damage Голем холод 2")
    await table.gm.says("/damage Голем кислота 4")

    assert "Голем · ОЗ 43/47 · Корка 11/20" in (await table.gm.whispers("/party")).text


async def test_names_and_amounts_come_in_any_order(table, anya, borya):
    lines = ("Мира, Торн 1", "Мира Торн 1", "мире и торну 1", "1 Мира и Торн", "все 1 урона")
    for line in lines:
        await table.gm.says(f"/damage {line}")

    assert (await anya.says("/party")).text.count("ОЗ 42/47") == 2


async def test_bad_input_changes_nothing(table, anya, borya):
    refusals = {
        "/damage Мира -3": "отрицательным",
        "/damage Мира 1000001": "1 000 000",
        "/damage Мира Трон 3": "Не понимаю «Трон»",
        "/damage Зюзя 3": "Зюзя",
        "/heal Мира немного": "Не понимаю «немного»",
    }
    for line, reason in refusals.items():
        assert reason in (await table.gm.says(line)).text.replace("\xa0", " ")
    assert (await anya.says("/damage Торн 3")).text == "Торн — не ваш персонаж."
    assert (await anya.says("/party")).text.count("ОЗ 47/47") == 2


async def test_damage_and_healing_by_buttons_and_by_dice(table, anya):
    await anya.taps("Состояние", "Урон", "30", on=await anya.says("/sheet"))
    table.dice.will_roll(2, 5, 4)

    assert "ОЗ 24/47" in (await anya.says("/heal 2к6")).text
    assert "ОЗ 19/47" in (await table.gm.says("/damage Мира d4+1")).text
    assert "28 ОЗ · ОЗ 47/47" in (await anya.taps("Полностью", on=await anya.says("/heal"))).text
    await anya.says("/damage 9")
    assert "9 ОЗ · ОЗ 47/47" in (await table.gm.says("/heal Миру полностью")).text


async def test_the_dying_can_do_nothing_until_someone_helps(table, anya, borya):
    fall = await table.gm.says("/damage Мира 99")
    dying = await sheet_of(anya)

    for line in ("/heal 5", "/aid Мира", "/exhaust -1", "/trait Живучесть", "/roll тело", "/use"):
        assert (await anya.says(line)).text == "Мира сейчас ничего не может сделать."
    assert "ОЗ 0/47 · при смерти" in dying
    assert await sheet_of(anya) == dying
    assert (await borya.presses("Минута прошла", on=fall)).alert

    await borya.taps("Помочь", on=fall)

    assert "ОЗ 1/47\n" in await sheet_of(anya)


async def test_healing_raises_the_dying_with_its_amount(table, anya):
    await table.gm.says("/damage Мира 99")

    await table.gm.says("/heal Мира 6")

    assert "ОЗ 6/47\n" in await sheet_of(anya)


@pytest.mark.parametrize("end", ["minute", "blow"])
async def test_death_is_final_but_for_the_gm(table, anya, borya, end):
    fall = await table.gm.says("/damage Мира 47")

    if end == "minute":
        await table.gm.taps("Минута прошла", on=fall)
    else:
        await table.gm.says("/damage Мира 1")

    await borya.says("/aid Мира")
    await table.gm.says("/heal Мира 5")
    assert "ОЗ 0/47 · в числе погибших" in await sheet_of(anya)
    await table.gm.says("/set Мира жива")
    assert "ОЗ 1/47\n" in await sheet_of(anya)


async def test_the_stages_of_exhaustion_are_announced_and_add_up(table, anya):
    assert (await anya.says("/exhaust +4")).text == "😮‍💨 Мира: Истощение 4/5 (+4)"
    assert "Степень 1: Помеха на все Проверки" in (await anya.says("/exhaust 1")).text
    assert "нет Бонусного Действия" in (await table.gm.says("/exhaust Мира +5")).text
    assert "без сознания" in (await table.gm.says("/exhaust Мира +5")).text

    for line in ("/exhaust -1", "/roll воля"):
        assert (await anya.says(line)).text == "Мира сейчас ничего не может сделать."
    assert "Истощение 0/5 (−15)" in (await table.gm.says("/exhaust Мира -99")).text


async def test_the_disadvantage_of_exhaustion_yields_only_to_an_advantage(table, anya):
    await anya.says("/exhaust +5")
    table.dice.will_roll(17, 6, 17)

    plain = await anya.taps("Помеха", "Обычно", "Бросить", on=await anya.says("/check воля 15"))
    helped = await anya.taps("Преимущество", "Бросить", on=await anya.says("/check воля 15"))

    assert "17, 6" in plain.text
    assert "6 + 0 (Воля) = 6" in plain.text
    assert "17 + 0 (Воля) = 17" in helped.text


async def test_healing_oneself_in_private_is_shown_to_the_gm(table, anya):
    await table.gm.whispers("/start")
    await table.gm.says("/damage Мира 20")

    await anya.whispers("/heal 15")

    assert "Мира восстанавливает 15 ОЗ" in table.gm.last.text
    await table.gm.taps("Отменить", on=table.gm.last)
    assert "ОЗ 27/47" in await sheet_of(anya)


async def test_a_broken_vital_shell_is_named_as_the_cause_of_death(table):
    await table.player("Тор")
    await table.gm.says("/shell Тор 10 Психика")

    blow = await table.gm.says("/damage Тор 10 психический")

    assert blow.text.splitlines()[-2:] == ["Жизненно важная Оболочка разрушена.", "💀 Тор погибает"]
