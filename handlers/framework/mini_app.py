"""Where the Mini App is, if this process has one, and the button that opens it."""

from contextvars import ContextVar
from dataclasses import dataclass

from handlers.framework.buttons import Button, link
from handlers.framework.text import plain
from handlers.framework.view import View
from locales import _


@dataclass(frozen=True)
class MiniApp:
    url: str
    # Whether the operator has made it the bot's main one, which a group can open by a link.
    is_main: bool


# Set once, before the tasks that draw anything are started.
current: ContextVar[MiniApp | None] = ContextVar("mini app", default=None)


def app_button(view: View) -> Button | None:
    app = current.get()
    if app is None or not view.campaign:
        return None
    label = _("📱 The table")
    if view.is_private:
        return Button(text=plain(label), web_app={"url": f"{app.url}?campaign={view.campaign}"})
    if app.is_main:
        return link(label, f"https://t.me/{view.bot_username}?startapp={view.campaign}")
    return link(label, view.link(f"app-{view.campaign}"))
