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
        reactions=reactions_left(table, character, sheet),
        metres=0 if fatigue.causes(Penalty.IMMOBILE) else max(0, sheet.speed - spent.metres),
    )


def reactions_left(
    table: Table, character: Character, sheet: Sheet, round_number: int | None = None
) -> int:
    """In this round, or in the last one if that is named."""
    fighter, spent = table.fighter(character), 0
    if fighter:
        is_past = _is_past(table, round_number)
        spent = fighter.reactions_last_round if is_past else fighter.spent.reactions
    return max(0, 1 + sheet.bonus(Kind.REACTIONS) - spent)


def check(table: Table, character: Character, timing: Timing) -> None:
    if limit := _limit(table, character, timing):
        raise limit


def spend(table: Table, character: Character, timing: Timing, by: Player) -> None:
    """The GM is never refused, but what the GM spends is counted all the same."""
    table.enforce(_limit(table, character, timing), by)
    count(table, character, timing)


def count(
    table: Table, character: Character, timing: Timing, round_number: int | None = None
) -> None:
    """A Reaction is charged to the round of what it answers."""
    fighter = table.fighter(character)
    if fighter is None:
        return
    if timing is Timing.REACTION and _is_past(table, round_number):
        fighter.reactions_last_round += 1
    elif timing is Timing.REACTION:
        fighter.spent.reactions += 1
    elif fighter.status is Status.ACTING:
        fighter.spent.actions += timing is Timing.ACTION
        fighter.spent.bonus_actions += timing is Timing.BONUS_ACTION
        fighter.window = None


def next_timing(table: Table, character: Character) -> Timing:
    """The Action while there is one, then the Bonus Action."""
    budget = left(table, character)
    return Timing.BONUS_ACTION if budget.bonus_actions and not budget.actions else Timing.ACTION


def _is_past(table: Table, round_number: int | None) -> bool:
    return table.fight is not None and round_number not in (None, table.fight.round)


def _limit(table: Table, character: Character, timing: Timing) -> Denied | None:
    """Outside a fight nothing is counted."""
    fighter = table.fighter(character)
    if fighter is None or timing is Timing.FREE:
        return None
    budget, own_turn = left(table, character), fighter.status is Status.ACTING
    if timing is Timing.REACTION and own_turn:
        return Denied(Reason.REACTION_IN_OWN_TURN, character.name)
    if timing is not Timing.REACTION and not own_turn:
        return Denied(Reason.NOT_THEIR_TURN, character.name)
    available, reason = {
        Timing.ACTION: (budget.actions, Reason.NO_ACTION),
        Timing.BONUS_ACTION: (budget.bonus_actions, Reason.NO_BONUS_ACTION),
        Timing.REACTION: (budget.reactions, Reason.NO_REACTION),
    }[timing]
    return None if available else Denied(reason, character.name)
