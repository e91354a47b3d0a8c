"""Telling Telegram about the commands and where to send updates."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.patience import pauses, retry_seconds
from bot.settings import CannotStart, Settings
from handlers.features.help import menu_for
from handlers.framework.declarations import Where
from handlers.framework.routing import ALLOWED_UPDATES
from locales import _

log = logging.getLogger(__name__)


async def direct_updates(bot: Bot, settings: Settings) -> None:
    """Updates that are waiting at Telegram are kept either way."""
    if not settings.webhook_url:
        await _insist(bot.delete_webhook)
        return
    url, secret = settings.webhook_url, settings.webhook_secret
    try:
        await _insist(
            lambda: bot.set_webhook(url, secret_token=secret, allowed_updates=ALLOWED_UPDATES)
        )
    except BadRequest as error:
        raise CannotStart(
            _(
                "Telegram refuses WEBHOOK_URL: {error}. It must be a public https address.",
                error=error.message,
            )
        ) from None


async def publish_menus(bot: Bot) -> None:
    """With no language code, so the menus are Russian whatever language the app is in."""
    scopes = {
        Where.PRIVATE: BotCommandScopeAllPrivateChats(),
        Where.GROUP: BotCommandScopeAllGroupChats(),
    }
    try:
        for where, scope in scopes.items():
            await _insist(partial(bot.set_my_commands, menu_for(where), scope))
    except BadRequest as error:
        log.warning("The command menus were not updated: %s", error)


async def _insist(call: Callable[[], Awaitable[object]]) -> None:
    for pause in pauses(0.25, 15):
        try:
            await call()
            return
        except (BadRequest, InvalidToken):
            raise
        except TelegramError as error:
            log.warning("Telegram did not answer (%s); trying again", error)
            await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else pause)
