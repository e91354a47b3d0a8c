"""Sheets in the shapes that people send. The samples are made up, and model-labelled."""

import pytest

from handlers.framework.text import MESSAGE_UNITS
from handlers.parsing.sheets.text_sheet import is_sheet, read_sheet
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
        " | Сглаз B, Полёт C, Чутьё на ложь | Метла, Котёл, монеты ×12",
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
    "numbered_post": (
        "Громова Дарья Сергеевна CABBCD",
        "стрельба A, первая помощь C, взлом замков B | | "
        "АК-74 2d8, магазин ×3, аптечка ×2, нож, рубль ×500",
        "Гроза",
    ),
    "title_and_slang": (
        " BACCDE",
        "Амбидекстр, Меткий глаз B, Алкоголик | | Кинжал D ×2, арбалет d10, болты ×20",
        "наёмник",
    ),
    "spoilers": (
        "Эйра Снежная DCABBC",
        " | Ледяная стрела B 2d6, Метель A | Посох, тёплый плащ, свеча ×5",
        "женский",
    ),
    "questions": ("Тихон Лапин ADCCBC", " | | Молот, фартук", "45"),
    "ranks_first": (
        "Нокс CABBCE",
        " | Шаг в тень B, Тихая поступь C | Кинжал D, Дымовая шашка ×3",
        "",
    ),
    "dot_leaders": ("Освальд ADCCBB", " | | двуручный меч 2d10, латы, золото ×30", "письмо"),
    "story_with_dialogue": ("Ярослава CBCACD", " | | Лук C, Стрелы ×20", ""),
    "sample_post": (
        "Рен Акаги CBCBAD",
        " | Хладнокровие, Огненный кулак B 2d8, Рывок C | бинты, фляга, амулет матери",
        "",
    ),
    "named_blocks": ("Грета BCBCCD", " | Турель B, Починка C | Гаечный ключ d6 ×2", ""),
    "lower_case": (
        "вася пупкин CACBDE",
        "ловкие пальцы, трус | | отмычки ×5, верёвка 10 м, фонарь",
        "",
    ),
    "hints_in_labels": (
        "Лукреция Борх ECABCB",
        "Алхимия A, Этикет B | | яд ×2, веер, кольцо с тайником",
        "35",
    ),
    "slashes": (
        "Брат Иаков CDBBAC",
        " | Малое исцеление C 2d6, Свет E | чётки, молитвенник",
        "выходным",
    ),
    "body_slots": (
        "Хельга ACDCBC",
        " | | рогатый шлем, кольчуга, топор B 2d8, щит, вяленое мясо ×4, точило",
        "",
    ),
    "copied_from_a_chat": ("Мелисса DBBACC", " | Гадание B | карты таро, свечи ×3", ""),
    "corner_brackets": (
        "Юки Сато DBBACC",
        " | Голос ветра B, Оберег C | зонт, талисманы ×5",
        "Любит: чай",
    ),
    "ranks_in_words": (
        "Док Мартин DCSBCB",
        "хирургия A, вождение D | | "
        "скальпель, морфий (3 ампулы), револьвер (6 патронов), доллар ×1500",
        "Анна",
    ),
    "companion": ("Тарн BCCBAD", " | | Копьё, Шкура волка", "Найти брата"),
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


@pytest.mark.parametrize("top", ["Имя;Фрол;Заметки", "Параметр;Значение;Примечание\nИмя;Фрол;"])
def test_a_column_of_remarks_is_description_and_no_more_items(top):
    reading = read_sheet(f"{top}\nТело;B;после болезни\nВещи;Сеть, Острога;взято у деда")

    assert (reading.sheet.name, reading.ranks) == ("Фрол", {Stat.BODY: "B"})
    assert listed(reading.sheet) == " | | Сеть, Острога"
    assert reading.sheet.description == "Тело (после болезни)\nВещи (взято у деда)"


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
        ("Имя: Фрея, 25 лет", "Фрея", []),
        ("Имя: Фрея Возраст: 25", "Фрея", []),
        ("Фрея, 25 лет, швея\nТело: B", "", ["Фрея"]),
        ("Имя;Фрея;Оля\nТело;B;C", "", ["Фрея", "Оля"]),
        ("Имя,Тело,Ловкость,Воля", "", []),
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


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("Статы (воля, тело, разум, ловкость, влияние, интуиция): A B C D E F", "BDCFAE"),
        ("Воля, тело, разум, ловкость, влияние, интуиция:\nA, B, C, D, E, F", "BDCFAE"),
        ("У меня так: воля, тело, разум, ловкость, влияние, интуиция\nA B C D E F", "??????"),
        ("Статы (воля, тело, удача, ловкость, влияние, интуиция): A B C D E F", "??????"),
        ("Тело и Воля: B", "B???B?"),
        ("Тело/Воля/Разум: A/B", "??????"),
        ("Тело/Воля: B+/A", "??????"),
        ("Тело B, Воля, Разум C", "??????"),
        ("Возраст: 19 Тело: B Ловкость: C", "BC????"),
        ("<b>Тело:</b>&nbsp;B<br>\nВоля: <B>", "B???B?"),
        ("Навыки:\n«Интуиция» B\nБег", "??????"),
    ],
)
def test_a_rank_goes_to_its_own_characteristic_or_is_asked_for(text, ranks):
    reading = read_sheet(f"Имя: Фрол\n{text}")
    assert "".join(reading.ranks.get(stat, "?") for stat in Stat) == ranks


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Умения:\nРанг A:\n- Буря\nРанг C:\n- Искра\n- Свет", " | Буря A, Искра C, Свет C | "),
        ("Навыки:\nA: торг\nB: бег, плавание", "торг A, бег B, плавание B | | "),
        ("Умения:\nИскра\nB — поджигает траву\nСвет", " | Искра B, Свет | "),
        ("Вещи: нож, пика 1к10, плащ B", " | | нож, пика d10, плащ B"),
        ("Вещи: пика, урон 1к10, плащ, ранг B", " | | пика d10, плащ B"),
        ("Вещи: 1) нож 2) фляга\nУмения: • Искра • Свет", " | Искра, Свет | нож, фляга"),
        ("Навыки: Бег (B). Торг (C).\nВещи: нож / мел / соль", "Бег B, Торг C | | нож, мел, соль"),
        ("Вещи: Нож. Очень острый.", " | | Нож. Очень острый"),
        ("Вещи:\nЗолото: 1 500\n- Рюкзак: кожаный", " | | Золото ×1500, Рюкзак"),
        ("Вещи: нож\nБроня: 15", " | | нож"),
        ("Вещи:\nНож\nДетство\nРосла у бабушки.", " | | Нож"),
        ("Тело: B\nФамильяр\nКличка: Пух\nУмения: полёт\n\nУмения: свист", " | свист | "),
        ("Питомец:\nВозраст: 20\nНавыки: бег", "бег | | "),
        ("История:\nОн шёл домой.\nЧто у вас с собой?\nНож, хлеб", " | | "),
        ("Вещи\n( B", " | | "),
    ],
)
def test_each_entry_is_one_that_was_written(text, entries):
    assert listed(read_sheet(f"Имя: Фрол\n{text}").sheet) == entries


@pytest.mark.parametrize(
    "name",
    ["зелье силы и ловкости", "книга о добре и зле", 'том "Мир, труд"', "Кольцо, дар матери"],
)
def test_one_thing_is_not_cut_in_two(name):
    joint = "\n" if name[0].isupper() else ", "
    assert len(read_sheet(f"Имя: Фрол\nВещи:\nМел{joint}{name}").sheet.items) == 2


@pytest.mark.parametrize(
    "line", ["Черты: будут позже", "Умения: пока не решил", "Умения: нет, обычный человек"]
)
def test_a_list_that_is_put_off_has_no_entries(line):
    reading = read_sheet(f"Имя: Фрол\n{line}")
    assert (listed(reading.sheet), reading.not_entries) == (" | | ", [line])


@pytest.mark.parametrize("length", range(5, 10))
def test_a_description_that_ends_in_a_bonus_stays_with_its_trait(length):
    longest = "Долгими ночными зимними караулами закалённая выдержка и стойкость духа"
    text = " ".join(longest.split()[-length:]).capitalize() + " (+2 к проверкам страха)"

    reading = read_sheet(f"Имя: Фрол\nЧерты\nВыучка\n{text}\nСмелость\nУпрямство (+2 к воле)")

    traits = [(trait.name, trait.text) for trait in reading.sheet.traits]
    assert traits == [("Выучка", text), ("Смелость", ""), ("Упрямство", "")]
    assert [each.value for each in reading.proposals[0].mechanics] == [2]


def test_an_empty_numbered_line_describes_nothing():
    assert [trait.text for trait in read_sheet(TEXTS["hints_in_labels"]).sheet.traits] == ["", ""]


@pytest.mark.parametrize(
    "table",
    [
        "Предмет;Ранг;Кол-во\nБагор;B;1\nСухари;E;1500",
        "Предмет;Ранг;Кол-во\nБагор;B;1,0\n;;\nСухари;E;1 500\nИтого;;1501",
        "№,Ранг,Количество,Предмет\n1,B,1,Багор\n2,E,1500.0,Сухари",
        "Предмет;Ранг;Кол-во\nБагор;B;1\nСухари;E;1500\n;A;7",
    ],
)
def test_a_spreadsheet_of_items_however_it_is_laid_out(table):
    assert is_sheet(table)
    assert listed(read_sheet(table).sheet) == " | | Багор B, Сухари E ×1500"


def test_a_pets_ranks_in_the_next_message_do_not_correct_its_owners():
    reading = read_sheet("Имя: Фрол\nB C D C A E\nПитомец\nИмя: Клык\nТело: D", "Ловкость: S")
    assert "".join(reading.ranks.values()) == "BCDCAE"


def test_a_story_in_the_next_message_does_not_describe_the_last_item():
    sheet = read_sheet("Имя: Фрол\nВещи:\nСеть\nБагор", "Фрол вырос у моря.").sheet
    assert (sheet.items[1].text, sheet.description) == ("", "Фрол вырос у моря.")
