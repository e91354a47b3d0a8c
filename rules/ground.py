"""Where a fight takes place: nowhere in particular, in named zones, or on a grid."""

from collections.abc import Sequence
from enum import StrEnum
from string import ascii_lowercase
from typing import NamedTuple

from msgspec import Struct

BORDER_METRES = 5
MIN_SIDE, MAX_SIDE = 3, len(ascii_lowercase)
MAX_ZONES = 12


class Cell(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.column]}{self.row + 1}"

    def distance(self, other: "Cell") -> int:
        """In metres; a diagonal step is one like any other."""
        return max(abs(self.column - other.column), abs(self.row - other.row))


class Tile(StrEnum):
    """What a cell holds, as it is typed and stored."""

    FLOOR = "."
    WALL = "#"
    DOOR = "+"
    DIFFICULT = "~"
    # Floor on which a side begins.
    PARTY = "@"
    FOES = "!"


class Grid(Struct, tag="grid"):
    width: int = 10
    height: int = 10
    # Rows of tiles from the top. With none it is all floor.
    rows: tuple[str, ...] = ()

    @classmethod
    def of_rows(cls, rows: Sequence[str]) -> "Grid":
        return cls(len(rows[0]), len(rows), tuple(rows))

    @property
    def all_rows(self) -> tuple[str, ...]:
        return self.rows or (Tile.FLOOR * self.width,) * self.height

    def tile(self, cell: Cell) -> Tile:
        """Beyond the edge is a wall."""
        if not self.holds(cell):
            return Tile.WALL
        return Tile(self.rows[cell.row][cell.column]) if self.rows else Tile.FLOOR

    def with_tile(self, cell: Cell, tile: Tile) -> "Grid":
        rows = list(self.all_rows)
        rows[cell.row] = rows[cell.row][: cell.column] + tile + rows[cell.row][cell.column + 1 :]
        return Grid.of_rows(rows)

    def open_cells(self) -> list[Cell]:
        return [cell for cell in self.cells() if self.tile(cell) is not Tile.WALL]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.column < self.width and 0 <= cell.row < self.height

    def cells(self) -> list[Cell]:
        return [Cell(column, row) for row in range(self.height) for column in range(self.width)]


class Zone(Struct):
    name: str
    # What it costs to cross between this zone and the next.
    border: int = BORDER_METRES


class Zones(Struct, tag="zones"):
    """Zones lie in a row, each bordering on the next."""

    zones: list[Zone]

    def distance(self, first: int, second: int) -> int:
        return sum(zone.border for zone in self.zones[min(first, second) : max(first, second)])
