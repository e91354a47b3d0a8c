"""Bringing a prepared scene to the table, and clearing it away."""

from collections import Counter

from msgspec.structs import replace

from rules import companions, movement, seating
from rules.character import Character, Standing
from rules.documents import clone
from rules.errors import Denied, Reason
from rules.fight import Side
from rules.ground import Grid, Tile
from rules.health import Life
from rules.scenes import CurrentScene, Placed, Scene, SceneBegan, SceneEnded
from rules.sheet import Sheet
from rules.table import Table


def current(table: Table) -> CurrentScene:
    if table.current_scene is None:
        raise Denied(Reason.NO_SCENE)
    return table.current_scene


def begin(table: Table, scene: Scene, source: int | None) -> CurrentScene:
    """Its NPCs are still to be made, and listed in what this returns."""
    _clear(table)
    table.current_scene = CurrentScene(
        scene=replace(scene, npcs=[]), source=source, serial=table.new_turn()
    )
    table.next_map = scene.grid or table.next_map
    table.record(SceneBegan(scene.name, scene.text, scene.picture))
    return table.current_scene


def numbered(table: Table, scene: Scene) -> list[Sheet]:
    """Its NPCs' sheets, with namesakes told apart."""
    counts = Counter(npc.sheet.name for npc in scene.npcs)
    names = {
        name: [each.name for each in seating.copies(table, Sheet(name=name), count)]
        for name, count in counts.items()
    }
    return [replace(clone(npc.sheet), name=names[npc.sheet.name].pop(0)) for npc in scene.npcs]


def end(table: Table) -> None:
    name = current(table).scene.name
    _clear(table)
    table.record(SceneEnded(name))


def present(table: Table) -> list[tuple[Placed, Character]]:
    """Those of the scene's NPCs who could still fight."""
    npcs = table.current_scene.npcs if table.current_scene else []
    found = ((each, table.find(each.id)) for each in npcs)
    return [(p, c) for p, c in found if c and c.sheet.health.life in (Life.ALIVE, Life.DYING)]


def sides(table: Table) -> dict[int, Side]:
    """The party with its companions, and the scene's NPCs."""
    current(table)
    party = (each for each in table.scene if not each.is_npc)
    able = (each for each in party if each.sheet.health.life in (Life.ALIVE, Life.DYING))
    return {each.id: Side.PARTY for each in able} | {p.id: p.side for p, _ in present(table)}


def take_places(table: Table) -> None:
    """For a fight that has just begun on the scene's map."""
    fight, running = table.fight, table.current_scene
    if not (fight and running and isinstance(fight.ground, Grid)):
        return
    grid = fight.ground
    cells = {p.id: p.cell for p in running.npcs if p.cell and grid.tile(p.cell) is not Tile.WALL}
    if cells and grid == running.scene.grid:
        for fighter in fight.fighters:
            fighter.cell = cells.get(fighter.id)
        movement.deploy(fight, [each for each in fight.fighters if each.cell is None])


def _clear(table: Table) -> None:
    """Allies go on with the party, and the important wait off the scene."""
    if table.fight:
        raise Denied(Reason.FIGHT_IS_ON)
    running, table.current_scene = table.current_scene, None
    if running is None:
        return
    if table.next_map == running.scene.grid:
        table.next_map = None
    for placed in running.npcs:
        character = table.find(placed.id)
        if character and placed.side is not Side.PARTY:
            is_kept = character.place.important
            character.place.standing = Standing.OFFSTAGE if is_kept else Standing.REMOVED
            companions.follow(table, character)
