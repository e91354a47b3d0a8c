"""A sheet and a campaign at the stated limits. The stage fails on any message too long to send."""

import pytest

from db.transfer.files import CharacterFile
from rules.character import Character, Place
from rules.documents import dump
from rules.entries import ENTRY_TYPES, Section
from rules.mechanics import Kind, Mechanic, Scope
from rules.sheet import Sheet
from tests.support.sheets import edit

TABS = ("Черты", "Способности", "Инвентарь", "Эффекты", "Оболочки", "Ресурсы", "Счётчики")


def name_of(section, number, filler):
    return f"{section.value[:2]}{number:03}".ljust(64, filler)


def fullest(filler):
    """100 entries in each list and exactly 200,000 characters."""
    character = Character(0, Sheet(name="Мира"), Place())
    left = 200_000 - len("Мира") - 100 * len(Section) * 64
    for number in range(100):
        for section in Section:
            text = filler * min(4000, left)
            left -= len(text)
            toggle = Mechanic(kind=Kind.BONUS, value=1, scope=Scope.SITUATIONAL)
            name = name_of(section, number, filler)
            entry = ENTRY_TYPES[section](name=name, text=text, mechanics=[toggle])
            character.sheet.section(section).append(character.adopt(entry))
    character.sheet.check_limits()
    return character


async def read_through(reader, screen):
    """The text of all its pages."""
    count = int(screen.buttons[screen.buttons.index("▶") - 1].partition("/")[2])
    text = ""
    for _ in range(count):
        text += screen.text
        await reader.taps("▶", on=screen)
    return text


@pytest.fixture(params=["я", "🐉"], ids=["letters", "emoji"])
def filler(request):
    return request.param


@pytest.fixture
async def anya(table, filler):
    anya, file = table.guest("Аня"), CharacterFile(sheet=fullest(filler).sheet)
    await table.gm.whispers("/start")
    await anya.taps("Загрузить", on=await anya.sends_file(dump(file).encode(), "mira.json"))
    await anya.taps("Мира", on=await anya.says("/chars"))
    return anya


async def test_every_letter_of_the_fullest_sheet_can_be_read(anya, filler):
    screen, read = await anya.whispers("/sheet"), ""

    for tab in TABS:
        await anya.taps(tab, on=screen)
        read += await read_through(anya, screen)

    assert all(name_of(s, number, filler) in read for s in Section for number in range(100))
    assert read.count(filler) == 200_000 - len("Мира") - 700 * 5


async def test_the_fullest_sheet_can_be_edited_but_not_grown(table, anya, filler):
    assert "100" in (await anya.whispers("/trait Ещё одна")).text
    await anya.whispers("/trait")
    await edit(anya, "▶", "tr010", "Описание", "«лишнее»")
    assert "200 000" in anya.last.text.replace("\xa0", " ")

    await anya.whispers("/item")
    await edit(anya, "it000", "Описание", "«короче»", "Название", "«Фляга»")

    assert "Фляга" in anya.last.text
    assert "короче" in anya.last.text
    assert "Фляга" in table.gm.last.text
    await edit(anya, "Удалить", "Удалить")
    assert "Предмет: Фонарь" in (await anya.whispers("/item Фонарь")).text


async def test_the_fullest_sheet_plays(table, anya):
    for line in ("/trait", "/ability", "/item", "/resource", "/use", "/party", "/item дать"):
        assert await anya.says(line)
    await anya.taps("Снять", on=await anya.says("/effect"))
    await table.gm.taps("Мира", on=await table.gm.says("/set"))
    table.dice.will_roll(10)

    check = await anya.taps("tr000", "Бросить", on=await anya.says("/check воля"))
    blow = await table.gm.says("/damage Мира 1010")
    rest = await table.gm.says("/rest долгий")
    undone = await table.gm.says("/undo")

    assert "= 11" in check.text
    assert "ОЗ 37/47" in blow.text
    assert "ОЗ 37 → 47/47" in rest.text
    assert "Долгий отдых" in undone.text


async def test_a_name_and_a_text_have_their_limits(table):
    anya = await table.player("Мира")

    assert "64" in (await anya.says("/trait " + "я" * 65)).text
    assert "4000" in (await anya.says("/trait Дар: " + "я" * 4001)).text
    assert "Черты" not in (await anya.says("/sheet")).text
    assert "➕" in (await anya.says(f"/trait {'я' * 64}: {'ю' * 4000}")).text


async def test_a_campaign_holds_two_hundred_characters(table):
    anya, long_name = await table.player("Мира"), "🐉" * 60
    await table.gm.says(f"/npc {long_name} x199 D")

    assert "200" in (await table.gm.says("/npc Лишний D")).text
    assert "200" in (await table.guest("Боря").says("/new Торн C C C C C C")).text

    console = await read_through(table.gm, await table.gm.whispers("/gm"))
    assert console.count("ОЗ 26/26") == 199
    assert "получает 5 урона" in (await table.gm.says(f"/damage {long_name}-199 5")).text
    everyone = await table.gm.taps("Долгий", "Все", "Готово", on=await table.gm.says("/rest"))
    assert "Долгий отдых" in everyone.text
    assert "Мира" in (await anya.says("/party")).text
