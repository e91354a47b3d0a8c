"""Companions: pets, drones and summoned creatures, who come and go beside their leader."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules import movement
from rules.character import Character, Place, Standing
from rules.entries import Duration, Effect, Secret, Sustained
from rules.events import Move, Moved, Summoned
from rules.fight import Fighter
from rules.ground import Grid
from rules.health import Life
from rules.limits import Limit
from rules.sheet import Sheet
from rules.table import Table


def place_beside(leader: Character, sheet: Sheet) -> Place:
    """The place that a new companion of this leader gets."""
    is_away = sheet.summoned or leader.place.standing is Standing.OFFSTAGE
    standing = _away(leader) if is_away else Standing.ACTIVE
    return Place(
        owner=leader.place.owner, role=leader.place.role, standing=standing, leader=leader.id
    )


def follow(table: Table, leader: Character) -> None:
    """Gives companions their leader's owner and role. A removed player's are removed too."""
    for companion in table.companions_of(leader):
        companion.place.owner, companion.place.role = leader.place.owner, leader.place.role
        if leader.place.standing is Standing.REMOVED and not leader.is_npc:
            companion.place.standing = Standing.REMOVED


def call(table: Table, companion: Character) -> None:
    if companion.place.standing is not Standing.ACTIVE:
        companion.place.standing = Standing.ACTIVE
        table.record(Moved(companion.who, Move.CALLED))


def send_away(table: Table, companion: Character) -> None:
    sheet, fighter = companion.sheet, table.fighter(companion)
    sheet.effects = [each for each in sheet.effects if each.sustains is not Sustained.BEARER]
    if companion.place.standing is Standing.ACTIVE:
        table.record(Moved(companion.who, Move.SENT_AWAY))
        companion.place.standing = _away(companion)
    if table.fight and fighter:
        table.fight.drop(fighter)


def summon(table: Table, creature: Character, effect: Effect) -> None:
    """The creature comes as good as new. Only its sheet changes, so a reroll can take it back."""
    sheet = creature.sheet
    sheet.summoned, sheet.effects = True, [*filter(_outlasts_a_summons, sheet.effects)]
    sheet.make_whole()
    creature.add(replace(effect, sustains=Sustained.BEARER))
    table.record(Summoned(replace(creature.who, offstage=False), effect.duration, effect.rounds))


def settle(table: Table, characters: Iterable[Character], *, join_the_fight: bool = False) -> None:
    """Puts each who is summoned on the scene or off it, as their sheet says."""
    for creature in characters:
        if creature.place.leader is None:
            continue
        if summons_of(creature):
            creature.place.standing = Standing.ACTIVE
            if join_the_fight:
                _join(table, creature)
        elif creature.sheet.summoned:
            send_away(table, creature)


def is_spent(creature: Character) -> bool:
    """Whether it was summoned and has fallen."""
    is_summoned = creature.place.leader is not None and creature.sheet.summoned
    return is_summoned and creature.sheet.health.life is not Life.ALIVE


def summons_of(creature: Character) -> Effect | None:
    return next((e for e in creature.sheet.effects if e.sustains is Sustained.BEARER), None)


def _outlasts_a_summons(effect: Effect) -> bool:
    is_lasting = effect.duration is Duration.PERMANENT or effect.secret is Secret.MASTER
    return is_lasting and effect.sustains is None


def _away(character: Character) -> Standing:
    return Standing.OFFSTAGE if character.is_npc else Standing.AWAY


def _join(table: Table, creature: Character) -> None:
    """Beside its leader, and next after them in the order."""
    fight = table.fight
    leader = fight.find(creature.place.leader or 0) if fight else None
    if not (fight and leader) or fight.find(creature.id):
        return
    Limit.FIGHTERS.check(len(fight.fighters) + 1)
    fighter = Fighter(id=creature.id, side=leader.side, initiative=leader.initiative.copy())
    fighter.zone = leader.zone
    if isinstance(fight.ground, Grid) and leader.cell:
        fighter.cell = movement.cell_beside(fight, fight.ground, leader.cell)
    fight.readmit(fighter)
    fight.fighters.insert(fight.fighters.index(leader) + 1, fighter)
