"""Damage, points, NPCs and corrections as a GM types them. Торвальд wears a physical shell."""

import re

from tests.words.fixed_table import GM


def blows(message):
    """Who took how much, and what is said of it."""
    return re.findall(r"💥 (.+?) получает ([0-9]+) урона(?: \((.+?)\))?", message.text)


async def test_who_takes_what(fixed):
    for line, expected in {
        "Мира 5, Лиана 3": [("Мира", "5", ""), ("Лиана", "3", "")],
        "5 Мире и 3 Лиане": [("Мира", "5", ""), ("Лиана", "3", "")],
        "4 Мире и Лиане от обвала": [("Мира", "4", "от обвала"), ("Лиана", "4", "от обвала")],
        "оркам по 4": [("Орк-1", "4", ""), ("Орк-2", "4", "")],
        "обоим оркам четыре": [("Орк-1", "4", ""), ("Орк-2", "4", "")],
        "гоблину 5": [("Гоблин", "5", "")],
        "Мира -5 хп": [("Мира", "5", "")],
        "Мира 5 укус пса": [("Мира", "5", "укус пса")],
        "Мира падение с 3 этажа 2d6": [("Мира", "8", "")],
        "Мира 5 огнём": [("Мира", "5", "огонь")],
        "Мира 2d6 холод + 1d4 кислота": [("Мира", "8", "холод"), ("Мира", "3", "кислота")],
        "Мира огонь 2 + яд 3": [("Мира", "2", "огонь"), ("Мира", "3", "яд")],
        "Мира 2d6 [fire] + 1d4": [("Мира", "8", "fire"), ("Мира", "3", "")],
        "Мира 2d6 огонь + 3": [("Мира", "11", "огонь")],
    }.items():
        assert blows(await fixed.says(GM, f"/damage {line}")) == expected, line


async def test_a_shell_stops_what_is_physical_however_that_is_said(fixed):
    for how in ("мечом", "саблей", "колющий", "от падения", "ловушка", "slashing"):
        assert "Доспех 4/10" in (await fixed.says(GM, f"/damage Торвальд 6 {how}")).text, how

    mixed = await fixed.says(GM, "/damage Торвальд 6 рубящего и 3 ядом")
    assert ("Доспех 4/10" in mixed.text, "ОЗ 39/72" in mixed.text) == (True, True)


async def test_an_unknown_type_is_asked_about_where_a_shell_would_tell(fixed):
    await fixed.asks(GM, "/damage Торвальд 6 свет")

    assert "Доспех 4/10" in (await fixed.says(GM, "/damage Торвальд 6 свет", "физический")).text
    assert "ОЗ 36/72" in (await fixed.says(GM, "/damage Торвальд 6 свет", "свет")).text


async def test_a_blow_of_two_types_is_one_blow(fixed):
    """Outside a fight a second one would kill."""
    text = (await fixed.says(GM, "/damage Мира 30 огонь + 5 яд")).text

    assert ("при смерти" in text, "погиб" in text) == (True, False)


async def test_each_type_follows_a_reroll_and_a_correction(fixed):
    card = await fixed.says(GM, "/damage Мира d20 огонь + d4 яд")
    await fixed.people["Мира"].taps("Переброс", "d20", on=card)
    assert blows(card) == [("Мира", "7", "огонь"), ("Мира", "3", "яд")]

    await fixed.people[GM].says("/set урон 4")
    assert blows(card) == [("Мира", "1", "огонь"), ("Мира", "3", "яд")]


async def test_doubtful_lines_change_nothing(fixed):
    for line in (
        "/damage Пёс кусает Миру на 5",
        "/damage Мира 5 Лиана",
        "/damage Мира 5 или 6",
        "/damage Мира 10 пополам",
        "/damage Мира 5 скрыто",
        "/damage 5 Дракону",
        "/heal Мира 5 3",
        "/exhaust Мира 1 +2",
        "/inspire Мира за шутку 2",
        "/inspire Мире за шутку и Лиане",
        "/npc Волк 2 D",
        "/npc Волк D 30 хп",
        "/npc Волк D 2d6",
        "/rest 8 часов",
        "/vs Мира лов Страж инт погоня с помехой",
    ):
        await fixed.asks(GM, line)


async def test_the_answers_to_them(fixed):
    for line, answer, shown in [
        ("/damage Пёс кусает Миру на 5", "Это и есть цель", "💥 Мира получает 5 урона"),
        ("/damage Мира 11 пополам", "÷ 2", "💥 Мира получает 5 урона"),
        ("/inspire Мира за шутку 2", "Число очков", "Мира: Вдохновение +2"),
        ("/npc Волк 2 D", "Сколько их", "Волк-2"),
        ("/npc Волк 2 D", "просто текст", "👤 Волк 2 выходит"),
        ("/npc Три Толстяка D", "Сколько их", "Толстяк-3"),
        ("/vs Мира лов Страж инт погоня с помехой", "Мира", "Мира (Ловкость, Помеха)"),
    ]:
        assert shown in (await fixed.says(GM, line, answer)).text, line


async def test_who_is_inspired(fixed):
    for line, expected in {
        "Мире за 2 шутки": [("Мира", "+1")],
        "Мире за шутку +2": [("Мира", "+2")],
        "за шутку Мире": [("Мира", "+1")],
        "Мире за шутку и Торвальду за смелость": [("Мира", "+1"), ("Торвальд", "+1")],
        "Мире за спасение Лианы и Торвальда": [("Мира", "+1")],
        "забрать у Миры два": [("Мира", "−2")],
    }.items():
        text = (await fixed.says(GM, f"/inspire {line}")).text
        assert re.findall(r"✨ (\w+): Вдохновение (\S[0-9])", text) == expected, line


async def test_a_bare_number_for_a_roll_is_asked_about(fixed):
    gm = fixed.people[GM]
    for answer, ending in (("Итог", "= 17\n✅ Успех"), ("Сложность", "= 14\n❌ Провал")):
        card = await fixed.says("Мира", "/r лов 15")
        await gm.taps(answer, on=await gm.says("/set Мира бросок 17"))
        assert card.text.endswith(ending)
    assert "Сложность 17" in card.text


async def test_an_attack_in_any_order(fixed):
    for line, shown in {
        "саблей по стражу": "⚔️ Мира — Сабля\nЦель: Страж",
        "с помехой стража из лука": "⚔️ Мира — Лук\nЦель: Страж, СЗ 10\nd20 с Помехой",
        "стража в спину +d4": "в спину\nd20: 12\n12 + 2 (Ловкость) + [3] (d4) = 17",
    }.items():
        assert shown in (await fixed.says("Мира", f"/attack {line}")).text, line
    for line in ("стража топором", "стража с топором", "стража 15", "стража в спину Пса"):
        await fixed.asks("Мира", f"/attack {line}")
