"""Connecting to Telegram, with one clear message if that cannot be done."""

import asyncio
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.files import FileReadingBot
from bot.retry import backoff
from bot.settings import CannotStart, Settings, without_login
from bot.transport import AiohttpRequest
from locales import _

_CONNECTION_ATTEMPTS = 4


@asynccontextmanager
async def connected_bot(settings: Settings) -> AsyncIterator[Bot]:
    if not settings.token:
        raise CannotStart(
            _(
                "BOT_TOKEN is not set. Get a token from @BotFather and put BOT_TOKEN=… into the "
                "file .env or the environment. To try the bot without one, run: rankroll demo"
            )
        )
    # Updates are stored as they came, so they are asked for raw.
    warnings.filterwarnings("ignore", message="Please use 'Bot.")
    request = AiohttpRequest(settings.api_url, settings.proxy)
    bot = FileReadingBot(settings, request)
    try:
        await _check_connection(bot, settings)
        yield bot
    finally:
        await request.shutdown()


async def _check_connection(bot: Bot, settings: Settings) -> None:
    delays = backoff(0.25)
    for attempts_left in reversed(range(_CONNECTION_ATTEMPTS)):
        try:
            await bot.initialize()
            return
        except InvalidToken:
            raise wrong_token() from None
        # Not only PTB's errors: whatever answers at that address may not be Telegram.
        except Exception as error:
            if not attempts_left:
                raise CannotStart(
                    _(
                        "Cannot reach Telegram at {url} ({error}). Check the network, or set "
                        "TELEGRAM_PROXY.",
                        url=without_login(settings.api_url),
                        error=error if isinstance(error, TelegramError) else type(error).__name__,
                    )
                ) from None
        await asyncio.sleep(next(delays))


def wrong_token() -> CannotStart:
    return CannotStart(
        _("Telegram does not accept BOT_TOKEN. Copy the token again from @BotFather.")
    )
