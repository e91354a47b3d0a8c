"""Leaving orders, and telling when they are due and whether they still make sense."""

from rules import deeds, movement, turns
from rules.character import Character
from rules.errors import Denied, Reason
from rules.fight import Status
from rules.health import Life
from rules.orders import Order, Orders, StandingReaction
from rules.table import Table


def of(table: Table, character_id: int) -> Orders:
    """A character's orders. If there are none, an empty set that the table does not keep."""
    own = (each for each in table.orders if each.id == character_id)
    return next(own, None) or Orders(id=character_id)


def set_turn(table: Table, character: Character, order: Order | None) -> None:
    """One left during their own turn is for the next."""
    fight, orders = turns.current_fight(table), of(table, character.id)
    is_waiting = fight.fighter(character.id).status is Status.WAITING
    if order:
        order.round = fight.round + (not is_waiting)
    orders.turn = order
    _keep(table, orders)


def set_reaction(table: Table, character: Character, reaction: StandingReaction | None) -> None:
    turns.current_fight(table).fighter(character.id)
    orders = of(table, character.id)
    orders.reaction, orders.seen = reaction, table.turns_begun
    _keep(table, orders)


def drop_stale(table: Table) -> None:
    """Drops the orders of anyone who is not in a fight."""
    table.orders = [each for each in table.orders if table.fight and table.fight.find(each.id)]


def due_reactions(table: Table) -> list[Orders]:
    """Standing Reactions not tried since the last turn or deed began: a blow may be waiting."""
    standing = (each for each in table.orders if each.reaction and _can_be_followed(table, each))
    return [each for each in standing if each.seen < table.turns_begun]


def due_turn(table: Table) -> Orders | None:
    fight = table.fight
    for fighter in fight.acting if fight else []:
        orders = of(table, fighter.id)
        if (
            fight
            and orders.turn
            and orders.turn.round <= fight.round
            and _can_be_followed(table, orders)
        ):
            return orders
    return None


def go_within_reach(table: Table, character: Character, order: Order) -> None:
    """Approaches if ordered to. Range and walls refuse here, since nobody could heed a warning."""
    assert order.entry is not None
    using, by = deeds.usable(character, order.entry), table.players[table.runner_of(character) or 0]
    for number, target in enumerate(map(table.find, order.targets)):
        if target is None or not table.fighter(target):
            raise Denied(Reason.TARGET_HAS_LEFT)
        if target.sheet.health.life is not Life.ALIVE and not deeds.is_kind(using):
            raise Denied(Reason.TARGET_IS_DOWN, target.name)
        must_touch = order.approaches and not number and target != character
        if must_touch and not _is_beside(table, character, target):
            movement.approach(table, character, target, by)
        aimed = deeds.aimed_at(table, character, using, target)
        is_short = must_touch and using.reach is None and not _is_beside(table, character, target)
        if aimed.is_walled_off or aimed.is_out_of_reach or is_short:
            raise Denied(Reason.OUT_OF_REACH, target.name)


def _can_be_followed(table: Table, orders: Orders) -> bool:
    """They are followed in the name of whoever runs the character."""
    character = table.find(orders.id)
    return bool(character and table.fighter(character) and table.runner_of(character))


def _is_beside(table: Table, one: Character, other: Character) -> bool:
    is_near = (movement.distance(table, one, other) or 0) <= 1
    return is_near and not movement.is_walled_off(table, one, other)


def _keep(table: Table, orders: Orders) -> None:
    others = [each for each in table.orders if each.id != orders.id]
    table.orders = [*others, orders] if orders.turn or orders.reaction else others
