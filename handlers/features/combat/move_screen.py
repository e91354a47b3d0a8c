"""The keyboard of cells around a fighter who is moving."""

from markupsafe import Markup

from handlers.framework.buttons import OnCharacter, Row, Run, back, button, grid
from handlers.framework.request import Request
from handlers.framework.text import lines, short_name
from handlers.framework.view import Personal, Screen
from handlers.presentation.maps import MARKS
from handlers.presentation.pictures.tokens import tokens
from handlers.presentation.terms import SIDE_MARKS, metres
from locales import _
from rules import budget, movement
from rules.character import Character
from rules.fight import Fight
from rules.ground import Cell, Grid, Tile
from rules.health import Life

# Telegram fits eight buttons in a row, so the keyboard shows three cells each way.
RADIUS = 3
_MOST_TO_APPROACH = 4


class Step(OnCharacter, frozen=True, tag="ms"):
    column: int
    row: int


class Approach(OnCharacter, frozen=True, tag="mt"):
    other: int


def cells_screen(request: Request, fight: Fight, ground: Grid, character: Character) -> Screen:
    table, here = request.table, fight.fighter(character.id).cell
    assert here
    taken, names = movement.occupants(table, fight), tokens(table)
    # Which cells are in reach would give an NPC's speed away.
    numbers = request.view.sees_numbers(character.who)
    within_reach = set(movement.reach(table, character) if numbers else ground.cells())

    def label(cell: Cell) -> str:
        # Someone who is helped up may share a cell with the helper.
        there = [each for each in fight.fighters if each.cell == cell and cell in taken]
        if there:
            star = "⭐" if any(each.id == character.id for each in there) else ""
            others = (each for each in there if each.id != character.id)
            return star + "".join(SIDE_MARKS[each.side] + names[each.id] for each in others)
        if (tile := ground.tile(cell)) in (Tile.WALL, Tile.DOOR):
            return MARKS[tile]
        return str(cell) if cell in within_reach else "·"

    span = range(-RADIUS, RADIUS + 1)
    window = [[Cell(here.column + right, here.row + down) for right in span] for down in span]
    rows: list[Row] = [
        [button(label(cell), Step(character.id, *cell)) for cell in row if ground.holds(cell)]
        for row in window
    ]
    left = metres(budget.left(table, character).metres)
    text = _(
        "👣 {name} is at {cell}, with {left} left. Tap a cell.",
        name=character.name,
        cell=here,
        left=left,
    )
    if not numbers:
        text = _("👣 {name} is at {cell}. Tap a cell.", name=character.name, cell=here)
    legend = _("⭐ is where the fighter stands.")
    further = (
        _("To go further, tap a cell at the edge and the rest will appear.")
        if any(here.distance(cell) > RADIUS for cell in within_reach)
        else None
    )
    return Screen(
        lines(text, legend, further, _nearest_foe(request, fight, character)),
        [
            *_approach_rows(request, fight, character),
            *rows,
            [back(Run(request.view.campaign, "turn"))],
        ],
        Personal.ANYWHERE if request.origin.pressed_id else Personal.IN_THE_GROUP,
    )


def _approach_rows(request: Request, fight: Fight, character: Character) -> list[Row]:
    """Foes first, and the nearest of them."""
    table, own = request.table, fight.fighter(character.id)

    standing = (e for e in table.fighting if e.sheet.health.life in (Life.ALIVE, Life.DYING))
    others = [
        (table.are_allies(character, each), far, each)
        for each in standing
        if (far := movement.distance(table, character, each) or 0) > 1
        or movement.is_walled_off(table, character, each)
    ]
    keys = (
        button(_("👣 To: {name}", name=short_name(each.name)), Approach(own.id, each.id))
        for _is_ally, _far, each in sorted(others, key=lambda e: e[:2])[:_MOST_TO_APPROACH]
    )
    return grid(keys, 2)


def _nearest_foe(request: Request, fight: Fight, character: Character) -> Markup | None:
    """The keyboard shows only a corner of the map, often with no foe on it."""
    own, standing = fight.fighter(character.id), movement.occupants(request.table, fight)
    foes = [cell for cell, fighter in standing.items() if fighter.side is not own.side]
    if not (foes and own.cell):
        return None
    cell = min(foes, key=own.cell.distance)
    return _(
        "Nearest foe: {name}, {cell}, {distance} away",
        name=request.table.character(standing[cell].id).name,
        cell=cell,
        distance=metres(own.cell.distance(cell)),
    )
