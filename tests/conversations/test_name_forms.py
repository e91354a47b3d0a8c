"""Names as they are declined, numbered and mistyped. Each NPC of rank D has 26 ОЗ."""

import re

import pytest


async def with_npcs(table, *names):
    await table.player("Мира")
    for name in names:
        await table.gm.says(f"/npc {name} D")
    return table.gm


async def wounds(table):
    listed = re.findall(r"(?m)^(?:👤 )?(.+?)(?: \(.*\))? · ОЗ (\d+)/(\d+)", await party_of(table))
    assert listed
    return {name: int(most) - int(left) for name, left, most in listed if left != most}


async def party_of(table):
    return (await table.gm.whispers("/party")).text


@pytest.mark.parametrize(
    ("names", "lines"),
    [
        (
            ["Пёс", "Псарь", "Заяц", "Парень", "Мать", "Коготь"],
            {"Пса": "Пёс", "Зайцу": "Заяц", "Парню": "Парень", "Матери": "Мать", "Когтю": "Коготь"},
        ),
        (
            ["Гоблин", "Гоблин-шаман", "Баба-Яга", "Д’Артаньян", "Старый Пёс"],
            {
                "гоблин шаман": "Гоблин-шаман",
                "гоблин": "Гоблин",
                "Бабе Яге": "Баба-Яга",
                "Д'Артаньяну": "Д’Артаньян",
                "старому-псу": "Старый Пёс",
            },
        ),
        (
            ["Гоблин x5", "Гоблин-шаман"],
            {
                "гоблину №2": "Гоблин-2",
                "гоблину № 1": "Гоблин-1",
                "третьему гоблину": "Гоблин-3",
                "4-му гоблину": "Гоблин-4",
                "fifth гоблин": "Гоблин-5",
            },
        ),
    ],
)
async def test_a_name_is_found_in_any_form(table, names, lines):
    gm = await with_npcs(table, *names)

    for amount, typed in enumerate(lines, 1):
        await gm.says(f"/damage {typed} {amount}")

    assert await wounds(table) == {name: n for n, name in enumerate(lines.values(), 1)}


async def test_all_of_a_kind_are_not_the_party(table):
    gm = await with_npcs(table, "Орк x3", "Волк")
    await gm.whispers("/npc Орк-засадчик D скрыто")

    await gm.says("/damage всем оркам 5")
    await gm.whispers("/damage всем оркам кроме второго орка 1")
    await gm.says("/damage всем игрокам 2")

    assert await wounds(table) == {"Орк-1": 6, "Орк-2": 5, "Орк-3": 6, "Мира": 2}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("всем оркам 5", "«оркам»"),
        ("гоблину 2 7", "два числа"),
        ("гоблину №2 7", "«гоблину №2»"),
        ("второму гоблину 7", "«второму гоблину»"),
    ],
)
async def test_nobody_is_hurt_in_place_of_someone_who_is_not_there(table, typed, cause):
    gm = await with_npcs(table, "Гоблин")

    assert cause in (await gm.says(f"/damage {typed}")).text
    assert await wounds(table) == {}


async def test_half_a_name_with_another_noun_is_asked_about(table):
    gm = await with_npcs(table, "Старый Маг")

    question = await gm.says("/damage Старому псу 3")
    assert "«Старому псу»" in question.text
    assert await wounds(table) == {}

    await gm.taps("Старый Маг", on=question)
    await gm.says("/damage Старому 2")
    assert await wounds(table) == {"Старый Маг": 5}


async def test_a_target_who_may_be_a_declined_namesake_is_asked_about(table):
    anya = await table.player("Лея")
    gm = await with_npcs(table, "Ян", "Яна")

    assert (await anya.says("/attack Яна")).buttons[:2] == ["Яна", "Ян"]
    assert (await gm.says("/ask Яна воля 12")).text.startswith("🎲 Яна")


@pytest.mark.parametrize(("typed", "name"), [("Торвальл", "Торвальд"), ("Vbhf", "Мира")])
async def test_a_slip_or_the_wrong_layout_offers_the_name(table, typed, name):
    gm = await with_npcs(table, "Торвальд")

    question = await gm.says(f"/damage {typed} 3")
    assert await wounds(table) == {}

    await gm.taps(name, on=question)
    assert await wounds(table) == {name: 3}


async def test_a_players_slip_does_not_land_on_her_own_character(table):
    anya = await table.player("Мира")
    await table.player("Александр")

    question = await anya.says("/effect Алексндр Сон")
    assert "не ваш персонаж" in (await anya.presses("Александр", question)).text
    assert "Сон" not in (await anya.says("/sheet")).text


async def test_a_word_that_only_looks_like_a_name_is_kept(table):
    anya = await table.player("Мира")
    await table.player("Торвальд")

    await anya.says("/item Лира")
    await anya.taps("Это не имя", on=await anya.says("/item Торвальт"))

    assert re.findall("Лира|Торвальт", (await anya.says("/item")).text) == ["Лира", "Торвальт"]


@pytest.mark.parametrize("item", ["Второй ключ", "Гоблинский нож", "Старый плащ"])
async def test_an_item_may_begin_like_somebodys_name(table, item):
    anya = await table.player("Лея")
    await with_npcs(table, "Второй пилот", "Гоблин", "Старый Маг")

    assert (await anya.says(f"/item {item}")).text == f"➕ Лея · Предмет: {item}"


async def test_creatures_in_the_instrumental_are_what_the_party_is_hurt_with(table):
    gm = await with_npcs(table, "Гоблин")

    await gm.says("/damage всем крысами 2")

    assert await wounds(table) == {"Мира": 2}
