"""Ignoring a tap on a button that its person cannot have seen yet.

The first half of a double tap draws a new screen, and the second lands on it. Nobody reads a screen
that fast, so such a tap is dropped even where it would spend nothing.
"""

from collections import OrderedDict
from typing import NamedTuple

from telegram import CallbackQuery, InlineKeyboardButton, Message

_TOO_SOON_SECONDS = 0.45


class _Tap(NamedTuple):
    at: float
    update_id: int
    buttons: set[str]


class EarlyTaps:
    def __init__(self) -> None:
        self._last: OrderedDict[tuple[int, int, int], _Tap] = OrderedDict()

    def is_early(self, query: CallbackQuery, update_id: int, now: float) -> bool:
        message = query.message
        if not (isinstance(message, Message) and message.reply_markup):
            return False
        while self._last and abs(now - next(iter(self._last.values())).at) >= _TOO_SOON_SECONDS:
            self._last.popitem(last=False)
        key = (query.from_user.id, message.chat_id, message.message_id)
        last = self._last.get(key)
        buttons = [each for row in message.reply_markup.inline_keyboard for each in row]
        pressed = {_label(each) for each in buttons if each.callback_data == query.data}
        if last and last.update_id != update_id and not pressed <= last.buttons:
            return True
        self._last[key] = _Tap(now, update_id, set(map(_label, buttons)))
        self._last.move_to_end(key)
        return False


def _label(key: InlineKeyboardButton) -> str:
    """The text without its tick, since a toggle is the same button either way."""
    return key.text.lstrip("✓🎯🤝 ")
