"""Where a limit of the rules meets the GM: a hint when it is waived, an offer when it refuses."""

from handlers.framework.declarations import after_every_update, on_refusal
from handlers.framework.error_texts import explain
from handlers.framework.replies import Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import joined, lines
from handlers.framework.view import Screen, View
from handlers.presentation.reports import bring_in_row, campaign_line
from handlers.presentation.turns import turn_card
from locales import _
from rules.errors import Denied, Reason


@after_every_update(order=30)
async def hint_to_the_master(request: Request) -> Replies:
    """In the group it would tell the players an NPC's speed, or that the GM has bent a rule."""
    waived = request.game.waived
    if not (waived and request.game.campaign):
        return None

    def hint() -> Screen:
        limits = joined(dict.fromkeys(map(explain, waived)), " ")
        return Screen(_("🎩 Done, though it goes past the rules. {limits}", limits=limits))

    if request.origin.pressed_id:
        return Toast(hint().text)
    return Send(
        lambda view: Screen(lines(campaign_line(view), hint().text)),
        request.private_chat_of(request.user.id),
        fresh=True,
        silent=True,
        waits_quietly=True,
    )


@on_refusal(Reason.OUTSIDE_THE_FIGHT)
async def offer_to_bring_in(request: Request, denied: Denied) -> Replies:
    character = request.table.character(denied.figures["character"])

    def offer(view: View) -> Screen:
        masters = joined(view.mention(each.id, each.name) for each in view.table.masters[:4])
        question = _("{masters}, bring them in?", masters=masters)
        return Screen(lines(explain(denied), question), [bring_in_row(view, character)])

    told: Replies = Screen(explain(denied)) if request.is_private else None
    if request.origin.pressed_id:
        told = Toast(explain(denied), alert=True)
    places = [request.group, *await turn_card.following_consoles(request)]
    return told, [Send(offer, to, fresh=True) for to in places]
