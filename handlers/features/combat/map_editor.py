"""Drawing a map by buttons: a brush, and a window of cells to tap."""

from db.cards import Card, CardState, Spent
from game.operations import fights, scenes
from handlers.framework.buttons import OnCard, Row, button, ticked
from handlers.framework.call import Call
from handlers.framework.cards import draws
from handlers.framework.declarations import Where, command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Redraw, Replies, TakeDown, Toast
from handlers.framework.request import Request
from handlers.framework.text import labelled, lines, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.maps import MARKS, TILES, map_in_letters
from handlers.presentation.reports import report
from handlers.presentation.scenes import map_screen
from handlers.presentation.scenes import press as scene_press
from locales import _
from rules.ground import Cell, Grid, Tile, Zones

# Telegram fits eight buttons in a row.
_WINDOW = 7
_SIDES = (5, 7, 10, 14, 20)
_ARROWS = {"⬅️": (-1, 0), "⬆️": (0, -1), "⬇️": (0, 1), "➡️": (1, 0)}


class MapDraft(CardState, tag="map"):
    """Nothing changes at the table until it is done."""

    grid: Grid
    brush: Tile = Tile.WALL
    corner: Cell = Cell(0, 0)
    # The prepared scene that it is for, if any.
    scene: int = 0


class Paint(OnCard, frozen=True, tag="mp"):
    column: int
    row: int


class PickBrush(OnCard, frozen=True, tag="mb"):
    brush: int


class Pan(OnCard, frozen=True, tag="mw"):
    column: int
    row: int


class CloseMap(OnCard, frozen=True, tag="mx"):
    is_kept: bool


@command("draw-map", master_only=True, needs_campaign=True)
async def open_editor(request: Request, call: Call) -> Replies:
    """It is always in private, so that the players do not watch the next fight being drawn."""
    table = request.table
    grid = _or_a_new_one(call, table.fight.ground if table.fight else table.next_map)
    card = await request.game.new_card(MapDraft(grid))
    told = None if request.is_private else Toast(_("The map is in our private chat."))
    return told, Post(card, request.private_chat_of(request.user.id))


@command("draw-scene", where=Where.PRIVATE)
async def open_for_a_scene(request: Request, call: Call) -> Replies:
    prepared = await scenes.find(request.game, call.ref_number())
    call.back = scene_press(request.view, prepared, "scene-map")
    grid = _or_a_new_one(call, prepared.scene.grid)
    return Post(await request.game.new_card(MapDraft(grid, scene=prepared.id)))


def _or_a_new_one(call: Call, ground: Grid | Zones | None) -> Grid:
    if isinstance(ground, Grid):
        return ground
    sides = {each: f"{each}×{each}" for each in _SIDES}
    side = call.choose("size", _("How many cells? A cell is 1 m."), sides, columns=3)
    return Grid(side, side)


@draws(MapDraft)
def draw_draft(_view: View, card: Card[MapDraft]) -> Screen:
    grid, corner = card.state.grid, card.state.corner
    cells: list[Row] = [
        [
            button(MARKS.get(grid.tile(cell), str(cell)), Paint(card.id, *cell))
            for column in range(corner.column, corner.column + _WINDOW)
            if grid.holds(cell := Cell(column, row))
        ]
        for row in range(corner.row, corner.row + _WINDOW)
    ]
    moves = {arrow: _panned(card.state, *step) for arrow, step in _ARROWS.items()}
    brushes = [
        button(
            ticked(spaced(MARKS.get(tile), _(name)), tile is card.state.brush),
            PickBrush(card.id, n),
        )
        for n, (tile, name) in enumerate(TILES.items())
    ]
    hint = _("Pick what to draw, and tap cells. A second tap makes a cell floor again.")
    return Screen(
        lines(
            labelled(_("🗺 <b>Map</b>"), f"{grid.width}×{grid.height}"), map_in_letters(grid), hint
        ),
        [
            *cells,
            [button(arrow, Pan(card.id, *to)) for arrow, to in moves.items() if to != corner],
            *(brushes[start : start + 2] for start in range(0, len(brushes), 2)),
            [
                button(_("✖ Cancel"), CloseMap(card.id, False)),
                button(_("✅ Done"), CloseMap(card.id, True), "success"),
            ],
        ],
    )


@on_button(Paint, private_only=True)
async def paint(request: Request, press: Paint) -> Replies:
    card, cell = await request.cards.get(press.card, MapDraft), Cell(press.column, press.row)
    grid, brush = card.state.grid, card.state.brush
    if not grid.holds(cell):
        raise Stale
    card.state.grid = grid.with_tile(cell, Tile.FLOOR if grid.tile(cell) is brush else brush)
    return Redraw(card, cosmetic=True)


@on_button(PickBrush, private_only=True)
async def pick_brush(request: Request, press: PickBrush) -> Replies:
    card = await request.cards.get(press.card, MapDraft)
    card.state.brush = list(TILES)[press.brush % len(TILES)]
    return Redraw(card, cosmetic=True)


@on_button(Pan, private_only=True)
async def pan(request: Request, press: Pan) -> Replies:
    card = await request.cards.get(press.card, MapDraft)
    if not card.state.grid.holds(corner := Cell(press.column, press.row)):
        raise Stale
    card.state.corner = corner
    return Redraw(card)


@on_button(CloseMap, private_only=True, spends=True)
async def close(request: Request, press: CloseMap) -> Replies:
    card = await request.cards.get(press.card, MapDraft)
    grid = card.state.grid
    if card.state.scene:
        prepared = await scenes.find(request.game, card.state.scene)
        prepared.scene.grid = grid if press.is_kept else prepared.scene.grid
        card.become(Spent())
        return map_screen(request.view, await scenes.revise(request.game, prepared))
    if not press.is_kept:
        return TakeDown(card.become(Spent()))
    (fights.lay_ground if request.table.fight else fights.prepare_map)(request.game, grid)
    card.become(Spent())
    return report(request)


def _panned(draft: MapDraft, right: int, down: int) -> Cell:
    """One line of cells stays in sight."""
    grid, corner, step = draft.grid, draft.corner, _WINDOW - 1
    return Cell(
        max(0, min(corner.column + right * step, grid.width - _WINDOW)),
        max(0, min(corner.row + down * step, grid.height - _WINDOW)),
    )
