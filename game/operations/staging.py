"""Playing a prepared scene: its start, its fight, its loot and its end."""

from msgspec.structs import replace

from db.cards import Card
from game import quotas
from game.access import operation
from game.operations import fights, loot, npcs, scenes
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import seating, staging
from rules.character import Character, Place, Role
from rules.documents import clone
from rules.errors import Denied, Reason
from rules.events import Move
from rules.scenes import CurrentScene, Placed, Scene
from rules.sheet import Sheet


def running(game: Game, serial: int) -> CurrentScene:
    """The current scene, if it is still the one that a button was drawn for."""
    current = staging.current(game.table)
    if current.serial != serial:
        raise Denied(Reason.NO_SCENE)
    return current


@operation(master_only=True)
async def begin(game: Game, scene_id: int) -> Scene:
    game.the_campaign()
    scene = (await scenes.find(game, scene_id)).scene
    await scenes.adopt(game)
    current = staging.begin(game.table, scene, scene_id)
    for npc, sheet in zip(scene.npcs, staging.numbered(game.table, scene), strict=True):
        known = staging.waiting_as(game.table, npc)
        if known and all(each.id != known.id for each in current.npcs):
            current.npcs.append(Placed(known.id, npc.side, npc.cell))
            if not npc.in_ambush:
                npcs.rearrange(game, known.id, Move.ENTERED)
            continue
        model = npcs.model_of(replace(npc, sheet=sheet))
        [made] = await npcs.add(game, model, offstage=npc.in_ambush)
        current.npcs.append(Placed(made.id, npc.side, npc.cell, is_own=True))
    return scene


@operation(master_only=True)
async def start_fight(game: Game, serial: int, *, with_ambush: bool = True) -> Card[RollRecord]:
    """On the next fight's map, which the GM may have redrawn since the scene began."""
    grid = running(game, serial).scene.grid
    if game.table.fight:
        raise Denied(Reason.ALREADY_FIGHTING)
    if not game.table.party:
        raise Refused(Why.NO_PARTY)
    sides = staging.sides(game.table)
    if not with_ambush:
        sides = {e: side for e, side in sides.items() if not game.table.character(e).who.offstage}
    return await fights.send_in(game, sides, game.table.next_map or grid)


@operation(master_only=True)
async def give_loot(game: Game, serial: int) -> None:
    current = running(game, serial)
    if current.is_looted or not current.scene.loot:
        raise Refused(Why.TAKEN_ALREADY)
    current.is_looted = True
    for item in current.scene.loot:
        await loot.stock(game, clone(item))


@operation(master_only=True)
def end(game: Game, serial: int) -> None:
    running(game, serial)
    staging.end(game.table)


@operation(master_only=True)
async def offer_characters(game: Game, sheets: list[Sheet]) -> list[Character]:
    """Adds ready-made characters for any player to claim."""
    await quotas.check_campaign(game.the_campaign().id, sum(map(quotas.stored_size, sheets)))
    made = []
    for sheet in sheets:
        [named] = seating.copies(game.table, sheet, 1)
        place = Place(role=Role.PREPARED)
        made.append(await game.stored.create(named, place))
        seating.admit(game.table, made[-1], game.actor)
    return made
