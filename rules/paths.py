"""Ways and lines of sight on a grid."""

import heapq
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.ground import Cell, Grid, Tile

# In metres, to step onto it. A door has to be opened.
_PRICES = {Tile.DIFFICULT: 2, Tile.DOOR: 2}
_OPAQUE = (Tile.WALL, Tile.DOOR)
_STEPS = sorted(set(product((-1, 0, 1), repeat=2)) - {(0, 0)}, key=lambda each: (all(each), each))


class Way(NamedTuple):
    metres: int
    # The cell before the last.
    via: Cell


def ways_from(grid: Grid, start: Cell) -> Mapping[Cell, Way]:
    """The cheapest way to each cell that can be reached. No step cuts the corner of a wall."""
    return _ways(grid.all_rows, start)


def path(grid: Grid, start: Cell, goal: Cell) -> list[Cell]:
    """Without its start."""
    ways, cells = ways_from(grid, start), list[Cell]()
    while goal != start:
        cells.insert(0, goal)
        goal = ways[goal].via
    return cells


def is_in_sight(grid: Grid, first: Cell, second: Cell) -> bool:
    """From centre to centre, and the same both ways. A door hides nobody who stands in it."""
    across, down = second.column - first.column, second.row - first.row
    right, lower = (1 if across > 0 else -1), (1 if down > 0 else -1)
    column, row = first
    while (column, row) != second:
        # Which border of the cell the line meets first; at zero it goes through the corner.
        columns, rows = abs(column - first.column), abs(row - first.row)
        order = (2 * columns + 1) * abs(down) - (2 * rows + 1) * abs(across)
        beside = Cell(column + right, row), Cell(column, row + lower)
        if order == 0 and all(grid.tile(each) in _OPAQUE for each in beside):
            return False
        column, row = column + right * (order <= 0), row + lower * (order >= 0)
        if (column, row) != second and grid.tile(Cell(column, row)) in _OPAQUE:
            return False
    return True


# Every redraw of a turn asks again for the same few.
@lru_cache(maxsize=32)
def _ways(rows: tuple[str, ...], start: Cell) -> Mapping[Cell, Way]:
    prices = {
        (column, row): _PRICES.get(Tile(tile), 1)
        for row, tiles in enumerate(rows)
        for column, tile in enumerate(tiles)
        if tile != Tile.WALL
    }
    ways, waiting = {start: Way(0, start)}, [(0, start)]
    while waiting:
        metres, here = heapq.heappop(waiting)
        for right, lower in _STEPS if metres == ways[here].metres else ():
            there = Cell(here.column + right, here.row + lower)
            corners = (there.column, here.row), (here.column, there.row)
            is_squeezed = right and lower and not all(each in prices for each in corners)
            if there not in prices or is_squeezed:
                continue
            if there not in ways or metres + prices[there] < ways[there].metres:
                ways[there] = Way(metres + prices[there], here)
                heapq.heappush(waiting, (ways[there].metres, there))
    return ways
