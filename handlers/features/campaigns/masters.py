"""/gm: in the group, the GMs and their menu; in private, the console."""

from telegram import Bot, ChatMember, Update
from telegram.error import BadRequest

from db.models import Membership
from game.access import require_master
from game.operations import campaigns
from handlers.features.campaigns.console import console, master_buttons
from handlers.framework.buttons import OnCampaign, button, grid, link
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import joined, lines
from handlers.framework.view import Personal, Screen, View
from handlers.parsing import people
from handlers.parsing.players import as_player, player_options, typed_player
from handlers.presentation.campaign_card import redraw_card
from locales import N_, _, words
from rules.table import Player


class TakeOver(OnCampaign, frozen=True, tag="gt"):
    pass


@command(
    "gm",
    topic=Topic.MASTER,
    summary=N_("the GM's menu; in private, the console"),
    examples=N_("/gm add Mira\n/gm hand over Mira\n/gm"),
)
async def gm(request: Request, call: Call) -> Replies:
    if request.is_private and call.bare:
        return await console(request, call)
    campaign, view = request.campaign, request.view
    if not call.bare or call.invocation.replied_to:
        return await change_masters(request, call)
    names = joined(master.name for master in request.table.masters[:10])
    heading = _("🎩 GM: {names}", names=names or "—")
    if not request.player.is_master:
        hint = _("If the GM has left the group, an admin can take the campaign over.")
        return Screen(lines(heading, hint), [[button(_("Take over"), TakeOver(campaign.id))]])
    to_console = link(_("🎩 The console, in private"), view.link(f"gm-{campaign.id}"))
    to_scenes = link(_("🎬 Scenes"), view.link(f"scenes-{campaign.id}"))
    return Screen(
        heading, [*grid(master_buttons(view), 2), [to_scenes], [to_console]], Personal.IN_THE_GROUP
    )


@command("masters", master_only=True, needs_campaign=True)
async def change_masters(request: Request, call: Call) -> Replies:
    require_master(request.game)
    spellings = {
        "add": words("add"),
        "hand": words("hand over, transfer"),
        "remove": words("remove, delete"),
    }
    how = call.one_of(spellings)
    player = await _chosen_player(request, call)
    how = how or call.one_of(spellings)
    call.finish()
    if how is None and player.is_master:
        how = call.choose(
            "how", _("{name} is a GM.", name=player.name), {"remove": _("Remove as GM")}
        )
    if how is None:
        options = {"add": _("Make a second GM"), "hand": _("Hand the campaign over")}
        how = call.choose("how", _("What about {name}?", name=player.name), options)
    campaigns.appoint(request.game, player.id, is_master=how != "remove", hand_over=how == "hand")
    return await _announce(request)


async def _who_is_here(update: Update, bot: Bot) -> tuple[bool, set[int]]:
    """Whether the presser is an admin, and which GMs Telegram says have gone."""
    chat, user = update.effective_chat, update.effective_user
    assert chat and user
    if chat.id > 0:
        return False, set()
    is_admin = any(each.user.id == user.id for each in await bot.get_chat_administrators(chat.id))
    gone = set()
    masters = Membership.filter(campaign__chat_id=chat.id, is_master=True).select_related("user")
    for master in await masters if is_admin else []:
        try:
            member = await bot.get_chat_member(chat.id, master.user.telegram_id)
        except BadRequest:
            # Only an admin bot is sure of an answer; then it is what we have seen that counts.
            if master.has_left:
                gone.add(master.user_id)
            continue
        absent = member.status in (ChatMember.LEFT, ChatMember.BANNED) or not getattr(
            member, "is_member", True
        )
        # A deleted account stays a member, with no name.
        if absent or not member.user.first_name:
            gone.add(master.user_id)
    return is_admin, gone


@on_button(TakeOver, fetch=_who_is_here)
async def take_over(request: Request, _press: TakeOver) -> Replies:
    is_admin, gone = request.fetched
    await campaigns.take_over(request.game, is_admin=is_admin, gone=gone)
    return await _announce(request)


async def _chosen_player(request: Request, call: Call) -> Player:
    if player := await typed_player(request, call):
        return player
    if call.invocation.replied_to:
        return await as_player(request, call.invocation.replied_to)
    people.refuse_unknown_name(call)
    players = list(request.table.players.values())
    prompt = _("Who? For someone who is not listed, reply to their message with /gm.")
    return request.table.players[call.choose("who", prompt, player_options(request, players))]


async def _announce(request: Request) -> Replies:
    def draw(view: View) -> Screen:
        names = joined(view.mention(master.id, master.name) for master in view.table.masters[:10])
        return Screen(_("🎩 The campaign is now run by: {names}", names=names))

    request.take_unshown()
    return (
        Send(draw),
        Send(draw, request.group) if request.is_private else None,
        await redraw_card(request),
    )
