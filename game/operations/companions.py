"""A character's companions: taking one on, calling it, sending it away and parting with it."""

from db.entry_ids import number_parts
from game import quotas
from game.access import controlled, editable, operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules import companions, loot, seating, summoning
from rules.character import Character, Role, Standing
from rules.entries import Ability, Effect, Sustained
from rules.errors import Denied, Reason
from rules.events import Move, Moved
from rules.health import Life, Method
from rules.limits import Limit
from rules.on_use import Summoning
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.words import fold


def companion(game: Game, character_id: int) -> Character:
    """A companion whom the actor controls."""
    character = controlled(game, character_id)
    if game.table.find(character.place.leader) is None:
        raise Refused(Why.STALE)
    return character


@operation()
async def add(game: Game, leader_id: int, sheet: Sheet) -> Character:
    leader = editable(game, leader_id)
    if leader.place.leader or leader.place.role is Role.STASH:
        raise Refused(Why.COMPANIONS_HAVE_NONE)
    if any(fold(each.name) == fold(sheet.name) for each in game.table.companions_of(leader)):
        raise Refused(Why.COMPANION_EXISTS, name=sheet.name)
    _impose_fixed_health(game, sheet)
    made = await attach(game, leader, sheet, undoably=True)
    game.table.record(Moved(made.who, Move.TAKEN_ON))
    return made


@operation()
def call(game: Game, character_id: int, summons: Effect | None = None) -> None:
    """With an effect to time it, it is summoned. Only the GM brings it into a running fight."""
    table, called = game.table, companion(game, character_id)
    table.check_able(table.character(called.place.leader or 0), game.actor)
    if summons and not game.actor.is_master:
        # It would come back as good as new, at no cost.
        _check_is_free_to_summon(game, called)
    if summons:
        companions.summon(table, called, summons)
        companions.settle(table, [called], join_the_fight=game.actor.is_master)
    elif called.sheet.summoned:
        raise Refused(Why.STALE)
    else:
        companions.call(table, called)


@operation()
def send_away(game: Game, character_id: int) -> None:
    sent = companion(game, character_id)
    if not sent.sheet.summoned and game.table.fighter(sent) and not game.actor.is_master:
        # A pet cannot vanish from under a blow, or stop its dying clock so.
        raise Refused(Why.COMPANION_IS_FIGHTING, name=sent.name)
    companions.send_away(game.table, sent)


@operation()
def part_with(game: Game, character_id: int) -> None:
    leaving = companion(game, character_id)
    game.table.record(Moved(leaving.who, Move.LEFT))
    # With no leader, it does not come back when a deleted leader does.
    leaving.place.standing, leaving.place.leader = Standing.REMOVED, None


async def make_those_to_summon(game: Game, leader: Character, ability: Ability) -> None:
    """For an operation: finds the ability's creatures, and makes any missing if it names a rank."""
    for wanted in (each for each in ability.on_use if isinstance(each, Summoning)):
        at_hand = summoning.at_hand(game.table, leader, wanted)
        for pet in (each for each in at_hand if not each.sheet.summoned):
            _check_is_free_to_summon(game, pet)
            pet.sheet.summoned = True
        missing = wanted.count - len(at_hand)
        if not (missing and wanted.rank):
            continue
        if leader.place.leader:
            raise Refused(Why.COMPANIONS_HAVE_NONE)
        model = Sheet(name=wanted.name, ranks=dict.fromkeys(Stat, wanted.rank), summoned=True)
        _impose_fixed_health(game, model)
        is_one_of_many = wanted.count > 1
        for sheet in seating.copies(game.table, model, missing) if is_one_of_many else [model]:
            await attach(game, leader, sheet, undoably=True)


def _impose_fixed_health(game: Game, sheet: Sheet) -> None:
    """As for an NPC, the other house rules on hit points do not apply."""
    if game.table.rules.health_method is Method.FIXED:
        game.table.rules.impose_health(sheet.health)


def _check_is_free_to_summon(game: Game, creature: Character) -> None:
    if game.table.fighter(creature):
        raise Refused(Why.COMPANION_IS_FIGHTING, name=creature.name)
    if not creature.sheet.summoned and creature.sheet.health.life is not Life.ALIVE:
        raise Denied(Reason.INCAPABLE, creature.name)


async def attach(
    game: Game, leader: Character, sheet: Sheet, *, undoably: bool = False
) -> Character:
    """For an operation: stores a new companion of this leader's."""
    sheet.check_limits()
    Limit.COMPANIONS.check(len(game.table.companions_of(leader)) + 1)
    if leader.place.owner:
        await quotas.check_person(leader.place.owner, sheet)
    sheet.effects = [each for each in sheet.effects if each.sustains is not Sustained.BEARER]
    number_parts(sheet)
    place = companions.place_beside(leader, sheet)
    made = await game.stored.create(sheet, place, undoably=undoably)

    if game.campaign:
        loot.make_room(game.table)
        await quotas.check_campaign(game.campaign_id)
    return made
