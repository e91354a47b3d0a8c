"""What a fighter may still do this round."""

from dataclasses import dataclass

from rules.character import Character
from rules.entries import Timing
from rules.errors import Denied, Reason
from rules.exhaustion import Penalty
from rules.fight import Spending, Status
from rules.mechanics import Kind
from rules.sheet import Sheet
from rules.table import Player, Table


@dataclass(frozen=True)
class Budget:
    actions: int
    bonus_actions: int
    reactions: int
    metres: int


def left(table: Table, character: Character, sheet: Sheet | None = None) -> Budget:
    fighter = table.fighter(character)
    sheet, spent = sheet or character.sheet, fighter.spent if fighter else Spending()
    fatigue = sheet.fatigue(table.rules)
    bonus_actions = 1 + sheet.bonus(Kind.BONUS_ACTIONS) - spent.bonus_actions
    return Budget(
        actions=max(0, 1 + sheet.bonus(Kind.ACTIONS) - spent.actions),
        bonus_actions=0 if fatigue.causes(Penalty.NO_BONUS_ACTION) else max(0, bonus_actions),
        reactions=max(0, 1 + sheet.bonus(Kind.REACTIONS) - spent.reactions),
        metres=0 if fatigue.causes(Penalty.IMMOBILE) else max(0, sheet.speed - spent.metres),
    )


def check(table: Table, character: Character, timing: Timing) -> None:
    """Outside a fight nothing is counted."""
    fighter = table.fighter(character)
    if fighter is None or timing is Timing.FREE:
        return
    budget, own_turn = left(table, character), fighter.status is Status.ACTING
    if timing is Timing.REACTION:
        if own_turn:
            raise Denied(Reason.REACTION_IN_OWN_TURN, character.name)
        if not budget.reactions:
            raise Denied(Reason.NO_REACTION, character.name)
    elif not own_turn:
        raise Denied(Reason.NOT_THEIR_TURN, character.name)
    elif timing is Timing.ACTION and not budget.actions:
        raise Denied(Reason.NO_ACTION, character.name)
    elif timing is Timing.BONUS_ACTION and not budget.bonus_actions:
        raise Denied(Reason.NO_BONUS_ACTION, character.name)


def spend(table: Table, character: Character, timing: Timing, by: Player) -> None:
    """The GM is never refused, but what the GM spends is counted all the same."""
    if not by.is_master:
        check(table, character, timing)
    count(table, character, timing)


def count(table: Table, character: Character, timing: Timing) -> None:
    fighter = table.fighter(character)
    if fighter is None:
        return
    if timing is Timing.REACTION:
        fighter.spent.reactions += 1
    elif fighter.status is Status.ACTING:
        fighter.spent.actions += timing is Timing.ACTION
        fighter.spent.bonus_actions += timing is Timing.BONUS_ACTION


def next_timing(table: Table, character: Character) -> Timing:
    """The Action while there is one, then the Bonus Action."""
    budget = left(table, character)
    return Timing.BONUS_ACTION if budget.bonus_actions and not budget.actions else Timing.ACTION
