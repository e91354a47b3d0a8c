"""Registering the command menus and the webhook with Telegram."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar
from urllib.parse import urlsplit

from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButton,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.clock import Clock
from bot.retry import backoff, check_token, pause_after
from bot.settings import CannotStart, Settings
from handlers.framework.declarations import Where
from handlers.framework.routing import ALLOWED_UPDATES
from handlers.framework.text import plain
from handlers.presentation.command_menus import menu_for
from locales import _

T = TypeVar("T")
log = logging.getLogger(__name__)

_SECONDS_TO_STOP = 10
_CHECK_SECONDS = 30


async def warn_before_taking_over(bot: Bot, settings: Settings, clock: Clock) -> None:
    """A run at home with production's token would take its updates, so there is time to stop it."""
    current = (await _call_until_answered(bot.get_webhook_info)).url
    if current and site_of(current) != site_of(settings.webhook_url):
        message = _(
            "Telegram sends this bot's updates to {site}. In {seconds} s I will take them, and the "
            "bot there will miss them. To leave it alone press Ctrl+C, and get a separate token "
            "from @BotFather.",
            site=site_of(current),
            seconds=_SECONDS_TO_STOP,
        )
        log.warning(plain(message))
        await clock.sleep(_SECONDS_TO_STOP)


async def keep_webhook(bot: Bot, settings: Settings, clock: Clock) -> None:
    """Telegram does not say when another program has deleted or replaced the webhook."""
    last_error = None
    while True:
        await clock.sleep(_CHECK_SECONDS)
        try:
            info = await bot.get_webhook_info()
            # The same address with another secret shows only in the refusals that Telegram gets.
            is_new, last_error = info.last_error_date != last_error, info.last_error_date
            if info.url == settings.webhook_url and not (
                is_new and "403" in (info.last_error_message or "")
            ):
                continue
            await _set_webhook(bot, settings)
        except InvalidToken:
            await check_token(bot)
        except TelegramError as error:
            log.warning("The webhook could not be checked or restored (%s)", error)
        else:
            message = _(
                "Another program with this token had taken the webhook; I have restored it. "
                "Stop that program, or give it a token of its own."
            )
            log.warning(plain(message))


def site_of(url: str) -> str:
    """Safe to show: the rest of a webhook's address may be its secret."""
    return urlsplit(url).hostname or ""


async def set_update_source(bot: Bot, settings: Settings) -> None:
    """Sets the webhook, or deletes it for polling. Updates waiting at Telegram are kept."""
    if not settings.webhook_url:
        await _call_until_answered(bot.delete_webhook)
        return
    try:
        await _call_until_answered(partial(_set_webhook, bot, settings))
    except BadRequest as error:
        raise CannotStart(
            _(
                "Telegram refuses WEBHOOK_URL: {error}. It must be a public https address.",
                error=error.message,
            )
        ) from None


async def publish_menus(bot: Bot, settings: Settings) -> None:
    """Sets the menus with no language code, so they are Russian whatever the app's language."""
    scopes = {
        Where.PRIVATE: BotCommandScopeAllPrivateChats(),
        Where.GROUP: BotCommandScopeAllGroupChats(),
    }
    try:
        for where, scope in scopes.items():
            await _call_until_answered(partial(bot.set_my_commands, menu_for(where), scope))
        await _set_menu_button(bot, settings.webapp_url)
    except BadRequest as error:
        log.warning("The command menus were not updated: %s", error)


async def _set_menu_button(bot: Bot, url: str) -> None:
    """With no app, only a button that led to ours is taken away."""
    button: MenuButton = MenuButtonDefault()
    if url:
        button = MenuButtonWebApp(plain(_("The table")), WebAppInfo(url))
    else:
        old = await _call_until_answered(bot.get_chat_menu_button)
        if not (isinstance(old, MenuButtonWebApp) and old.web_app.url.endswith("/app/")):
            return
    await _call_until_answered(partial(bot.set_chat_menu_button, menu_button=button))


async def _set_webhook(bot: Bot, settings: Settings) -> None:
    await bot.set_webhook(
        settings.webhook_url, secret_token=settings.webhook_secret, allowed_updates=ALLOWED_UPDATES
    )


async def _call_until_answered(call: Callable[[], Awaitable[T]]) -> T:
    delays = backoff(0.25, 15)
    while True:
        try:
            return await call()
        except (BadRequest, InvalidToken):
            raise
        except TelegramError as error:
            log.warning("Telegram did not answer (%s); trying again", error)
            await pause_after(error, delays)
