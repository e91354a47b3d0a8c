import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handlers.presentation.pictures.battle_map import map_drawing
from handlers.presentation.pictures.tokens import tokens
from rules.fight import Status
from rules.ground import Cell
from rules.health import Life
from tests.pictures.samples import fight_of, is_a_telegram_photo, pages_of, text_of


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Мира", "Бандит-1", "Бандит-12"], ["Ми", "Б1", "Б12"]),
        (["Мира", "Миша", "Сэр Ланселот"], ["Ми", "Миш", "СЛ"]),
        (["Бандит-1", "Барон-1"], ["Б1", "Ба1"]),
        (["Агент-1", "Agent-1"], ["А1", "Ag1"]),
        (["🐉", "李", "Я"], ["1", "2", "Я"]),
    ],
)
def test_tokens_recall_the_names(names, expected):
    assert list(tokens(fight_of(names)).values()) == expected


def test_tokens_do_not_follow_the_order_of_turns():
    table = fight_of(["Мира", "Миша"])
    before = tokens(table)

    table.fight.fighters.reverse()

    assert tokens(table) == before


@settings(deadline=None)
@given(st.lists(st.text(max_size=64) | st.text("Бб-10", max_size=4), min_size=1, max_size=60))
def test_tokens_are_short_and_distinct_whatever_the_names(names):
    marks = tokens(fight_of(names)).values()

    assert len(set(marks)) == len(names)
    assert all(1 <= len(mark) <= 3 for mark in marks)


async def test_the_legend_names_everyone_with_their_cell(renderer):
    table = fight_of(["Мира"], ["#Бандит-1", "Главарь"], ["Волк"])
    table.characters[3].sheet.health.life = Life.DYING

    text = text_of(await renderer.draw(map_drawing(table), b"", pdf=True))

    assert "Раунд 1" in text
    assert "сейчас ходит" in text
    assert "a b c d e f g h i j" in text
    assert "Отряд Ми Мира · e9 Противники Б1 #Бандит-1 · e2 Гл Главарь · f2 при смерти" in text
    assert "Третья сторона Во Волк · e5" in text


def test_reach_is_what_the_acting_fighter_has_left():
    table = fight_of(["Мира"], ["Орк"])
    mira, orc = table.fight.fighters
    mira.cell, orc.cell, mira.spent.metres = Cell(0, 0), Cell(1, 0), 4

    assert map_drawing(table).data["reach"] == [[0, 1], [1, 1]]


def test_a_map_tells_nothing_of_an_npcs_numbers():
    table = fight_of(["Мира"], ["Орк"])
    before = map_drawing(table)
    orc = table.characters[2].sheet

    orc.health.damage, orc.defence_shift, orc.base_speed, orc.exhaustion = 30, 5, 9, 3

    assert map_drawing(table) == before


@pytest.mark.parametrize(
    ("width", "height", "foes"), [(3, 3, 8), (3, 26, 59), (26, 3, 1), (26, 26, 59)]
)
async def test_every_grid_makes_a_photo(renderer, width, height, foes):
    table = fight_of(["Ш" * 64], [f"Скелет-{n}" for n in range(foes)], width=width, height=height)

    assert is_a_telegram_photo(await renderer.draw(map_drawing(table), b"", pdf=False))


async def test_the_fallen_may_share_a_cell_with_nobody_acting(renderer):
    table = fight_of(["Мира"], [f"Крыса-{n}" for n in range(1, 7)])
    mira, *rats = table.fight.fighters
    mira.status = Status.WAITING
    for rat in rats:
        rat.cell, table.character(rat.id).sheet.health.life = mira.cell, Life.OUT

    text = text_of(await renderer.draw(map_drawing(table), b"", pdf=True))

    assert text.count("· e9 вне боя") == 6
    assert "сейчас ходит" not in text


async def test_two_who_stand_on_one_cell_are_both_drawn(renderer):
    table = fight_of(["Мира", "Торн"])
    mira, torn = table.fight.fighters
    mira.status, torn.cell = Status.WAITING, mira.cell
    places = {}

    def note(text, matrix, *_):
        places.setdefault(text.strip(), (matrix[4], matrix[5]))

    pdf = await renderer.draw(map_drawing(table), b"", pdf=True)
    pages_of(pdf)[0].extract_text(visitor_text=note)

    # A cell is 45 points wide, and each token takes about half of it.
    assert 20 < math.dist(places["Ми"], places["То"]) < 45


def test_the_reach_of_an_npc_is_not_drawn():
    table = fight_of(["Мира"], ["Орк"])
    mira, orc = table.fight.fighters
    mira.status, orc.status = Status.DONE, Status.ACTING

    assert map_drawing(table).data["reach"] == []


def test_there_is_no_map_without_a_grid():
    table = fight_of(["Мира"])
    table.fight.ground = None

    with pytest.raises(ValueError, match="grid"):
        map_drawing(table)
