"""The page in Chromium at 320 px, by touch, with the chat beside it."""

import base64
import re

from playwright.async_api import expect

from tests.fights.scene import acting, line_of, turn_cards
from tests.scenes.crypt import answer, heard
from tests.webapp.phone import DARK

FACE = base64.b64decode("R0lGODlhAQABAIAAAACAgAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==")
MARKUP = "<img src=x onerror=alert(1)> & {name}"


async def test_three_rounds_with_two_in_the_app_and_one_in_the_chat(
    table, gm, anya, borya, crypt, phones
):
    def card():
        return turn_cards(table.group)[-1]

    master, mira = await phones(gm, DARK), await phones(anya)
    await master.goes_to("Пульт")
    await master.looks("console")
    table.dice.will_roll(19, 17, 15, 12, 3)
    await master.taps("Начать бой")

    await mira.sees_at("Мира", "a1")
    await mira.looks("fight")
    await mira.taps_cell("d2")
    await master.sees_at("Мира", "d2")
    assert line_of("Мира", card()).endswith("d2")

    for number in (1, 2, 3):
        await expect(mira.main).to_contain_text(f"Раунд {number} · Мира")
        await mira.token("Лич").tap()
        await expect(mira.dialog.get_by_role("button", pressed=True)).to_have_text(
            ["Без оружия", re.compile("Лич")]
        )
        await mira.looks("attack")
        table.dice.will_roll(16, 2, 3)
        await mira.taps("Бросить")
        await expect(mira.dock).to_contain_text("Мира")
        await mira.looks("result")
        await mira.taps("Конец хода")

        assert acting(card()) == ["Борис"]
        await borya.actor.taps("Конец хода", on=card())

        await expect(master.main).to_contain_text(f"Раунд {number} · Скелет-1")
        await master.token("Мира").tap()
        table.dice.will_roll(18, 5)
        await master.taps("Бросить")
        await master.looks("masters-turn")
        await master.double_taps("Конец хода")
        assert acting(card()) == ["Скелет-2"]
        await master.taps("Конец хода", "Конец хода")

    assert "Раунд 4" in card().text
    assert "32/47" in line_of("Мира", card())
    await expect(mira.main).to_contain_text("32/47")
    await expect(master.main).to_contain_text("57/72")
    assert "57/72" not in await mira.page.content()


async def test_the_map_is_dragged_pinched_and_painted(table, gm, anya, fight, phones):
    master, mira = await phones(gm), await phones(anya)
    await mira.drags("a1 b1 b2")
    await master.sees_at("Мира", "b2")
    await mira.drags("e3 d2 c2")
    await mira.taps_cell("d1")
    await expect(mira.notice).to_contain_text("стена")
    await mira.sees_at("Скелет-1", "e3")

    await mira.token("Лич").tap()
    await expect(mira.dialog).to_contain_text("Лич — за стеной")
    await mira.looks("warning")
    await mira.goes_back()

    whole = await mira.map.get_attribute("viewBox")
    await mira.drags("b2 a2", "c2 e2")
    await expect(mira.map).not_to_have_attribute("viewBox", whole)
    await mira.sees_at("Мира", "b2")
    near = await mira.map.get_attribute("viewBox")
    await mira.drags("c1 b1")
    await expect(mira.map).not_to_have_attribute("viewBox", near)

    await mira.taps("Перемещение", "c2")
    await master.sees_at("Мира", "c2")
    await mira.taps("Отменить перемещение")
    await master.sees_at("Мира", "b2")
    await master.drags("e3 d3 a3")
    await mira.sees_at("Скелет-1", "a3")
    await master.taps("Рисовать карту", "стена")
    await master.drags("a1 c1")
    assert (await anya.looks())["fight"]["rows"] == ["####.", "...+.", "..~#."]


async def test_zones_and_an_open_reaction(table, gm, anya, fight, phones):
    mira = await phones(anya)
    await table.gm.says("/map зоны Двор, Склеп")
    await table.gm.whispers("/ability Скелет-1 Вой 2к6 по области")
    await expect(mira.main.get_by_role("group", name="Двор")).to_contain_text("Мира")
    await mira.looks("zones")
    await mira.taps("👣 5", "Конец хода")
    await expect(mira.main.get_by_role("group", name="Склеп")).to_contain_text("Мира")

    await mira.goes_to("Лист")
    table.dice.will_roll(6, 6)
    await table.gm.says("/use Скелет-1 Вой Мира")
    await expect(mira.dock).to_contain_text("Реакция")
    await mira.looks("reaction")
    table.dice.will_roll(20)
    await mira.taps("Реакция")
    assert "Реакция" in heard(table.group)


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


async def test_it_follows_telegram_and_comes_back_after_a_restart(stage, table, anya, phones):
    mira = await phones(anya)
    await expect(mira.main).to_contain_text("Мира")
    assert await mira.has_posted("web_app_setup_swipe_behavior") == [
        {"allow_vertical_swipe": False}
    ]
    await mira.is_told("theme_changed", {"theme_params": DARK})
    await mira.is_told("safe_area_changed", {"top": 0, "bottom": 34, "left": 0, "right": 0})
    await expect(mira.page.locator("body")).to_have_css("background-color", "rgb(21, 30, 39)")
    await expect(mira.page.locator("nav")).to_have_css("padding-bottom", "34px")
    await mira.goes_to("Заметки")
    await mira.goes_back()
    await expect(mira.main).to_contain_text("За столом")
    shown = [each["is_visible"] for each in await mira.has_posted("web_app_setup_back_button")]
    assert shown == [True, False]

    await stage.stop_bot()
    await expect(mira.page.get_by_role("status")).to_contain_text("Нет связи")
    await mira.looks("offline")
    await stage.start_bot()
    await table.gm.says("/damage Мира 5")
    await expect(mira.main).to_contain_text("42/47")
    await expect(mira.page.get_by_role("status")).to_have_count(0)

    table.group.leave(anya.actor.person)
    await expect(mira.notice).to_contain_text("вас в ней нет")
    await expect(mira.page.locator("#page")).not_to_contain_text("Мира")


async def test_an_action_whose_answer_is_lost_is_done_once(table, anya, phones):
    await anya.actor.whispers("/counter Монеты 5")
    mira = await phones(anya, viewport={"width": 1100, "height": 700})

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await mira.page.route("**/actions", lose_the_answer, times=1)
    await mira.goes_to("Лист")
    await mira.taps("Больше: Монеты")

    assert (await anya.entry("Мира", "Монеты"))["values"]["current"] == 6
    await mira.looks("desktop")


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


async def test_a_tap_on_ones_own_token_opens_the_sheet_and_presses_nothing_there(
    table, anya, fight, phones
):
    await table.gm.says("/map\n....\n....\n@@@@\n...!")
    mira = await phones(anya)
    await mira.sees_at("Мира", (await mira.token("Мира").get_attribute("aria-label"))[-2:])

    await mira.token("Мира").tap()

    await expect(mira.main.get_by_role("button", name="Тело")).to_be_visible()
    await expect(mira.dialog).to_have_count(0)


async def test_a_reaction_is_declared_out_of_turn(table, anya, fight, phones):
    await anya.actor.whispers("/ability Отскок реакцией")
    mira = await phones(anya)

    await mira.taps("Конец хода", "Реакция")
    await expect(mira.dialog.get_by_role("button", name="Отскок")).to_be_visible()
    await mira.taps("Заявить")

    assert "Мира" in table.group.bot_messages[-1].text and "Реакци" in table.last.text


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


async def test_a_gm_with_no_scenes_is_offered_the_ready_adventure(table, gm, phones):
    master = await phones(gm)
    await master.goes_to("Сцены")

    await master.taps("Готовое приключение")

    await expect(master.main.get_by_role("listitem")).to_have_count(3)
    assert "Начать сцену" in str(table.last.buttons)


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


async def test_every_button_for_a_ticked_fighter_is_in_sight(gm, fight, phones):
    master = await phones(gm)
    await master.goes_to("Пульт")
    await master.page.get_by_role("checkbox", name="Скелет-1").tap()

    await master.looks("ticked-fighter")
    bar = master.page.get_by_role("toolbar")
    assert await bar.evaluate("(bar) => bar.scrollHeight <= bar.clientHeight")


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


async def test_a_fight_and_a_turn_bring_the_map_into_sight(table, anya, crypt, phones):
    mira = await phones(anya)
    for _ in range(12):
        await anya.actor.says("/say Тише!")

    for line, dice in (("/fight начать", (15, 19, 12)), ("/next", ())):
        await mira.main.get_by_role("listitem").last.scroll_into_view_if_needed()
        await expect(mira.main.get_by_role("heading", level=1)).not_to_be_in_viewport()
        table.dice.will_roll(*dice)
        await table.gm.says(line)
        await expect(mira.main.get_by_role("heading", level=1)).to_be_in_viewport()


async def test_a_shared_result_follows_the_others_rolls(table, anya, borya, phones):
    mira = await phones(anya)
    call = await table.gm.says("/ask все воля 12")
    table.dice.will_roll(10, 17)
    await mira.taps("Бросить")
    await expect(mira.dock).to_contain_text("Ждём броска: Борис")

    await borya.actor.taps("Бросить", on=call)

    await expect(mira.dock).to_contain_text("17")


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


async def test_a_watcher_sees_the_last_blow_beside_the_map(table, anya, fight, phones):
    mira = await phones(anya)
    await anya.actor.says("/next")
    table.dice.will_roll(1)

    await table.gm.says("/attack Скелет-2")

    await expect(mira.main.locator("section", has=mira.map)).to_contain_text("Критическая неудача")
    await mira.looks("watching")


async def test_the_timer_counts_down(table, anya, fight, phones):
    mira = await phones(anya)

    await table.gm.says("/timer 2 часа")

    await expect(mira.main.get_by_role("timer")).to_contain_text("До конца Хода 1:59:5")


async def test_a_page_finds_its_way_back_to_a_restored_campaign(table, anya, phones):
    mira = await phones(anya)
    await expect(mira.main).to_contain_text("За столом")
    ended = await table.gm.taps("Да", on=await table.gm.says("/endgame"))
    await expect(mira.notice).to_contain_text("кампания завершена")

    await table.gm.taps("Вернуть", on=ended)
    await mira.taps("Туманные земли")

    await expect(mira.main).to_contain_text("За столом")
