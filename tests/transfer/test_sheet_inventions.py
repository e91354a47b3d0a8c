"""Counters, secrets and companions on a pasted sheet."""

import pytest

from handlers.framework.refusals import Refusal
from handlers.framework.text import plain
from handlers.parsing.sheets.text_sheet import read_sheet
from handlers.presentation.entries import summary
from rules.entries import Secret

HEAD = "Имя: Фрол\nB C D C A E\n"


def figures(text):
    sheet = read_sheet(HEAD + text).sheet
    return [
        f"{each.section} {plain(summary(each))}" for each in [*sheet.resources, *sheet.counters]
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Стресс: 2/10\nКредиты: 1 200", ["counter Стресс 2/10", "counter Кредиты 1200"]),
        ("стресс 4 из 12, рассудок 55/70", ["counter Стресс 4/12", "counter Рассудок 55/70"]),
        ("Репутация (Флот): -2", ["counter Репутация (Флот) −2"]),
        ("Опыт: 900/1500", ["counter Опыт 900"]),
        ("Мана: 15", ["resource Мана 15/15"]),
        ("Печати: 2/3, не восстанавливаются", ["resource Печати 2/3 — не восполняется"]),
        ("Вера: 3/5", ["counter Вера 3/5"]),
        ("Ресурсы:\n- Мана 5\n- Стресс 1/6", ["resource Мана 5/5", "counter Стресс 1/6"]),
        ("Вещи:\nМеч\nЗолото 15", []),
        ("Возраст: 31\nРост: 180\nДата рождения: 1/12\nДавление: 120/80", []),
        ("История:\nОн шёл домой.\nСтресс 3", []),
    ],
)
def test_a_figure_by_itself(text, found):
    assert figures(text) == found


@pytest.mark.parametrize(
    "text",
    [
        "Секрет: служит Орсо\nи давно",
        "Тайна персонажа:\nслужит Орсо\n\nи давно",
        "Цель (только для ГМ): служит Орсо\nи давно",
        "Вещи: нож\n\nмастеру, остальным не показывать: служит Орсо\nи давно",
        "Биография: вырос у моря.\nP.S. Это только для ведущего! служит Орсо\nи давно",
        "Черты:\n- Храбрец\nСекрет: служит Орсо\nи давно",
    ],
)
def test_a_secret_is_kept_out_of_the_open_texts(text):
    sheet = read_sheet(HEAD + text + "\nВозраст: 30").sheet

    assert [each.text for each in sheet.traits if each.secret is Secret.PLAYER] == [
        "служит Орсо\nи давно"
    ]
    assert "Орсо" not in sheet.description + sheet.backstory
    assert "30" in sheet.description


def companions(text):
    return [
        f"{each.name} {''.join(each.ranks.values())} {each.max_hp} "
        + ", ".join(f"{item.name} {item.roll}" for item in each.items)
        + "призыв" * each.summoned
        for each in read_sheet(HEAD + text).companions
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Питомец: Клык, волк, ранг D, кусает на 1к6", ["Клык DDDDDD 26 Атака d6"]),
        ("Спутник\nИмя: Клык\nТело: D\nЛовкость: A", ["Клык DAAAAA 26 "]),
        ("Дрон «Оса» (ранг C)\nОЗ 14\nАтака: жало 1к6+1", ["Оса CCCCCC 14 Жало d6+1"]),
        ("Питомцы:\n- Мул D, 99 ОЗ\n- Чиж E", ["Мул DDDDDD 26 ", "Чиж EEEEEE 11 "]),
        ("Способности:\n- Призыв волка\n\nСпутник: Волк D", ["Волк DDDDDD 26 призыв"]),
        ("Питомец: кот Уголёк", []),
        ("Вещи:\n- Дрон C\n- Нож", []),
    ],
)
def test_a_companion_with_figures_gets_a_sheet(text, found):
    assert companions(text) == found


def test_the_owners_inventory_after_a_companion_stays_the_owners():
    reading = read_sheet(HEAD + "Питомец: Клык D\nУкус 1к6\nИнвентарь:\n- Нож")

    assert [each.name for each in reading.sheet.items] == ["Нож"]
    assert [each.name for each in reading.companions[0].items] == ["Укус"]


def test_too_many_companions_are_refused():
    with pytest.raises(Refusal, match="не больше 20"):
        read_sheet(HEAD + "Питомцы:\n" + "".join(f"- Пёс{n} D\n" for n in range(21)))


def test_an_ability_with_no_bullet_is_not_parted_at_its_commas():
    lines = "Способности:\nгипноз b, воля 15 или транс на 3 хода\nТьма B, 2к6, раз в бой\n"
    lines += "Огонь B, Лёд C"

    names = [each.name for each in read_sheet(HEAD + lines).sheet.abilities]

    assert names == ["гипноз", "Тьма", "Огонь", "Лёд"]


@pytest.mark.parametrize(
    "text",
    [
        "Порча: 1/5 (тайно)",
        "Порча: 1/5, только для ГМ",
        "Порча: висит третий год (секрет)",
        "Заклинания:\nСлабость (B): понижает Тело на ранг\nПорча (C): 2к6 урона, тайно",
    ],
)
def test_a_line_marked_as_a_secret_is_one(text):
    sheet = read_sheet(HEAD + text).sheet

    assert [each.secret for each in sheet.entries() if "Порча" in each.name + each.text] == [
        Secret.PLAYER
    ]
    assert sheet.description == ""
