"""Registering the command menus and the webhook with Telegram."""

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

from bot.retry import backoff, retry_seconds
from bot.settings import CannotStart, Settings
from handlers.framework.declarations import Where
from handlers.framework.routing import ALLOWED_UPDATES
from handlers.presentation.command_menus import menu_for
from locales import _

log = logging.getLogger(__name__)


async def set_update_source(bot: Bot, settings: Settings) -> None:
    """Sets the webhook, or deletes it for polling. Updates waiting at Telegram are kept."""
    if not settings.webhook_url:
        await _call_until_answered(bot.delete_webhook)
        return
    url, secret = settings.webhook_url, settings.webhook_secret
    try:
        await _call_until_answered(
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
    """Sets the menus with no language code, so they are Russian whatever the app's language."""
    scopes = {
        Where.PRIVATE: BotCommandScopeAllPrivateChats(),
        Where.GROUP: BotCommandScopeAllGroupChats(),
    }
    try:
        for where, scope in scopes.items():
            await _call_until_answered(partial(bot.set_my_commands, menu_for(where), scope))
    except BadRequest as error:
        log.warning("The command menus were not updated: %s", error)


async def _call_until_answered(call: Callable[[], Awaitable[object]]) -> None:
    for pause in backoff(0.25, 15):
        try:
            await call()
            return
        except (BadRequest, InvalidToken):
            raise
        except TelegramError as error:
            log.warning("Telegram did not answer (%s); trying again", error)
            await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else pause)
