"""/map: showing the ground, and laying it."""

import math
import re
from enum import StrEnum

from markupsafe import Markup

from db.outgoing import Attachment
from game.operations import fights, scenes
from handlers.features.combat.map_editor import open_editor
from handlers.framework.arguments import Arguments, whole_number
from handlers.framework.buttons import Row, Run, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Attach, Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import (
    abridged,
    bold,
    bracketed,
    joined,
    labelled,
    lines,
    short_name,
    spaced,
)
from handlers.framework.view import Screen, View
from handlers.parsing.maps import is_drawn, read_map
from handlers.presentation.maps import map_in_letters
from handlers.presentation.pictures.battle_map import map_drawing, map_text
from handlers.presentation.reports import report, undo_row
from handlers.presentation.scenes import map_screen
from handlers.presentation.status import life_of
from handlers.presentation.terms import SIDE_MARKS, metres
from handlers.presentation.turns import turn_card
from locales import N_, _, words
from rules import turns
from rules.errors import Denied, Reason
from rules.fight import Fight, Fighter
from rules.ground import MAX_SIDE, MAX_ZONES, MIN_SIDE, Grid, Zone, Zones
from rules.limits import Limit
from rules.words import one_line

_DRAWN = "drawn"
_SIZE = re.compile(r"([0-9]+)(?:\s*(?:[xх×* ]|на|by)\s*([0-9]+))?$", re.IGNORECASE)


class Terrain(StrEnum):
    NONE = "none"
    ZONES = "zones"
    GRID = "grid"


GROUNDS = {
    Terrain.NONE: N_("No map"),
    Terrain.ZONES: N_("Zones"),
    Terrain.GRID: N_("Grid"),
}


def typed_terrain(call: Call) -> Terrain | None:
    return call.one_of(
        {
            Terrain.NONE: words("none, off"),
            Terrain.ZONES: words("zones"),
            Terrain.GRID: words("grid"),
        }
    )


def default_ground(terrain: Terrain, fighters: int) -> Grid | Zones | None:
    if terrain is Terrain.GRID:
        side = max(10, math.isqrt(4 * fighters))
        return Grid(side, side)
    return _read_zones(_("Rear, Middle, Far side")) if terrain is Terrain.ZONES else None


@command(
    "map",
    topic=Topic.FIGHT,
    summary=N_("the map of the fight; the GM also sets it"),
    examples=N_("/map\n/map zones Yard, Gate, 10, Tower\n/map 12x8"),
)
async def show_map(request: Request, call: Call) -> Replies:
    edited = None if call.bare else await scenes.being_edited(request.game)
    if edited and _is_for_the_scene(request, call, edited.scene.name):
        edited.scene.grid = _grid_to_prepare(call)
        return map_screen(request.view, await scenes.revise(request.game, edited))
    request.game.the_campaign()
    if request.player.is_master and request.table.fight is None:
        return _next_fights_map(request, call)
    fight = turns.current_fight(request.table)
    if call.bare and fight.ground:
        return _picture(request.view)
    if not request.player.is_master:
        raise Refusal(_("This fight has no map.")) if call.bare else Denied(Reason.MASTER_ONLY)
    return await lay_ground(request, call)


@command("ground", master_only=True, needs_campaign=True)
async def lay_ground(request: Request, call: Call) -> Replies:
    fight = turns.current_fight(request.table)
    if call.bare:
        options: dict[str, str] = {each: _(label) for each, label in GROUNDS.items()}
        if not request.origin.is_the_app:
            options[_DRAWN] = _("✏️ Walls and doors")
        chosen = call.choose("terrain", _("What kind of battlefield?"), options, columns=3)
        if chosen == _DRAWN:
            return await open_editor(request, call)
        ground = _ask_ground(call, Terrain(chosen))
    else:
        ground = _typed_ground(call, len(fight.fighters))
    fights.lay_ground(request.game, ground)
    if isinstance(ground, Grid) and not request.is_private:
        return await turn_card.show_here(request, at_the_foot=True)
    return _picture(request.view) if ground else Screen(_("This fight has no map."))


def _ask_ground(call: Call, terrain: Terrain) -> Grid | Zones | None:
    if terrain is Terrain.GRID:
        sizes = {each: each for each in ("6×6", "8×8", "10×10", "12×12", "16×16", "20×20")}
        prompt = _("How many cells? A cell is 1 m.")
        return _read_grid(call.ask_text("size", prompt, str, sizes, 3))
    if terrain is Terrain.ZONES:
        usual = _("Rear, Middle, Far side")
        prompt = _(
            "Name the zones in order, with commas. A number between two is the cost of that "
            "border; without one it is 5 m."
        )
        return _read_zones(call.ask_text("zones", prompt, str, {str(usual): usual}))
    return None


def _typed_ground(call: Call, fighters: int) -> Grid | Zones | None:
    if is_drawn(call.text):
        return read_map(call.text)
    terrain, rest = typed_terrain(call), call.rest()
    if terrain and not rest:
        return default_ground(terrain, fighters)
    are_zones = terrain is Terrain.ZONES or (terrain is None and "," in rest)
    return _read_zones(rest) if are_zones else _read_grid(rest)


def _next_fights_map(request: Request, call: Call) -> Replies:
    draw = [button(_("✏️ Walls and doors"), Run(request.view.campaign, "draw-map", fresh=True))]
    if call.ref:
        return _prepare(request, None, [])
    if call.bare:
        grid = request.table.next_map
        hint = _("Send /map and the lines of a map under it, or draw one by buttons.")

        drop = button(_("🗑 Delete"), Run(request.view.campaign, "map", "drop")) if grid else None
        return Screen(
            lines(
                _("🗺 The next fight's map is ready")
                if grid
                else _("The next fight has no map yet."),
                map_in_letters(grid) if grid and request.is_private else None,
                hint,
            ),
            [[*draw, drop]],
        )
    return _prepare(request, _grid_to_prepare(call), draw)


def _prepare(request: Request, grid: Grid | None, draw: Row) -> Replies:
    fights.prepare_map(request.game, grid)
    note = lines(_("The next fight will start on it."), map_in_letters(grid)) if grid else None
    row = draw if grid else []
    if request.is_private:
        return report(request, row, note=note)
    # The event is hidden from the players, but they have just seen the command.
    request.take_unshown()
    done = _("🗺 The next fight's map is ready") if grid else _("🗺 The next fight's map is put away")
    return Send(lambda _view: Screen(lines(done, note), [row, undo_row(request)]))


def _is_for_the_scene(request: Request, call: Call, name: str) -> bool:
    if not (request.table.fight and request.player.is_master):
        return True
    options = {True: _("🎬 Into “{name}”", name=short_name(name)), False: _("⚔️ Into the fight")}
    return call.choose("for", _("Where does this map go?"), options, columns=1)


def _grid_to_prepare(call: Call) -> Grid | None:
    """Zones are laid only in a fight."""
    if is_drawn(call.text):
        return read_map(call.text)
    if (terrain := typed_terrain(call)) is Terrain.ZONES or "," in call.text:
        raise BadInput(_("Zones are laid once a fight has begun. Only a grid can be prepared."))
    return None if terrain is Terrain.NONE else _read_grid(call.rest())


def _picture(view: View) -> Replies:
    fight = turns.current_fight(view.table)
    if not isinstance(fight.ground, Zones):
        return Attach(Attachment(drawing=map_drawing(view.table)), as_text=map_text)
    rows = []
    for index, zone in enumerate(fight.ground.zones):
        inside = [_in_a_zone(view, fight, each) for each in fight.fighters if each.zone == index]
        rows += [labelled(bold(zone.name), joined(inside) or "—"), spaced("⇅", metres(zone.border))]
    return Screen(abridged(rows[:-1]))


def _in_a_zone(view: View, fight: Fight, fighter: Fighter) -> Markup:
    character, crossing = view.table.character(fighter.id), fighter.crossing
    assert isinstance(fight.ground, Zones)
    toward = f"→ {fight.ground.zones[crossing.toward].name}" if crossing else None
    note = bracketed(joined([life_of(view, character), toward]))
    return spaced(SIDE_MARKS[fighter.side], character.name, note)


def _read_grid(text: str) -> Grid:
    size = _SIZE.match(text.strip())
    sides = [whole_number(side) for side in size.groups(size[1])] if size else []
    if not sides or not all(MIN_SIDE <= side <= MAX_SIDE for side in sides):
        raise BadInput(
            _(
                "A grid is from {low} to {high} cells a side, such as 12x8.",
                low=MIN_SIDE,
                high=MAX_SIDE,
            )
        )
    return Grid(sides[0], sides[1])


def _read_zones(text: str) -> Zones:
    zones: list[Zone] = []
    for part in filter(None, map(one_line, re.split("[,;\n]", str(text)))):
        cost = Arguments(part.removesuffix("м").removesuffix("m"))
        if zones and (border := cost.number()) is not None and cost.done:
            zones[-1].border = border
        else:
            Limit.NAME.check(len(part))
            zones.append(Zone(part))
    if not 2 <= len(zones) <= MAX_ZONES:
        raise BadInput(_("Name from 2 to {high} zones, with commas.", high=MAX_ZONES))
    return Zones(zones)
