"""The players' menu behind the campaign card, so that nothing has to be typed."""

from dataclasses import replace

from handlers.core.buttons import Button, Run, button, grid
from handlers.core.call import Call
from handlers.core.declare import command
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.core.view import Screen, View
from locales import _


@command("menu", needs_campaign=True)
async def players_menu(request: Request, _call: Call) -> Replies:
    campaign = request.view.campaign
    items = [
        *([(_("⚔️ Whose turn"), Run(campaign, "turn"))] if request.table.fight else []),
        (_("⚡ Use"), Run(campaign, "use")),
        (_("⚔️ Attack"), Run(campaign, "attack")),
        (_("⚖️ Conflict"), Run(campaign, "vs")),
        (_("🎲 Dice"), Run(campaign, "dice")),
        (_("🙈 Secret roll"), Run(campaign, "dice", "secret")),
        (_("❤️ Status"), Run(campaign, "state")),
        (_("🤝 Aid"), Run(campaign, "aid")),
        (_("☕ Rest"), Run(campaign, "rest")),
        (_("🎭 My characters"), Run(campaign, "chars")),
        (_("📖 Journal"), Run(campaign, "log")),
        (_("📊 Dice statistics"), Run(campaign, "stats")),
        (_("📚 Rules"), Run(campaign, "rules")),
    ]
    keys = [button(label, press) for label, press in items]
    return Screen(_("What do you do?"), grid([*keys, close_button(request.view)], 2))


def close_button(view: View) -> Button:
    return button(_("✖ Close"), Run(view.campaign, "close"))


@command("close")
async def close_menu(request: Request, _call: Call) -> Replies:
    request.canvas = request.canvas and replace(request.canvas, spent=True)
    return None
