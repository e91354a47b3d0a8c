"""NPCs, and characters that the GM prepares."""

import re

import pytest

from tests.support.sheets import edit, sheet_of


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира")


async def manage(table, name, *labels):
    return await table.gm.taps("Ещё", *labels, on=await table.gm.whispers(f"/sheet {name}"))


async def test_npcs_are_ready_from_a_name_and_a_rank(table, anya):
    await table.gm.says("/npc Бандит х2 d")
    await table.gm.says("/npc Бандит D 1")
    await table.gm.says("/npc Ким, старый маг A B C C B D")

    assert (await table.gm.whispers("/party")).text.splitlines()[2:] == [
        "👤 Бандит-1 · ОЗ 26/26 · СЗ 6 · Ранг D",
        "👤 Бандит-2 · ОЗ 26/26 · СЗ 6 · Ранг D",
        "👤 Бандит-3 · ОЗ 26/26 · СЗ 6 · Ранг D",
        "👤 Ким, старый маг · ОЗ 118/118 · СЗ 16 · Ранг B",
    ]
    assert (await anya.says("/npc Друг S")).text == "Это может только Мастер."


async def test_no_number_of_an_npc_reaches_the_players(table, anya):
    await table.gm.says("/npc Босс A")
    secrets = ("set Босс оз 731/947", "shell Босс 613 Латы", "resource Босс Ярость 859")
    for line in (*secrets, "set Босс скорость 577", "item Босс Монета x389", "set Босс шаг 463"):
        await table.gm.whispers(f"/{line}")
    await table.gm.whispers("/ability Босс Рёв: тайный замысел")
    await edit(table.gm, "Механика", "Цена", "Ресурс", "Ярость", "1")
    table.dice.will_roll(3, 2)
    evening = """damage Босс 1; damage Босс d4; heal Босс 1; heal Босс полностью; undo; sheet Босс
        exhaust Босс 1; set Босс оз +1; set Босс истощение 2; set Босс оз; set Босс латы; set Босс
        resource Босс; resource Босс Ярость; resource Босс Ярость -1; item Босс; item Босс убрать
        item Босс Монета -1; item дать Босс Монета Мира; shell Босс Латы -1; shell Босс снять
        use Босс рёв; undo; use Босс; ability Босс; rest 1 Босс; undo; heal Босс d4; party; log"""

    for line in re.split(r"[;\n]", evening):
        await table.gm.says(f"/{line.strip()}")
    for line in ("/sheet Босс", "/party", "/log", "/item Босс", "/export Босс", "/use Босс"):
        await anya.whispers(line)

    seen = [*table.group.bot_messages, *anya.private.bot_messages]
    shown = "\n".join(f"{message.text} {message.buttons}" for message in seen)
    assert "Латы: держится" in shown
    assert re.findall(r"\b\d{3}\b|тайный замысел|Ярость", shown) == []
    assert not any(message.document for message in seen)


async def test_the_gm_reveals_a_sheet_and_hides_it_again(table, anya):
    await table.gm.says("/npc Волк D")

    await manage(table, "Волк", "Раскрыть лист")
    assert "ОЗ 26/26" in await sheet_of(anya, "Волк")
    await manage(table, "Волк", "Скрыть")

    assert await sheet_of(anya, "Волк") == "Волк · без ран\nОстальное знает только Мастер."


async def test_an_npc_off_the_scene_is_unknown_until_it_enters(table, anya):
    last = table.last
    await table.gm.whispers("/npc Убийца B скрыто")
    await table.gm.whispers("/damage Убийца 5")
    await table.gm.whispers("/rest долгий Убийца")
    assert table.last is last
    assert "Убийца" not in (await anya.says("/party")).text

    await manage(table, "Убийца", "Вывести")

    assert table.last.text == "👤 Убийца выходит на сцену"


async def test_only_an_important_npc_is_dying_at_zero(table, anya):
    await table.gm.says("/npc Волк D")
    await table.gm.says("/npc Вожак D важный")

    assert "при смерти" not in (await table.gm.says("/damage Волк 26")).text
    assert "при смерти" in (await table.gm.says("/damage Вожак 26")).text


async def test_the_gm_rolls_as_an_npc_whose_bonus_is_one_number(table, anya):
    await table.gm.says("/npc Страж B")
    await table.gm.whispers("/trait Страж Чутьё")
    await edit(table.gm, "Механика", "➕ Механика", "к Проверкам", "+3", "Всегда")
    table.dice.will_roll(10)

    roll = await table.gm.says("/roll Страж инт 15")

    assert "10 + 5 = 15" in roll.text
    assert "Чутьё" not in roll.text


async def test_a_saved_npc_comes_whole_and_unhurt_to_another_campaign(stage, table, anya):
    for line in ("npc Огр A", "item Огр Дубина B", "shell Огр 10 Шкура", "damage Огр 30"):
        await table.gm.whispers(f"/{line}")
    await table.gm.presses("Запомнить", on=await manage(table, "Огр"))
    other = await stage.table("Пустоши", gm=table.gm)

    await other.gm.says("/npc огр x2")

    await other.gm.taps("Пустоши", "Огр-2", on=await other.gm.whispers("/gm"))
    assert all(part in other.gm.last.text for part in ("ОЗ 118/118", "Дубина", "Шкура 10/10"))


async def test_copies_are_separate_and_a_deleted_npc_can_be_brought_back(table, anya):
    await table.gm.says("/npc Волк D")
    await manage(table, "Волк", "копии", "2")
    await table.gm.says("/damage Волк-1 6")
    before = (await table.gm.whispers("/party")).text

    await manage(table, "Волк-1", "Удалить")

    assert (before.count("ОЗ 26/26"), before.count("ОЗ 20/26")) == (2, 1)
    assert "Волк-1" not in (await table.gm.whispers("/party")).text
    await table.gm.says("/undo")
    assert (await table.gm.whispers("/party")).text == before


async def test_the_gm_prepares_a_character_and_the_first_player_to_tap_takes_it(table):
    borya, vera = table.guest("Боря"), table.guest("Вера")
    await table.gm.whispers("/gm")
    await edit(
        table.gm, "Ещё", "Заготовить", "«Эльф»", "Далее", "Далее", "реднее", "Далее", "Готово"
    )
    first, second = await borya.says("/sheet Эльф"), await vera.says("/sheet Эльф")

    await borya.taps("Взять персонажа", on=first)

    assert (await vera.presses("Взять персонажа", on=second)).alert
    assert "Эльф (Боря)" in (await vera.says("/party")).text
