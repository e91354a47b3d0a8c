"""Making checks and free rolls at a table."""

from rules import dice, harm, real_dice
from rules.character import Character
from rules.checks import Check, Origin, Term
from rules.documents import clone
from rules.entries import Duration, Usable
from rules.errors import Denied, Reason
from rules.mechanics import ON_CHECKS, ON_DAMAGE, ON_RANKS
from rules.plans import Plan, acting, prepare
from rules.plays import Play, Roll, Rolled, Secrecy
from rules.sheet import RANK_VALUES
from rules.table import Player, Table


def seat(table: Table, character: Character, plan: Plan | None = None) -> Roll:
    player = table.player_of(character)
    return Roll(
        who=character.who,
        player=player.id if player else None,
        name=character.name,
        plan=clone(plan) if plan else Plan(),
    )


def seat_person(player: Player, plan: Plan | None = None) -> Roll:
    """A roll by someone with no character. The GM's counts as the world's."""
    owner = None if player.is_master else player.id
    return Roll(player=owner, name=player.name, plan=plan or Plan())


def roller(table: Table, roll: Roll) -> Character | None:
    return table.character(roll.who.id) if roll.who else None


def compose(
    table: Table, character: Character | None, plan: Plan, using: Usable | None = None
) -> Check:
    """The check as it would be rolled now."""
    if character is None:
        return prepare(None, plan, table.rules)
    fighter = table.fighter(character)
    boosts = [Term(1, Origin.PREPARATION)] if fighter and fighter.prepared else []
    return prepare(character.sheet, plan, table.rules, using, boosts, named=not character.is_npc)


def make_check(table: Table, play: Play, roll: Roll, using: Usable | None = None) -> Check:
    character = roller(table, roll)
    roll.check = compose(table, character, roll.plan, using)
    if roll.plan.faces:
        real_dice.enter_check(roll.check, roll.plan.faces, table.dice)
        roll.plan.faces = []
    else:
        roll.check.roll(table.dice)
    if play.secrecy is Secrecy.PRACTICE:
        return roll.check
    if character:
        character.checks_made += 1
        roll.who, roll.checks_made = character.who, character.checks_made
    record(table, play, roll)
    if character:
        _use_up_boosts(table, character, roll.plan, using)
    return roll.check


def make_free_roll(
    table: Table, play: Play, expression: dice.Expression, roll: Roll | None = None
) -> None:
    roll = roll or play.rolls[0]
    character = roller(table, roll)
    values = values_for(character, expression)
    if roll.plan.faces:
        roll.dice, roll.entered = real_dice.enter_roll(expression, roll.plan.faces, values), True
        roll.plan.faces = []
    else:
        roll.dice = dice.roll(expression, table.dice, values)
    roll.checks_made = character.checks_made if character else 0
    if play.secrecy is not Secrecy.PRACTICE:
        record(table, play, roll)


def values_for(character: Character | None, expression: dice.Expression) -> dict[str, int]:
    known = character.sheet.dice_values() if character else RANK_VALUES
    if expression.names - known.keys():
        raise Denied(Reason.NEEDS_A_CHARACTER)
    return {name: known[name] for name in expression.names}


def record(table: Table, play: Play, roll: Roll) -> None:
    table.record(Rolled(roll.label or play.label, play.secrecy, clone(roll)))


def use_up_damage_boosts(table: Table, character: Character, plan: Plan, using: Usable) -> None:
    """For damage that is dealt with no check."""
    used = {e.id for e, each in acting(character.sheet, plan, using) if each.kind in ON_DAMAGE}
    for effect in character.sheet.effects.copy():
        if effect.duration is Duration.NEXT_ROLL and effect.id in used:
            harm.end_effect(table, character, effect)


def _use_up_boosts(table: Table, character: Character, plan: Plan, using: Usable | None) -> None:
    """Ends what lasts for one roll, unless it is still waiting for a roll of its own kind."""
    if fighter := table.fighter(character):
        fighter.prepared = False
    wanted = ON_CHECKS | ON_RANKS | ON_DAMAGE
    applied = wanted - ON_DAMAGE if using is None else wanted
    used = {
        e.id for e, mechanic in acting(character.sheet, plan, using) if mechanic.kind in applied
    }
    for effect in character.sheet.effects.copy():
        choosy = any(mechanic.kind in wanted for mechanic in effect.mechanics)
        if effect.duration is Duration.NEXT_ROLL and (effect.id in used or not choosy):
            harm.end_effect(table, character, effect)
