"""Bringing a scene to the group, and running it from its panel."""

import pytest

from tests.fights.scene import acting, line_of, order, turn_cards
from tests.scenes.crypt import TEXT, answer, heard

# Мира, the skeletons and the lich.
INITIATIVE = (19, 15, 12, 3)


@pytest.fixture
async def panel(table, crypt):
    return await table.gm.taps("Начать сцену", on=crypt)


async def test_a_prepared_scene_reaches_its_first_turn_in_two_taps(table, crypt):
    taps = len(table.telegram.taps)
    table.dice.will_roll(*INITIATIVE)

    await table.gm.taps("Начать сцену", "Начать бой", on=crypt)

    card = turn_cards(table.group)[-1]
    assert len(table.telegram.taps) - taps == 2
    assert (order(card), acting(card)) == (["Мира", "Скелет-1", "Скелет-2", "Лич"], ["Мира"])
    assert [line_of(name, card)[-2:] for name in ("Мира", "Скелет-1", "Лич")] == ["a1", "e3", "e1"]


async def test_the_group_gets_the_text_and_those_in_sight_and_no_more(table, anya, panel):
    await anya.says("/log")
    await anya.says("/party")

    told = heard(table.group)
    assert f"🎬 Склеп\n{TEXT}" in told and "Скелет-2" in told
    assert [each for each in ("Лич", "плитой", "ловушку", "Корона") if each in told] == []
    assert "Ключ под плитой" in panel.text and "🙈 Лич" in panel.text


async def test_a_prepared_check_is_called_by_one_tap(table, anya, panel):
    await table.gm.taps("найти ловушку", on=panel)
    table.dice.will_roll(14)

    await anya.taps("Бросить", on=table.last)

    assert "14" not in table.last.text
    assert "Успех" in table.gm.last.text


async def test_the_loot_is_given_once_and_can_be_taken_back(table, anya, panel):
    gm = table.gm
    old = [key["callback_data"] for row in panel.keyboard for key in row if "добычу" in key["text"]]
    panel = await gm.taps("Выдать добычу", on=panel)
    assert "Монеты ×30" in (await anya.taps("Добыча", on=table.last)).text

    await gm.looks_at(panel)
    again = gm.person.press_data(panel, old[0])
    await table.stage.settle()
    assert again.alert

    await gm.taps("Отменить", on=panel)
    assert "Монеты" not in (await anya.says("/loot")).text
    assert (
        "🎒 Выдать добычу" in (await gm.taps("Сейчас идёт", on=await gm.whispers("/scene"))).buttons
    )


async def test_undo_takes_away_the_text_the_npcs_and_the_map(table, panel):
    await table.gm.taps("Отменить", on=panel)

    assert "сыростью" not in heard(table.group)
    assert "Скелет" not in (await table.gm.whispers("/party")).text
    assert "ещё нет" in (await table.gm.whispers("/map")).text


async def test_it_runs_again_with_fresh_npcs_and_the_old_panel_is_dead(table, panel):
    gm = table.gm
    await gm.whispers("/damage Скелет-1 5")

    screen = await gm.whispers("/scene Склеп")
    assert "со следующего запуска" in screen.text
    await gm.taps("Начать сцену", "Начать заново", on=screen)

    party = (await gm.whispers("/party")).text
    assert party.count("Лич") == 1 and "Лич-" not in party
    assert party.count("Скелет") == 2 and party.count("9/9") == 2
    assert "уже не идёт" in (await gm.presses("Начать бой", on=panel)).text


async def test_its_end_keeps_allies_and_the_important(table, crypt):
    gm = table.gm
    screen = await gm.taps("NPC", "1. Скелет", "Союзник", "Назад", "Назад", on=crypt)

    await gm.taps("Начать сцену", "Закончить сцену", on=screen)

    seen, known = (await gm.says("/party")).text, (await gm.whispers("/party")).text
    assert "Скелет-1" in seen and "Лич" not in seen
    assert "Лич" in known and "Скелет-2" not in known


async def test_no_scene_starts_in_a_fight_and_the_panel_returns_after_it(table, panel):
    gm = table.gm
    table.dice.will_roll(*INITIATIVE)
    await gm.taps("Начать бой", on=panel)
    next_one = await gm.whispers("/scene Двор")
    assert "Идёт бой" in (await gm.presses("Начать сцену", on=next_one)).text

    await gm.says("/fight конец")

    assert {"🎒 Выдать добычу", "Дальше: Двор"} <= set(gm.last.buttons)


async def test_the_usual_roster_keeps_the_scenes_places(table, panel):
    table.dice.will_roll(*INITIATIVE)

    await table.gm.taps("Лич", "Начать бой", on=await table.gm.whispers("/fight"))

    assert line_of("Лич", turn_cards(table.group)[-1]).endswith("e1")


async def test_a_long_text_arrives_whole(table):
    text = "Слово " * 660 + "конец"
    await table.gm.taps("Начать сцену", on=await table.gm.whispers(f"/scene Сага\n{text}"))

    assert table.last.text == text


async def test_an_important_npc_comes_back_in_a_later_scene_as_they_were(table, panel):
    gm = table.gm
    await gm.whispers("/damage Лич 10")
    await gm.taps("Закончить сцену", on=panel)

    await gm.taps("Начать сцену", on=await gm.whispers("/scene Склеп"))

    party = (await gm.whispers("/party")).text
    assert party.count("Лич") == 1 and "62/72" in party


async def test_its_fight_takes_in_who_has_come_since_and_no_bystander(table, crypt):
    await table.gm.says("/npc Купец C")
    panel = await table.gm.taps("Начать сцену", on=crypt)
    await table.gm.says("/npc Зомби D")
    table.dice.will_roll(*INITIATIVE, 2)

    await table.gm.taps("Начать бой", on=panel)

    assert order(turn_cards(table.group)[-1])[-2:] == ["Лич", "Зомби"]
    assert "Купец" not in turn_cards(table.group)[-1].text


async def test_another_campaigns_scene_asks_where_to_start(stage, table, crypt):
    other = await stage.table("Другая", gm=table.gm)

    asked = await table.gm.taps("Начать сцену", on=await table.gm.whispers("/scene Склеп"))

    assert asked.buttons[:2] == ["Туманные земли", "Другая"]
    assert TEXT not in heard(other.group) + heard(table.group)


async def test_undo_asks_when_an_edit_or_a_line_came_last(table, panel):
    gm = table.gm
    await gm.whispers("/say Скелет-1: Стой")
    await gm.taps("сообщение", on=await gm.whispers("/undo"))
    await gm.whispers("/scene Поле")
    await gm.whispers("/map 5x5")

    screen = await gm.taps("Правку", on=await gm.whispers("/undo"))

    assert "5×5" not in screen.text
    assert TEXT in heard(table.group) and "Стой" not in heard(table.group)


async def test_an_ambush_can_wait_and_comes_out_in_its_own_place(table, crypt):
    screen = await table.gm.taps("NPC", "3. Лич", "Место", "b", "b3", on=crypt)
    panel = await table.gm.taps("Назад", "Назад", "Начать сцену", on=screen)
    table.dice.will_roll(*INITIATIVE[:3])
    panel = await table.gm.taps("Бой без тех", on=panel)
    assert order(turn_cards(table.group)[-1]) == ["Мира", "Скелет-1", "Скелет-2"]
    assert "Лич" not in heard(table.group)

    table.dice.will_roll(INITIATIVE[3])
    await table.gm.taps("Ввести в бой", on=panel)

    assert line_of("Лич", turn_cards(table.group)[-1]).endswith("b3")


@pytest.mark.parametrize(
    ("typed", "waiting"),
    [("Торн разум 15 прочесть руны", {"Торн"}), ("все разум 15 прочесть руны", {"Мира", "Торн"})],
)
async def test_a_prepared_check_is_for_those_whom_it_names(table, crypt, typed, waiting):
    await table.player("Торн")
    screen = await answer(table.gm, crypt, "Проверки", "Добавить", typing=typed)

    await table.gm.taps("Назад", "Начать сцену", "прочесть руны", on=screen)

    assert table.last.text.split("\n")[1] == "прочесть руны"
    assert {each for each in ("Мира", "Торн") if each in table.last.text} == waiting


@pytest.mark.parametrize("is_given", [False, True])
async def test_the_gm_is_told_of_loot_that_stays_behind(table, panel, is_given):
    if is_given:
        await table.gm.taps("Выдать добычу", on=panel)

    asked = await table.gm.taps("Начать сцену", on=await table.gm.whispers("/scene Мост"))
    assert ("Корона" in asked.text) is not is_given
    following = await table.gm.taps("Всё равно", on=asked)

    assert ("Добыча сцены «Склеп» не выдана" in following.text) is not is_given
    assert "не выдана" not in heard(table.group)


async def test_a_new_scene_asks_before_it_takes_the_living_away(table, panel):
    gm = table.gm
    await gm.taps("Выдать добычу", on=panel)
    await gm.whispers("/set Скелет-1 мёртв")
    await gm.whispers("/npc Купец C")

    asked = await gm.taps("Начать сцену", on=await gm.whispers("/scene Мост"))

    # The important wait off the scene, and who has come since stays.
    assert asked.text.endswith("\n👤 NPC: Скелет-2")
    assert "Мост" not in heard(table.group)

    await gm.whispers("/set Скелет-2 мёртв")
    await gm.taps("Начать сцену", on=await gm.whispers("/scene Мост"))
    assert "🎬 Мост" in heard(table.group)


async def test_asked_in_the_group_that_gives_nothing_away(table, anya):
    gm = table.gm
    await gm.taps("Готовое приключение", "У нас свои", on=await gm.whispers("/scene"))
    offer = table.last
    await gm.taps("Начать сцену", on=await gm.whispers("/scene Старая гать"))

    await gm.presses("Начать сцену", on=offer)

    assert table.last.text == "Сцена «Старая гать» ещё идёт. Новая уберёт всё, что от неё осталось."
    assert offer.buttons == ["▶️ Начать сцену"]


@pytest.mark.parametrize("typed", ["склепп", "начать склеп", "открыть «Склеп»", "удалить склеп"])
async def test_a_slip_in_a_scenes_name_makes_no_other_scene(table, crypt, typed):
    asked = await table.gm.whispers(f"/scene {typed}")

    assert "Ключ под плитой" in (await table.gm.taps("Склеп", on=asked)).text


@pytest.mark.parametrize("typed", ["Склеп 2", "Склеп II", "Склад"])
async def test_another_name_is_another_scene(table, crypt, typed):
    assert (await table.gm.whispers(f"/scene {typed}")).text.startswith(f"🎬 {typed}\n")


async def test_the_recap_names_the_scenes_and_only_those_who_stayed_dead(table, crypt):
    await table.player("Торн")
    await table.gm.says("/session")
    await table.gm.taps("Начать сцену", on=crypt)
    for line in ("/set Мира мертва", "/set Торн мёртв", "/set Мира жива"):
        await table.gm.says(line)

    await table.gm.says("/session закрыть без отдыха")

    assert table.last.text.split("\n")[2:] == ["🎬 Сцены: Склеп", "🪦 Погибли: Торн"]


async def test_numbers_do_not_betray_an_ambush(table):
    await table.player("Мира")
    await table.gm.whispers("/start")
    await table.gm.whispers("/scene Логово")
    for line in ("/npc Волк D в засаде", "/npc Волк x2 D"):
        await table.gm.taps("Логово", on=await table.gm.whispers(line))

    await table.gm.taps("Начать сцену", on=await table.gm.whispers("/scene Логово"))

    assert ["Волк-1" in table.last.text, "Волк-3" in table.last.text] == [True, False]
