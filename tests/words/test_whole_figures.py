"""A figure is read with its unit, its sign and all its parts, or it is not taken."""

import pytest

from handlers.framework.call import Question
from handlers.parsing.sheets.stat_blocks import read_stat_blocks
from rules.editing import Field
from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA, totals
from tests.words.test_entry_lines import shown, typed
from tests.words.test_masters_lines import blows


@pytest.mark.parametrize(
    "figure",
    [
        "вес 2 фунта",
        "вес 1,5 фунта",
        "вес 1 тонна",
        "вес 2 т",
        "вес 3 lb",
        "дальность 2 км",
        "дальность 20 шагов",
        "range 20 yards",
    ],
)
def test_another_unit_is_not_taken_for_metres_or_kilograms(figure):
    line = f"item Пика 1к8 {figure}"

    with pytest.raises(Question):
        typed(line)
    assert shown(typed(line, stray="text")) == f"Пика — оружие; урон d8 // {figure}"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("вес 2 ржавая", "урон d8; вес 2 // ржавая"),
        ("вес 2 из дуба", "урон d8; вес 2 // из дуба"),
        ("вес 1 подарок отца", "урон d8; вес 1 // подарок отца"),
        ("вес 2 яд", "урон d8 (яд); вес 2"),
        ("дальность 6 клеток", "урон d8; дальность 6 м"),
        ("дальность 20 маг", "урон d8 (магический); дальность 20 м"),
    ],
)
def test_other_words_after_a_figure_are_not_asked_about(words, expected):
    assert shown(typed(f"item Пика 1к8 {words}")) == f"Пика — оружие; {expected}"


@pytest.mark.parametrize(
    "line",
    [
        "effect Страх триста один раунд",
        "ability Шаг двести два раза в день",
    ],
)
def test_the_end_of_a_long_numeral_is_not_taken_for_the_number(line):
    with pytest.raises(Question):
        typed(line)


async def test_a_command_reads_a_numeral_of_two_words(fixed):
    assert blows(await fixed.says(GM, "/damage Мира двадцать пять")) == [("Мира", "25", "")]


async def test_a_modifier_keeps_its_minus(fixed):
    """Each d6 shows 4."""
    for line, total in {"2d6 с модификатором -2": 6, "2d6 бонус 2": 10, "2d6 штраф -2": 6}.items():
        assert totals(await fixed.says(MIRA, f"/r {line}")) == [total], line


@pytest.mark.parametrize("figure", ["ОЗ 20-30", "ОЗ 50%", "СЗ 10+2", "скорость 7,5 м", "x2-3"])
def test_a_stat_block_points_out_a_figure_that_is_not_one_number(figure):
    [block], _others = read_stat_blocks(f"Волк D, укус 1к6, {figure}")

    assert (block.figures.numbers, block.count, block.reading.not_entries) == ({}, 1, [figure])


def test_hit_points_may_have_a_space_between_thousands():
    blocks, _others = read_stat_blocks("Дракон S, ОЗ 1 200\nВеликан A, СЗ 12 120 ОЗ")

    assert [each.figures.numbers for each in blocks] == [
        {Field.HP: 1200},
        {Field.DEFENCE: 12, Field.HP: 120},
    ]
