"""A message of somebody's own words, which may be as long as Telegram lets them type."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup, escape

from handlers.framework.buttons import Row
from handlers.framework.replies import Send
from handlers.framework.text import CAPTION_UNITS, MESSAGE_UNITS, lines, units
from handlers.framework.view import Audience, Screen, View

# For a heading, in any language.
_HEADING_ROOM = 250


def deliver(
    heading: Callable[[View], Markup],
    text: str,
    to: Audience | None,
    *,
    photo: str = "",
    row: Callable[[View], Row] = lambda _view: [],
) -> list[Send]:
    """The text goes apart from its heading rather than be cut."""
    room = (CAPTION_UNITS if photo else MESSAGE_UNITS) - _HEADING_ROOM

    def head(view: View, *, is_whole: bool) -> Screen:
        if is_whole:
            return Screen(lines(heading(view), text or None), [row(view)], photo=photo)
        return Screen(heading(view), photo=photo)

    def body(view: View) -> Screen:
        return Screen(escape(text), [row(view)])

    is_whole = units(text) <= room
    sent = [Send(partial(head, is_whole=is_whole), to, fresh=True)]
    return sent if is_whole else [*sent, Send(body, to, fresh=True, waits_quietly=True)]
