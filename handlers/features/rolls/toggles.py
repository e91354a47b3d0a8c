"""Toggles: edge, bonus and traits, on a check card, a shared card or an attack."""

from typing import Any

from db.cards import Card, CardState
from game.records import AimRecord, RollRecord
from handlers.features.rolls import personal_card
from handlers.features.rolls.own_rolls import own_aim, own_rolls
from handlers.framework.buttons import ticked
from handlers.framework.call import Call
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Redraw, Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import labelled, signed, some
from handlers.presentation.entries import toggle_label
from handlers.presentation.rolls.callbacks import AddBonus, Flip, SetEdge, Show
from handlers.presentation.terms import DIFFICULTIES, EDGES
from locales import _
from rules import conflict, deeds
from rules.limits import Limit
from rules.plans import Plan, toggles_for


@on_button(SetEdge)
async def set_edge(request: Request, press: SetEdge) -> Replies:
    card, plans = await _plans(request, press.card)
    for plan in plans:
        plan.edge = press.edge
    return await _answer(request, card, _(EDGES[press.edge]))


@on_button(AddBonus)
async def add_bonus(request: Request, press: AddBonus) -> Replies:
    card, plans = await _plans(request, press.card)
    parent = None
    if isinstance(card.state, RollRecord):
        parent = await request.cards.find((card.state.parent or (card.id,))[0], RollRecord)
    for plan in plans:
        plan.bonus += 1 if press.change > 0 else -1
        Limit.NUMBER.check(plan.bonus)
        if parent and parent.state.play.contest:
            conflict.check_modifier(plan.bonus + plan.master_bonus)
    return await _answer(request, card, _("Extra modifier: {bonus}", bonus=signed(plans[0].bonus)))


@on_button(Flip)
async def flip(request: Request, press: Flip) -> Replies:
    card, (plan, *_others) = await _plans(request, press.card)
    if isinstance(card.state, AimRecord):
        character = own_aim(request, card)
        toggles = toggles_for(character.sheet, None, deeds.usable(character, card.state.aim.entry))
    else:
        who = own_rolls(request, card)[0].who
        toggles = toggles_for(request.table.character(who.id).sheet, None) if who else []
    for toggle in toggles:
        if toggle.mechanic.id == press.toggle:
            label = toggle_label(toggle.entry, toggle.mechanic)
            on = plan.flip(press.toggle)
            toast = ticked(label, on) if on else _("Off: {toggle}", toggle=label)
            return await _answer(request, card, toast)
    raise Stale


@on_button(Show)
async def show_page(request: Request, press: Show) -> Replies:
    card: Card[Any] = await request.cards.get(press.card, CardState)
    if not isinstance(card.state, RollRecord | AimRecord):
        raise Stale
    card.state.page = max(0, min(press.page, Limit.NUMBER.maximum))
    return Post(card)


@command("difficulty")
async def set_difficulty(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, RollRecord)
    plan = own_rolls(request, card)[0].plan
    if card.state.called_for or card.state.shared or card.state.parent:
        raise Stale
    call.back = Show(card.id)
    prompt = _("What Difficulty did the GM name?")
    plan.difficulty = call.ask_number("difficulty", prompt, DIFFICULTIES)
    return Post(card)


async def _plans(request: Request, card_id: int) -> tuple[Card[Any], list[Plan]]:
    """On a shared card, those of every roll that the presser's «Бросить» would make."""
    if aiming := await request.cards.find(card_id, AimRecord):
        own_aim(request, aiming)
        return aiming, [aiming.state.aim.plan]
    card = await request.cards.get(card_id, RollRecord)
    return card, [roll.plan for roll in own_rolls(request, card)]


async def _answer(request: Request, card: Card[Any], toast: str) -> Replies:
    if not isinstance(card.state, RollRecord):
        return Toast(toast), Redraw(card, cosmetic=True)
    tuned = own_rolls(request, card)
    linked = await personal_card.keep_alike(request, card, tuned)
    if not card.state.shared:
        return Toast(toast), Redraw(card, cosmetic=True), linked
    # A shared card looks the same whoever has set what, so there a toast is the whole answer.
    names = some([roll.name for roll in tuned], 4)
    return Toast(labelled(toast, names) if tuned[1:] or request.player.is_master else toast), linked
