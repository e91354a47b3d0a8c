"""The GM's console: a campaign's numbers and all its buttons, in private."""

from db.models import Membership
from game.operations import scenes
from handlers.features.campaigns.menu import MastersPick
from handlers.framework.buttons import Button, Run, back, button, grid
from handlers.framework.call import Call, Invocation, row_id
from handlers.framework.declarations import Where, command, on_link
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, lines, spaced
from handlers.framework.view import Personal, Screen, View
from handlers.parsing.campaigns import pick_campaign, ruled_titles
from handlers.presentation.party_list import roll_call
from locales import _
from rules.errors import Denied, Reason


def master_buttons(view: View) -> list[Button]:
    """The same in the group and in private, where more of what they open is shown."""
    campaign, table = view.campaign_row, view.table
    assert campaign
    items = [
        (_("🎲 Call for a check"), "ask", "")
        if table.characters
        else (_("🎁 A ready adventure"), "adventure", ""),
        (_("✨ Inspiration"), "inspire", ""),
        *([(_("🌑 Anti-Inspiration"), "anti", "")] if table.rules.anti_inspiration else []),
        (_("⚔️ Fight"), "fight", ""),
        (_("⚖️ Conflict"), "vs", ""),
        (_("➕ NPC"), "newnpc", ""),
        (_("🎲 Roll for…"), "check", "pick"),
        (_("❤️ Status"), "state", ""),
        (_("☕ Rest"), "rest", ""),
        (_("✏️ Correct a roll"), "correct", ""),
        (_("↩️ Undo"), "undo", ""),
        (_("📕 Close the session"), "session", "close")
        if campaign.session_open
        else (_("📖 Open a session"), "session", "open"),
    ]
    if view.is_console:
        items += [
            (_("🎬 Scenes"), "scene", ""),
            (_("🤫 Whisper"), "whisper", ""),
            (_("📝 Notes"), "note", ""),
            (_("🎲 Dice"), "dice", ""),
            (_("📖 Journal"), "log", ""),
        ]
    items.append((_("More…"), "gm-more", ""))
    if not view.is_private:
        items.append((_("✖ Close"), "close", ""))
    return [button(label, _press(view, name, ref)) for label, name, ref in items]


@command("gm-more", needs_campaign=True, master_only=True)
async def rarer_buttons(request: Request, _call: Call) -> Replies:
    view = request.view
    items = [
        (_("🗺 Map"), "map", ""),
        (_("🔢 Counter"), "count", ""),
        (_("🎒 Loot"), "loot", ""),
        (_("💬 A line"), "say", ""),
        (_("📜 Handouts"), "handout", ""),
        (_("⚙️ House rules"), "settings", ""),
    ]
    if view.is_console:
        items += [
            (_("⏱ Timer"), "timer", "menu"),
            (_("🎭 Make a pregen"), "prepare", ""),
            (_("💾 Save as a file"), "export", "campaign"),
        ]
    items.append((_("🎩 GMs"), "masters", ""))
    keys = [button(label, _press(view, name, ref)) for label, name, ref in items]
    first_page = _press(view, "console", "0") if view.is_private else _press(view, "gm", "")
    heading = spaced("🎩", bold(request.campaign.title))
    return Screen(heading, [*grid(keys, 2), [back(first_page)]], Personal.IN_THE_GROUP)


def _press(view: View, name: str, ref: str) -> Run | MastersPick:
    return (Run if view.is_private else MastersPick)(view.campaign, name, ref)


@command("console", where=Where.PRIVATE)
async def console(request: Request, call: Call) -> Replies:
    titles = await ruled_titles(request)
    if not titles:
        raise Refusal(
            _("You are not running a campaign. Add me to a group and send /newgame there.")
        )
    if not call.ref or request.game.campaign_id not in titles:
        await request.game.switch(pick_campaign(call, titles))
    await request.game.focus()
    await scenes.edit(request.game, None)
    view = request.view
    listing, rows = roll_call(view, call.ref_number(), "console")
    other = (
        button(_("Another campaign…"), Run(view.campaign, "console")) if len(titles) > 1 else None
    )
    heading = spaced("🎩", bold(request.campaign.title))
    return Screen(lines(heading, listing), [*rows, *grid([*master_buttons(view), other], 2)])


@on_link("gm")
async def open_by_link(request: Request, campaign: str) -> Replies:
    wanted = row_id(campaign)
    if not await Membership.exists(user_id=request.user.id, campaign_id=wanted, is_master=True):
        raise Denied(Reason.MASTER_ONLY)
    await request.game.switch(wanted)
    return await console(request, Call(Invocation(command="console", ref="0")))
