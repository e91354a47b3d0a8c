"""Players' characters joining a campaign and leaving it, and being chosen, deleted and restored."""

from db import journal
from db.characters import companions_of, owned_by
from db.models import Campaign, Membership
from db.rows import change
from game import quotas
from game.access import controlled, controls, operation
from game.operations.companions import attach
from game.refusals import Refused, Why
from game.transaction import Game
from rules import companions, seating, secrets
from rules.character import Character, Place, Role, Standing
from rules.digests import digest_of, is_unchanged
from rules.entries import Secret
from rules.events import Move, Moved
from rules.sheet import Sheet
from rules.snapshots import characters_in


@operation()
async def create(game: Game, sheet: Sheet) -> Character:
    await quotas.check_person(game.user.id, sheet)
    return await admit(game, await game.stored.create(sheet, Place(owner=game.user.id)))


@operation()
async def bring(game: Game, character_id: int) -> tuple[Character, Campaign | None]:
    """One who plays in another campaign is copied, and that campaign is returned too.

    One who carries another GM's secrets is copied as well: they stay on the original.
    """
    owned = {each.id: (each, campaign) for each, campaign in await owned_by(game.user.id)}
    if character_id not in owned or owned[character_id][0].is_npc:
        raise Refused(Why.STALE)
    source, elsewhere = owned[character_id]
    if elsewhere and elsewhere.id == game.the_campaign().id:
        raise Refused(Why.IN_CAMPAIGN_ALREADY, name=source.name)
    if elsewhere or await has_foreign_secrets(game, source):
        character = await _copy(game, source)
    else:
        character = await game.stored.bring(source.id)
    return await admit(game, character), elsewhere


async def has_foreign_secrets(game: Game, character: Character) -> bool:
    """Whether moving a character here would show a GM's secret to someone who was not that GM."""
    owner = character.place.owner
    if not (game.campaign and owner):
        return False
    sheets = [character, *await _companions(character)]
    if all(each.secrecy is not Secret.MASTER for each in sheets):
        return False
    last = await journal.last_campaign_of(character.id, owner)
    knowing = {each.user_id for each in await Membership.filter(campaign_id=last, is_master=True)}
    return not knowing >= {each.id for each in game.masters}


async def _copy(game: Game, source: Character) -> Character:
    await quotas.check_person(game.user.id, source.sheet)
    sheet = secrets.copy_for_its_player(source.sheet)
    copy = await game.stored.create(sheet, Place(owner=game.user.id), source.last_entry_id)
    for each in await _companions(source):
        await attach(game, copy, secrets.copy_for_its_player(each.sheet))
    return copy


async def _companions(leader: Character) -> list[Character]:
    """Of a player's character who is not at this table."""
    everyone = await companions_of(leader.place.owner or 0)
    return [each for each in everyone if each.place.leader == leader.id]


@operation()
async def claim(game: Game, character_id: int) -> Character:
    """Gives the actor a character that the GM has prepared."""
    character = game.table.character(character_id)
    if character.place.standing is Standing.OFFSTAGE and not controls(game, character):
        raise Refused(Why.STALE)
    await quotas.check_person(game.user.id, character.sheet)
    seating.claim(game.table, character, await game.stored.enrol(game.user))
    await game.focus()
    return character


@operation(master_only=True)
def approve(game: Game, character_id: int) -> Character:
    character = game.table.character(character_id)
    seating.approve(game.table, character)
    return character


@operation(master_only=True)
async def reject(game: Game, character_id: int) -> Moved:
    character = game.table.character(character_id)
    if character.place.standing is not Standing.PENDING:
        raise Refused(Why.STALE)
    return await release(game, character, Move.REJECTED)


def check_can_leave(game: Game, character_id: int) -> Character:
    """One whom the actor may take out of the campaign."""
    character = controlled(game, character_id)
    if character.place.role is not Role.PLAYER or character.place.leader:
        raise Refused(Why.STALE)
    _check_owned(character)
    return character


@operation(after_leaving=True)
async def leave(game: Game, character_id: int) -> Moved:
    return await _take_out(game, check_can_leave(game, character_id))


def deletable(game: Game, character_id: int) -> Character:
    character = controlled(game, character_id)
    if character.place.owner != game.user.id or character.place.leader:
        raise Refused(Why.STALE)
    return character


@operation(after_leaving=True)
async def delete(game: Game, character_id: int) -> Moved | None:
    character = deletable(game, character_id)
    if game.campaign:
        return await _take_out(game, character, deleted=True)
    character.place.standing = Standing.REMOVED
    companions.follow(game.table, character)
    return None


@operation()
async def restore(game: Game, character_id: int) -> Character:
    character = game.table.characters.get(character_id)
    if game.campaign or character is None or character.place.standing is not Standing.REMOVED:
        raise Refused(Why.STALE)
    await quotas.check_person(game.user.id, character.sheet)
    character.place.standing = Standing.OFFSTAGE if character.is_npc else Standing.ACTIVE
    for each in await game.stored.recall_companions(character):
        each.place = companions.place_beside(character, each.sheet)
    return character


@operation(after_leaving=True)
def choose(game: Game, character_id: int) -> None:
    """Makes one of the actor's own the one that they play."""
    character = controlled(game, character_id)
    if character in game.table.characters_of(game.actor):
        game.actor.chosen_character = character.id


async def admit(game: Game, character: Character) -> Character:
    """For an operation that has just put a character at this table."""
    if game.campaign is None:
        character.place.standing, character.place.role = Standing.ACTIVE, Role.PLAYER
        game.actor.chosen_character = character.id
        companions.follow(game.table, character)
    else:
        player = await game.stored.enrol(game.user)
        seating.admit(game.table, character, player)
        await quotas.check_campaign(game.campaign_id)
        if not player.is_master and await _was_changed_outside(game, character):
            character.place.standing = Standing.PENDING
            game.events[-1] = Moved(character.who, Move.APPLIED)
    await game.focus()
    return character


async def release(
    game: Game, character: Character, move: Move = Move.LEFT, *, deleted: bool = False
) -> Moved:
    """For an operation: gives a character back to their player, out of the reach of undo."""
    _check_owned(character)
    # Slipping out of a fight and back would reset its clock, so that return is the GM's to allow.
    is_pending = character.place.standing is Standing.PENDING
    leaving = [character, *game.table.companions_of(character)]
    approved = not (is_pending or any(map(game.table.fighter, leaving)))
    if deleted:
        character.place.standing = Standing.REMOVED
        companions.follow(game.table, character)
    event = Moved(character.who, move, digest_of(character.sheet) if approved else "")
    game.table.record(event)
    game.undoable = False
    for each in leaving:
        await game.stored.release(each)
    campaign_id, ids = game.the_campaign().id, {each.id for each in leaving}
    await journal.make_final(campaign_id, lambda parts: bool(ids & characters_in(parts)))
    return event


async def readmit(game: Game, character_id: int) -> None:
    """For an operation: brings back one who was released."""
    character = await game.stored.bring(character_id)
    changed = await _was_changed_outside(game, character)
    character.place.standing = Standing.PENDING if changed else Standing.ACTIVE
    game.table.record(Moved(character.who, Move.APPLIED if changed else Move.JOINED))


async def _take_out(game: Game, character: Character, *, deleted: bool = False) -> Moved:
    event, player = await release(game, character, deleted=deleted), game.actor
    if not (player.is_master or game.table.characters_of(player)):
        # With nothing left to do here, their private commands follow the character out.
        await change(game.user, focus_campaign_id=None, focus_character_id=character.id)
    return event


async def _was_changed_outside(game: Game, character: Character) -> bool:
    """Outside a campaign a player may do anything to a sheet, even raise the dead."""
    departure = await journal.last_departure(game.the_campaign().id, character.id)
    return departure is not None and not is_unchanged(character.sheet, departure.digest)


def _check_owned(character: Character) -> None:
    """An imported character has no player until one takes the seat, and outside would be lost."""
    if character.place.owner is None:
        raise Refused(Why.HAS_NO_OWNER, name=character.name)
