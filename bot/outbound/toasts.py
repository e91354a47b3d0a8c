"""Answering a tap, which costs a chat nothing and so never waits."""

import logging

from telegram import Bot
from telegram.constants import CallbackQueryLimit
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from bot.clock import Clock
from bot.retry import retry_seconds
from handlers.framework.replies import Toast
from handlers.framework.text import clip, plain, units
from locales import _, speaking

log = logging.getLogger(__name__)

_ATTEMPTS = 3
_NOTICEABLE_SECONDS = 1.5
_ROOM = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH


def with_delay(toast: Toast, seconds: float, language: str) -> Toast:
    if seconds < _NOTICEABLE_SECONDS:
        return toast
    with speaking(language):
        note = plain(_("⏳ Done. The chat is behind by about {seconds} s.", seconds=round(seconds)))
    return Toast(f"{clip(plain(toast.text), _ROOM - units(note) - 1)}\n{note}".strip(), toast.alert)


async def answer_tap(bot: Bot, clock: Clock, query_id: str, toast: Toast) -> None:
    text = clip(plain(toast.text), _ROOM)
    try:
        for _attempt in range(_ATTEMPTS):
            try:
                await bot.answer_callback_query(query_id, text or None, toast.alert or None)
            except RetryAfter as error:
                await clock.sleep(retry_seconds(error))
            except TelegramError as error:
                # A tap that is too old to answer has still been carried out.
                if isinstance(error, BadRequest) or not isinstance(error, NetworkError):
                    return
            else:
                return
    except Exception:
        log.exception("A tap could not be answered")
