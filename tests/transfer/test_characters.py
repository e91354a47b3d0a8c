import json

import pytest

from tests.transfer.evening import changed, export_of, sample


async def test_a_character_travels_whole_but_without_inspiration(stage, players):
    anya, _ = players
    content = await export_of(anya)
    vera = stage.person("Вера")

    preview = await vera.sends_file(content, "Мира.json")
    assert "Загрузить этого персонажа?" in preview.text
    await vera.taps("Загрузить", on=preview)
    assert (await vera.whispers("/export")).document == content

    other = await stage.table("Другой стол")
    vera = other.guest("Вера", person=vera.person)
    await vera.taps("Мира", on=await vera.says("/chars"))
    sheet = (await vera.says("/sheet")).text
    assert "Вдохновение 0" in sheet and "Истощение 2/" in sheet and "Щит 20/20" in sheet


async def test_a_file_asked_for_in_the_group_waits_for_the_private_chat(table):
    anya = await table.player("Мира")
    await anya.says("/export")
    assert not any(message.document for message in table.group.bot_messages)

    await anya.taps("Открыть", on=table.last)

    (file,) = [message for message in anya.private.bot_messages if message.document]
    assert json.loads(file.document)["sheet"]["name"] == "Мира"


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("/export Бандит-1", "не ваш"),
        ("/export Тор", "не ваш"),
        ("/export кампания", "Мастер"),
        ("/export Никто", "Никто"),
    ],
)
async def test_a_player_exports_only_their_own(players, command, answer):
    anya, _ = players
    assert answer in (await anya.says(command)).text
    assert not any(message.document for message in anya.private.bot_messages)


async def test_an_npc_comes_back_as_a_saved_npc(table, players):
    content = await export_of(table.gm, "/export Бандит-1")
    await table.gm.taps("Загрузить", on=await table.gm.sends_file(content, "npc.json"))
    (saved,) = [key for key in (await table.gm.whispers("/chars")).buttons if "Бандит-1" in key]
    assert "NPC" in saved


async def test_nothing_is_imported_without_a_tap(stage):
    vera = stage.person("Вера")
    await vera.taps("Отмена", on=await vera.sends_file(sample("character.json"), "a.json"))
    assert not any("Мира" in key for key in (await vera.whispers("/chars")).buttons)


@pytest.mark.parametrize(("choice", "count"), [("Оставить обоих", 2), ("Заменить", 1)])
async def test_a_namesake_is_replaced_only_on_request(stage, choice, count):
    vera = stage.person("Вера")
    await vera.whispers("/new Мира E E E E E E")

    shown = await vera.taps(choice, on=await vera.sends_file(sample("character.json"), "a.json"))

    assert "Ловкость B" in shown.text
    assert sum("Мира" in key for key in (await vera.whispers("/chars")).buttons) == count


async def test_a_double_tap_imports_once(stage):
    vera = stage.person("Вера")
    preview = await vera.sends_file(sample("character.json"), "a.json")
    vera.person.press(preview, "Загрузить")
    await vera.presses_at_once("Загрузить", on=preview)
    assert sum("Мира" in key for key in (await vera.whispers("/chars")).buttons) == 1


async def test_new_entries_of_an_imported_character_get_new_ids(stage):
    vera = stage.person("Вера")
    await vera.taps("Загрузить", on=await vera.sends_file(sample("character.json"), "a.json"))
    await vera.whispers("/trait Зоркость")
    sheet = json.loads((await vera.whispers("/export")).document)["sheet"]
    assert [trait["id"] for trait in sheet["traits"]] == [1, 6]


async def test_figures_set_below_their_bonuses_come_back(table):
    boots = [{"kind": "speed", "value": 3}, {"kind": "max_health", "value": 20}]
    anya = table.guest("Аня")
    content = changed("character.json", "sheet.items.0.mechanics", boots)
    await anya.taps("Загрузить", on=await anya.sends_file(content, "a.json"))
    await anya.taps("Мира", on=await anya.says("/chars"))
    await table.gm.says("/set Мира скорость 1")
    await table.gm.says("/set Мира макс оз 5")

    preview = await anya.sends_file(await export_of(anya), "a.json")

    assert "Скорость 1 м" in preview.text and "ОЗ 5/5" in preview.text


async def test_a_bad_file_is_refused_by_field_or_limit(stage):
    vera = stage.person("Вера")
    for content, said in [
        (changed("character.json", "sheet.ranks.will", ...), "sheet.ranks.will"),
        (sample("character.json") + b" " * 2**21, "2 МБ"),
        (b" " * (20 * 2**20 + 1), "20 МБ"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Не вижу в этом файле листа"),
        ("Список покупок\nхлеб".encode(), "Не вижу в этом файле листа"),
    ]:
        answer = await vera.sends_file(content, "a.json")
        assert said in answer.text and "Ничего не загружено" in answer.text
        assert answer.buttons == []
