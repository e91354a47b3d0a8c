"""A personal card: one roller's own toggles for a roll on a shared card."""

from db.cards import Card, Spent
from game.records import RollRecord
from handlers.features.rolls.own_rolls import own_rolls
from handlers.framework import forms
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Redraw, Replies, TakeDown, Toast
from handlers.framework.request import Request
from handlers.presentation.rolls.callbacks import OpenOwn
from locales import _
from rules.documents import clone
from rules.plans import Plan
from rules.plays import Play, Roll


@on_button(OpenOwn)
async def open_by_button(request: Request, press: OpenOwn) -> Replies:
    request.edit_target = None
    return await forms.run(request, Invocation(command="tune", card=press.card))


@command("tune")
async def open_personal_card(request: Request, call: Call) -> Replies:
    shared = await request.cards.get(call.card, RollRecord)
    play, own = shared.state.play, own_rolls(request, shared)
    if not shared.state.shared:
        raise Stale
    names = {play.index_of(roll): roll.name for roll in own}
    index = call.choose("roll", _("Whose roll?"), names) if own[1:] else next(iter(names))
    roll, card = play.rolls[index], await _personal_card(request, shared, index)
    if card is None:
        copy = Play(label=play.label, secrecy=play.secrecy, rolls=[clone(roll)])
        card = await request.game.new_card(
            RollRecord(copy, parent=(shared.id, index), opened_with=clone(roll.plan))
        )
        shared.state.personal[index] = card.id
    if request.view.sees_numbers(roll.who):
        return Post(card)
    toast = Toast(_("An NPC's traits are secret, so its card is in our private chat."))
    return toast, Post(card, request.private_chat_of(request.user.id))


async def keep_alike(request: Request, card: Card[RollRecord], tuned: list[Roll]) -> Replies:
    """Carries a change from a personal card to its shared one, or the other way."""
    if card.state.parent:
        parent_id, index = card.state.parent
        parent = await request.cards.get(parent_id, RollRecord)
        if not parent.state.play.rolls[index].made:
            _copy_tuning(tuned[0].plan, parent.state.play.rolls[index].plan)
        return None
    redraws = []
    for roll in tuned:
        if personal := await _personal_card(request, card, card.state.play.index_of(roll)):
            _copy_tuning(roll.plan, personal.state.play.rolls[0].plan)
            redraws.append(Redraw(personal, cosmetic=True))
    return redraws


async def take_down(request: Request, shared: Card[RollRecord], made: list[Roll]) -> Replies:
    cards = [await _personal_card(request, shared, shared.state.play.index_of(r)) for r in made]
    return [TakeDown(card.become(Spent())) for card in cards if card]


async def _personal_card(
    request: Request, shared: Card[RollRecord], index: int
) -> Card[RollRecord] | None:
    return await request.cards.find(shared.state.personal.get(index), RollRecord)


def _copy_tuning(source: Plan, target: Plan) -> None:
    target.edge, target.bonus, target.toggles = source.edge, source.bonus, source.toggles.copy()
