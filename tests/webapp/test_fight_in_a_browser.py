"""A fight in Chromium at 320 px, by touch, with the chat beside it."""

import re

from playwright.async_api import expect

from tests.fights.scene import acting, line_of, turn_cards
from tests.scenes.crypt import heard
from tests.webapp.phone import DARK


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


async def test_a_fight_and_a_turn_bring_the_map_into_sight(table, anya, crypt, phones):
    mira = await phones(anya)
    for _ in range(12):
        await anya.actor.says("/say Тише!")
    await anya.actor.says("/say Идут!")
    await expect(mira.main).to_contain_text("Идут!")

    for line, dice in (("/fight начать", (15, 19, 12)), ("/next", ())):
        await mira.scrolls_to(mira.main.get_by_role("listitem").last)
        await expect(mira.main.get_by_role("heading", level=1)).not_to_be_in_viewport()
        table.dice.will_roll(*dice)
        await table.gm.says(line)
        await expect(mira.main.get_by_role("heading", level=1)).to_be_in_viewport()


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


async def test_the_gm_sees_a_players_blow_beside_the_map(table, gm, anya, fight, phones):
    master = await phones(gm)
    table.dice.will_roll(1)

    await anya.actor.says("/attack Скелет-2")

    beside = master.main.locator("section", has=master.map)
    await expect(beside).to_contain_text("Критическая неудача")


async def test_the_only_foe_need_not_be_picked(table, anya, fight, phones):
    await table.gm.says("/damage скелетам 99")
    mira = await phones(anya)
    table.dice.will_roll(1)

    await mira.taps("Атака", "Бросить")

    await expect(mira.dock).to_contain_text("Лич")


async def test_the_button_for_a_reaction_offers_an_open_dodge(table, anya, fight, phones):
    await table.gm.whispers("/ability Скелет-1 Вой 2к6 по области")
    await anya.actor.says("/next")
    table.dice.will_roll(6, 6)
    await table.gm.says("/use Скелет-1 Вой Мира")
    mira = await phones(anya)

    await mira.taps("Закрыть", "Реакция")
    table.dice.will_roll(20)
    await mira.taps("Реакция (Ловкость)")

    await expect(mira.main).to_contain_text("41/47")
