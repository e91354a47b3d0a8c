"""The buttons of the card on which a use is set up."""

from typing import Any

from db.cards import Card
from game.operations import uses
from game.records import AimRecord, RollRecord
from game.roll_records import own_aim
from handlers.features.combat import aim_callbacks, last_blows
from handlers.features.combat.aim_card import how_personal
from handlers.features.combat.usables import (
    is_weapon_of,
    name_of,
)
from handlers.framework import controls
from handlers.framework.buttons import ticked
from handlers.framework.call import Call
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Redraw, Replies, Send, TakeDown, Toast
from handlers.framework.request import Controls, Request
from handlers.framework.view import Personal, Screen
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import Show
from handlers.presentation.targets import targets_for
from handlers.presentation.turns import turn_card
from locales import _
from rules import deeds
from rules.character import Character
from rules.deeds import Aim
from rules.entries import Trial

_RECENT_AIMS = 8


async def open_card(request: Request, aim: Aim) -> Replies:
    card = await uses.prepare(request.game, aim)
    is_own_chat = request.is_private and request.game.in_fight and not request.player.is_master
    is_apart = is_own_chat or controls.place_for(request, Personal.ANYWHERE) is not Controls.SHARED
    # One that cannot be paid for is shown to all, since another player may give Inspiration.
    needs_a_gift = uses.inspiration_would_help(request.game, aim)
    needs_a_gift &= not posting.is_secret(request, aim)
    using = deeds.usable(request.controlled(aim.actor), aim.entry)
    card.state.personal = is_apart and not needs_a_gift
    card.state.last_target = await last_blows.target(request, aim.actor)
    shown = await show_use(request, card)
    if is_own_chat and needs_a_gift:
        return shown, await _in_the_group(request, card)
    is_in_private = controls.place_for(request, how_personal(card.state)) is Controls.PRIVATE
    has_toggles = deeds.trial_of(using) is not Trial.NONE and not is_in_private
    return shown, posting.with_secret_toggles(request, card, aim.actor) if has_toggles else None


async def _in_the_group(request: Request, card: Card[AimRecord]) -> Post:
    return Post(card, await turn_card.group_of_the_fight(request), fresh=True)


async def reopen_attack(request: Request, actor: Character) -> Replies:
    """Shows this turn's open attack card again, since a one-person message can be lost."""
    fight = request.table.fight
    if fight is None or controls.place_for(request, Personal.ANYWHERE) is Controls.SHARED:
        return None
    for card in await request.cards.recent(request.campaign.id, AimRecord, _RECENT_AIMS):
        state, is_own = card.state, card.row.owner_id == request.user.id
        is_open = state.personal and not state.awaits_master and state.turn == fight.turn
        is_an_attack = state.aim.actor == actor.id and is_weapon_of(actor, state.aim.entry)
        if is_own and is_open and is_an_attack:
            fresh = uses.new_aim(request.game, actor.id, state.aim.entry)
            # The Action may have been spent on something else since.
            return Post(card) if state.aim.as_bonus_action or not fresh.as_bonus_action else None
    return None


async def show_use(request: Request, card: Card[Any], aim: Aim | None = None) -> Replies:
    """A use's card, whether it has been rolled, with this aim, or is still being set up."""
    if not isinstance(card.state, RollRecord):
        appeal = await posting.ask_for_approval(request, card) if card.state.awaits_master else None
        if await card.messages():
            return Redraw(card), appeal
        await turn_card.give_way(request, how_personal(card.state))
        return Post(card), appeal
    if aim:
        await last_blows.remember(request, aim)
    cleared = await turn_card.make_way_for_a_result(request, card.state.turn)
    if await card.messages():
        return await posting.refresh(request, card), cleared
    await turn_card.give_way(request)
    return await posting.show(request, card), cleared


@on_button(aim_callbacks.Strike, spends=True)
async def strike(request: Request, press: aim_callbacks.Strike) -> Replies:
    aim = (await own_aim(request.game, press.card)).state.aim
    if press.target and not request.view.sight.knows(request.table.character(press.target).id):
        raise Stale
    return await show_use(request, await uses.strike(request.game, press.card, press.target), aim)


@on_button(aim_callbacks.Share)
async def share(request: Request, press: aim_callbacks.Share) -> Replies:
    card = await own_aim(request.game, press.card)
    if not card.state.personal or posting.is_secret(request, card.state.aim):
        raise Stale
    card.state.personal = False
    in_the_group = await _in_the_group(request, card)
    return (Redraw(card), in_the_group) if request.is_private else in_the_group


@on_button(aim_callbacks.Mark)
async def mark(request: Request, press: aim_callbacks.Mark) -> Replies:
    card = await own_aim(request.game, press.card)
    target = request.table.character(press.target)
    if press.on and all(each.id != target.id for each in targets_for(request.view, card.state.aim)):
        raise Stale
    await uses.mark_target(request.game, card.id, target.id, on=press.on)
    return Toast(ticked(target.name, press.on)), Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Widen, master_only=True)
async def allow_several_targets(request: Request, press: aim_callbacks.Widen) -> Replies:
    card = await uses.allow_several_targets(request.game, press.card, on=press.on)
    return Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Allow, master_only=True, spends=True)
async def allow(request: Request, press: aim_callbacks.Allow) -> Replies:
    return await show_use(request, await uses.allow(request.game, press.card))


@command("allow", needs_campaign=True, master_only=True)
async def allow_from_the_app(request: Request, call: Call) -> Replies:
    return await show_use(request, await uses.allow(request.game, call.ref_number()))


@command("disallow", needs_campaign=True, master_only=True)
async def disallow(request: Request, call: Call) -> Replies:
    card = await own_aim(request.game, call.ref_number())
    if not card.state.awaits_master:
        raise Stale
    await uses.withdraw(request.game, card.id)
    group = await turn_card.group_of_the_fight(request)
    refusal = Screen(_("The GM does not allow an attack as a Bonus Action."))
    return TakeDown(card), Send(lambda _view: refusal, group), await turn_card.bring_back(request)


@on_button(aim_callbacks.Wield)
async def wield(request: Request, press: aim_callbacks.Wield) -> Replies:
    card = await uses.wield(request.game, press.card, press.entry)
    using = deeds.usable(request.table.character(card.state.aim.actor), press.entry)
    return Toast(name_of(using)), Redraw(card, cosmetic=True)


@on_button(aim_callbacks.Hurry)
async def set_bonus_action(request: Request, press: aim_callbacks.Hurry) -> Replies:
    return Redraw(await uses.set_bonus_action(request.game, press.card, on=press.on), cosmetic=True)


@on_button(aim_callbacks.Inspire)
async def pay_with_inspiration(request: Request, press: aim_callbacks.Inspire) -> Replies:
    game = request.game
    return Redraw(
        await uses.pay_with_inspiration(game, press.card, on=press.on, by_gift=press.gift)
    )


@on_button(aim_callbacks.OfferForUse)
async def offer_gift(request: Request, press: aim_callbacks.OfferForUse) -> Replies:
    return Redraw(await uses.offer_gift(request.game, press.card))


@on_button(aim_callbacks.TargetPage)
async def turn_target_page(request: Request, press: aim_callbacks.TargetPage) -> Replies:
    card = await own_aim(request.game, press.card)
    card.state.target_page = press.page
    return Redraw(card)


@on_button(aim_callbacks.Withdraw)
async def withdraw(request: Request, press: aim_callbacks.Withdraw) -> Replies:
    card = await request.cards.get(press.card, AimRecord)
    if not await uses.withdraw(request.game, card.id):
        return TakeDown(card)
    await card.leave(request.origin.chat_id)
    return TakeDown(card), await turn_card.show_here(request)


@command("parry", master_only=True)
async def shift_defence(request: Request, call: Call) -> Replies:
    card = await own_aim(request.game, call.card)
    call.back = Show(card.id)
    prompt = _("Active defence: by how much does Defence change for this attack?")
    shift = call.ask_number("shift", prompt, (-6, -4, -2, -1, 0, 1, 2, 4, 6, 8), negative=True)
    await uses.shift_defence(request.game, card.id, shift)
    return Post(card)
