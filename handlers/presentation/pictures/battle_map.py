"""The map of a fight on a grid. Players see it, so it carries nobody's numbers."""

from string import ascii_lowercase
from typing import Any

from markupsafe import Markup

from db.outgoing import Drawing
from handlers.framework.text import abridged, dotted, lines, plain, spaced
from handlers.framework.view import View
from handlers.presentation.maps import TILES, map_in_letters
from handlers.presentation.pictures.tokens import tokens
from handlers.presentation.status import life_of
from handlers.presentation.terms import SIDE_MARKS, life_in_a_word
from locales import N_, _, current_language
from rules import movement
from rules.fight import Fighter, Side
from rules.ground import Grid, Tile
from rules.health import Life
from rules.table import Table

_DRAWN = (Tile.WALL, Tile.DOOR, Tile.DIFFICULT)
_SIDES = {
    Side.PARTY: N_("The party"),
    Side.FOES: N_("Foes"),
    Side.THIRD: N_("Third side"),
}


def map_drawing(table: Table) -> Drawing:
    fight = table.fight
    if fight is None or not isinstance(fight.ground, Grid):
        raise ValueError("Only a fight on a grid has a map")
    marks = tokens(table)
    acting = fight.acting
    walkers = (table.character(each.id) for each in acting)
    reach = {
        cell
        for walker in walkers
        if not walker.who.numbers_hidden
        for cell in movement.reach(table, walker)
    }
    data = {
        "language": current_language(),
        "title": plain(_("Round {number}", number=fight.round)),
        "scale": plain(_("one cell is one metre")),
        "columns": list(ascii_lowercase[: fight.ground.width]),
        "rows": fight.ground.height,
        "tiles": list(fight.ground.rows),
        "terrain": [
            [tile, plain(_(TILES[tile]))] for tile in _DRAWN if tile in "".join(fight.ground.rows)
        ],
        "reach": [list(cell) for cell in sorted(reach)],
        "fighters": [
            _fighter(table, each, marks[each.id], acting=each in acting)
            for each in sorted(fight.fighters, key=lambda fighter: fighter.id)
        ],
        "sides": [plain(_(_SIDES[side])) for side in Side],
        "key": {
            "acting": plain(_("acting now")),
            "reach": plain(_("can move here")),
        },
    }
    return Drawing("battle_map", data)


def map_text(view: View) -> Markup:
    """Who stands where, for a chat that gets no picture."""
    fighters = view.table.fight.fighters if view.table.fight else []
    ground = view.table.fight.ground if view.table.fight else None
    walls = map_in_letters(ground) if isinstance(ground, Grid) and ground.rows else None
    places = (
        dotted(
            spaced(SIDE_MARKS[fighter.side], character.name),
            str(fighter.cell or ""),
            life_of(view, character),
        )
        for fighter, character in zip(fighters, view.table.fighting, strict=True)
    )
    return lines(walls, abridged(places, 3000))


def _fighter(table: Table, fighter: Fighter, token: str, *, acting: bool) -> dict[str, Any]:
    character = table.character(fighter.id)
    life = character.sheet.health.life
    return {
        "token": token,
        "name": character.name,
        "side": int(fighter.side),
        "cell": list(fighter.cell) if fighter.cell else None,
        "place": str(fighter.cell or ""),
        "acting": acting,
        "fallen": life is not Life.ALIVE,
        "state": plain(life_in_a_word(life) or ""),
    }
