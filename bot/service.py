"""The running bot: it checks its settings, waits for the lock, and works while it holds it."""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot import metrics
from bot.batching import Batcher
from bot.clock import Clock, SystemDice
from bot.database import usable_database
from bot.patience import pauses
from bot.settings import CannotStart, Settings
from bot.shift import Shift
from bot.transport import AiohttpRequest
from bot.web import serve_http
from db import inbox
from db.address import SqliteFile
from db.inbox import Arrival
from db.lock import Lock, open_lock
from db.opening import drop_connections
from db.transaction import is_outage
from handlers.framework.text import plain
from locales import _
from rules.dice import Dice

log = logging.getLogger(__name__)

_STANDBY_SECONDS = 0.5
_GREETING_ATTEMPTS = 4


class _Over(Exception):
    """Raised inside a task group to cancel its tasks."""


class Service:
    def __init__(
        self, settings: Settings, dice: Dice | None = None, clock: Clock | None = None
    ) -> None:
        self._settings = settings
        self._dice, self._clock = dice or SystemDice(), clock or Clock()
        self._inbox = Batcher(self._store)
        self.shift: Shift | None = None
        self.ready = asyncio.Event()

    async def run(self) -> None:
        """Until it is cancelled; what is under way then is given a moment to finish."""
        settings = self._settings
        async with AsyncExitStack() as stack:
            bot = await stack.enter_async_context(_connected_bot(settings))
            await stack.enter_async_context(usable_database(settings.database))
            if settings.disk_is_temporary and isinstance(settings.database, SqliteFile):
                log.warning(
                    plain(
                        _(
                            "This host wipes its disk, and every campaign in SQLite with it. Set "
                            "DATABASE_URL to a Postgres database."
                        )
                    )
                )
            stack.callback(asyncio.create_task(self._inbox.run()).cancel)
            await stack.enter_async_context(serve_http(settings, self._clock, self._inbox.submit))
            for pause in pauses(_STANDBY_SECONDS, 2):
                await self._hold_office(bot)
                await asyncio.sleep(pause)

    async def _store(self, arrivals: list[Arrival]) -> None:
        await inbox.store(arrivals)
        if self.shift:
            await self.shift.dispatcher.accept_in_order(arrivals)

    async def _hold_office(self, bot: Bot) -> None:
        """Returns when the lock is lost."""
        try:
            async with open_lock(self._settings.database, "active") as lock:
                if not await lock.try_acquire():
                    log.info(
                        plain(_("Another rankroll is using this database. Waiting as its standby."))
                    )
                    while not await lock.try_acquire():  # noqa: ASYNC110 (held by another process)
                        await asyncio.sleep(_STANDBY_SECONDS)
                await self._work_until_stopped(bot, lock)
            log.warning("The database lock was lost; taking it again")
        except InvalidToken:
            raise _wrong_token() from None
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("The database is unavailable (%s); waiting for it", type(error).__name__)

    async def _work_until_stopped(self, bot: Bot, lock: Lock) -> None:
        stop = asyncio.Event()
        work = asyncio.create_task(self._work(bot, lock, stop))
        try:
            await asyncio.shield(work)
        except asyncio.CancelledError:
            stop.set()
            try:
                await work
            except Exception:
                log.exception("Stopping did not go cleanly")
            raise

    async def _work(self, bot: Bot, lock: Lock, stop: asyncio.Event) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                shift = Shift(self._settings, bot, self._dice, self._clock, tasks)
                tasks.create_task(_end_when_lost(lock))
                tasks.create_task(_end_when_stopped(stop, shift))
                try:
                    await shift.begin()
                    self.shift = shift
                    metrics.ACTIVE.set(1)
                    self.ready.set()
                    log.info(plain(_("@{bot} is running.", bot=bot.username)))
                    await asyncio.Event().wait()
                finally:
                    self.shift = None
                    metrics.ACTIVE.set(0)
                    shift.close()
        except ExceptionGroup as group:
            if failures := [error for error in group.exceptions if not isinstance(error, _Over)]:
                raise failures[0] from None


async def _end_when_lost(lock: Lock) -> None:
    await lock.wait_until_lost()
    drop_connections()
    raise _Over


async def _end_when_stopped(stop: asyncio.Event, shift: Shift) -> None:
    await stop.wait()
    await shift.drain()
    raise _Over


@asynccontextmanager
async def _connected_bot(settings: Settings) -> AsyncIterator[Bot]:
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
    bot = Bot(
        settings.token, f"{settings.api_url}/bot", f"{settings.api_url}/file/bot", request, request
    )
    try:
        await _greet(bot, settings)
        yield bot
    finally:
        await request.shutdown()


async def _greet(bot: Bot, settings: Settings) -> None:
    delays = pauses(0.25)
    for attempts_left in reversed(range(_GREETING_ATTEMPTS)):
        try:
            await bot.initialize()
            return
        except InvalidToken:
            raise _wrong_token() from None
        # Not only PTB's errors: whatever answers at that address may not be Telegram.
        except Exception as error:
            if not attempts_left:
                raise CannotStart(
                    _(
                        "Cannot reach Telegram at {url} ({error}). Check the network, or set "
                        "TELEGRAM_PROXY.",
                        url=settings.api_url,
                        error=error if isinstance(error, TelegramError) else type(error).__name__,
                    )
                ) from None
        await asyncio.sleep(next(delays))


def _wrong_token() -> CannotStart:
    return CannotStart(
        _("Telegram does not accept BOT_TOKEN. Copy the token again from @BotFather.")
    )
