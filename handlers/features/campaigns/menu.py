"""The menus behind the campaign card, so that nothing has to be typed."""

from handlers.framework import controls, forms
from handlers.framework.buttons import Button, OnCampaign, Run, back, button, grid, link
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import command, on_button, on_link
from handlers.framework.mini_app import app_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Delete, Replies
from handlers.framework.request import Controls, Request
from handlers.framework.scope import go_to_own
from handlers.framework.text import lines
from handlers.framework.view import Personal, Screen
from handlers.presentation.reports import campaign_line
from locales import _

# By then the chat has moved on, and an answer in the menu's place would not be seen.
_SCROLLED_AWAY_SECONDS = 120
_MORE = "more"


class Pick(OnCampaign, frozen=True, tag="xm"):
    command: str
    ref: str = ""


class MastersPick(Pick, frozen=True, tag="xg"):
    """A player's tap must not take the GM's menu away."""


@on_button(Pick, in_conversation=True)
@on_button(MastersPick, in_conversation=True, master_only=True)
async def pick(request: Request, press: Pick) -> Replies:
    menu, gone = request.edit_target, None
    is_far_up = request.origin.pressed_age > _SCROLLED_AWAY_SECONDS
    if menu and menu.message_id and is_far_up and not request.origin.pressed_one_person:
        request.edit_target = None
        gone = Delete(menu.message_id)
    if controls.place_for(request, Personal.IN_THE_GROUP) is not Controls.SHARED:
        # What comes next may be shown elsewhere, and would leave this standing.
        controls.close(request)
    return await forms.run(request, Invocation(command=press.command, ref=press.ref)), gone


@command("menu", needs_campaign=True)
async def players_menu(request: Request, call: Call) -> Replies:
    view = request.view

    def key(label: str, name: str, ref: str = "") -> Button:
        return button(label, Pick(view.campaign, name, ref))

    usual = [
        key(_("⚔️ Whose turn"), "turn", "down") if request.table.fight else None,
        key(_("⚡ Use"), "use"),
        key(_("⚔️ Attack"), "attack"),
        key(_("⚖️ Conflict"), "vs"),
        key(_("🎲 Dice"), "dice"),
        key(_("🙈 Secret roll"), "dice", "secret"),
        key(_("❤️ Status"), "state"),
        key(_("🤝 Aid"), "aid"),
        key(_("☕ Rest"), "rest"),
        key(_("🎭 My characters"), "chars"),
        key(_("📖 Journal"), "log"),
        key(_("📚 Rules"), "rules"),
        key(_("More…"), "menu", _MORE),
        key(_("✖ Close"), "close"),
    ]
    rarer = [
        key(_("🎒 Loot"), "loot"),
        key(_("💬 A line"), "say"),
        key(_("📜 Handouts"), "handout"),
        key(_("📊 Dice statistics"), "stats"),
        link(_("🤫 In private"), view.link(f"own-{view.campaign}")),
        app_button(view),
        back(Pick(view.campaign, "menu")),
    ]
    keys = filter(None, rarer if call.ref == _MORE else usual)
    return Screen(_("What do you do?"), grid(keys, 2), Personal.IN_THE_GROUP)


@on_link("app")
async def offer_the_app(request: Request, campaign: str) -> Replies:
    """A button in a group can open only the bot's main Mini App, so otherwise it leads here."""
    await go_to_own(request, campaign)
    if (key := app_button(request.view)) is None:
        raise Stale
    text = _("The map, your sheet and the latest results, on one screen.")
    return Screen(lines(campaign_line(request.view), text), [[key]])


@on_link("own")
async def private_menu(request: Request, campaign: str) -> Replies:
    """What the group must not see a player choose."""
    wanted = await go_to_own(request, campaign)
    items = {
        "whisper": _("🤫 Whisper"),
        "note": _("📝 Notes"),
        "handout": _("📜 Handouts"),
        "use": _("⚡ Use"),
        **({"orders": _("📌 My turn in advance")} if request.table.fight else {}),
        "missed": _("What did I miss?"),
    }
    keys = [button(label, Run(wanted, name, fresh=True)) for name, label in items.items()]
    return Screen(lines(campaign_line(request.view), _("What do you do?")), grid(keys, 2))


@command("close")
async def close_menu(request: Request, _call: Call) -> Replies:
    controls.close(request)
    return None
