"""The GM's console and scenes, in Chromium at 320 px, by touch."""

import re

from playwright.async_api import expect

from tests.fights.scene import line_of, turn_cards
from tests.scenes.crypt import answer, heard
from tests.webapp.phone import MARKUP


async def test_the_gm_deals_with_several_at_once(table, gm, anya, borya, crypt, phones):
    master, mira = await phones(gm), await phones(anya)
    await master.goes_to("Пульт")
    await master.taps("Все", "Урон")
    await master.fills("Число", "семь")
    await master.taps("Урон")
    await expect(master.dialog.get_by_role("alert")).to_be_visible()
    await master.fills("Число", "7")
    await master.taps("Урон", "Вдохновение", "Эффект")
    await master.looks("effect")
    await master.fills("Название", "Мокрый")
    await master.taps("Готово")
    await expect(mira.main.get_by_text(re.compile("^ОЗ 40/47.*Мокрый"))).to_have_count(2)
    await master.looks("several")

    await master.taps("Снять отметки", "Отменить", "Отменить")
    await expect(mira.main.get_by_text(re.compile("^ОЗ 40/47.*Мокрый"))).to_have_count(0)
    await master.main.get_by_role("checkbox", name="Лич").tap()
    await expect(mira.main).not_to_contain_text("Лич")
    await master.taps("Вывести на сцену")
    await expect(mira.main).to_contain_text("Лич")

    await master.taps("Снять отметки", "Назначить Проверку")
    await master.looks("question")
    await master.goes_back()
    await master.goes_to("Заметки")
    await master.taps("Новая заметка")
    await master.fills("Текст", MARKUP)
    await master.taps("Сохранить")
    await expect(master.main).to_contain_text(MARKUP)
    await table.gm.whispers("/note Ёж под плитой")
    await master.main.get_by_label("Поиск").fill("еж")
    await expect(master.main.get_by_role("listitem")).to_have_text(["Ёж под плитой🗑"])
    await master.looks("notes")


async def test_a_scene_is_built_with_a_finger_and_started(table, gm, anya, phones):
    master = await phones(gm)
    await master.goes_to("Сцены")
    await master.taps("Новая сцена")
    await master.fills("Текст", "Мост")
    await master.taps("Сохранить", "➕ Карта", "Готово", "стена")
    await master.drags("a3 e3 e6")
    await master.taps("дверь")
    await master.taps_cell("c3")
    await master.taps("➕ NPC")
    await master.fills("Свой вариант", "Тролль B, ОЗ 50, дубина 2к8")
    await master.taps("Готово", "Принять", "На карту")
    await master.taps_cell("h2")
    await master.drags("h2 h3 i4")
    await master.sees_at("Тролль", "i4")
    await master.looks("scene")
    assert "Мост" not in heard(table.group)

    await master.taps("Изменить: 📖 Текст")
    await master.fills("Текст", "Скрипят доски")
    await answer(table.gm, await table.gm.whispers("/scene Мост"), "Текст", typing="Шумит река")
    await expect(master.main).to_contain_text("Шумит река")
    await master.taps("Сохранить")
    await expect(master.notice).to_contain_text("только что изменили")
    await master.taps("Сохранить")
    await expect(master.main).to_contain_text("Скрипят доски")

    await master.taps("Начать сцену")
    table.dice.will_roll(19, 3)
    await master.taps("Начать бой")

    fight = (await anya.looks())["fight"]
    assert fight["rows"][1:7] == ["." * 10, "##+##.....", *["....#....."] * 3, "." * 10]
    assert line_of("Тролль", turn_cards(table.group)[-1]).endswith("i4")


async def test_a_gm_with_no_scenes_is_offered_the_ready_adventure(table, gm, phones):
    master = await phones(gm)
    await master.goes_to("Сцены")

    await master.taps("Готовое приключение")

    await expect(master.main.get_by_role("listitem")).to_have_count(3)
    assert "Начать сцену" in str(table.last.buttons)


async def test_every_button_for_a_ticked_fighter_is_in_sight(gm, fight, phones):
    master = await phones(gm)
    await master.goes_to("Пульт")
    await master.page.get_by_role("checkbox", name="Скелет-1").tap()

    await master.looks("ticked-fighter")
    bar = master.page.get_by_role("toolbar")
    assert await bar.evaluate("(bar) => bar.scrollHeight <= bar.clientHeight")


async def test_ticks_are_named_hide_no_request_and_end_with_the_scene(
    table, gm, anya, crypt, phones
):
    master = await phones(gm)
    await master.goes_to("Пульт")
    await master.main.get_by_role("checkbox", name="Мира").tap()
    ticked = master.page.get_by_role("toolbar")
    await expect(ticked).to_contain_text("Мира")

    await anya.actor.says("/rest 30")
    await expect(master.dock).to_contain_text("Отряд отдыхает")
    await master.looks("ticked-and-asked")

    await gm.does("command", name="end-scene", ref="1")
    await expect(ticked).to_have_count(0)


async def test_a_scene_started_after_a_question_opens_the_console(table, gm, crypt, phones):
    await gm.does("new-scene", name="Брод")
    master = await phones(gm)
    await master.goes_to("Сцены")

    await master.taps("Брод", "Начать сцену", "Всё равно начать")

    await expect(master.page.locator("nav [aria-current=page]")).to_contain_text("Пульт")


async def test_a_finished_check_leaves_with_its_scene(table, gm, anya, crypt, phones):
    master = await phones(gm)
    table.dice.will_roll(17)
    await anya.actor.taps("Бросить", on=await table.gm.says("/ask Мира воля 12"))
    await expect(master.dock).to_contain_text("Успех")

    await gm.does("command", name="end-scene", ref="1")

    await expect(master.dock).to_be_empty()
