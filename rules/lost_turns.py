"""A turn lost to a fall, and giving it back when the fall is taken back."""

from rules.character import Character
from rules.documents import clone
from rules.entries import Duration, Section
from rules.events import TurnNote, TurnNoted
from rules.fight import Fight, Fighter, LostTurn, Spending, Status
from rules.health import Life
from rules.plays import Deed
from rules.table import Table
from rules.wounds import TurnStart


def lose(table: Table, fight: Fight, fighter: Fighter) -> None:
    """Call before the turn's end has worn the effects down."""
    effects, began = table.character(fighter.id).sheet.effects, fighter.status is Status.ACTING
    fighter.lost_turn = LostTurn(
        round=fight.round,
        serial=table.turns_begun,
        began=began,
        spent=clone(fighter.spent),
        prepared=fighter.prepared,
        counted=[
            clone(effect)
            for effect in effects
            if effect.duration is Duration.ROUNDS and effect.id in fighter.counting
        ],
    )
    wounds = fighter.window.wounds if fighter.window else []
    if start := next((each for each in reversed(wounds) if isinstance(each, TurnStart)), None):
        start.lost = True


def give_back(table: Table, character: Character, deed: Deed) -> None:
    """For someone whom the deed turns out not to have felled."""
    fighter = table.fighter(character)
    lost = fighter.lost_turn if fighter else None
    if lost is None or lost.is_due or lost.serial < deed.serial:
        return
    if character.sheet.health.life is Life.ALIVE:
        lost.is_due = True
        table.record(TurnNoted(character.who, TurnNote.GIVEN_BACK))


def take_away(table: Table, character: Character, deed: Deed) -> bool:
    """For someone whom the deed fells after all. Returns whether a turn was owed to them."""
    fighter = table.fighter(character)
    lost = fighter.lost_turn if fighter else None
    if lost is None or not lost.is_due or lost.serial < deed.serial:
        return False
    lost.is_due = False
    return True


def forget_effect(table: Table, character: Character, effect_id: int) -> None:
    """An effect that never landed must not come back with the turn."""
    fighter = table.fighter(character)
    if fighter and (lost := fighter.lost_turn):
        lost.counted = [effect for effect in lost.counted if effect.id != effect_id]


def resume(table: Table, fight: Fight, fighter: Fighter) -> bool:
    """Sets things as they were when the turn was lost. Returns whether it had begun by then."""
    lost, sheet = fighter.lost_turn, table.character(fighter.id).sheet
    assert lost
    if lost.round != fight.round:
        fighter.before_extra_turn = fighter.status
    lost.spent.reactions, lost.spent.delayed = fighter.spent.reactions, fighter.spent.delayed
    fighter.lost_turn, fighter.spent, fighter.prepared = None, lost.spent, lost.prepared
    for effect in lost.counted:
        if held := next((each for each in sheet.effects if each.id == effect.id), None):
            held.rounds += 1
        elif effect.rounds <= 1 and not sheet.named(Section.EFFECTS, effect.name):
            sheet.effects.append(effect)
    return lost.began


def end_extra_turn(fighter: Fighter) -> None:
    """A turn given back from the last round leaves this round's own untouched."""
    if fighter.before_extra_turn is not None:
        fighter.status, fighter.before_extra_turn = fighter.before_extra_turn, None
        fighter.spent = Spending(reactions=fighter.spent.reactions, delayed=fighter.spent.delayed)
