"""Rules and news that must not end up in an entry's name, and names that ask nothing."""

import pytest

from tests.support.sheets import sheet_of
from tests.words.test_dice_lines import MIRA
from tests.words.test_entry_lines import rows
from tests.words.test_plain_meanings import did

UNDERSTOOD = rows("""
/ability Оберег оболочка 6 => Оберег — Оболочка 6
/ability Оберег оболочка 2к6 => Оберег — Оболочка 2d6
/ability Аура защиты щит на 5 => Аура защиты — Оболочка 5
/ability Каменная кожа барьер 8 2 маны => Каменная кожа — Мана −2; Оболочка 8
/ability Медитация стресс -2 => Медитация — себе: «Стресс» −2
/item Амулет оболочка 6 => Амулет — Оболочка 6
/ability Удар щитом 2к6 => Удар щитом — урон 2d6
/ability Бросок щита 2к6 => Бросок щита — урон 2d6
/ability Огненный щит 2к6 урона => Огненный щит — урон 2d6
/item Башня щит 2 => Башня щит ×2
""")
SHELLS = [
    ("Огненный щит 5", "Оболочка", "Огненный щит — Оболочка 5"),
    ("Щит веры 5", "Оболочка", "Щит веры — Оболочка 5"),
    ("Барьер на 8", "Оболочка", "Барьер — Оболочка 8"),
    ("Магический барьер 2к6", "Оболочка", "Магический барьер — Оболочка 2d6"),
    ("Огненный щит 2к6", "Урон", "Огненный щит — урон 2d6"),
    ("Щит 5", "Часть названия", "Щит 5"),
]
NAMES = [
    "/item Записка не открывать",
    "/item Приказ найти беглеца",
    "/item Потерянный лук",
    "/item Лук без тетивы",
    "/item «не потратила стрелы»",
    "/item Фляга: не потратила стрелы",
    "/trait Не забывает обид",
    "/effect Не может встать",
    "/ability Огненный щит",
]


async def test_a_rule_needs_no_comma_after_the_name(fixed):
    for line, meaning in UNDERSTOOD:
        assert meaning in (await fixed.says(MIRA, line)).text, line


async def test_the_figure_after_a_shields_name_is_asked_about(fixed):
    for line, answer, meaning in SHELLS:
        await fixed.asks(MIRA, f"/ability {line}")
        assert meaning in (await fixed.says(MIRA, f"/ability {line}", answer)).text, line


@pytest.mark.parametrize(
    "line",
    [
        "/item не потратила стрелы",
        "/item стрелы не потратила",
        "/item стрелы не потрачены",
        "/item не надо тратить стрелы",
        "/item не удаляй лук",
        "/item вчера потеряла лук",
        "/item больше нет стрел",
        "/item не нашла ключ",
        "/item случайно потеряла ключ",
        "/resource не тратила ману",
        "/effect не прошло отравление",
    ],
)
async def test_a_denied_or_a_stray_verb_is_asked_about(fixed, line):
    assert "Часть названия" in (await fixed.asks(MIRA, line)).buttons


async def test_the_answer_about_such_a_verb_is_followed(fixed):
    mira = fixed.people[MIRA]
    await fixed.says(MIRA, "/item не потратила 2 стрелы", "Прибавить", "2")
    assert "• Стрелы ×22" in await sheet_of(mira)

    await fixed.says(MIRA, "/item не потратила стрелы", "Часть названия")
    await mira.says("/item не потратила стрелы +1")
    assert "не потратила стрелы ×2" in await sheet_of(mira)


async def test_ordinary_names_ask_nothing(fixed):
    for line in NAMES:
        assert await did(fixed, MIRA, line), line
