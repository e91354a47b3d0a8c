"""The GM's console in private."""

import pytest

from tests.support.sheets import edit, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня")


async def console(table, *steps):
    await table.gm.whispers("/gm")
    return await edit(table.gm, *steps)


async def test_the_console_makes_npcs_and_shows_their_numbers(table, anya):
    await console(table, "NPC", "Волк", "D", "2", "Вывести")

    assert table.last.text == "👤 Волк-1 выходит на сцену\n👤 Волк-2 выходит на сцену"
    assert (await edit(table.gm, "Пульт")).text.splitlines() == [
        "🎩 Туманные земли",
        "Мира (Аня) · ОЗ 47/47 · СЗ 10 · Ранг C",
        "👤 Волк-1 · ОЗ 26/26 · СЗ 6 · Ранг D",
        "👤 Волк-2 · ОЗ 26/26 · СЗ 6 · Ранг D",
    ]


async def test_the_group_hears_of_an_npcs_wound_in_words_and_not_of_its_sheet(table, anya):
    await table.gm.says("/npc Волк D")
    last = table.last
    await console(table, "Волк", "Изменить", "Черты", "Добавить", "Толстая шкура")
    await console(table, "Состояние", "Волк", "Задать", "Воля", "A (+4)")
    assert table.last is last

    told = await console(table, "Состояние", "Волк", "Урон", "15")

    assert "ОЗ 11/26" in told.text
    assert table.last.text == "💥 Волк получает 15 урона · серьёзные раны"


async def test_what_the_gm_does_to_the_party_goes_to_the_group(table, anya):
    news = {
        ("Урон", "20"): "ОЗ 27/47",
        ("Лечение", "5"): "ОЗ 32/47",
        ("Истощение", "2"): "Истощение 2/5",
        ("Эффект", "«Страх»", "3 раунда"): "Страх (3 раунда)",
        ("Оболочка", "Броня", "10"): "Броня 10/10",
        ("Задать", "СЗ", "12"): "СЗ 10 → 12",
    }
    for steps, shown in news.items():
        await console(table, "Состояние", "Мира", *steps)
        assert shown in table.last.text

    await console(table, "Отдых", "Долгий")
    assert "Мира: ОЗ 32 → 47/47" in table.last.text
    await console(table, "Отменить", "Отменить")
    assert "Мастер отменяет" in table.last.text
    assert "ОЗ 32/47" in await sheet_of(anya)


async def test_an_npc_uses_its_ability_from_the_console(table, anya):
    await table.gm.says("/npc Волк D")
    await table.gm.whispers("/ability Волк Укус 2к6: заражает")
    table.dice.will_roll(3, 4)

    await console(table, "Волк", "Применить", "Мира")

    assert "Мира получает 7 урона · ОЗ 40/47" in table.last.text
    assert "заражает" not in table.last.text


async def test_an_old_console_still_acts_on_its_own_campaign(stage, table, anya):
    other = await stage.table("Пустоши", gm=table.gm)
    vera = await other.player("Мира")
    first = await console(table, "Туманные земли")
    await console(table, "Пустоши")

    await table.gm.whispers("/damage Мира 1")
    await table.gm.taps("Состояние", "Мира", "Урон", "5", on=first)

    assert "ОЗ 46/47" in await sheet_of(vera)
    assert "ОЗ 42/47" in await sheet_of(anya)


async def test_a_player_has_no_console(table, anya):
    await table.gm.says("/npc Волк D")

    assert "Волк" not in (await anya.whispers("/gm")).text
    assert (await anya.whispers("/start gm-1")).text == "Это может только Мастер."
