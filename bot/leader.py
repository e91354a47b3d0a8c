"""The leader: everything that runs in the one process that holds the database lock."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.ext import ApplicationBuilder

from bot import metrics, registration
from bot.chat_menus import refresh_chat_menus
from bot.clock import Clock
from bot.database import check_still_usable
from bot.inbound import intake
from bot.inbound.dispatcher import Dispatcher
from bot.inbound.early_taps import EarlyTaps
from bot.inbound.timers import TurnTimers
from bot.outbound.delivery import Delivery
from bot.rate_limits import Pacing, PersonLimit
from bot.retry import retry_on_outage
from bot.settings import Settings
from db.pruning import forget_updates, prune
from game.old_rolls import shrink_old_rolls
from pictures.renderer import Renderer
from rules.dice import Dice

log = logging.getLogger(__name__)

_WEBHOOK_SWEEP_SECONDS = 1
_SWEEP_SECONDS = 5
_APP_SWEEP_SECONDS = 1
_PRUNE_SECONDS = 3600
# Hosts follow SIGTERM with SIGKILL after 30 seconds. What is left waits in the database.
_DRAIN_SECONDS = 5


class Leader:
    def __init__(
        self, settings: Settings, bot: Bot, dice: Dice, clock: Clock, tasks: asyncio.TaskGroup
    ) -> None:
        self._settings, self._bot, self._clock, self._tasks = settings, bot, clock, tasks
        self._application = ApplicationBuilder().bot(bot).updater(None).job_queue(None).build()
        self._renderer = Renderer()
        pacing = Pacing(enabled=settings.rate_limits)
        self.delivery = Delivery(bot, self._renderer, clock, pacing, tasks)
        self.timers = TurnTimers(bot, dice, clock, self.delivery)
        limit = PersonLimit() if settings.rate_limits else None
        early_taps = EarlyTaps() if settings.drop_early_taps else None
        self.dispatcher = Dispatcher(
            self._application,
            self.delivery,
            dice,
            clock,
            limit,
            early_taps,
            tasks,
            self.timers.on_commit,
            personal_menus=settings.personal_menus,
        )
        self._background: list[asyncio.Task[None]] = []

    async def start(self, *, is_first: bool) -> None:
        await check_still_usable(self._settings.database)
        await self._application.initialize()
        metrics.INBOX.set_function(lambda: self.dispatcher.backlog)
        metrics.OUTBOX.set_function(lambda: self.delivery.backlog)
        self._tasks.create_task(self.delivery.receipts.run())
        await self.delivery.one_person.load()
        await refresh_chat_menus(self._clock.now())
        await self.delivery.reload()
        left_over = await self.dispatcher.unhandled()
        # A process that only gets the lock back has not died.
        if is_first:
            self.dispatcher.crash_guard.isolate(left_over)
        self.dispatcher.accept(left_over)
        self._run_until_drained(self.timers.run(), self._prune(), self._sweep())
        self._run_until_drained(self._receive_updates())

    async def drain(self) -> None:
        """Stops taking updates, and gives those under way a moment to be answered."""
        for task in self._background:
            task.cancel()
        self.dispatcher.stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while self.dispatcher.busy or self.delivery.backlog:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    def close(self) -> None:
        self._renderer.close()

    def _run_until_drained(self, *jobs: Coroutine[Any, Any, None]) -> None:
        self._background += [self._tasks.create_task(job) for job in jobs]

    async def _receive_updates(self) -> None:
        await retry_on_outage(lambda: forget_updates(self._clock.now()))
        await registration.warn_before_taking_over(self._bot, self._settings, self._clock)
        self._run_until_drained(registration.publish_menus(self._bot, self._settings))
        await registration.set_update_source(self._bot, self._settings)
        if not self._settings.webhook_url:
            await intake.poll(self._bot, self._clock, self.dispatcher)
        self._run_until_drained(registration.keep_webhook(self._bot, self._settings, self._clock))
        # A standby behind the same address stores the updates that reach it.
        while True:
            await asyncio.sleep(_WEBHOOK_SWEEP_SECONDS)
            self.dispatcher.accept(await self.dispatcher.unhandled())

    async def _sweep(self) -> None:
        """Picks up what others wrote: the lock's previous holder, or a standby's Mini App."""
        has_an_app = bool(self._settings.webapp_url)
        while True:
            await asyncio.sleep(_APP_SWEEP_SECONDS if has_an_app else _SWEEP_SECONDS)
            await self.delivery.reload()
            if has_an_app:
                self.timers.look_again()
            long_ago = self._clock.now() - _SWEEP_SECONDS
            waiting = await self.dispatcher.unhandled()
            self.dispatcher.accept([each for each in waiting if each.received_at < long_ago])

    async def _prune(self) -> None:
        has_shrunk = False
        while True:
            await self._clock.sleep(_PRUNE_SECONDS)
            try:
                await retry_on_outage(lambda: prune(self._clock.now()))
                if not has_shrunk:
                    await retry_on_outage(shrink_old_rolls)
                    has_shrunk = True
            except Exception:
                log.exception("Pruning failed")
