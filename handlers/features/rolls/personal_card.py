"""A personal card: one roller's own toggles for a roll on a shared card."""

from game.operations import toggles
from game.records import RollRecord
from game.roll_records import own_rolls
from handlers.framework import forms
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Replies, Toast
from handlers.framework.request import Request
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import OpenOwn
from locales import _


@on_button(OpenOwn)
async def open_by_button(request: Request, press: OpenOwn) -> Replies:
    request.edit_target = None
    return await forms.run(request, Invocation(command="tune", card=press.card))


@command("tune")
async def open_personal_card(request: Request, call: Call) -> Replies:
    shared = await request.cards.get(call.card, RollRecord)
    play, own = shared.state.play, own_rolls(request.game, shared)
    if not shared.state.shared:
        raise Stale
    names = {play.index_of(roll): roll.name for roll in own}
    index = call.choose("roll", _("Whose roll?"), names) if own[1:] else next(iter(names))
    card = await toggles.open_personal_card(request.game, shared.id, index)
    who = play.rolls[index].who
    if request.view.sees_numbers(who):
        return Post(card), posting.with_secret_toggles(request, card, who.id) if who else None
    toast = Toast(_("An NPC's traits are secret, so its card is in our private chat."))
    return toast, Post(card, request.private_chat_of(request.user.id))
