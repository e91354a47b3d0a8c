"""Ignoring the second half of a double tap where it would spend or destroy something.

By then the first half may have drawn another button under the finger, so the button's own data
cannot tell the two apart. Only the time between them can.
"""

from collections.abc import Iterable

from db import sql
from handlers.framework.refusals import DoubleTap
from handlers.framework.request import Request
from rules import events, plays
from rules.editing import Field
from rules.entries import Counter, Entry, Gauge, Item
from rules.events import Event, Move

DOUBLE_TAP_SECONDS = 1

# Any other event counts as a loss, so a new kind is guarded until it is listed here.
_HARMLESS = (
    plays.Rolled,
    events.Healed,
    events.EffectGained,
    events.Overloaded,
    events.RuleChanged,
    events.SessionMarked,
    events.FightArranged,
    events.TimerSwitched,
)


async def refuse_double_tap(request: Request) -> None:
    origin = request.origin
    if origin.pressed_id and await sql.follows_a_tap(origin.update_id, DOUBLE_TAP_SECONDS):
        raise DoubleTap


def is_costly(happened: Iterable[Event]) -> bool:
    return not all(map(_is_harmless, happened))


def _is_harmless(event: Event) -> bool:
    match event:
        case events.PointsGranted():
            return event.change > 0
        case events.MasterChanged():
            return event.is_master
        case events.Moved():
            return event.move not in (Move.LEFT, Move.REJECTED, Move.REVEALED, Move.SENT_AWAY)
        case events.FieldChanged():
            erased = event.new == "" and event.field != Field.STAGES
            lowered = isinstance(event.new, int) and event.new < int(event.old)
            return not (erased or lowered)
        case events.EntryChanged():
            return event.new is not None and _amount(event.new) >= _amount(event.old)
    return isinstance(event, _HARMLESS)


def _amount(entry: Entry | None) -> int:
    if isinstance(entry, Gauge | Counter):
        return entry.current
    return entry.count if isinstance(entry, Item) else 0
