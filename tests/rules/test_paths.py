"""Ways and lines of sight among walls."""

import random

import pytest

from rules import paths
from rules.ground import Cell, Grid, Tile


def cell(name):
    return Cell(ord(name[0]) - ord("a"), int(name[1:]) - 1)


ROOMS = Grid.of_rows([".#...", ".#.#.", ".+~#.", "..##.", "##.#."])


@pytest.mark.parametrize(
    ("goal", "metres"),
    [("a4", 3), ("b4", 3), ("b3", 4), ("c3", 6), ("c1", 8), ("e1", 10), ("e5", 14), ("c5", None)],
)
def test_a_way_costs_what_its_steps_do_and_cuts_no_corner(goal, metres):
    way = paths.ways_from(ROOMS, cell("a1")).get(cell(goal))

    assert (way and way.metres) == metres


@pytest.mark.parametrize(
    ("first", "second", "is_seen"),
    [
        ("a1", "a4", True),
        ("a1", "c1", False),
        ("a3", "c3", False),
        ("a3", "b3", True),
        ("b3", "c3", True),
        ("b4", "c5", False),
        ("c2", "d1", True),
        ("c1", "e2", False),
    ],
)
def test_a_wall_or_a_door_hides(first, second, is_seen):
    assert paths.is_in_sight(ROOMS, cell(first), cell(second)) is is_seen


def test_sight_is_mutual_and_on_bare_floor_a_way_is_the_distance():
    chance = random.Random(3)
    for _ in range(300):
        grid = Grid.of_rows(["".join(chance.choices("....#+", k=9)) for _ in range(7)])
        first, second = chance.sample(grid.open_cells(), 2)

        assert paths.is_in_sight(grid, first, second) == paths.is_in_sight(grid, second, first)
        assert paths.ways_from(Grid(9, 7), first)[second].metres == first.distance(second)
        if second in paths.ways_from(grid, first):
            assert Tile.WALL not in map(grid.tile, paths.path(grid, first, second))
