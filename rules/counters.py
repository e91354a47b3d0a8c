"""Changing a counter."""

from rules.character import Character
from rules.entries import Counter, Resource
from rules.events import Counted
from rules.limits import Limit
from rules.table import Table


def change(
    table: Table, bearer: Character, counter: Counter | Resource, by: int, reason: str = ""
) -> None:
    old = counter.current
    counter.fill(old + by)
    Limit.NUMBER.check(counter.current)
    table.record(
        Counted(
            bearer.who,
            counter.name,
            old,
            counter.current,
            counter.maximum,
            by,
            reason,
            counter.secret,
        )
    )
