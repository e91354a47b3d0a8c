"""Where a fight takes place: nowhere in particular, in named zones, or on a grid."""

from string import ascii_lowercase
from typing import NamedTuple

from msgspec import Struct

BORDER_METRES = 5
MAX_SIDE = len(ascii_lowercase)
MAX_ZONES = 12


class Cell(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.column]}{self.row + 1}"

    def distance(self, other: "Cell") -> int:
        """In metres; a diagonal step is one like any other."""
        return max(abs(self.column - other.column), abs(self.row - other.row))


class Grid(Struct, tag="grid"):
    width: int = 10
    height: int = 10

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
