"""Stat blocks of one line each, and what their NPCs leave behind."""

import pytest

from handlers.parsing.sheets.stat_blocks import read_stat_blocks
from rules.editing import Field
from rules.ranks import Rank


@pytest.mark.parametrize(
    "start",
    [
        "Ведьма Агата (скрыта на чердаке) C",
        "Ведьма Агата [скрыта на чердаке] C",
        "Ведьма Агата: скрыта на чердаке, C",
        "Ведьма Агата C (скрыта на чердаке)",
        "Ведьма Агата, скрыта на чердаке, C",
        "Ведьма Агата — скрыта на чердаке, ранг C",
    ],
)
def test_a_line_with_its_own_rank_and_hp_is_a_new_npc(start):
    text = f"Волк D, ОЗ 12, укус 1к6\n{start}, ОЗ 30, проклятие 2к6 магический"
    [wolf, witch], _others = read_stat_blocks(text)

    assert [each.name for each in wolf.reading.sheet.entries()] == ["Укус"]
    assert [each.name for each in witch.reading.sheet.entries()] == ["Проклятие"]
    assert (witch.name, witch.reading.sheet.description) == ("Ведьма Агата", "скрыта на чердаке")
    assert (witch.figures.rank, witch.figures.numbers) == (Rank.C, {Field.HP: 30})


@pytest.mark.parametrize("figure", ["СЗ -2", "СЗ: -2", "СЗ −2", "СЗ +2", "скорость -2"])
def test_a_signed_figure_is_pointed_out(figure):
    [block], _others = read_stat_blocks(f"Слизень D, {figure}, укус 1к6")
    [apart], _others = read_stat_blocks(f"Слизень D\n{figure}")

    assert (block.figures.numbers, block.reading.not_entries) == ({}, [figure])
    assert (apart.figures.numbers, apart.reading.not_entries) == ({}, [figure])


@pytest.mark.parametrize("figure", ["СЗ-12", "СЗ - 12", "СЗ — 12"])
def test_a_dash_is_no_sign(figure):
    [block], _others = read_stat_blocks(f"Слизень D, {figure}")

    assert block.figures.numbers == {Field.DEFENCE: 12}


def test_an_entry_with_a_remark_is_no_npc():
    text = "Огр C, ОЗ 40\nМеч (ржавый) B 1к8\nЯрость (когда ранен) B: +2 к урону"

    assert [each.name for each in read_stat_blocks(text)[0]] == ["Огр"]


def test_natural_attacks_are_told_by_their_names():
    attacks = "ядовитый укус 1к6, удар хвостом 1к8, когти 1к4, удар мечом 1к8, кинжал из клыка 1к4"
    [block], _others = read_stat_blocks(f"Ящер C, {attacks}\nЛут: клыки")

    gear = [each.name for each in block.reading.sheet.items if not each.natural]
    assert gear == ["Удар мечом", "Кинжал из клыка", "клыки"]


async def test_natural_attacks_do_not_drop(fixed):
    gm = fixed.people["GM"]
    for line in ("/item Пёс Укус 1к6", "/item Пёс Ошейник", "/fight начать", "/damage Пёс 500"):
        await gm.says(line)
    assert "Укус" not in (await fixed.people["Мира"].says("/loot")).text
    await gm.says("/fight конец")

    text = (await fixed.people["Мира"].says("/loot")).text
    assert ("Ошейник" in text, "Укус" in text) == (True, False)
