"""Making a scene in private."""

import pytest

from rules.limits import Limit
from tests.pictures.samples import photo
from tests.scenes.crypt import MAP, SECRETS, TEXT, answer, heard, prepare_crypt


async def test_a_scene_holds_all_its_parts_and_nothing_of_it_shows(table, anya, crypt):
    assert crypt.text.splitlines() == [
        "🎬 Склеп",
        TEXT,
        "",
        "🗺 Карта: 5×3",
        "👤 NPC: Скелет ×2, Лич",
        "🎲 Проверки: Интуиция 14",
        "🎒 Добыча: Корона, Монеты ×30",
        "📝 Заметки: Ключ под плитой",
    ]
    for line in ("/log", "/party", "/map", "/loot", "/gm"):
        await table.gm.says(line)
        await anya.whispers(line)
    assert [each for each in SECRETS if each in heard(table.group) + heard(anya.private)] == []


async def test_it_is_prepared_before_there_is_a_group_and_waits_for_one(stage):
    gm = stage.person("Галя")
    screen = await prepare_crypt(gm)
    assert "/newgame" in (await gm.presses("Начать сцену", on=screen)).text

    table = await stage.table(gm=gm)
    await gm.taps("Начать сцену", on=screen)

    assert TEXT in heard(table.group)


async def test_by_buttons_alone(table):
    gm = table.gm
    screen = await gm.taps("Сцены", "Новая сцена", "Сцена 1", on=await gm.says("/gm"))
    screen = await gm.taps("NPC", "➕ NPC", "Волк", "D", "2", "Назад", on=screen)
    screen = await gm.taps("Карта", "Рисовать", "5×5", "b2", "Готово", "Назад", on=screen)
    screen = await gm.taps(
        "Проверки", "Добавить", "Воля", "12", "В открытую", "Без подписи", on=screen
    )
    screen = await gm.taps("Назад", "Добыча", "Добавить", "Ключ", "Назад", on=screen)

    assert screen.text.splitlines()[2:] == [
        "🗺 Карта: 5×5",
        "👤 NPC: Волк ×2",
        "🎲 Проверки: Воля 12",
        "🎒 Добыча: Ключ",
    ]
    assert " 2 .#..." in (await gm.taps("Карта", on=screen)).text


async def test_its_name_opens_it_again_and_a_picture_goes_with_its_text(table, crypt):
    gm = table.gm
    await gm.taps("Картинка", on=await gm.whispers("/scene склеп"))
    await gm.sends_photo(photo())

    await gm.taps("Начать сцену", on=gm.last)

    (shown,) = [each for each in table.group.bot_messages if TEXT in each.text]
    assert shown.file is not None


async def test_an_edit_and_a_deletion_are_taken_back(table, crypt):
    gm = table.gm
    screen = await gm.taps("Добыча", "🗑 1", on=crypt)
    assert "Корона" not in screen.text
    screen = await gm.taps("Отменить", on=screen)
    assert "Корона" in screen.text

    listed = await gm.taps("Ещё", "Удалить", on=screen)
    assert "Склеп" not in listed.buttons
    assert "Лич" in (await gm.taps("Отменить", on=listed)).text


async def test_a_copy_changes_apart_from_its_original(table, crypt):
    gm = table.gm
    copy = await gm.taps("Ещё", "копию", "Добыча", "🗑 1", "Назад", on=crypt)

    assert "Склеп (копия)" in copy.text and "Корона" not in copy.text
    assert "Корона" in (await gm.whispers("/scene Склеп")).text


async def test_a_button_drawn_before_an_edit_does_not_hit_another_thing(table, crypt):
    gm = table.gm
    old = await gm.taps("Добыча", on=crypt)
    await gm.taps("Добыча", "🗑 1", on=await gm.whispers("/scene Склеп"))

    assert "изменилась" in (await gm.presses("🗑 1", on=old)).text
    assert "Монеты" in (await gm.whispers("/scene Склеп")).text


async def test_a_new_map_moves_only_those_who_would_be_in_a_wall(table, crypt):
    gm = table.gm
    await gm.whispers(f"/map\n{MAP.replace('~', '.')}")
    assert "Лич · e1" in (await gm.taps("Назад", "NPC", on=gm.last)).text

    await gm.whispers("/map\n@...#\n.....\n....!")

    assert "e1" not in (await gm.taps("Назад", "NPC", on=gm.last)).text


async def test_a_map_is_for_the_next_fight_once_the_scene_is_closed(table, crypt):
    await table.gm.taps("Сцены", on=crypt)

    assert "следующего боя" in (await table.gm.whispers("/map 6x6")).text.lower()
    assert "5×3" in (await table.gm.whispers("/scene Склеп")).text


async def test_npcs_typed_while_it_is_open_are_asked_about(table, crypt):
    asked = await table.gm.whispers("/npc Крыса x2 E")

    assert "Крыса" in (await table.gm.taps("В сцену", on=asked)).text
    assert "Крыса" not in (await table.gm.whispers("/party")).text


async def test_a_sheet_pasted_while_it_is_open_is_its_npc(table, crypt):
    asked = await table.gm.whispers("Имя: Гуль\nРанг: C\nОЗ: 30")

    assert "Гуль · ранг C · ОЗ 30" in (await table.gm.taps("Принять", "В сцену", on=asked)).text


async def test_nobody_else_opens_it(table, anya, crypt):
    data = crypt.keyboard[0][0]["callback_data"]
    tap = anya.person.press_data(anya.last, data)
    await table.stage.settle()
    assert "не действует" in tap.text

    asked = await anya.whispers("/scene Склеп")
    assert "Сцены готовит Мастер" in asked.text
    assert "сыростью" not in (await anya.taps("Для моей игры", on=asked)).text


@pytest.mark.parametrize("line", ["/scene Логово", "/note Логово", "/npc Логово C, ОЗ 5"])
async def test_typed_in_the_group_it_is_taken_to_the_private_chat(stage, line):
    table = await stage.table(admin=True)
    await table.gm.whispers("/start")

    await table.gm.says(line)

    assert "Логово" not in "".join(each.text for each in table.group.messages)
    assert "Логово" in (await table.gm.taps("Продолжить", on=table.gm.last)).text


@pytest.mark.parametrize(
    ("labels", "typed", "limit"),
    [
        (("NPC", "➕ NPC"), "Крыса x38 E, ОЗ 1", "40 NPC"),
        (("Добыча", "Добавить"), "\n".join(f"Ключ №{n}" for n in range(39)), "40 предметов"),
        (("Проверки", "Добавить"), "воля 12 " + "страх " * 40, "200 символов"),
        (("Текст",), "я" * 4001, "4000"),
    ],
    ids=["npcs", "loot", "label", "text"],
)
async def test_a_limit_is_named_and_changes_nothing(table, crypt, labels, typed, limit):
    gm, before = table.gm, crypt.text
    told = await answer(gm, crypt, *labels, typing=typed)
    told = await gm.presses("Принять", on=told) if "✅ Принять" in told.buttons else told

    assert limit in told.text
    assert (await gm.whispers("/scene Склеп")).text == before


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [
        (Limit.SCENES, 1, "не больше 1 сцен"),
        (Limit.STORED_SCENES, 5000, "Все ваши сцены"),
        (Limit.STORED_SCENE, 1000, "цена"),
        (Limit.SCENE_NPCS, 2, "не больше 2"),
        (Limit.SCENE_CHECKS, 0, "не больше 0"),
        (Limit.SCENE_LOOT, 1, "не больше 1"),
    ],
)
async def test_a_person_keeps_only_so_much(table, crypt, monkeypatch, limit, most, words):
    monkeypatch.setattr(limit, "_value_", ("", most))
    menu = await table.gm.taps("Ещё", on=crypt)

    assert words in (await table.gm.presses("копию", on=menu)).text


async def test_whatever_is_typed_into_an_open_scene_is_offered_to_it(table):
    gm = table.gm
    await gm.taps("Текст", on=await gm.whispers("/scene Другая"))
    await gm.whispers("/scene Поле")

    await gm.taps("Текст", on=await gm.whispers("Ветер гонит пыль."))
    await gm.whispers(MAP)
    await gm.taps("NPC", "Принять", on=await gm.whispers("Волк x3 D, ОЗ 20, укус 1к6"))

    told = (await gm.whispers("/scene Поле")).text
    assert "пыль" in told and "5×3" in told and "Волк ×3" in told
    assert "пыль" not in (await gm.whispers("/scene Другая")).text


async def test_a_text_under_a_known_name_does_not_make_a_twin_unasked(table, crypt):
    screen = await table.gm.taps("Заменить", on=await table.gm.whispers("/scene Склеп\nСухо."))

    assert "Сухо." in screen.text and "Лич" in screen.text


async def test_a_player_prepares_a_whole_scene_for_a_game_of_their_own(table, anya):
    screen = await anya.taps("Для моей игры", on=await anya.whispers("/scene Логово"))
    await anya.taps("Карта", "Рисовать", "5×5", "b2", "Готово", on=screen)
    asked = await anya.whispers("/npc Волк x2 D")
    assert asked.buttons == ["🎬 В сцену «Логово»", "💾 В сохранённые NPC", "✖ Отмена"]

    await anya.taps("В сцену", on=asked)

    assert "5×5\n👤 NPC: Волк ×2" in (await anya.whispers("/scene Логово")).text


@pytest.mark.parametrize(
    ("answer", "is_kept", "is_read_out"),
    [("Текст", True, True), ("Заметки", True, False), ("Без подписи", False, False)],
)
async def test_a_photos_caption_goes_where_the_gm_says(table, answer, is_kept, is_read_out):
    gm = table.gm
    await gm.whispers("/scene Склеп")
    gm.person.send_photo(gm.private, photo(), caption="Пахнет сыростью")
    await table.stage.settle()

    screen = await gm.taps(answer, on=gm.last)
    assert ("сыростью" in screen.text) is is_kept
    await gm.taps("Начать сцену", on=screen)

    assert table.last.photo and ("сыростью" in table.last.text) is is_read_out


async def test_a_photo_with_no_scene_open_is_not_understood(table):
    assert "/help" in (await table.gm.sends_photo(photo())).text


async def test_the_command_typed_in_the_group_links_to_the_scenes(table, crypt):
    listed = await table.gm.taps("Открыть", on=await table.gm.says("/scene"))

    assert "Склеп" in listed.buttons


async def test_a_photo_that_was_asked_for_keeps_its_caption(table):
    gm = table.gm
    await gm.taps("Картинка", on=await gm.whispers("/scene Склеп"))
    gm.person.send_photo(gm.private, photo(), caption="Пахнет сыростью")
    await table.stage.settle()

    assert "сыростью" in (await gm.taps("Текст", on=gm.last)).text
