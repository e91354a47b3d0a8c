"""/newgame and /endgame."""

from db.cards import CardState, Spent
from game.operations import campaigns
from handlers.framework.buttons import OnCard, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command, on_button
from handlers.framework.replies import Post, Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.view import Screen
from handlers.presentation.campaign_card import campaign_card, post_card
from locales import N_, _
from rules.limits import Limit
from rules.words import one_line


class ArchiveCard(CardState, tag="archive"):
    # The players' characters, who have gone back to their players.
    characters: list[int]


class Reopen(OnCard, frozen=True, tag="go"):
    pass


@command(
    "newgame",
    topic=Topic.MASTER,
    summary=N_("start a campaign and be its GM"),
    examples=N_("/newgame The Mist Marches"),
    where=Where.GROUP,
)
async def new_game(request: Request, call: Call) -> Replies:
    origin = request.origin
    usual = origin.chat_title[: Limit.NAME.maximum] or _("Campaign").unescape()
    title = one_line(call.rest()) or usual
    await campaigns.start(request.game, title, origin.chat_id, origin.thread_id)
    return await post_card(request)


@command(
    "endgame",
    topic=Topic.MASTER,
    summary=N_("end the campaign and archive it"),
    examples="/endgame",
    where=Where.GROUP,
    needs_campaign=True,
    master_only=True,
)
async def end_game(request: Request, call: Call) -> Replies:
    campaign = request.campaign
    call.confirm(
        _(
            "End “{title}”? The characters go back to their players, and the journal and the NPCs "
            "stay in the archive.",
            title=campaign.title,
        ),
        _("Yes, end it"),
    )
    pinned = await campaign_card(request)
    card = await request.game.new_card(ArchiveCard(await campaigns.end(request.game)))
    text = _("🏁 “{title}” has ended. /newgame starts another.", title=campaign.title)
    screen = Screen(text, [[button(_("↩️ Reopen it"), Reopen(card.id))]])
    return Post(card, screen=screen), TakeDown(pinned, unpin_only=True)


@on_button(Reopen, when_archived=True)
async def reopen(request: Request, press: Reopen) -> Replies:
    card, chat_id = await request.cards.get(press.card, ArchiveCard), request.origin.chat_id
    await campaigns.reopen(request.game, card.row.campaign_id, chat_id, card.state.characters)
    card.become(Spent())
    return await post_card(request)
