"""Spending inspiration on a roll: one's own, a gift, or the GM's anti-inspiration."""

from collections import Counter

from game import roll_records
from game.operations import points, rerolls
from game.records import Picking, RollRecord
from handlers.framework.declarations import after_every_update, on_button
from handlers.framework.replies import Redraw, Replies
from handlers.framework.request import Request
from handlers.presentation.rolls import posting, result_rows
from handlers.presentation.rolls.callbacks import (
    CancelDeed,
    DeclineGift,
    Intercept,
    OfferGift,
    React,
    Reroll,
    RerollDie,
    StopPicking,
    Unfold,
)
from rules.plays import Secrecy

# Each redraw takes one of the group's few messages a minute.
_MOST_WITHDRAWN = 4


@on_button(Reroll, spends=True)
async def reroll(request: Request, press: Reroll) -> Replies:
    card = await rerolls.find_not_undone(request.game, press.card)
    roll = rerolls.roll_on(card, press.roll, press.revision)
    rerolls.check_payment(request.game, card, roll, press.payment)
    dice = result_rows.distinct_dice(card.state.play, roll)
    if len(dice) > 1:
        card.state.picking = Picking(request.origin.chat_id, press.roll, press.payment)
        return Redraw(card)
    return await _reroll(request, press, next(iter(dice), 0))


@on_button(RerollDie, spends=True)
async def reroll_chosen_die(request: Request, press: RerollDie) -> Replies:
    return await _reroll(request, press, press.die)


@on_button(StopPicking)
async def stop_picking(request: Request, press: StopPicking) -> Replies:
    card = await request.cards.get(press.card, RollRecord)
    if picking := card.state.picking:
        rerolls.check_own(request.game, card.state.play.rolls[picking.roll])
    card.state.picking = None
    return Redraw(card)


@on_button(Unfold)
async def unfold(request: Request, press: Unfold) -> Replies:
    card = await rerolls.find_not_undone(request.game, press.card)
    card.state.unfolded = press.unfolded
    return Redraw(card)


@on_button(OfferGift)
async def offer_gift(request: Request, press: OfferGift) -> Replies:
    card = await rerolls.offer_gift(request.game, press.card, press.roll, press.revision)
    card.state.unfolded = False
    return Redraw(card)


@on_button(DeclineGift, spends=True)
async def decline_gift(request: Request, press: DeclineGift) -> Replies:
    card = await rerolls.decline_gift(request.game, press.card, press.roll, press.revision)
    return Redraw(card)


@on_button(CancelDeed, master_only=True, spends=True)
async def cancel_ability(request: Request, press: CancelDeed) -> Replies:
    return await posting.refresh(request, await rerolls.cancel_ability(request.game, press.card))


@on_button(React, spends=True)
async def react(request: Request, press: React) -> Replies:
    card = await rerolls.react(request.game, press.card, press.character)
    return await posting.refresh(request, card)


@on_button(Intercept, spends=True)
async def intercept(request: Request, press: Intercept) -> Replies:
    card = await rerolls.intercept(request.game, press.card, press.character)
    return await posting.refresh(request, card)


@after_every_update(order=40)
async def follow_the_points(request: Request) -> Replies:
    """A first point brings «Переброс» to open rolls, and with the last one it goes."""
    gained, lost = points.points_crossing_zero(request.game)
    return await _redraw_open_rolls(request, gained, lost) if gained or lost else None


async def _redraw_open_rolls(request: Request, gained: set[int], lost: set[int]) -> list[Redraw]:
    """A gainer's latest check and free roll, a loser's last few, and the table's latest roll.

    That one may be somebody else's, to which the point could be given.
    """
    wanted: Counter[tuple[int | None, bool]] = Counter(
        {
            (player, is_check): _MOST_WITHDRAWN if player in lost else 1
            for player in gained | lost
            for is_check in (True, False)
        }
    )
    redraws: list[Redraw] = []
    for card in await roll_records.recent(request.game):
        play = card.state.play
        found = Counter(
            {
                (roll.player, roll.check is not None)
                for roll in play.rolls
                if rerolls.is_open(request.game, card, roll)
            }
        )
        if found & wanted or (found and not redraws and play.secrecy is Secrecy.OPEN):
            wanted -= found
            redraws.append(Redraw(card, cosmetic=not gained))
    return redraws


async def _reroll(request: Request, press: Reroll | RerollDie, die: int) -> Replies:
    card = await rerolls.reroll(
        request.game, press.card, press.roll, press.revision, die, press.payment
    )
    card.state.unfolded = False
    return await posting.refresh(request, card)
