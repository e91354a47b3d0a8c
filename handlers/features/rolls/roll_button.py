"""Rolling the checks on a card."""

from game.operations import checks
from game.records import RollRecord
from handlers.framework import forms
from handlers.framework.buttons import Detach
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Replies, TakeDown
from handlers.framework.request import Request
from handlers.presentation.rolls.callbacks import Discard, Throw, ThrowStat
from handlers.presentation.rolls.posting import show_outcome
from locales import _


@on_button(Throw)
@on_button(ThrowStat)
async def throw(request: Request, press: Throw | ThrowStat) -> Replies:
    card = await request.cards.get(press.card, RollRecord)
    pending = [roll for roll in card.state.play.rolls if not roll.made]
    only_players_left = all(roll.player not in (None, request.user.id) for roll in pending)
    if card.state.shared and request.player.is_master and pending and only_players_left:
        request.edit_target = None
        return await forms.run(request, Invocation(command="rollfor", card=card.id))
    stat = press.stat if isinstance(press, ThrowStat) else None
    return await show_outcome(request, await checks.roll_pending(request.game, card.id, stat))


@command("rollfor", master_only=True)
async def roll_for_the_absent(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, RollRecord)
    pending = {
        index: roll.name for index, roll in enumerate(card.state.play.rolls) if not roll.made
    }
    if not (pending and card.state.shared):
        raise Stale
    chosen = call.choose_many("who", _("Roll for whom?"), pending, pending)
    return await show_outcome(request, await checks.roll_for(request.game, card.id, chosen))


@on_button(Detach)
async def detach(request: Request, press: Detach) -> Replies:
    return Post(await request.cards.get(press.card, RollRecord), fresh=True)


@on_button(Discard, spends=True)
async def discard(request: Request, press: Discard) -> Replies:
    return TakeDown(await checks.discard(request.game, press.card))
