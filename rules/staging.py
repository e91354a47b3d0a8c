"""Bringing a prepared scene to the table, and clearing it away."""

from collections import Counter
from collections.abc import Set

from msgspec.structs import replace

from rules import companions, movement, seating
from rules.character import Character, Role, Standing
from rules.documents import clone
from rules.errors import Denied, Reason
from rules.fight import Side
from rules.ground import Cell, Grid, Tile
from rules.health import Life
from rules.scenes import CurrentScene, Placed, Scene, SceneBegan, SceneEnded, SceneNpc
from rules.sheet import Sheet
from rules.table import Table


def current(table: Table) -> CurrentScene:
    if table.current_scene is None:
        raise Denied(Reason.NO_SCENE)
    return table.current_scene


def begin(table: Table, scene: Scene, source: int | None) -> CurrentScene:
    """Replaces the current scene. The caller makes its NPCs and adds them to the result."""
    last = table.current_scene
    is_again = last is not None and last.source == source
    allies = {e.id for e in last.npcs if e.side is Side.PARTY} if last and not is_again else set()
    _clear(table, keeps_nobody=is_again)
    there = [Placed(e.id, Side.PARTY if e.id in allies else None) for e in table.cast(Role.NPC)]
    table.current_scene = CurrentScene(
        scene=replace(scene, npcs=[]), npcs=there, source=source, serial=table.new_turn()
    )
    table.next_map = scene.grid or table.next_map
    table.record(SceneBegan(scene.name, scene.text, scene.picture))
    return table.current_scene


def numbered(table: Table, scene: Scene) -> list[Sheet]:
    """Its NPCs' sheets, with namesakes told apart. A gap in the numbers would betray an ambush."""
    counts = Counter(npc.sheet.name for npc in scene.npcs)
    names = {
        name: [each.name for each in seating.copies(table, Sheet(name=name), count)]
        for name, count in counts.items()
    }
    seen_first = sorted(enumerate(scene.npcs), key=lambda each: each[1].in_ambush)
    given = {place: names[npc.sheet.name].pop(0) for place, npc in seen_first}
    return [replace(clone(npc.sheet), name=given[place]) for place, npc in enumerate(scene.npcs)]


def end(table: Table) -> None:
    name = current(table).scene.name
    _clear(table)
    table.record(SceneEnded(name))


def waiting_as(table: Table, npc: SceneNpc) -> Character | None:
    """An important NPC who is off the scene comes back, rather than a copy."""
    waiting = table.cast(Role.NPC, Standing.OFFSTAGE) if npc.important else []
    return next(
        (each for each in waiting if each.place.important and each.name == npc.sheet.name), None
    )


def present(table: Table) -> list[tuple[Side, Character]]:
    """The scene's NPCs who could still fight. Any who has come on since is a foe."""
    sides: dict[int, Side | None] = {each.id: each.side for each in current(table).npcs}
    sides = sides | {e.id: Side.FOES for e in table.cast(Role.NPC) if e.id not in sides}
    found = ((side, table.find(number)) for number, side in sides.items())
    return [(side, each) for side, each in found if side is not None and each and _stands(each)]


def has_an_ambush(table: Table) -> bool:
    """Whether a fight could start with only some of its foes in sight."""
    foes = [each for side, each in present(table) if side is not Side.PARTY]
    return {each.who.offstage for each in foes} == {True, False}


def sides(table: Table) -> dict[int, Side]:
    """The party with its companions, and the scene's NPCs."""
    party = {e.id: Side.PARTY for e in table.scene if not e.is_npc and _stands(e)}
    return party | {each.id: side for side, each in present(table)}


def take_places(table: Table) -> None:
    """For a fight that has just begun on the scene's map."""
    if table.fight and (cells := _places(table)):
        for fighter in table.fight.fighters:
            fighter.cell = cells.get(fighter.id)
        movement.deploy(table.fight, [each for each in table.fight.fighters if each.cell is None])


def take_free_places(table: Table, newcomers: Set[int]) -> None:
    """For those who have joined such a fight late, as out of an ambush."""
    fighters, cells = table.fight.fighters if table.fight else [], _places(table)
    for fighter in (each for each in fighters if each.id in newcomers and each.id in cells):
        if all(each.cell != cells[fighter.id] for each in fighters):
            fighter.cell = cells[fighter.id]


def _places(table: Table) -> dict[int, Cell]:
    running, grid = table.current_scene, table.fight and table.fight.ground
    if not (running and isinstance(grid, Grid) and grid == running.scene.grid):
        return {}
    return {p.id: p.cell for p in running.npcs if p.cell and grid.tile(p.cell) is not Tile.WALL}


def _stands(character: Character) -> bool:
    return character.sheet.health.life in (Life.ALIVE, Life.DYING)


def _clear(table: Table, *, keeps_nobody: bool = False) -> None:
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
        stays = placed.side is Side.PARTY and not (keeps_nobody and placed.is_own)
        if character and placed.side is not None and not stays:
            is_kept = character.place.important and not (keeps_nobody and placed.is_own)
            character.place.standing = Standing.OFFSTAGE if is_kept else Standing.REMOVED
            companions.follow(table, character)
