"""Sheets in the shapes that people send. The samples are made up, and model-labelled."""

from random import Random

import pytest

from handlers.features.transfer.text_sheet import is_sheet, read_sheet
from handlers.framework.refusals import Refusal
from handlers.framework.text import MESSAGE_UNITS
from rules.ranks import Stat
from tests.transfer.evening import sample

# The name and the ranks; traits, abilities and items; words that only the description has.
SHAPES = {
    "another_game": ("Гимли ??????", " | | топор, кольчуга, факел ×3", "Сила: 18"),
    "bold_names": (" CABBCD", " | Форсаж B, Бочка C | Бластер B 2d8, Аптечка ×3", "Сестра"),
    "capitals": (
        "БОРИС БРИТВА ABCCBE",
        "Живучий, Не чувствует боли | | Тесак 2d6, Пистолет Макарова, Патроны ×16",
        "Тони",
    ),
    "csv_by_columns": ("Нора DBCBCA", " | | Лютня, Кинжал D, Вино ×2", ""),
    "descriptions_below": (
        " BCDCAE",
        "Владение винтовкой C, Невозмутимость, Болтливость | Байка B | Трубка, Котелок",
        "",
    ),
    "emoji": ("Сакура DBBACC", " | Вихрь, Сон | веер, Онигири ×3, Чётки", "колыбельная"),
    "english": (
        "Sir Aldous Finch ADCCBB",
        "Iron will, Heavy armour B | | longsword 2d8, shield, gold ×12",
        "wine",
    ),
    "forum_tags": ("Сильвана DACBCC", " | Меткий выстрел B, Следопыт C | ", "подарил отец"),
    "groups_and_a_pet": (
        "Ведьма Агата BCDCAE",
        " | Сглаз B, Полёт C, Чутьё на ложь | Метла, Котёл, монета ×12",
        "Уголёк",
    ),
    "markdown_headings": ("Рю BACBCE", " | Иайдо A, Тень | ", "Клану Ода"),
    "one_line": ("Фея Динь EACBCB", " | | пыльца ×5, игла", "пикси"),
    "property_lines": (
        "Йорг BCDCAE",
        " | Каменная кожа B, Обвал A 3d6 | Кирка, Мешок руды, Фляга с элем",
        "Про гору",
    ),
    "ranks_with_remarks": (
        " CSCBBD",
        "гибкая, боится собак, Акробатика A | | шест, верёвка (10 м)",
        "журавль",
    ),
    "roman_numerals": (
        "Аркадий Львович Штерн DCABCB",
        "Фармацевтика A, Латынь B, Игра в преферанс | | Саквояж с лекарствами, пенсне, рубль ×40",
        "аптекарь",
    ),
    "spreadsheet_cells": ("Ульф ACDCBE", " | Рёв B, Прыжок C | Секира, Сухари ×10", "33"),
    "story_with_labels": ("Анна BCDCAE", " | | ", "похлёбку"),
    "two_characters": ("Чук BCDCAE", " | | санки", ""),
    "values_below": ("Дед Мазай CCBABE", " | | Лодка, Багор, Заяц ×12", ""),
}
TEXTS = {shape: sample(f"sheets/{shape}.txt").decode() for shape in SHAPES}


def listed(sheet):
    def short(entry):
        count = getattr(entry, "count", 1)
        details = (entry.rank, getattr(entry, "roll", ""), f"×{count}" * (count > 1))
        return " ".join(filter(None, (entry.name, *details)))

    lists = (", ".join(map(short, each)) for each in (sheet.traits, sheet.abilities, sheet.items))
    return " | ".join(lists).replace("  ", " ")


@pytest.mark.parametrize("shape", SHAPES)
def test_a_sheet_is_read_in_its_own_shape(shape):
    head, entries, described = SHAPES[shape]
    reading = read_sheet(TEXTS[shape])

    ranks = "".join(reading.ranks.get(stat, "?") for stat in Stat)
    assert is_sheet(TEXTS[shape])
    assert (f"{reading.sheet.name} {ranks}", listed(reading.sheet)) == (head, entries)
    assert described in reading.sheet.description
    assert described or not reading.sheet.description


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Навыки: —\nУмения:\nпока нет\nВещи: отсутствуют.", " | | "),
        (
            "Вещи:\nПика: 2к8\nБолты: 20\nНавыки:\nВерховая езда: A",
            "Верховая езда A | | Пика 2d8, Болты ×20",
        ),
        (
            "История:\nЖил у моря.\nВещи — вот и всё, что он нажил.\nПотом уплыл.\nИ пропал.",
            " | | ",
        ),
        ("История: жил у моря\nВещи — сеть, острога", " | | сеть, острога"),
        (
            "3. Умения:\n1. Свист\n2. Нырок\n3. Гребля\n4. Приметы рода: нет таких",
            " | Свист, Нырок, Гребля | ",
        ),
        ("Вещи\n- Сеть\nДолги:\n- трактирщику", " | | Сеть"),
        ("Умения\n- Защита\n- Скорость (B)\nСкорость: 5 м", " | Защита, Скорость B | "),
        ("Навыки\n- Интуиция A\n- Торг", "Интуиция A, Торг | | "),
        ("Умение 1: Свист (B)\nСлышен на другом берегу.\nУмение 2: Нырок", " | Свист B, Нырок | "),
        ("Умения\n| Навык | Ранг |\n|-|-|\n| Свист | B |", " | Свист B | "),
        ("Вещи\nСеть\tC\t2\nОстрога\tB\t1", " | | Сеть C ×2, Острога B"),
    ],
)
def test_where_a_list_begins_and_ends(text, entries):
    assert listed(read_sheet(f"Имя: Фрол\n{text}").sheet) == entries


@pytest.mark.parametrize(
    ("text", "name", "in_doubt"),
    [
        ("Анкета игрока\nИмя: Оля\nВозраст: 19\nАнкета персонажа\nИмя: Фрея", "Фрея", []),
        ("Об игроке\nИмя: Оля\nИмя: Фрея", "Фрея", []),
        ("Об игроке\nИмя: Оля\nТело: B", "", []),
        ("Игрок: Оля\nИмя: Фрея", "Фрея", []),
        ("Имя: Оля\nИмя персонажа: Фрея", "Фрея", []),
        ("Имя: Оля\nИмя: Фрея\nТело: B", "", ["Оля", "Фрея"]),
        ("Фамилия: Вик\nИмя: «Фрея».", "Фрея Вик", []),
        ("Имя матери: Оля\nТело: B", "", []),
        ("꧁ Фрея ꧂\nТело: B", "", ["Фрея"]),
        ("Имя Фрея\nТело B", "Фрея", []),
    ],
)
def test_the_name_is_the_characters_or_is_asked_for(text, name, in_doubt):
    reading = read_sheet(text)
    assert (reading.sheet.name, reading.names_in_doubt) == (name, in_doubt)


@pytest.mark.parametrize("shape", ["capitals", "groups_and_a_pet", "story_with_labels", "english"])
def test_parts_sent_line_by_line_give_the_same_sheet(shape):
    assert read_sheet(*TEXTS[shape].split("\n")).sheet == read_sheet(TEXTS[shape]).sheet


def test_wherever_telegram_cuts_it_the_sheet_is_the_same():
    tail = (
        "Биография: Родился в деревне. Потом ушёл в город, где служил.\nТело: B\nЛовкость — C\n"
        "Инвентарь:\n- Длинный меч 2к8 — старый\n- Стрелы x20\nНавыки:\n1. Охота (A)\n2. Торговля"
    )
    for place in range(1, len(tail)):
        head = "Имя: Фрол\nВнешность: " + "я" * 2000 + "\nИстория: "
        text = head.ljust(MESSAGE_UNITS - place - 1, "я") + "\n" + tail
        parts = text[:MESSAGE_UNITS].strip(), text[MESSAGE_UNITS:].strip()
        joined, whole = read_sheet(*parts).sheet, read_sheet(text).sheet
        # Between two sentences, nothing tells a space from the end of a line.
        joined.backstory = joined.backstory.replace(".\nПотом", ". Потом")
        assert joined == whole, parts[1]


def test_a_mangled_sheet_is_read_or_refused():
    random = Random(1)
    noise = [
        *'\n\t|;,:"*_#[]()—-•·↪│0Bя ',
        "\n\n",
        "[b]",
        "Имя: ",
        "Черты\n",
        "Ия · Черты\n",
        "9" * 30,
    ]
    printed = "Ия · Ранг C\nТело C (+0) · Воля B (+2)\n"
    printed += "❤️ ОЗ 4/47\n🎲 Кость Здоровья d10: 1, 2, 3\n\nЧерты\n• Нюх"
    read = 0
    for _ in range(400):
        text = random.choice([*TEXTS.values(), printed, printed])
        for _ in range(random.randint(1, 12)):
            place = random.randrange(len(text) + 1)
            text = text[:place] + random.choice(noise) + text[place + random.choice([0, 0, 1, 9]) :]
        place = random.randrange(len(text) + 1)
        is_sheet(text)
        try:
            read_sheet(text[:place], text[place:]).sheet.check_limits()
            read += 1
        except Refusal:
            pass
    assert read > 350
