"""A screen as the outbox holds it."""

import logging
from typing import Any

from markupsafe import escape
from msgspec import to_builtins

from db.cards import Card
from db.outgoing import Fallback, Text
from handlers.framework.buttons import Detach, button, fitted
from handlers.framework.text import CAPTION_UNITS, MESSAGE_UNITS, clip, fits, plain, units
from handlers.framework.view import Screen
from handlers.framework.widths import room, shortened
from locales import _

log = logging.getLogger(__name__)


def as_text_item(screen: Screen) -> Text:
    text = screen.text
    if not fits(text):
        log.error("A screen of %d characters had to be cut", len(text))
        text = escape(clip(plain(text), MESSAGE_UNITS))
    rows = [[to_builtins(key) for key in row if key] for row in fitted(screen.keyboard)]
    is_menu = (screen.is_menu or screen.personal is not None) and units(text) <= CAPTION_UNITS
    return Text(
        html=str(text), keyboard=rows, picture=screen.picture, photo=screen.photo, is_menu=is_menu
    )


def shared_keys(card: Card[Any], screen: Screen) -> list[dict[str, Any]] | None:
    if screen.handle is None:
        return None
    key = button(shortened(screen.handle, room(2)), Detach(card.id))
    return [to_builtins(key)] if any(map(any, screen.keyboard)) else []


def fallback(text: str = "", *, is_a_document: bool) -> Fallback:
    forbidden = (
        _("⚠️ I am not allowed to send files in this group. An admin can allow it.")
        if is_a_document
        else _("⚠️ I am not allowed to send photos in this group. An admin can allow it.")
    )
    return Fallback(
        if_not_drawn=str(_("⚠️ I could not draw it. Try again a little later.")),
        if_not_allowed=str(forbidden),
        if_not_taken=str(_("⚠️ Telegram would not take the file.")),
        text=text,
    )
