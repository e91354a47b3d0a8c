"""The GM's NPCs: adding, copying and keeping them, and what the players see of them."""

from db.characters import save_template
from db.entry_ids import highest_entry_id
from game import quotas
from game.access import operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules import seating
from rules.character import Character, Place, Role, Standing
from rules.documents import clone
from rules.events import Move
from rules.limits import Limit
from rules.scenes import SceneNpc


def npc(game: Game, character_id: int) -> Character:
    character = game.table.character(character_id)
    if not character.is_npc:
        raise Refused(Why.STALE)
    return character


@operation(master_only=True)
async def add(
    game: Game, model: Character, count: int = 1, *, important: bool = False, offstage: bool = False
) -> list[Character]:
    Limit.CHARACTERS.check(count)
    # Before any copy is made.
    await quotas.check_campaign(game.campaign_id, count * quotas.stored_size(model.sheet))
    made = []
    for sheet in seating.copies(game.table, model.sheet, count):
        standing = Standing.OFFSTAGE if offstage else Standing.ACTIVE
        place = Place(
            role=Role.NPC, standing=standing, important=important or model.place.important
        )
        made.append(await game.stored.create(sheet, place, model.last_entry_id))
        seating.admit(game.table, made[-1], game.actor)
    return made


@operation(master_only=True)
async def copy(game: Game, character_id: int, count: int) -> None:
    original = npc(game, character_id)
    offstage = original.place.standing is Standing.OFFSTAGE
    await add(game, _unhurt(original), count, offstage=offstage)


@operation(master_only=True)
async def save_for_reuse(game: Game, character_id: int) -> str:
    """Returns the name that it is kept under."""
    template = _unhurt(npc(game, character_id))
    await collect(game, template)
    return template.name


@operation(after_leaving=True)
async def collect(game: Game, template: Character) -> None:
    """Saves an NPC to the actor's own collection, in place of any of the same name."""
    await save_template(game.user.id, template)
    await quotas.check_person(game.user.id)


@operation(master_only=True)
def rearrange(game: Game, character_id: int, move: Move) -> None:
    seating.rearrange(game.table, game.table.character(character_id), move)


def model_of(npc: SceneNpc) -> Character:
    place = Place(important=npc.important)
    return Character(0, npc.sheet, place, last_entry_id=highest_entry_id(npc.sheet))


def _unhurt(character: Character) -> Character:
    """A copy, without its number."""
    sheet = clone(character.sheet)
    stem, dash, number = sheet.name.rpartition("-")
    sheet.name = stem if dash and stem and number.isdecimal() else sheet.name
    sheet.make_whole()
    return Character(0, sheet, character.place, last_entry_id=character.last_entry_id)
