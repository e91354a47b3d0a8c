"""The course of a fight: its start, its turns and its end."""

from collections.abc import Mapping

from rules import companions, harm, initiative, loot, lost_turns, movement, recharging
from rules.character import Character, Role, Standing
from rules.entries import Duration, Effect, Recharge, Sustained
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
from rules.plays import Play
from rules.table import Table
from rules.wounds import ticks_of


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
    recharging.recharge(table.scene, Recharge.FIGHT)
    table.record(FightStarted([table.character(fighter).who for fighter in sides]))
    play = join(table, sides)
    advance(table)
    return play


def join(table: Table, sides: Mapping[int, Side]) -> Play:
    """Newcomers wait like everyone else, so each has one turn in the round they join."""
    fight = current_fight(table)
    newcomers = [Fighter(id=i, side=side) for i, side in sides.items() if not fight.find(i)]
    if not newcomers:
        raise Denied(Reason.GONE)
    Limit.FIGHTERS.check(len(fight.fighters) + len(newcomers))
    for fighter in newcomers:
        character = table.character(fighter.id)
        if not fight.readmit(fighter) and character.sheet.health.life is Life.DYING:
            character.sheet.health.turns_left = harm.DYING_TURNS
        if character.place.standing is Standing.OFFSTAGE:
            character.place.standing = Standing.ACTIVE
    play = initiative.roll_for(table, fight, newcomers)
    movement.deploy(fight, newcomers)
    return play


def leave(table: Table, character: Character) -> None:
    fight = current_fight(table)
    fight.drop(fight.fighter(character.id))
    table.record(TurnNoted(character.who, TurnNote.LEFT))
    advance(table)


def settle(table: Table) -> None:
    """Drops whoever has left the scene, and moves on from whoever is gone or has fallen."""
    fight = table.fight
    if fight is None:
        return
    present = {character.id for character in table.scene}
    for fighter in [fighter for fighter in fight.fighters if fighter.id not in present]:
        fight.drop(fighter)
    for fighter in fight.acting:
        if _is_skipped(table, fight, fighter):
            _skip(table, fighter)
    advance(table)


def end_turn(table: Table, character: Character, note: TurnNote = TurnNote.ENDED) -> None:
    fight = current_fight(table)
    fighter = acting_fighter(table, character)
    if note is not TurnNote.HESITATED:
        fight.timer.missed = 0
    table.record(TurnNoted(character.who, note))
    fight.previous = fighter.id
    _finish(table, fighter)
    advance(table)


def can_delay(table: Table, fighter: Fighter) -> bool:
    fight = current_fight(table)
    if fighter.spent.has_acted or fighter.spent.delayed or fight.acting != [fighter]:
        return False
    if fighter.before_extra_turn is not None:
        return False
    return is_able(table, fighter) and any(is_standing(table, each) for each in fight.waiting)


def delay(table: Table, character: Character, note: TurnNote = TurnNote.DELAYED) -> None:
    fight = current_fight(table)
    fighter = acting_fighter(table, character)
    if not can_delay(table, fighter):
        raise Denied(Reason.CANNOT_DELAY, character.name)
    fighter.spent.delayed = 1 + max(other.spent.delayed for other in fight.fighters)
    fighter.status = Status.WAITING
    table.record(TurnNoted(character.who, note))
    advance(table)


def acting_fighter(table: Table, character: Character) -> Fighter:
    fighter = current_fight(table).fighter(character.id)
    if fighter.status is not Status.ACTING:
        raise Denied(Reason.NOT_THEIR_TURN, character.name)
    return fighter


def is_standing(table: Table, fighter: Fighter) -> bool:
    """The dead and the beaten stay in the order, in case they rise, but get no turns."""
    return table.character(fighter.id).sheet.health.life in (Life.ALIVE, Life.DYING)


def is_able(table: Table, fighter: Fighter) -> bool:
    return table.character(fighter.id).sheet.can_act(table.rules)


def next_up(table: Table) -> Fighter | None:
    """Who will have the turn after this one, as things stand."""
    fight = current_fight(table)
    coming = [*fight.owed, *fight.waiting, *fight.fighters]
    return next((fighter for fighter in coming if is_able(table, fighter)), None)


def is_decided(table: Table) -> bool:
    """Whether at most one side has anyone left who can act."""
    able = (fighter for fighter in current_fight(table).fighters if is_able(table, fighter))
    return len({fighter.side for fighter in able}) < 2


def advance(table: Table) -> None:
    """Gives the turn to the next fighter who can take it, unless someone still has it."""
    fight = current_fight(table)
    while not fight.acting and any(is_standing(table, fighter) for fighter in fight.fighters):
        if fighter := next((each for each in fight.owed if is_able(table, each)), None):
            _begin(table, fighter, afresh=not lost_turns.resume(table, fight, fighter))
        else:
            if not fight.waiting:
                _new_round(table, fight)
            fighter = fight.waiting[0]
            if not is_standing(table, fighter):
                _pass_over(table, fight, fighter)
                continue
            begin(table, fighter)
        if _is_skipped(table, fight, fighter):
            _skip(table, fighter)
        else:
            fight.turn = table.new_turn()
            restart_timer(table)


def begin(table: Table, fighter: Fighter) -> None:
    # A delayed turn has been through its start once already.
    _begin(table, fighter, afresh=not fighter.spent.delayed)


def restart_timer(table: Table) -> None:
    timer, seconds = current_fight(table).timer, table.rules.turn_seconds
    timer.warned = False
    timer.deadline = table.now + seconds if seconds and not timer.paused else None


def finish(table: Table) -> None:
    """Ends the fight and the effects that last for it, and clears the beaten NPCs away."""
    fight = current_fight(table)
    characters = [table.character(fighter.id) for fighter in fight.fighters]
    table.fight = None
    states = [
        (character.who, character.sheet.health.life, character.sheet.hp, character.sheet.max_hp)
        for character in characters
    ]
    table.record(FightEnded(fight.round, states))
    recharging.recharge(table.scene, Recharge.FIGHT)
    for character in table.scene:
        for effect in [*filter(_ends_with_the_fight, character.sheet.effects)]:
            harm.end_effect(table, character, effect)
        if companions.is_spent(character):
            companions.send_away(table, character)
    npcs = table.cast(Role.NPC)
    beaten = [each for each in characters if each in npcs and each.sheet.health.life in _BEATEN]
    loot.clear_the_field(table, beaten)


_BEATEN = (Life.OUT, Life.DEAD)
_ROUNDS_A_MINUTE = 10


def _ends_with_the_fight(effect: Effect) -> bool:
    """Rounds are not counted outside it, so a brief summons would otherwise last until a rest."""
    is_brief = effect.duration is Duration.ROUNDS and effect.rounds <= _ROUNDS_A_MINUTE
    return effect.duration is Duration.FIGHT or (is_brief and effect.sustains is Sustained.BEARER)


def _begin(table: Table, fighter: Fighter, *, afresh: bool) -> None:
    character = table.character(fighter.id)
    fighter.status = Status.ACTING
    fighter.counting = [effect.id for effect in character.sheet.effects]
    if afresh:
        fighter.prepared, fighter.preparing = fighter.preparing, False
    harm.start_turn(table, character, ticks_of(character.sheet) if afresh else [])


def _pass_over(table: Table, fight: Fight, fighter: Fighter) -> None:
    harm.start_turn(table, table.character(fighter.id), [])
    lost_turns.lose(table, fight, fighter)
    fighter.status = Status.DONE


def _is_skipped(table: Table, fight: Fight, fighter: Fighter) -> bool:
    if is_able(table, fighter):
        return False
    # With nobody able, skipping would run every clock out at once: the GM steps through.
    return any(is_able(table, other) for other in fight.fighters)


def _skip(table: Table, fighter: Fighter) -> None:
    character = table.character(fighter.id)
    alive = character.sheet.health.life is Life.ALIVE
    # The dead and the beaten have no turn to miss, and their fall has been told.
    if is_standing(table, fighter):
        table.record(TurnNoted(character.who, TurnNote.UNCONSCIOUS if alive else TurnNote.DOWN))
    _finish(table, fighter)


def _finish(table: Table, fighter: Fighter) -> None:
    character, fight = table.character(fighter.id), current_fight(table)
    if character.sheet.health.life is not Life.ALIVE:
        # A turn that the blow itself took away does not use up the chance to answer it.
        lost_turns.lose(table, fight, fighter)
    elif fighter.window:
        for chance in fighter.window.chances:
            chance.turn_is_over = True
        fighter.close_chances(fight.round)
    fighter.status, fighter.prepared = Status.DONE, False
    lost_turns.end_extra_turn(fighter)
    for effect in character.sheet.effects.copy():
        if effect.duration is Duration.ROUNDS and effect.id in fighter.counting:
            effect.rounds -= 1
            if effect.rounds <= 0:
                harm.end_effect(table, character, effect)
    fighter.counting = []


def _new_round(table: Table, fight: Fight) -> None:
    fight.round, fight.departed = fight.round + 1, []
    for fighter in fight.fighters:
        fighter.reactions_last_round = fighter.spent.reactions
        fighter.status, fighter.spent = Status.WAITING, Spending()
        fighter.close_chances(fight.round)
    table.record(RoundBegan(fight.round))
