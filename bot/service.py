"""The running bot: it connects, waits as a standby for the database lock, and then leads."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress

from telegram import Bot
from telegram.error import InvalidToken

from bot import metrics
from bot.batching import Batcher
from bot.clock import Clock, SystemDice
from bot.connection import connected_bot, wrong_token
from bot.database import usable_database
from bot.http import serve_http
from bot.leader import Leader
from bot.retry import backoff
from bot.settings import Settings
from db import inbox
from db.inbox import ReceivedUpdate
from db.lock import Lock, open_lock
from db.opening import drop_connections
from db.outbox import Queued
from db.transaction import is_outage
from handlers.features import load_features
from handlers.framework import mini_app
from handlers.framework.mini_app import MiniApp
from handlers.framework.text import plain
from locales import _
from rules.dice import Dice
from webapp.host import Host

log = logging.getLogger(__name__)

_STANDBY_SECONDS = 0.5
_LAST_WRITE_SECONDS = 1
_LONG_QUEUE = 30


class _StopLeading(Exception):
    """Raised inside a task group to cancel its tasks."""


class Service:
    def __init__(
        self, settings: Settings, dice: Dice | None = None, clock: Clock | None = None
    ) -> None:
        self._settings = settings
        self._dice, self._clock = dice or SystemDice(), clock or Clock()
        self._inbox = Batcher(self._store)
        self.leader: Leader | None = None
        self.port: int | None = None
        self.ready = asyncio.Event()

    async def run(self) -> None:
        """Runs until cancelled, and then gives work in progress a few seconds to finish."""
        settings = self._settings
        async with AsyncExitStack() as stack:
            bot = await stack.enter_async_context(connected_bot(settings))
            await stack.enter_async_context(usable_database(settings.database))
            if settings.disk.loses(settings.database):
                log.warning(plain(settings.disk.warning()))
            stack.callback(asyncio.create_task(self._inbox.run()).cancel)
            if settings.webapp_url:
                # A standby serves the app too, and an action needs every feature's follow-ups.
                load_features()
                mini_app.current.set(MiniApp(settings.webapp_url, bool(bot.bot.has_main_web_app)))
            host = Host(
                bot=bot,
                dice=self._dice,
                now=self._clock.now,
                on_commit=self._hand_over,
                is_busy=self._is_behind,
                until_idle=self._until_idle,
            )
            serving = serve_http(settings, self._clock, self._inbox.submit, host)
            self.port = await stack.enter_async_context(serving)
            for pause in backoff(_STANDBY_SECONDS, 2):
                await self._lead_once_locked(bot)
                await asyncio.sleep(pause)

    def _hand_over(self, items: list[Queued]) -> None:
        if self.leader:
            self.leader.delivery.accept(items)
            self.leader.timers.look_again()

    def _is_behind(self) -> bool:
        return self.leader is not None and self.leader.dispatcher.backlog > _LONG_QUEUE

    async def _until_idle(self) -> None:
        if self.leader:
            await self.leader.dispatcher.idle.wait()

    async def _store(self, updates: list[ReceivedUpdate]) -> None:
        is_idle = self.leader is not None and not self.leader.dispatcher.busy
        await inbox.store(updates, is_idle=is_idle)
        if self.leader:
            await self.leader.dispatcher.accept_in_order(updates)

    async def _lead_once_locked(self, bot: Bot) -> None:
        """Waits for the lock and leads while it is held. Returns when the lock is lost."""
        try:
            async with open_lock(self._settings.database, "active") as lock:
                if not await lock.try_acquire():
                    log.info(
                        plain(_("Another rankroll is using this database. Waiting as its standby."))
                    )
                    while not await lock.try_acquire():  # noqa: ASYNC110 (held by another process)
                        await asyncio.sleep(_STANDBY_SECONDS)
                await self._lead_until_cancelled(bot, lock)
            log.warning("The database lock was lost; taking it again")
        except InvalidToken:
            raise wrong_token() from None
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("The database is unavailable (%s); waiting for it", type(error).__name__)

    async def _lead_until_cancelled(self, bot: Bot, lock: Lock) -> None:
        """Turns a cancellation into a request to stop, so that the leader can drain."""
        stop = asyncio.Event()
        leading = asyncio.create_task(self._lead(bot, lock, stop))
        try:
            await asyncio.shield(leading)
        except asyncio.CancelledError:
            stop.set()
            try:
                await leading
            except Exception:
                log.exception("Stopping did not go cleanly")
            # With the database away, the updates under way keep one start against them.
            with suppress(Exception):
                await asyncio.wait_for(inbox.forget_starts(), _LAST_WRITE_SECONDS)
            raise

    async def _lead(self, bot: Bot, lock: Lock, stop: asyncio.Event) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                leader = Leader(self._settings, bot, self._dice, self._clock, tasks)
                tasks.create_task(_end_when_lost(lock))
                tasks.create_task(_end_when_stopped(stop, leader))
                try:
                    await leader.start(is_first=not self.ready.is_set())
                    self.leader = leader
                    metrics.ACTIVE.set(1)
                    self.ready.set()
                    log.info(plain(_("@{bot} is running.", bot=bot.username)))
                    await asyncio.Event().wait()
                finally:
                    self.leader = None
                    metrics.ACTIVE.set(0)
                    leader.close()
        except ExceptionGroup as group:
            if failures := [
                error for error in group.exceptions if not isinstance(error, _StopLeading)
            ]:
                raise failures[0] from None


async def _end_when_lost(lock: Lock) -> None:
    await lock.wait_until_lost()
    drop_connections()
    raise _StopLeading


async def _end_when_stopped(stop: asyncio.Event, leader: Leader) -> None:
    await stop.wait()
    await leader.drain()
    raise _StopLeading
