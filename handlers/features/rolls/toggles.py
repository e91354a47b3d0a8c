"""Toggles: edge, bonus and traits, on a check card, a shared card or an attack."""

from typing import Any

from db.cards import Card, CardState
from game.operations import toggles
from game.records import AimRecord, RollRecord
from handlers.framework.buttons import ticked
from handlers.framework.call import Call
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Redraw, Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import labelled, signed, some
from handlers.presentation.entries import toggle_label
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import AddBonus, DropBonus, Flip, SetEdge, Show
from handlers.presentation.terms import DIFFICULTIES, EDGES
from locales import _
from rules.limits import Limit


@on_button(SetEdge)
async def set_edge(request: Request, press: SetEdge) -> Replies:
    toggled = await toggles.set_edge(request.game, press.card, press.edge)
    return _answer(request, toggled, _(EDGES[press.edge]))


@on_button(AddBonus)
async def add_bonus(request: Request, press: AddBonus) -> Replies:
    toggled = await toggles.add_bonus(request.game, press.card, 1 if press.change > 0 else -1)
    toast = _("Extra modifier: {bonus}", bonus=signed(toggled.plans[0].bonus))
    return _answer(request, toggled, toast)


@on_button(Flip)
async def flip(request: Request, press: Flip) -> Replies:
    toggled, toggle = await toggles.flip(request.game, press.card, press.toggle)
    label = toggle_label(toggle.entry, toggle.mechanic)
    on = press.toggle in toggled.plans[0].toggles
    return _answer(request, toggled, ticked(label, on) if on else _("Off: {toggle}", toggle=label))


@on_button(DropBonus, spends=True)
async def drop_bonus(request: Request, press: DropBonus) -> Replies:
    card = await toggles.drop_bonus(request.game, press.card, press.toggle)
    return await posting.refresh(request, card)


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
    toggles.plan_with_open_difficulty(request.game, card)
    call.back = Show(card.id)
    difficulty = call.ask_number("difficulty", _("What Difficulty did the GM name?"), DIFFICULTIES)
    await toggles.set_difficulty(request.game, card.id, difficulty)
    return Post(card)


def _answer(request: Request, toggled: toggles.Toggled, toast: str) -> Replies:
    card, linked = toggled.card, [Redraw(each, cosmetic=True) for each in toggled.linked]
    if not (isinstance(card.state, RollRecord) and card.state.shared):
        return Toast(toast), Redraw(card, cosmetic=True), linked
    # A shared card looks the same whoever has set what, so there a toast is the whole answer.
    if toggled.names[1:] or request.player.is_master:
        toast = labelled(toast, some(toggled.names, 4))
    return Toast(toast), linked
