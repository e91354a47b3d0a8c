"""One spell as the active process: everything that runs while the lock is held."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.ext import ApplicationBuilder

from bot import intake, menus, metrics
from bot.alarms import Alarms
from bot.clock import Clock
from bot.courier import Courier
from bot.database import check_still_usable
from bot.delivery import Delivery
from bot.dispatch import Dispatcher
from bot.pacing import Pacing, PersonLimit
from bot.patience import patiently
from bot.settings import Settings
from db.pruning import forget_updates, prune
from pictures.renderer import Renderer
from rules.dice import Dice

log = logging.getLogger(__name__)

_WEBHOOK_SWEEP_SECONDS = 1
_SWEEP_SECONDS = 5
_PRUNE_SECONDS = 3600
# Hosts follow SIGTERM with SIGKILL after 30 seconds. What is left waits in the database.
_DRAIN_SECONDS = 5


class Shift:
    def __init__(
        self, settings: Settings, bot: Bot, dice: Dice, clock: Clock, tasks: asyncio.TaskGroup
    ) -> None:
        self._settings, self._bot, self._clock, self._tasks = settings, bot, clock, tasks
        self._application = ApplicationBuilder().bot(bot).updater(None).job_queue(None).build()
        self._renderer = Renderer()
        pacing = Pacing(enabled=settings.rate_limits)
        self.delivery = Delivery(bot, Courier(bot, self._renderer), clock, pacing, tasks)
        self.alarms = Alarms(bot, dice, clock, self.delivery)
        limit = PersonLimit() if settings.rate_limits else None
        self.dispatcher = Dispatcher(
            self._application, self.delivery, dice, clock, limit, tasks, self.alarms.notice
        )
        self._intake: list[asyncio.Task[None]] = []

    async def begin(self) -> None:
        await check_still_usable(self._settings.database)
        await self._application.initialize()
        metrics.INBOX.set_function(lambda: self.dispatcher.backlog)
        metrics.OUTBOX.set_function(lambda: self.delivery.backlog)
        self._tasks.create_task(self.delivery.receipts.run())
        await self.delivery.reload()
        self.dispatcher.accept(await self.dispatcher.left_in_inbox())
        self._start(self.alarms.run(), self._prune(), self._sweep())
        self._start(menus.publish_menus(self._bot), self._listen())

    async def drain(self) -> None:
        """Stops taking updates, and gives those under way a moment to be answered."""
        for task in self._intake:
            task.cancel()
        self.dispatcher.stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while self.dispatcher.busy or self.delivery.backlog:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    def close(self) -> None:
        self._renderer.close()

    def _start(self, *jobs: Coroutine[Any, Any, None]) -> None:
        self._intake += [self._tasks.create_task(job) for job in jobs]

    async def _listen(self) -> None:
        await patiently(lambda: forget_updates(self._clock.now()))
        await menus.direct_updates(self._bot, self._settings)
        if not self._settings.webhook_url:
            await intake.poll(self._bot, self._clock, self.dispatcher.accept)
        # A standby behind the same address stores the updates that reach it.
        while True:
            await asyncio.sleep(_WEBHOOK_SWEEP_SECONDS)
            self.dispatcher.accept(await self.dispatcher.left_in_inbox())

    async def _sweep(self) -> None:
        """Picks up what the previous holder of the lock wrote before it noticed its loss."""
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await self.delivery.reload()
            long_ago = self._clock.now() - _SWEEP_SECONDS
            waiting = await self.dispatcher.left_in_inbox()
            self.dispatcher.accept([each for each in waiting if each.received_at < long_ago])

    async def _prune(self) -> None:
        while True:
            await self._clock.sleep(_PRUNE_SECONDS)
            try:
                await patiently(lambda: prune(self._clock.now()))
            except Exception:
                log.exception("Pruning failed")
