"""A scene's NPCs: adding them, and their sides and places."""

from string import ascii_lowercase

from msgspec.structs import replace

from game.operations import scenes
from game.operations.scenes import Prepared
from handlers.features.scenes.finding import index_in, open_pressed, private_flow
from handlers.framework.buttons import Button, back, button, grid, ticked
from handlers.framework.call import Call
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import (
    italic,
    lines,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.parsing.npc_questions import ask_npcs
from handlers.presentation.maps import map_in_letters
from handlers.presentation.npcs import npc_lines
from handlers.presentation.scenes import (
    npcs_screen,
    press,
)
from handlers.presentation.terms import SIDE_MARKS
from locales import N_, _
from rules.documents import clone
from rules.fight import Side
from rules.ground import Cell
from rules.scenes import Scene, SceneNpc

_SIDES = {Side.PARTY: N_("Ally"), Side.FOES: N_("Foe"), Side.THIRD: N_("Third side")}


@private_flow("scene-npcs")
async def list_npcs(request: Request, call: Call) -> Replies:
    return npcs_screen(request.view, await open_pressed(request, call), call.ref_number(2))


@private_flow("scene-add-npcs")
async def add(request: Request, call: Call) -> Replies:
    prepared = await open_pressed(request, call)
    call.back = press(request.view, prepared, "scene-npcs")
    wanted = await ask_npcs(request, call)
    return npcs_screen(request.view, await scenes.add_npcs(request.game, prepared, wanted.batches))


@private_flow("scene-npc")
async def change(request: Request, call: Call) -> Replies:
    """Makes the change that the button names, if any, and shows the NPC."""
    prepared = await open_pressed(request, call, as_drawn=True)
    scene, place = prepared.scene, index_in(prepared.scene.npcs, call)
    npc, what = scene.npcs[place], call.ref_part(3)
    call.back = press(request.view, prepared, "scene-npc", place)
    match what:
        case "side":
            npc.side = Side(call.ref_number(4) % len(Side))
        case "ambush":
            npc.in_ambush = not npc.in_ambush
        case "important":
            npc.important = not npc.important
        case "cell":
            npc.cell = _ask_cell(call, scene, npc)
        case "copy":
            scene.npcs.insert(place + 1, replace(clone(npc), cell=None))
        case "drop":
            call.spends = True
            del scene.npcs[place]
    prepared = await scenes.revise(request.game, prepared)
    if what in ("copy", "drop"):
        return npcs_screen(request.view, prepared)
    return _screen(request.view, prepared, place)


def _ask_cell(call: Call, scene: Scene, npc: SceneNpc) -> Cell | None:
    if scene.grid is None:
        raise Refusal(_("Give the scene a map first."))
    taken = {each.cell for each in scene.npcs if each is not npc}
    free = [each for each in scene.grid.open_cells() if each not in taken]
    drawn = map_in_letters(scene.grid)
    columns: dict[int | None, str] = {e.column: ascii_lowercase[e.column] for e in sorted(free)}
    columns[None] = _("Wherever its side starts")
    prompt = lines(drawn, _("{name}: in which column?", name=npc.sheet.name))
    column = call.choose("column", prompt, columns, columns=6)
    if column is None:
        return None
    cells = {each: str(each) for each in free if each.column == column}
    return call.choose("cell", lines(drawn, _("In which cell?")), cells, columns=5)


def _screen(view: View, prepared: Prepared, place: int) -> Screen:
    npc = prepared.scene.npcs[place]

    def key(label: str, *what: object) -> Button:
        return button(label, press(view, prepared, "scene-npc", place, *what))

    sides = [
        key(ticked(spaced(SIDE_MARKS[side], _(name)), side is npc.side), "side", side.value)
        for side, name in _SIDES.items()
    ]
    hint = _("One in ambush stays unseen until the fight. An important one dies by the full rules.")
    return Screen(
        lines(*npc_lines(npc), "", italic(hint)),
        [
            *grid(sides, 2),
            [
                key(ticked(_("🙈 In ambush"), npc.in_ambush), "ambush"),
                key(ticked(_("⭐ Important"), npc.important), "important"),
            ],
            [key(_("📍 Place"), "cell"), key(_("👥 One more"), "copy")],
            [back(press(view, prepared, "scene-npcs")), key(_("🗑 Delete"), "drop")],
        ],
    )
