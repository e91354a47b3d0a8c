"""Counters: stress, experience, money."""

from game.access import editable, held_entry, operation
from game.operations.entries import check_reach
from game.transaction import Game
from rules import counters
from rules.entries import Counter, Section
from rules.errors import Denied, Reason
from rules.limits import Limit


@operation()
def change(game: Game, character_id: int, counter_id: int, by: int, reason: str = "") -> None:
    bearer = editable(game, character_id)
    Limit.TEXT.check(len(reason))
    counters.change(game.table, bearer, held_entry(game, bearer, counter_id, Counter), by, reason)


@operation()
def open_with(game: Game, character_id: int, new: Counter, by: int, reason: str = "") -> None:
    """Adds a counter at zero, and changes it."""
    bearer = editable(game, character_id)
    counter = bearer.add(Counter(name=new.name, maximum=new.maximum, secret=new.secret))
    change(game, character_id, counter.id, by, reason)


@operation()
def pay(game: Game, payer_id: int, counter_id: int, payee_id: int, amount: int) -> None:
    """Moves some of a counter to another character's, who is given one if they have none."""
    check_reach(game, payer_id, payee_id)
    table = game.table
    payer, payee = table.character(payer_id), table.character(payee_id)
    source = held_entry(game, payer, counter_id, Counter)
    if not 0 < amount <= source.current:
        raise Denied(Reason.NOT_ENOUGH, source.name, have=source.current, need=amount)
    target = payee.sheet.namesake(Section.COUNTERS, source.name, source.secret) or payee.add(
        Counter(name=source.name, secret=source.secret)
    )
    if target.maximum is not None and target.current + amount > target.maximum:
        raise Denied(Reason.NO_ROOM, payee.name)
    counters.change(table, payer, source, -amount)
    counters.change(table, payee, target, amount)
