"""/set: the GM overrides any value."""

import pytest

from tests.support.sheets import edit, sheet_of


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира")
    await anya.says("/resource Мана 10")
    await anya.says("/shell 20 Щит")
    return anya


async def test_every_value_is_set_by_a_line_and_undone(table, anya):
    before = await sheet_of(anya)
    lines = {
        "тело A": "ОЗ 118/118\n🛡 СЗ 14",
        "ловкость = в": "Ловкость B (+2)",
        "оз 20": "ОЗ 20/47",
        "оз -7": "ОЗ 40/47",
        "оз 60": "ОЗ 60/60",
        "оз 3/5": "ОЗ 3/5",
        "оз 0": "при смерти",
        "макс оз 100": "ОЗ 100/100",
        "сз 17": "СЗ 17",
        "степень защиты 18": "СЗ 18",
        "скорость +2": "Скорость 7 м",
        "ранг S": "Ранг S",
        "истощение 6": "Истощение 6/10",
        "шаг 3": "Истощение 0/3",
        "кость 2к8": "ОЗ 57/57",
        "имя Мирослава": "Мирослава · Ранг C",
        "вдохновение 3": "Вдохновение 3",
        "мана 4": "Мана 4/10",
        "щит 5/30": "Щит 5/30",
        "мертва": "погиб",
    }
    for line, shown in lines.items():
        await table.gm.says(f"/set Мира {line}")
        assert shown in await sheet_of(anya), line
        await table.gm.says("/undo")
        assert await sheet_of(anya) == before, line


async def test_auto_gives_a_figure_back_to_the_rules(table, anya):
    before = await sheet_of(anya)
    for field, value in {"сз": 3, "скорость": 9, "макс оз": 5, "шаг": 2, "ранг": "S"}.items():
        await table.gm.says(f"/set Мира {field} {value}")
        assert await sheet_of(anya) != before
        await table.gm.says(f"/set Мира {field} авто")
        assert await sheet_of(anya) == before


async def test_damage_stays_when_body_changes(table, anya):
    await anya.says("/damage 30")

    await table.gm.says("/set Мира тело B")

    assert "ОЗ 62/72" in await sheet_of(anya)


async def test_setting_exhaustion_announces_its_stage_and_asks_no_price(table, anya):
    told = await table.gm.says("/set Мира истощение 5")

    assert told.text == "😮‍💨 Мира: Истощение 5/10 (+5)\nСтепень 1: Помеха на все Проверки"


async def test_a_value_is_set_for_several_at_once(table, anya):
    await table.player("Торн", body="B")

    await table.gm.says("/set все оз -2")
    await table.gm.taps("СЗ", "12", on=await table.gm.says("/set Мира, Торн"))

    party = (await anya.says("/party")).text
    assert "ОЗ 45/47" in party
    assert "ОЗ 70/72" in party
    assert party.count("СЗ 12") == 2


async def test_buttons_alone_set_a_value(table, anya):
    await table.gm.taps("Мира", "Воля", "A (+4)", on=await table.gm.says("/set"))
    keys = ("ОЗ", "Другое число", "3", "1", "Готово")
    await table.gm.taps("Мира", *keys, on=await table.gm.says("/set"))

    sheet = await sheet_of(anya)
    assert "Воля A (+4)" in sheet
    assert "ОЗ 31/47" in sheet


async def test_two_shells_of_one_name_get_buttons(table, anya):
    await anya.whispers("/shell 8 Плащ")
    await edit(anya, "Механик", "Название", "«Щит»")

    await table.gm.taps("Щит 8/8", on=await table.gm.says("/set Мира щит 2"))

    assert "Щит 20/20\n• Щит 2/8" in await sheet_of(anya)


async def test_one_character_gets_stages_of_their_own(table, anya):
    borya = await table.player("Торн")
    await table.gm.whispers("/set Мира степени")
    await edit(table.gm, "1 ·", "«Одышка»", "Помеха", "Готово", "−2")
    await table.gm.says("/exhaust все 5")
    table.dice.will_roll(10, 10, 12)

    assert "10 + 0 (Воля) − 2 (Истощение) = 8" in (await anya.says("/roll воля")).text
    assert "10, 12" in (await borya.says("/roll воля")).text


async def test_a_roll_is_corrected_without_new_dice(table, anya):
    table.dice.will_roll(13)
    card = await anya.says("/roll воля 15")

    await table.gm.says("/set бросок +2")
    assert "13 + 0 (Воля) + 2 (Мастер) = 15\n✅ Успех" in card.text
    await table.gm.says("/set Мира бросок сл 16")
    assert "Провал" in card.text
    await table.gm.says("/undo")
    assert "Успех" in card.text


async def test_bad_input_and_players_change_nothing(table, anya):
    before = await sheet_of(anya)

    for line in ("тело Z", "оз много", "оз 5 6", "оз 9999999", "хвост 3", "ранг авто ещё"):
        assert "Отменить" not in "".join((await table.gm.says(f"/set Мира {line}")).buttons)
    assert (await anya.says("/set Мира тело S")).text == "Это может только Мастер."

    assert await sheet_of(anya) == before


async def test_stages_are_set_for_several_whose_stages_differ(table):
    await table.player("Аля")
    await table.player("Тор")
    await table.gm.taps("Убрать последнюю", on=await table.gm.says("/set Тор степени"))

    form = await table.gm.says("/set Аля, Тор степени")
    await table.gm.taps("Ещё одна", "Без названия", "Готово", "+0", on=form)

    told = await table.gm.says("/exhaust Аля и Тор 20")
    assert told.text.count("Степень 4") == 2


async def test_a_change_cannot_take_a_count_past_what_a_file_may_hold(table):
    alya = await table.player("Аля")
    await alya.says("/item Факел x3")
    await alya.says("/resource Мана 10")

    assert "1 000 000" in (await alya.says("/item Факел +1000000")).text
    assert "1 000 000" in (await table.gm.says("/set Аля мана +1000000")).text

    sheet = (await alya.says("/sheet")).text
    assert "Факел ×3" in sheet and "Мана 10/10" in sheet
