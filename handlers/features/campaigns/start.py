"""/start, and the links that lead to it."""

from game.operations import campaigns
from handlers.framework.buttons import Run, button, link
from handlers.framework.call import Call
from handlers.framework.declarations import LINKS, Topic, command, on_link
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.view import Screen
from handlers.presentation.campaign_card import campaign_card, draw_card, post_card
from handlers.presentation.command_menus import is_any_master
from handlers.presentation.greeting import greet, greet_on_arrival
from locales import LANGUAGES, N_, _

_ADDED_BY_LINK = "new"


@command(
    "start",
    topic=Topic.OTHER,
    summary=N_("where to begin; in a group, the campaign card"),
    examples="/start",
    in_conversation=True,
)
async def start(request: Request, call: Call) -> Replies:
    if not request.is_private:
        if request.game.campaign:
            return await _in_a_group(request)
        return await (greet_on_arrival if call.rest() == _ADDED_BY_LINK else greet)(request)
    prefix, _dash, rest = call.rest().partition("-")
    if follow := LINKS.get(prefix):
        return await follow(request, rest)
    text = _(
        "Hello! I keep the books of a rank-based tabletop RPG: sheets, checks, Inspiration and "
        "fights.\n\n"
        "<b>Players</b> tap “Create a character” on the campaign card in their group, or start "
        "right here.\n<b>The GM</b> adds me to a group and sends /newgame there.\n\n"
        "All the commands: /help"
    )
    add = link(
        _("➕ Add me to a group"),
        f"https://t.me/{request.origin.bot_username}?startgroup={_ADDED_BY_LINK}",
    )
    own = [
        button(_("🧝 Create a character"), Run(0, "new", fresh=True)),
        button(_("🎭 My characters"), Run(0, "chars", fresh=True)),
    ]
    here, has_sheet = request.view.campaign, request.table.current_character(request.player)
    going_on = [
        button(_("📜 My sheet"), Run(here, "sheet", fresh=True)) if has_sheet else None,
        button(_("🎩 Console"), Run(here, "gm", fresh=True))
        if await is_any_master(request)
        else None,
    ]
    return Screen(
        text,
        [
            going_on,
            own,
            [add],
            [button("🌐 " + " / ".join(LANGUAGES.values()), Run(0, "language"))],
        ],
    )


@on_link("mail")
async def allow_private_messages(_request: Request, _rest: str) -> Replies:
    """Any message in private releases what has been held, so there is only this to say."""
    return Screen(_("Now I can write to you. Secret rolls and notices will come here."))


async def _in_a_group(request: Request) -> Replies:
    if not request.player.is_master:
        # A copy: moving the card would undo a pin that the bot may have no right to redo.
        return draw_card(request.view, await campaign_card(request))
    # The campaign's news goes to the topic where the GM last asked for its card.
    await campaigns.set_topic(request.game, request.origin.thread_id)
    return await post_card(request)
