"""Spending inspiration on a roll: one's own, a gift, or the GM's anti-inspiration."""

from collections import Counter

from db.cards import Card
from game.records import Picking, RollRecord
from handlers.framework.declarations import after_every_update, on_button
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Redraw, Replies
from handlers.framework.request import Request
from handlers.presentation.rolls import posting, result_rows
from handlers.presentation.rolls.callbacks import (
    CancelDeed,
    DeclineGift,
    OfferGift,
    OnRoll,
    React,
    Reroll,
    RerollDie,
    StopPicking,
    Unfold,
)
from locales import _
from rules import rerolls
from rules.errors import Denied, Reason
from rules.plays import Payment, Roll, Secrecy

# Each redraw takes one of the group's few messages a minute.
_MOST_WITHDRAWN = 4


@on_button(Reroll, spends=True)
async def reroll(request: Request, press: Reroll) -> Replies:
    card, roll = await _pressed(request, press)
    play = card.state.play
    rerolls.payer_for(request.table, play, roll, press.payment, request.player)
    dice = result_rows.distinct_dice(play, roll)
    if len(dice) > 1:
        card.state.picking = Picking(request.origin.chat_id, press.roll, press.payment)
        return Redraw(card)
    return await _reroll(request, card, press.roll, next(iter(dice), 0), press.payment)


@on_button(RerollDie, spends=True)
async def reroll_chosen_die(request: Request, press: RerollDie) -> Replies:
    card, _roll = await _pressed(request, press)
    return await _reroll(request, card, press.roll, press.die, press.payment)


@on_button(StopPicking)
async def stop_picking(request: Request, press: StopPicking) -> Replies:
    card = await request.cards.get(press.card, RollRecord)
    if picking := card.state.picking:
        _check_own(request, card.state.play.rolls[picking.roll])
    card.state.picking = None
    return Redraw(card)


@on_button(Unfold)
async def unfold(request: Request, press: Unfold) -> Replies:
    card = await _live(request, press.card)
    card.state.unfolded = press.unfolded
    return Redraw(card)


@on_button(OfferGift)
async def offer_gift(request: Request, press: OfferGift) -> Replies:
    card, roll = await _pressed(request, press)
    rerolls.offer_gift(request.table, card.state.play, roll, request.player)
    card.state.unfolded = False
    return Redraw(card)


@on_button(DeclineGift, spends=True)
async def decline_gift(request: Request, press: DeclineGift) -> Replies:
    """The giver may take an offer back, too."""
    card, roll = await _pressed(request, press)
    if not (roll.gift and roll.gift.giver == request.user.id):
        _check_own(request, roll)
    roll.gift = card.state.picking = None
    return Redraw(card)


@on_button(CancelDeed, master_only=True, spends=True)
async def cancel_ability(request: Request, press: CancelDeed) -> Replies:
    card = await _live(request, press.card)
    rerolls.cancel(request.table, card.state.play)
    return await posting.refresh(request, card)


@on_button(React, spends=True)
async def react(request: Request, press: React) -> Replies:
    card = await _live(request, press.card)
    character = request.controlled(press.character)
    if card.state.play.deed is None:
        raise Stale
    rerolls.react(request.table, card.state.play, character)
    return await posting.refresh(request, card)


@after_every_update(order=40)
async def follow_the_points(request: Request) -> Replies:
    """A first point brings «Переброс» to open rolls, and with the last one it goes."""
    gained, lost = set[int](), set[int]()
    for player in request.table.players.values() if request.game.is_running else []:
        old, new = request.game.stored.saved_points(player.id), player.points
        for before, now in ((old.inspiration, new.inspiration), (old.anti, new.anti)):
            if bool(before) != bool(now):
                (gained if now else lost).add(player.id)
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
    for card in await posting.recent(request):
        play = card.state.play
        found = Counter(
            {
                (roll.player, roll.check is not None)
                for roll in play.rolls
                if rerolls.is_open(request.table, play, roll) and not card.state.undone
            }
        )
        if found & wanted or (found and not redraws and play.secrecy is Secrecy.OPEN):
            wanted -= found
            redraws.append(Redraw(card, cosmetic=not gained))
    return redraws


async def _live(request: Request, card_id: int) -> Card[RollRecord]:
    card = await request.cards.get(card_id, RollRecord)
    if card.state.undone or request.game.campaign is None:
        raise Stale
    return card


async def _pressed(request: Request, press: OnRoll) -> tuple[Card[RollRecord], Roll]:
    card = await _live(request, press.card)
    if not 0 <= press.roll < len(card.state.play.rolls):
        raise Stale
    roll = card.state.play.rolls[press.roll]
    if press.revision != len(roll.rerolls):
        raise Refusal(_("It has just been rerolled."))
    return card, roll


def _check_own(request: Request, roll: Roll) -> None:
    if roll.player not in (None, request.user.id) and not request.player.is_master:
        raise Denied(Reason.NOT_YOUR_ROLL, roll.name)


async def _reroll(
    request: Request, card: Card[RollRecord], index: int, die: int, payment: Payment
) -> Replies:
    play = card.state.play
    rerolls.reroll(request.table, play, play.rolls[index], die, payment, request.player)
    card.state.picking, card.state.unfolded = None, False
    return await posting.refresh(request, card)
