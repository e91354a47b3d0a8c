"""Standing orders: leaving them, and carrying them out when nobody is there."""

from db.cards import Card
from game.access import controlled, held_entry, known, operation
from game.operations import rerolls, turn_actions, uses
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import deeds, ordering, turns
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Ability, Timing, Usable
from rules.errors import Denied, Reason
from rules.events import OrderFollowed
from rules.limits import Limit
from rules.orders import UNATTENDED_ACTIONS, Order, StandingReaction


@operation()
def leave_turn(game: Game, character_id: int, order: Order | None) -> None:
    character = controlled(game, character_id)
    if order:
        _check(game, character, order)
    ordering.set_turn(game.table, character, order)


@operation()
def leave_reaction(game: Game, character_id: int, reaction: StandingReaction | None) -> None:
    ordering.set_reaction(game.table, controlled(game, character_id), reaction)


def take_up_due(game: Game) -> tuple[int | None, bool]:
    """Whose order is due, and whether it is a Reaction. The game goes on in their runner's name."""
    assert game.in_absence
    reactions = ordering.due_reactions(game.table)
    due = reactions[0] if reactions else ordering.due_turn(game.table)
    if due:
        game.user = game.users[game.table.runner_of(game.table.character(due.id)) or 0]
    return due.id if due else None, bool(reactions)


@operation()
async def follow_turn(game: Game, character_id: int) -> Card[RollRecord] | None:
    """It does not end the turn. After a refusal, `leave_turn` has to clear the order."""
    table, character = game.table, controlled(game, character_id)
    due = ordering.due_turn(table)
    if not (due and due.turn and due.id == character.id):
        raise Refused(Why.STALE)
    order, card = due.turn, None
    ordering.set_turn(table, character, None)
    if turns.acting_fighter(table, character).spent.has_acted:
        # They have come back in time.
        return None
    table.record(OrderFollowed(character.who))
    if order.entry is not None:
        ordering.go_within_reach(table, character, order)
        aim = Aim(actor=character.id, entry=order.entry, targets=order.targets, effort=order.effort)
        card = await uses.use(game, aim)
    elif order.action:
        turn_actions.declare(game, character.id, order.action, Timing.ACTION)
    return card


@operation()
async def follow_reaction(game: Game, character_id: int) -> Card[RollRecord] | None:
    """Answers the first blow that has come since it was last tried, if there is one."""
    table, character = game.table, controlled(game, character_id)
    orders = ordering.of(table, character.id)
    dodges = orders.reaction is StandingReaction.DODGE
    find = turn_actions.open_dodges if dodges else turn_actions.blows_to_take
    cards = (await find(game, [character.id]))[character.id] if orders.reaction else []
    fresh = [each for each in cards if _serial(each) > orders.seen]
    if not fresh:
        orders.seen = table.turns_begun
        return None
    card = min(fresh, key=_serial)
    orders.seen = _serial(card)
    table.record(OrderFollowed(character.who, is_a_reaction=True))
    return await (rerolls.react if dodges else rerolls.intercept)(game, card.id, character.id)


@operation()
def pass_over_reaction(game: Game, character_id: int) -> None:
    """Keeps the standing Reaction, but does not use it on the blows that have come so far."""
    ordering.of(game.table, controlled(game, character_id).id).seen = game.table.turns_begun


def _serial(card: Card[RollRecord]) -> int:
    return card.state.play.deed.serial if card.state.play.deed else 0


def _check(game: Game, character: Character, order: Order) -> None:
    Limit.FIGHTERS.check(len(order.targets))
    Limit.NUMBER.check(order.effort)
    order.targets = [*dict.fromkeys(order.targets)]
    if order.action not in (None, *UNATTENDED_ACTIONS) or order.effort < 0:
        raise Refused(Why.STALE)
    for target in order.targets:
        turns.current_fight(game.table).fighter(known(game, target).id)
    if order.entry is None:
        return
    if order.entry != deeds.UNARMED:
        held_entry(game, character, order.entry, Usable)
    using = deeds.usable(character, order.entry)
    if deeds.needs_target(using) and not order.targets:
        raise Denied(Reason.NEEDS_TARGET, using.name)
    if order.targets[1:] and not (isinstance(using, Ability) and using.area):
        raise Refused(Why.ONE_TARGET)
