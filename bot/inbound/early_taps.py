"""Ignoring a tap on a button that its person cannot have seen yet.

The first half of a double tap draws a new screen, and the second lands on it. Nobody reads a screen
that fast, so such a tap is dropped even where it would spend nothing.
"""

from collections import OrderedDict
from typing import NamedTuple

from telegram import CallbackQuery, InlineKeyboardButton, Message

_TOO_SOON_SECONDS = 0.45
# Telegram dates a message to the second, and by its own clock.
_DATE_SLACK_SECONDS = 2
_TICKS = "✓🎯🤝 "


class _Tap(NamedTuple):
    at: float
    update_id: int
    message_id: int
    buttons: list[InlineKeyboardButton]


class EarlyTaps:
    def __init__(self) -> None:
        self._last: OrderedDict[tuple[int, int], _Tap] = OrderedDict()

    def is_early(self, query: CallbackQuery, update_id: int, now: float) -> bool:
        message = query.message
        if not (isinstance(message, Message) and message.reply_markup):
            return False
        while self._last and abs(now - next(iter(self._last.values())).at) >= _TOO_SOON_SECONDS:
            self._last.popitem(last=False)
        key = (query.from_user.id, message.chat_id)
        last = self._last.get(key)
        buttons = [each for row in message.reply_markup.inline_keyboard for each in row]
        pressed = [each for each in buttons if each.callback_data == query.data]
        if last and last.update_id != update_id and _is_unseen(last, message, pressed):
            return True
        self._last[key] = _Tap(now, update_id, message.message_id, buttons)
        self._last.move_to_end(key)
        return False


def _is_unseen(last: _Tap, message: Message, pressed: list[InlineKeyboardButton]) -> bool:
    if message.message_id == last.message_id:
        return not all(any(_is_same(old, new) for old in last.buttons) for new in pressed)
    # Taps that waited out an outage arrive together, but those are on messages from long before.
    is_fresh = message.date.timestamp() > last.at - _DATE_SLACK_SECONDS
    return is_fresh and message.message_id > last.message_id


def _is_same(old: InlineKeyboardButton, new: InlineKeyboardButton) -> bool:
    """A toggle is the same button either way. «Далее» on the next screen is another."""
    is_toggled = old.text != new.text and old.text.lstrip(_TICKS) == new.text.lstrip(_TICKS)
    return is_toggled or old.callback_data == new.callback_data
