import codecs
import json
import unicodedata

import pytest

from handlers.features.transfer.decoding import read_upload
from handlers.framework.refusals import Refusal
from handlers.parsing.sheets.text_sheet import is_sheet, read_sheet
from rules.ranks import Stat
from tests.transfer.evening import sample

MIRA = sample("mira.txt").decode()


def read(text):
    reading = read_sheet(text)
    return reading.sheet, reading


def test_everything_in_the_sample_is_read():
    sheet, reading = read(MIRA)

    assert (sheet.name, sheet.archetype, sheet.health.die_sides) == ("Мира", "наёмница", 8)
    assert "".join(reading.ranks[stat] for stat in Stat) == "BACDBE"
    assert [(each.name, each.rank, each.text) for each in sheet.entries()] == [
        ("Фехтование", "A", "десять лет в страже"),
        ("Упрямство", None, ""),
        ("Искра", "C", "огонь с пальцев"),
        ("Факел", None, ""),
        ("Рапира", "B", "армейская"),
    ]
    assert [(item.count, item.roll) for item in sheet.items] == [(3, ""), (1, "2d8")]
    assert sheet.backstory == "Выросла в порту.\nУшла оттуда в пятнадцать."
    assert reading.unread == []


SAVED = {
    "bom": MIRA.encode("utf-8-sig"),
    "crlf": MIRA.replace("\n", "\r\n").encode(),
    "cr": MIRA.replace("\n", "\r").encode(),
    "utf-16": MIRA.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + MIRA.encode("utf-16-be"),
    "utf-16 unmarked": MIRA.encode("utf-16-le"),
    "windows-1251": MIRA.encode("cp1251"),
    "decomposed": unicodedata.normalize("NFD", MIRA).encode(),
    "blank lines": ("\n" + MIRA.replace("\n", "\n \n")).encode(),
    "title": ("ЛИСТ ПЕРСОНАЖА\n=====\n" + MIRA).encode(),
    "indented": MIRA.replace("\n", "  \n\t").encode(),
    "no-break spaces": MIRA.replace(" ", "\u00a0").encode(),
    "letter case": MIRA.replace("Имя", "ИМЯ").replace("Тело — B", "ТЕЛО — b").encode(),
    "colours": MIRA.replace("Имя", "\x1b[32mИмя\x1b[0m").encode(),
    "markdown": MIRA.replace("Имя:", "**Имя:**").replace("Черты:", "## 🎭 Черты").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(way):
    (sheet, reading), (clean_sheet, clean) = read(read_upload(SAVED[way])), read(MIRA)
    assert (sheet, reading.ranks, reading.unread) == (clean_sheet, clean.ranks, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1251"])
@pytest.mark.parametrize(
    "text", ["Имя: Ия\nТело: B", "Name: Мира\nBody: B", "Имя: xXМираXx\nТeлo: B\nВoля: С"]
)
def test_a_short_or_odd_text_is_decoded_exactly(text, encoding):
    assert read_upload(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Пётр", "Лёша", "Ян"])
def test_one_short_russian_name_in_windows_1251_json_is_kept(name):
    ranks = dict.fromkeys(Stat, "C")
    file = {"format": "rankroll.character", "version": 1, "sheet": {"name": name, "ranks": ranks}}
    assert read_upload(json.dumps(file, ensure_ascii=False).encode("cp1251")).sheet.name == name


def test_a_first_line_with_a_label_is_not_a_title():
    assert read("Возраст: 25\n" + MIRA)[0].description == "Возраст: 25"


def test_figures_need_no_colon():
    sheet, reading = read("Имя: Мира\nКость здоровья 2к8\n❤️ ОЗ 40/47\nСЗ 12")
    assert (sheet.health.die_count, sheet.health.die_sides) == (2, 8)
    assert (reading.not_copied, reading.unread) == (["ОЗ 40/47", "СЗ 12"], [])


def test_english_labels_work_in_a_russian_chat():
    text = "Name: Zoë\nBody: B, Agility: A; Will -2\nInventory: Rope, Sword +1, Torch x2\n"
    sheet, reading = read(read_upload(text.encode()))
    assert (sheet.name, reading.ranks) == ("Zoë", {"body": "B", "agility": "A", "will": "D"})
    assert [(i.name, i.count) for i in sheet.items] == [("Rope", 1), ("Sword +1", 1), ("Torch", 2)]


@pytest.mark.parametrize(
    "line", ["Тело: B (+4)", "Тело: СС", "Тело: 10", "Тело: +3", "Тело: ?", "Тело: B+", "Тело: A/B"]
)
def test_a_doubtful_rank_is_never_guessed(line):
    _, reading = read(f"Имя: Мира\n{line}")
    assert (reading.ranks, reading.unread) == ({}, [line])


def test_what_contradicts_or_does_not_belong_is_shown():
    sheet, reading = read(
        "Имя: Мира\nТело B\nТело A\nИнвентарь\n- Нож\n  тупой\n- нож\nЗолото: 50\n"
        "Заметки:\n- купить хлеба\nРесурсы\nМана: 4/10\nУдача\nВдохновение: 3"
    )
    assert reading.unread == ["Тело A", "- нож", "Удача"]
    assert sheet.description == "Золото: 50\nЗаметки:\n- купить хлеба"
    assert reading.not_copied == ["Вдохновение: 3"]
    assert [(item.name, item.text) for item in sheet.items] == [("Нож", "тупой")]
    assert [(each.current, each.maximum) for each in sheet.resources] == [(4, 10)]


@pytest.mark.parametrize("text", ["Мира", "Воля", "Тело B", "Ранг: B", "привет\nкак дела"])
def test_a_name_or_a_remark_is_not_a_sheet(text):
    assert not is_sheet(text)


@pytest.mark.parametrize(
    ("text", "line", "limit"),
    [
        ("Черты\n" + "\n".join(f"- Черта №{n}" for n in range(101)), 103, "100"),
        ("Черты\n- Память\n" + ("  слово" * 300 + "\n") * 3, 3, "4000"),
        ("Инвентарь\n- Стрела x2000000", 3, "1 000 000"),
        ("Кость здоровья: d20000", 2, "10 000"),
    ],
    ids=["entries", "text", "number", "sides"],
)
def test_a_limit_is_named_with_its_line(text, line, limit):
    with pytest.raises(Refusal) as refusal:
        read(f"Имя: Мира\n{text}")
    said = " ".join(refusal.value.text.split())
    assert f"Строка {line}:" in said and limit in said


def test_a_story_past_the_limit_is_cut_aloud_and_the_rest_is_read():
    sheet, reading = read("Имя: Мира\nИстория: " + "слово " * 666 + "лишнее тут\nТело: B")
    assert (len(sheet.backstory), reading.cut) == (3995, {"backstory": "лишнее тут"})
    assert reading.ranks == {"body": "B"}
