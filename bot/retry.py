"""Retrying through an outage of the database or of Telegram."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import TypeVar

from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot import health
from db.transaction import is_outage

T = TypeVar("T")
log = logging.getLogger(__name__)


def backoff(first: float = 0.1, longest: float = 5) -> Iterator[float]:
    while True:
        yield first
        first = min(2 * first, longest)


async def retry_on_outage(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retries until the database is back. Any other error is raised."""
    delays = backoff()
    while True:
        try:
            return await attempt()
        except Exception as error:
            if not is_outage(error):
                raise
            # A driver that trips while it is being cancelled raises its own error instead, and
            # the work would go on without the lock.
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None
            health.note_outage(error)
            log.warning("The database is unavailable (%s); trying again", type(error).__name__)
        await asyncio.sleep(next(delays))


def retry_seconds(error: RetryAfter) -> float:
    # Which of the two types it is depends on the environment variable PTB_TIMEDELTA.
    delay = error.retry_after
    return delay.total_seconds() if isinstance(delay, timedelta) else delay


async def pause_after(error: TelegramError, delays: Iterator[float]) -> None:
    """For as long as Telegram asks, or else for the next of the delays."""
    await asyncio.sleep(retry_seconds(error) if isinstance(error, RetryAfter) else next(delays))


async def check_token(bot: Bot) -> None:
    """Raises if the token has been revoked. PTB takes any 404 for that, even a missing file's."""
    try:
        await bot.get_me()
    except InvalidToken:
        raise
    except TelegramError as error:
        log.warning("The token could not be checked (%s)", error)
