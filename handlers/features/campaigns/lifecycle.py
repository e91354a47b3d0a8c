"""/newgame and /endgame."""

import secrets

from db import journal
from db.cards import CardState, Spent
from db.models import Campaign, CharacterRow
from db.rows import change
from handlers.features.characters import joining
from handlers.framework.buttons import OnCard, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command, on_button
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Post, Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.view import Screen
from handlers.presentation.campaign_card import campaign_card, post_card
from locales import N_, _
from rules import turns
from rules.character import Role, Standing
from rules.documents import dump
from rules.errors import Denied, Reason
from rules.house import HouseRules
from rules.limits import Limit
from rules.words import one_line


class ArchiveCard(CardState, tag="archive"):
    # The players' characters, who have gone back to their players.
    characters: list[int]


class Reopen(OnCard, frozen=True, tag="go"):
    pass


def new_invite() -> str:
    return secrets.token_hex(12)


@command(
    "newgame",
    topic=Topic.MASTER,
    summary=N_("start a campaign and be its GM"),
    examples=N_("/newgame The Mist Marches"),
    where=Where.GROUP,
)
async def new_game(request: Request, call: Call) -> Replies:
    refuse_a_second(request)
    title = one_line(call.rest())
    Limit.NAME.check(len(title))
    origin = request.origin
    campaign = await Campaign.create(
        chat_id=origin.chat_id,
        thread_id=origin.thread_id,
        title=title or origin.chat_title[: Limit.NAME.maximum] or _("Campaign").unescape(),
        invite=new_invite(),
        rules=dump(HouseRules()),
    )
    await request.game.switch(campaign.id)
    (await request.game.stored.enrol(request.user)).is_master = True
    await request.game.focus()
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
    campaign, table = request.campaign, request.table
    call.confirm(
        _(
            "End “{title}”? The characters go back to their players, and the journal and the NPCs "
            "stay in the archive.",
            title=campaign.title,
        ),
        _("Yes, end it"),
    )
    pinned = await campaign_card(request)
    if table.fight:
        turns.finish(table)
    played = table.cast(Role.PLAYER, Standing.ACTIVE, Standing.PENDING)
    leaving = [each for each in played if each.place.owner is not None]
    for character in leaving:
        await joining.let_go(request, character)
    await journal.undoable(campaign.id).update(undoable=False, before=None)
    await change(campaign, chat_id=None)
    request.game.undoable = False
    card = await request.game.new_card(ArchiveCard([character.id for character in leaving]))
    text = _("🏁 “{title}” has ended. /newgame starts another.", title=campaign.title)
    screen = Screen(text, [[button(_("↩️ Reopen it"), Reopen(card.id))]])
    return Post(card, screen=screen), TakeDown(pinned, unpin_only=True)


@on_button(Reopen, when_archived=True)
async def reopen(request: Request, press: Reopen) -> Replies:
    card, origin = await request.cards.get(press.card, ArchiveCard), request.origin
    refuse_a_second(request)
    game = await request.game.load(id=card.row.campaign_id)
    if game is None or game.campaign is None or game.is_running or request.is_private:
        raise Stale
    request.game.use(game)
    if not request.player.is_master:
        raise Denied(Reason.MASTER_ONLY)
    await change(game.campaign, chat_id=origin.chat_id)
    still_free = CharacterRow.filter(
        id__in=card.state.characters, campaign_id=None, standing=Standing.ACTIVE.value
    )
    for row in await still_free:
        await joining.let_back(request, row.id)
    card.become(Spent())
    return await post_card(request)


def refuse_a_second(request: Request) -> None:
    if campaign := request.game.campaign:
        raise Refusal(
            _(
                "“{title}” is already being played here. /start shows its card, and the GM can "
                "end it with /endgame.",
                title=campaign.title,
            )
        )
