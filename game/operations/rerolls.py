"""Spending Inspiration on a roll that has been made, and answering a blow."""

from db.cards import Card
from game import roll_records
from game.access import controlled, knows_secret, operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import interception, rerolls
from rules.character import Character
from rules.errors import Denied, Reason
from rules.plays import Payment, Roll


async def find_not_undone(game: Game, card_id: int) -> Card[RollRecord]:
    card = await roll_records.find(game, card_id)
    if card.state.undone or game.campaign is None:
        raise Refused(Why.STALE)
    return card


def roll_on(card: Card[RollRecord], index: int, revision: int) -> Roll:
    """`revision` is how many rerolls the actor has seen it have."""
    if not 0 <= index < len(card.state.play.rolls):
        raise Refused(Why.STALE)
    roll = card.state.play.rolls[index]
    if revision != len(roll.rerolls):
        raise Refused(Why.JUST_REROLLED)
    return roll


def is_open(game: Game, card: Card[RollRecord], roll: Roll) -> bool:
    return rerolls.is_open(game.table, card.state.play, roll) and not card.state.undone


def check_own(game: Game, roll: Roll) -> None:
    if roll.player not in (None, game.user.id) and not game.actor.is_master:
        raise Denied(Reason.NOT_YOUR_ROLL, roll.name)


def check_payment(game: Game, card: Card[RollRecord], roll: Roll, payment: Payment) -> None:
    rerolls.payer_for(game.table, card.state.play, roll, payment, game.actor)


@operation()
async def reroll(
    game: Game, card_id: int, index: int, revision: int, die: int, payment: Payment
) -> Card[RollRecord]:
    card = await find_not_undone(game, card_id)
    roll = roll_on(card, index, revision)
    rerolls.reroll(game.table, card.state.play, roll, die, payment, game.actor)
    card.state.picking = None
    return card


@operation()
async def offer_gift(game: Game, card_id: int, index: int, revision: int) -> Card[RollRecord]:
    card = await find_not_undone(game, card_id)
    rerolls.offer_gift(game.table, card.state.play, roll_on(card, index, revision), game.actor)
    return card


@operation()
async def decline_gift(game: Game, card_id: int, index: int, revision: int) -> Card[RollRecord]:
    """The giver may take an offer back, too."""
    card = await find_not_undone(game, card_id)
    roll = roll_on(card, index, revision)
    if not (roll.gift and roll.gift.giver == game.user.id):
        check_own(game, roll)
    roll.gift = card.state.picking = None
    return card


@operation(master_only=True)
async def cancel_ability(game: Game, card_id: int) -> Card[RollRecord]:
    card = await find_not_undone(game, card_id)
    rerolls.cancel(game.table, card.state.play)
    return card


@operation()
async def react(game: Game, card_id: int, character_id: int) -> Card[RollRecord]:
    card, character = await find_not_undone(game, card_id), controlled(game, character_id)
    if card.state.play.deed is None:
        raise Refused(Why.STALE)
    rerolls.react(game.table, card.state.play, character)
    return card


def knows_the_means(game: Game, guard: Character) -> bool:
    """A player cannot use what the GM keeps secret from them."""
    means = interception.means_of(guard)
    return bool(means and knows_secret(game, guard, guard.sheet.holder_of(means.id).secret))


@operation()
async def intercept(game: Game, card_id: int, character_id: int) -> Card[RollRecord]:
    card, guard = await find_not_undone(game, card_id), controlled(game, character_id)
    game.table.check_able(guard, game.actor)
    if not knows_the_means(game, guard):
        raise Denied(Reason.NO_BLOW_TO_TAKE, guard.name)
    interception.intercept(game.table, card.state.play, guard)
    return card
