"""The turn timer: it warns, and then the character hesitates and loses the turn."""

from rules import turns
from rules.events import TimerSwitched, TurnNote
from rules.table import Table

_MISSED_BEFORE_PAUSE = 3


def next_alarm(table: Table) -> float | None:
    """When `ring` next has something to do."""
    fight, seconds = table.fight, table.rules.turn_seconds
    if not (fight and seconds and fight.acting) or fight.timer.deadline is None:
        return None
    return fight.timer.deadline - (0 if fight.timer.warned else _warning(seconds))


def ring(table: Table) -> int | None:
    """Acts on a due alarm. Returns the seconds left if it is only the warning."""
    alarm, fight, seconds = next_alarm(table), table.fight, table.rules.turn_seconds
    if alarm is None or alarm > table.now or not (fight and seconds):
        return None
    if not fight.timer.warned:
        # Counted from now, so that nobody loses a turn unwarned because the bot was down.
        fight.timer.warned, fight.timer.deadline = True, table.now + _warning(seconds)
        return _warning(seconds)
    # Whoever has acted is still at the table, and has only not said that they are done.
    notes = {
        each.id: TurnNote.TIME_UP if each.spent.has_acted else TurnNote.HESITATED
        for each in fight.acting
    }
    fight.timer.missed = 0 if TurnNote.TIME_UP in notes.values() else fight.timer.missed + 1
    if fight.timer.missed >= _MISSED_BEFORE_PAUSE:
        pause(table, paused=True)
    for fighter_id, note in notes.items():
        turns.end_turn(table, table.character(fighter_id), note)
    return None


def pause(table: Table, *, paused: bool) -> None:
    """Going on after a pause gives the whole time again."""
    timer = turns.current_fight(table).timer
    timer.paused, timer.missed = paused, 0
    turns.restart_timer(table)
    table.record(TimerSwitched(paused))


def _warning(seconds: int) -> int:
    return min(30, max(1, seconds // 3))
