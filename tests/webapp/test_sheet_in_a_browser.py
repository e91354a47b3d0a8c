"""A player's sheet, checks and loot, in Chromium at 320 px, by touch."""

import base64
import re

from playwright.async_api import expect

from tests.webapp.phone import MARKUP

FACE = base64.b64decode("R0lGODlhAQABAIAAAACAgAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==")


async def test_the_sheet_is_rolled_from_counted_and_edited(table, gm, anya, phones):
    await anya.actor.taps("Изменить", "Портрет", on=await anya.actor.whispers("/sheet"))
    await anya.actor.sends_photo(FACE)
    for line in ("/counter Монеты 5", "/trait Острый глаз", "/ability Второе дыхание"):
        await anya.actor.whispers(line)
    await table.gm.says("/inspire Мира")
    mira = await phones(anya)
    await mira.goes_to("Лист")
    await expect(mira.main.get_by_alt_text("Портрет")).to_have_js_property("naturalWidth", 1)
    await mira.looks("sheet")

    await mira.taps("Интуиция", "Преимущество")
    await mira.fills("Сложность", "11")
    await expect(mira.dialog).to_contain_text("шанс 70%")
    await mira.looks("check")
    table.dice.will_roll(3, 9, 17)
    await mira.taps("Бросить")
    await expect(mira.dock).to_contain_text("Провал")
    await mira.dock.locator("summary").tap()
    await mira.taps("d20: 3")
    await expect(mira.dock).to_contain_text("Успех")
    await mira.taps("Закрыть")
    assert "Успех" in table.last.text

    await mira.taps("Больше: Монеты")
    await mira.double_taps("Больше: Монеты")
    await expect(mira.main).to_contain_text("Монеты 8")

    await mira.taps("Черта")
    await mira.fills("Название", MARKUP)
    await mira.taps("Механика")
    await mira.dialog.get_by_label("Что").select_option(value="defence")
    await mira.fills("На сколько", "2")
    await mira.looks("entry")
    await mira.taps("Сохранить")
    await expect(mira.main).to_contain_text(MARKUP)
    await expect(mira.main).to_contain_text("СЗ 12")


async def test_a_called_check_is_watched_by_the_gm_and_the_dying_are_aided(
    table, gm, anya, borya, crypt, phones
):
    master, mira = await phones(gm), await phones(anya)
    await master.goes_to("Пульт")
    await master.taps("найти ловушку")
    await expect(master.dock).to_contain_text("Ждём броска")
    table.dice.will_roll(17)
    await mira.taps("Бросить")
    await expect(master.dock).to_contain_text("Успех")
    await expect(mira.dock).not_to_contain_text("17")
    await master.looks("called")

    await table.gm.says("/damage Борис 47")
    await mira.taps("Помочь: Борис")
    await expect(mira.main).to_contain_text("ОЗ 1/47")


async def test_between_fights_the_party_tires_rests_and_takes_its_loot(
    table, gm, anya, borya, crypt, phones
):
    master, mira = await phones(gm), await phones(anya)
    await master.goes_to("Пульт")
    await master.taps("Выдать добычу")
    await expect(mira.main).to_contain_text("Монеты ×30")
    await mira.looks("loot")
    await mira.taps("Корона", "Монеты", "4")
    await expect(mira.main).to_contain_text("Монеты ×26")
    await expect(mira.main.get_by_role("button", name="Корона")).to_have_count(0)

    await master.taps("Все", "Истощение", "Больше", "Готово")
    await expect(mira.main.get_by_text(re.compile("^ОЗ 47/47.*Истощение 2"))).to_have_count(2)
    await master.taps("Снять отметки", "Отдых", "Долгий", "Готово")
    await expect(mira.main.get_by_text(re.compile("^ОЗ 47/47.*Истощение"))).to_have_count(0)
    assert "Долгий" in table.last.text


async def test_a_slow_double_tap_takes_one_thing(table, anya, phones):
    for name in ("Алмаз", "Рубин"):
        await table.gm.says(f"/loot {name}")
    mira = await phones(anya)

    await mira.double_taps("Алмаз", apart=0.7)

    await expect(mira.notice).to_contain_text("двойное нажатие")
    assert [each["title"] for each in (await anya.looks())["loot"]] == ["Рубин"]


async def test_a_call_is_tuned_and_a_rest_allowed(table, gm, anya, phones):
    master, mira = await phones(gm), await phones(anya)
    call = await table.gm.says("/ask Мира воля 18 против страха")
    table.dice.will_roll(4, 19)

    await mira.taps("Настроить", "Преимущество")
    await mira.looks("called-check")
    await mira.taps("Бросить")
    await anya.actor.says("/rest 60")
    await master.taps("Отряд отдыхает")

    assert "с Преимуществом: 4, 19" in call.text and "Успех" in call.text
    assert "Короткий отдых" in table.last.text and "Решает Мастер" not in table.last.text


async def test_the_sheet_follows_inspiration_and_hands_things_over(table, gm, anya, borya, phones):
    for line in ("/item Крюк", "/counter Монеты 10"):
        await anya.actor.says(line)
    mira = await phones(anya)
    await mira.goes_to("Лист")
    await expect(mira.main).to_contain_text("Вдохновение 0")

    await table.gm.says("/inspire Мира")
    await expect(mira.main).to_contain_text("Вдохновение 1")
    await mira.looks("sheet-actions")

    await mira.taps("Передать", "Крюк", "Борис")
    assert "Мира → Борис: Крюк" in table.last.text
    await mira.taps("Заплатить", "Монеты", "Борис", "5")
    await expect(mira.main).to_contain_text("Монеты 5")


async def test_a_shared_result_follows_the_others_rolls(table, anya, borya, phones):
    mira = await phones(anya)
    call = await table.gm.says("/ask все воля 12")
    table.dice.will_roll(10, 17)
    await mira.taps("Бросить")
    await expect(mira.dock).to_contain_text("Ждём броска: Борис")

    await borya.actor.taps("Бросить", on=call)

    await expect(mira.dock).to_contain_text("17")
