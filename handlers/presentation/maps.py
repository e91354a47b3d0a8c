"""A grid in words and letters."""

from string import ascii_lowercase

from markupsafe import Markup

from locales import N_
from rules.ground import Grid, Tile

TILES = {
    Tile.WALL: N_("wall"),
    Tile.DOOR: N_("door"),
    Tile.DIFFICULT: N_("difficult ground"),
    Tile.FLOOR: N_("floor"),
    Tile.PARTY: N_("the party's start"),
    Tile.FOES: N_("the foes' start"),
}
MARKS = {Tile.WALL: "🧱", Tile.DOOR: "🚪", Tile.DIFFICULT: "〰️", Tile.PARTY: "🔵", Tile.FOES: "🔴"}


def map_in_letters(grid: Grid) -> Markup:
    rows = [f"{number:2} {row}" for number, row in enumerate(grid.all_rows, 1)]
    return Markup("<pre>{}</pre>").format("\n".join([f"   {ascii_lowercase[: grid.width]}", *rows]))
