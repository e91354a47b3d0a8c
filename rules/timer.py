"""The turn timer: it warns, and then does what the house rule says."""

from rules import actions, budget, ordering, turns
from rules.entries import Timing
from rules.events import TimerSwitched, TurnNote, TurnNoted
from rules.fight import Action, Fighter
from rules.house import HouseRules, Timeout
from rules.table import Player, Table

_MISSED_BEFORE_PAUSE = 3


def next_alarm(table: Table) -> float | None:
    """When the table next needs attention that nobody gives it."""
    if ordering.due_reactions(table) or ordering.due_turn(table):
        return table.now
    return _next_ring(table)


def ring(table: Table) -> int | None:
    """Acts on a due alarm. Returns the seconds left if it is only the warning."""
    alarm, fight = _next_ring(table), table.fight
    if alarm is None or alarm > table.now or fight is None:
        return None
    if not fight.timer.warned:
        # Counted from now, so that nobody loses a turn unwarned because the bot was down.
        fight.timer.warned, fight.timer.deadline = True, table.now + _warning(table.rules)
        return _warning(table.rules)
    late = fight.acting
    if table.rules.on_timeout is Timeout.WAIT:
        fight.timer.deadline = None
        for fighter in late:
            table.record(TurnNoted(table.character(fighter.id).who, TurnNote.AWAITED))
        return None
    # Whoever has acted is still at the table, and has only not said that they are done.
    missed = 0 if any(each.spent.has_acted for each in late) else fight.timer.missed + 1
    if missed >= _MISSED_BEFORE_PAUSE:
        pause(table, paused=True)
    for fighter in late:
        _take_the_turn_from(table, fighter)
    fight.timer.missed = 0 if fight.timer.paused else missed
    return None


def pause(table: Table, *, paused: bool) -> None:
    """Going on after a pause gives the whole time again."""
    timer = turns.current_fight(table).timer
    timer.paused, timer.missed = paused, 0
    turns.restart_timer(table)
    table.record(TimerSwitched(paused))


def waits_for_its_end(table: Table) -> bool:
    """By post, nobody is kept to deadlines in a fight that is won."""
    return table.in_fight and table.rules.is_by_post and turns.is_decided(table)


def _next_ring(table: Table) -> float | None:
    fight = table.fight
    if not (fight and table.rules.turn_seconds and fight.acting) or fight.timer.deadline is None:
        return None
    if waits_for_its_end(table):
        return None
    return fight.timer.deadline - (0 if fight.timer.warned else _warning(table.rules))


def _take_the_turn_from(table: Table, fighter: Fighter) -> None:
    character, choice = table.character(fighter.id), table.rules.on_timeout
    can_prepare = turns.is_able(table, fighter) and budget.left(table, character).actions
    if fighter.spent.has_acted:
        turns.end_turn(table, character, TurnNote.TIME_UP)
    elif choice is Timeout.DELAY and turns.can_delay(table, fighter):
        turns.delay(table, character, TurnNote.PUT_OFF)
    elif choice is Timeout.PREPARE and can_prepare:
        actions.declare(table, character, Action.PREPARE, Timing.ACTION, Player(0, ""))
        turns.end_turn(table, character, TurnNote.PREPARED)
    else:
        turns.end_turn(table, character, TurnNote.HESITATED)


def _warning(rules: HouseRules) -> int:
    seconds = rules.turn_seconds or 0
    return seconds // 240 * 60 if rules.is_by_post else min(30, max(1, seconds // 3))
