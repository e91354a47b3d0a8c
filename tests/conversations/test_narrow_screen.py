"""No label is cut off on a phone 320 px wide, going by the bot's estimate of widths."""

import pytest

from handlers.framework.buttons import Run, button, fitted, ticked
from handlers.framework.widths import room, shortened, width
from tests.support.keyboards import rows_of_an_evening, rows_of_menus_and_long_names

FIXED_WORDS = (
    "Помеха, Обычно, Преимущество, Бросить, Переброс, Подарить, Начать бой, Атака, Перемещение, "
    "Отложить, Конец хода, Создать персонажа"
)


def too_wide(rows):
    return [row for row in rows if max(map(width, row)) > room(len(row))]


def laid_out(*labels):
    row = [button(label, Run(0, "help")) for label in labels]
    return [[key.text for key in part] for part in fitted([row])]


async def test_every_label_of_an_evening_fits_and_the_fixed_words_are_whole(stage):
    rows = await rows_of_an_evening(stage)

    assert too_wide(rows) == []
    labels = "\n".join(label for row in rows for label in row)
    assert [word for word in FIXED_WORDS.split(", ") if word not in labels] == []


async def test_long_names_fit_and_their_copies_can_be_told_apart(stage):
    rows = await rows_of_menus_and_long_names(stage)

    assert too_wide(rows) == []
    targets = {label for row in rows for label in row if label.startswith("🎯")}
    assert {target.partition(" · ")[0][-2:] for target in targets} == {"-1", "-2"}
    assert all(target.endswith(" м") for target in targets)


def test_a_row_that_does_not_fit_is_split_in_order():
    assert laid_out("Помеха", "Обычно", "Преимущество") == [["Помеха", "Обычно"], ["Преимущество"]]


def test_a_tick_does_not_move_the_buttons():
    for on in (False, True):
        assert [len(row) for row in laid_out("Вес", ticked("Надето или в руках", on))] == [1, 1]


def test_a_row_of_the_map_stays_a_row():
    cells = ["b9", "c9", "🔵Ми", "⭐", "🔴Б1", "g9", "h9"]

    assert laid_out(*cells) == [["b9", "c9", "🔵М", "⭐", "🔴Б1", "g9", "h9"]]


def test_a_side_stays_beside_its_fighter():
    ((name, side),) = laid_out("✓ Шмелеподобный страж-12", "🔴")

    assert (name[:7], name[-4:], side) == ("✓ Шмеле", "…-12", "🔴")


@pytest.mark.parametrize(
    ("label", "start", "end"),
    [
        ("🎯 Шмелеподобный страж Южных ворот-12 · 95% · 15 м", "🎯 Шмеле", "…-12 · 95% · 15 м"),
        ("🎯 Шмелеподобный страж Южных ворот II · 5%", "🎯 Шмеле", "… II · 5%"),
        ("👣 Перемещение · ЖЖЖЖЖЖЖЖЖЖЖ…-43", "👣 Перемещение · ЖЖЖЖ", "Ж…-43"),
        ("🎯 " + "🐉" * 30 + "-7 · 45%", "🎯 🐉", "🐉-7 · 45%"),
    ],
)
def test_a_long_label_loses_words_but_no_figure(label, start, end):
    short = shortened(label, room(1))

    assert width(short) <= room(1) < width(label)
    assert (short[: len(start)], short[-len(end) :]) == (start, end)
