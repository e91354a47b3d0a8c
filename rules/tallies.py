"""An ability that changes a counter or a resource."""

from rules import counters
from rules.character import Character
from rules.entries import Counter, Secret
from rules.on_use import Tally
from rules.table import Table


def count(table: Table, bearer: Character, tally: Tally, secret: Secret | None) -> None:
    """Someone who has no such counter gets one when it rises. `secret` is for that one."""
    figure = bearer.sheet.figure_named(tally.name)
    if figure is None and tally.change > 0:
        figure = bearer.add(Counter(name=tally.name, secret=secret))
    if figure:
        counters.change(table, bearer, figure, tally.change)
