"""What the players can tell of an NPC whose sheet is hidden."""

from functools import cached_property

from msgspec.structs import replace

from rules import loot
from rules.character import Character, Place
from rules.entries import Ability, Effect, Item, Shell, Usable
from rules.exhaustion import Penalty, Scale, Stage
from rules.fight import Fight, Fighter, Spending
from rules.health import Health, Method
from rules.on_use import Cleansing, OnUse, Relief, Resistance, Tally, Warding
from rules.sheet import Sheet
from rules.table import Table

# Hidden hit points and shells are given on a scale of this size.
FULL_LEVEL = 4
_ONLY_UNCONSCIOUSNESS = Scale(step=1, stages=(Stage((Penalty.UNCONSCIOUS,)),))


def health_level(current: int, maximum: int) -> int:
    """Untouched, over a half, over a quarter, the rest, or nothing."""
    if current >= maximum:
        return FULL_LEVEL
    return (2 * current > maximum) + (4 * current > maximum) + (current > 0)


class PublicCharacter(Character):
    """A character with a new sheet, which holds only what shows.

    The sheet is made when it is first read: most updates need no more of an NPC than the name.
    """

    def __init__(self, table: Table, character: Character) -> None:
        self.id, self._name, place = character.id, character.name, character.place
        self.place = Place(role=place.role, standing=place.standing)
        self._table, self._hidden = table, character

    @property
    def name(self) -> str:
        return self._name

    @cached_property
    def sheet(self) -> Sheet:  # type: ignore[override]
        return _public_sheet(self._table, self._hidden)


def _public_sheet(table: Table, character: Character) -> Sheet:
    own, fighter = character.sheet, table.fighter(character)
    sheet = Sheet(
        name=own.name,
        health=Health(
            method=Method.FIXED,
            fixed=FULL_LEVEL,
            damage=FULL_LEVEL - health_level(own.hp, own.max_hp),
            life=own.health.life,
            turns_left=own.health.turns_left,
        ),
        exhaustion=own.fatigue(table.rules).causes(Penalty.UNCONSCIOUS),
        scale=_ONLY_UNCONSCIOUSNESS,
        effects=[public_effect(each) for each in own.effects if not each.secret],
        # A shell is a secret until a blow has met it.
        shells=[
            Shell(
                name=each.name, current=health_level(each.current, each.maximum), maximum=FULL_LEVEL
            )
            for each in own.shells
            if each.current < each.maximum and not each.secret
        ],
    )
    if loot.is_a_body(character):
        gear = (each for each in loot.gear(character) if not each.secret)
        sheet.items = [Item(id=each.id, name=each.name, count=each.count) for each in gear]
    if fighter and fighter.defence_known:
        sheet.defence_shift = own.defence - sheet.defence
    return sheet


def public_effect(effect: Effect) -> Effect:
    return Effect(
        id=effect.id,
        name=effect.name,
        tone=effect.tone,
        duration=effect.duration,
        rounds=effect.rounds,
    )


def public_use(using: Usable) -> Ability | Item:
    """What shows of an ability or an item while it is aimed: how it is used, not how strong."""
    if not isinstance(using, Ability):
        if isinstance(using, Item) and using.weapon:
            return Item(id=using.id, name="", weapon=True, quick=using.quick)
        return Item(id=using.id, name=using.name)
    return Ability(
        id=using.id,
        name=using.name,
        cost=using.cost,
        timing=using.timing,
        trial=using.trial,
        area=using.area,
        heals=using.heals,
        roll="1" if using.roll else "",
        effect=Effect(name="", tone=using.effect.tone) if using.effect else None,
        on_use=public_parts(using.on_use),
    )


def public_parts(parts: list[OnUse]) -> list[OnUse]:
    """Whom each is for, and no figure but the Difficulty that a target has to reach."""
    shown: list[OnUse] = []
    for part in parts:
        match part:
            case Resistance():
                shown.append(part)
            case Warding(points=None):
                shown.append(Warding(own=part.own))
            case Tally():
                shown.append(Tally(name="", change=0, own=part.own))
            case Cleansing() | Relief() | Warding():
                shown.append(Relief(own=part.own))
    return shown


def public_fight(fight: Fight, characters: dict[int, Character]) -> Fight:
    fighters = [
        _public_fighter(each, characters[each.id])
        for each in fight.fighters
        if each.id in characters
    ]
    return Fight(
        round=fight.round,
        turn=fight.turn,
        fighters=fighters,
        ground=fight.ground,
        timer=fight.timer,
    )


def _public_fighter(fighter: Fighter, character: Character) -> Fighter:
    spent, lost = fighter.spent, fighter.lost_turn
    if not character.who.numbers_hidden:
        # Both keep copies of entries.
        lost = lost and replace(lost, counted=[each for each in lost.counted if not each.secret])
        return replace(fighter, window=None, lost_turn=lost) if fighter.window or lost else fighter
    return replace(
        fighter,
        spent=Spending(actions=spent.has_acted, delayed=spent.delayed),
        window=None,
        counting=[],
        lost_turn=replace(lost, spent=Spending(), counted=[]) if lost else None,
    )
