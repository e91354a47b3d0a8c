"""The course of a fight: its start, its turns and its end."""

from collections.abc import Mapping

from rules import harm, initiative, movement
from rules.character import Character, Role, Standing
from rules.entries import Duration
from rules.errors import Denied, Reason
from rules.events import (
    FightEnded,
    FightStarted,
    RoundBegan,
    TurnNote,
    TurnNoted,
)
from rules.fight import Fight, Fighter, Side, Spending, Status
from rules.ground import Grid, Zones
from rules.health import Life
from rules.limits import Limit
from rules.mechanics import Kind, Scope
from rules.plays import Play
from rules.table import Table


def current_fight(table: Table) -> Fight:
    if table.fight is None:
        raise Denied(Reason.NO_FIGHT)
    return table.fight


def start(table: Table, sides: Mapping[int, Side], ground: Grid | Zones | None = None) -> Play:
    if table.fight:
        raise Denied(Reason.ALREADY_FIGHTING)
    if len(sides) < 2:
        raise Denied(Reason.TOO_FEW_FIGHTERS)
    table.fight = Fight(ground=ground)
    table.record(FightStarted([table.character(fighter).who for fighter in sides]))
    for character in table.characters.values():
        if character.sheet.health.life is Life.DYING:
            character.sheet.health.turns_left = harm.DYING_TURNS
    play = join(table, sides)
    advance(table)
    return play


def join(table: Table, sides: Mapping[int, Side]) -> Play:
    """Newcomers wait like everyone else, so each has a turn in the round they join."""
    fight = current_fight(table)
    newcomers = [Fighter(id=i, side=side) for i, side in sides.items() if not fight.find(i)]
    if not newcomers:
        raise Denied(Reason.GONE)
    Limit.FIGHTERS.check(len(fight.fighters) + len(newcomers))
    for fighter in newcomers:
        place = table.character(fighter.id).place
        if place.standing is Standing.OFFSTAGE:
            place.standing = Standing.ACTIVE
    play = initiative.roll_for(table, fight, newcomers)
    movement.deploy(fight, newcomers)
    return play


def leave(table: Table, character: Character) -> None:
    fight = current_fight(table)
    fight.fighters.remove(fight.fighter(character.id))
    table.record(TurnNoted(character.who, TurnNote.LEFT))
    advance(table)


def settle(table: Table) -> None:
    """Drops fighters who have left the table or the scene, and moves on if the turn was theirs."""
    if fight := table.fight:
        present = {character.id for character in table.scene}
        if any(fighter.id not in present for fighter in fight.fighters):
            fight.fighters = [fighter for fighter in fight.fighters if fighter.id in present]
        advance(table)


def end_turn(table: Table, character: Character, note: TurnNote = TurnNote.ENDED) -> None:
    fight = current_fight(table)
    fighter = acting_fighter(table, character)
    if note is not TurnNote.HESITATED:
        fight.timer.missed = 0
    table.record(TurnNoted(character.who, note))
    _finish(table, fighter)
    advance(table)


def can_delay(fight: Fight, fighter: Fighter) -> bool:
    untouched = fighter.spent == Spending(reactions=fighter.spent.reactions)
    return untouched and fight.acting == [fighter] and bool(fight.waiting)


def delay(table: Table, character: Character) -> None:
    fight = current_fight(table)
    fighter = acting_fighter(table, character)
    if not can_delay(fight, fighter):
        raise Denied(Reason.CANNOT_DELAY, character.name)
    fighter.spent.delayed = 1 + max(other.spent.delayed for other in fight.fighters)
    fighter.status = Status.WAITING
    table.record(TurnNoted(character.who, TurnNote.DELAYED))
    advance(table)


def acting_fighter(table: Table, character: Character) -> Fighter:
    fighter = current_fight(table).fighter(character.id)
    if fighter.status is not Status.ACTING:
        raise Denied(Reason.NOT_THEIR_TURN, character.name)
    return fighter


def is_standing(table: Table, fighter: Fighter) -> bool:
    """The dead and the beaten stay in the order, in case they rise, but get no turns."""
    return table.character(fighter.id).sheet.health.life in (Life.ALIVE, Life.DYING)


def advance(table: Table) -> None:
    """Gives the turn to the next fighter who can take it, unless someone still has it."""
    fight = current_fight(table)
    while not fight.acting and any(is_standing(table, fighter) for fighter in fight.fighters):
        if not fight.waiting:
            _new_round(table, fight)
        fighter = fight.waiting[0]
        character = table.character(fighter.id)
        if not is_standing(table, fighter):
            fighter.status = Status.DONE
            continue
        begin(table, fighter)
        able = (table.character(other.id).sheet.can_act(table.rules) for other in fight.fighters)
        # With nobody able, skipping would run every clock out at once: the GM steps through.
        if character.sheet.can_act(table.rules) or not any(able):
            fight.turn = table.new_turn()
            restart_timer(table)
        else:
            table.record(TurnNoted(character.who, _why_skipped(character)))
            _finish(table, fighter)


def begin(table: Table, fighter: Fighter) -> None:
    character = table.character(fighter.id)
    fighter.status = Status.ACTING
    fighter.counting = [effect.id for effect in character.sheet.effects]
    if fighter.spent.delayed:
        return
    fighter.prepared, fighter.preparing = fighter.preparing, False
    was_dying = character.sheet.health.life is Life.DYING
    for entry, mechanic in list(character.sheet.mechanics()):
        if mechanic.scope is not Scope.AUTOMATIC or not is_standing(table, fighter):
            continue
        if mechanic.kind is Kind.DAMAGE_EACH_TURN:
            harm.damage(table, character, mechanic.value, source=entry.name)
        elif mechanic.kind is Kind.HEALING_EACH_TURN:
            harm.heal(table, character, mechanic.value, source=entry.name)
    if was_dying and character.sheet.health.life is Life.DYING:
        harm.hasten_death(table, character, blow=False)


def restart_timer(table: Table) -> None:
    timer, seconds = current_fight(table).timer, table.rules.turn_seconds
    timer.warned = False
    timer.deadline = table.now + seconds if seconds and not timer.paused else None


def finish(table: Table) -> None:
    """Ends the fight and clears the beaten NPCs away."""
    fight = current_fight(table)
    characters = [table.character(fighter.id) for fighter in fight.fighters]
    table.fight = None
    states = [
        (character.who, character.sheet.health.life, character.sheet.hp, character.sheet.max_hp)
        for character in characters
    ]
    table.record(FightEnded(fight.round, states))
    for character in characters:
        if character.place.role is Role.NPC and character.sheet.health.life in _BEATEN:
            character.place.standing = Standing.REMOVED


_BEATEN = (Life.OUT, Life.DEAD)


def _why_skipped(character: Character) -> TurnNote:
    alive = character.sheet.health.life is Life.ALIVE
    return TurnNote.UNCONSCIOUS if alive else TurnNote.DOWN


def _finish(table: Table, fighter: Fighter) -> None:
    character = table.character(fighter.id)
    fighter.status, fighter.prepared = Status.DONE, False
    for effect in character.sheet.effects.copy():
        if effect.duration is Duration.ROUNDS and effect.id in fighter.counting:
            effect.rounds -= 1
            if effect.rounds <= 0:
                harm.end_effect(table, character, effect)
    fighter.counting = []


def _new_round(table: Table, fight: Fight) -> None:
    fight.round += 1
    for fighter in fight.fighters:
        fighter.status, fighter.spent = Status.WAITING, Spending()
    table.record(RoundBegan(fight.round))
