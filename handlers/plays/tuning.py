"""Toggles: edge, bonus and traits, on a check card, a shared card or an attack."""

from typing import Any

from handlers.core.buttons import ticked
from handlers.core.call import Call
from handlers.core.cards import Card, CardState
from handlers.core.declare import command, on_button
from handlers.core.refusals import Refusal, Stale
from handlers.core.replies import Post, Redraw, Replies, Toast
from handlers.core.request import Request
from handlers.core.text import signed
from handlers.plays.state import AddBonus, AimCard, Flip, PlayCard, SetEdge, Show
from handlers.wording.entries import toggle_label
from handlers.wording.terms import DIFFICULTIES, EDGES
from locales import _
from rules import conflict, deeds
from rules.character import Character
from rules.errors import Denied, Reason
from rules.limits import Limit
from rules.plans import Plan, toggles_for
from rules.plays import Roll


def own_roll(request: Request, card: Card[PlayCard]) -> Roll:
    """The roll that the presser may still make. The GM may make a lone one for its player."""
    state, player = card.state, request.player
    pending = [roll for roll in state.play.rolls if not (roll.made or state.play.deed)]
    if not pending or state.undone:
        raise Refusal(_("The roll has been made."))
    for roll in pending:
        if roll.player == player.id or (
            player.is_master and (roll.player is None or not state.shared)
        ):
            return roll
    if not state.shared:
        raise Denied(Reason.NOT_YOUR_ROLL, pending[0].name)
    if any(roll.player == player.id for roll in state.play.rolls):
        raise Refusal(_("You have rolled already."))
    raise Refusal(_("You have no roll to make here."))


def own_aim(request: Request, card: Card[AimCard]) -> Character:
    fight = request.table.fight
    if card.state.turn is not None and (fight is None or fight.turn != card.state.turn):
        raise Refusal(_("That turn is over."))
    return request.controlled(card.state.aim.actor)


@on_button(SetEdge)
async def set_edge(request: Request, press: SetEdge) -> Replies:
    card, plan = await _plan(request, press.card)
    plan.edge = press.edge
    return _answer(card, _(EDGES[press.edge]))


@on_button(AddBonus)
async def add_bonus(request: Request, press: AddBonus) -> Replies:
    card, plan = await _plan(request, press.card)
    plan.bonus += 1 if press.change > 0 else -1
    Limit.NUMBER.check(plan.bonus)
    if isinstance(card.state, PlayCard):
        parent = await request.cards.find((card.state.parent or (card.id,))[0], PlayCard)
        if parent and parent.state.play.contest:
            conflict.check_modifier(plan.bonus + plan.master_bonus)
    return _answer(card, _("Extra modifier: {bonus}", bonus=signed(plan.bonus)))


@on_button(Flip)
async def flip(request: Request, press: Flip) -> Replies:
    card, plan = await _plan(request, press.card)
    if isinstance(card.state, AimCard):
        character = own_aim(request, card)
        toggles = toggles_for(character.sheet, None, deeds.usable(character, card.state.aim.entry))
    else:
        who = own_roll(request, card).who
        toggles = toggles_for(request.table.character(who.id).sheet, None) if who else []
    for toggle in toggles:
        if toggle.mechanic.id == press.toggle:
            label = toggle_label(toggle.entry, toggle.mechanic)
            on = plan.flip(press.toggle)
            return _answer(card, ticked(label, on) if on else _("Off: {toggle}", toggle=label))
    raise Stale


@on_button(Show)
async def show_page(request: Request, press: Show) -> Replies:
    card: Card[Any] = await request.cards.get(press.card, CardState)
    if not isinstance(card.state, PlayCard | AimCard):
        raise Stale
    card.state.page = max(0, min(press.page, Limit.NUMBER.maximum))
    return Post(card)


@command("difficulty")
async def set_difficulty(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, PlayCard)
    plan = own_roll(request, card).plan
    if card.state.called_for or card.state.shared or card.state.parent:
        raise Stale
    call.back = Show(card.id)
    prompt = _("What Difficulty did the GM name?")
    plan.difficulty = call.ask_number("difficulty", prompt, DIFFICULTIES)
    return Post(card)


async def _plan(request: Request, card_id: int) -> tuple[Card[Any], Plan]:
    if aiming := await request.cards.find(card_id, AimCard):
        own_aim(request, aiming)
        return aiming, aiming.state.aim.plan
    card = await request.cards.get(card_id, PlayCard)
    return card, own_roll(request, card).plan


def _answer(card: Card[Any], toast: str) -> Replies:
    """A shared card looks the same whoever has set what, so there a toast is the whole answer."""
    shared = isinstance(card.state, PlayCard) and card.state.shared
    return Toast(toast), None if shared else Redraw(card, cosmetic=True)
