"""Running the handlers on stored updates: chats concurrently, each chat's updates in order."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Any

from telegram import Update
from telegram.ext import Application

from bot import metrics
from bot.clock import Clock
from bot.inbound import crashes
from bot.inbound.early_taps import EarlyTaps
from bot.outbound.delivery import Delivery
from bot.rate_limits import PersonLimit
from bot.retry import retry_on_outage
from db import inbox, sql
from db.address import POOL_SIZE
from db.inbox import ReceivedUpdate
from db.wanted_sheets import SheetGuesser, WantedSheets
from handlers.features import load_features
from handlers.framework import routing
from handlers.framework.adapter import Job, current_job, settle
from handlers.framework.refusals import DoubleTap
from handlers.framework.request import Controls
from rules.dice import Dice

log = logging.getLogger(__name__)

# The rest of the pool is for the inbox and the outbox, which must never wait for a handler.
_SLOTS = POOL_SIZE - 2


class Dispatcher:
    def __init__(
        self,
        application: Application[Any, Any, Any, Any, Any, Any],
        delivery: Delivery,
        dice: Dice,
        clock: Clock,
        limit: PersonLimit | None,
        early_taps: EarlyTaps | None,
        tasks: asyncio.TaskGroup,
        on_commit: Callable[[Job], None],
        *,
        personal_menus: bool,
    ) -> None:
        self._application, self._delivery = application, delivery
        self._dice, self._clock = dice, clock
        self._limit, self._tasks, self._on_commit = limit, tasks, on_commit
        self._early_taps, self._personal_menus = early_taps, personal_menus
        load_features()
        application.add_handlers(dict(routing.build()))
        application.add_error_handler(_keep_error)
        self._queues: dict[int, deque[ReceivedUpdate]] = {}
        self._known: set[int] = set()
        self._slots = asyncio.Semaphore(_SLOTS)
        self.crash_guard = crashes.CrashGuard()
        self._sheets = SheetGuesser()
        self.stopping = False
        self.idle = asyncio.Event()
        self.idle.set()

    @property
    def backlog(self) -> int:
        return len(self._known)

    @property
    def busy(self) -> bool:
        return bool(self._queues)

    async def unhandled(self) -> list[ReceivedUpdate]:
        return await retry_on_outage(lambda: inbox.unhandled(self._known))

    async def accept_in_order(self, updates: list[ReceivedUpdate]) -> None:
        """Queues the updates behind any stored by a standby, or during the takeover."""
        earlier = await inbox.unhandled(self._known | {each.update_id for each in updates})
        self.accept(earlier + updates)

    def accept(self, updates: list[ReceivedUpdate]) -> None:
        for received in updates:
            if received.update_id in self._known or self.stopping:
                continue
            self._known.add(received.update_id)
            if received.chat_id not in self._queues:
                self._queues[received.chat_id] = deque()
                self.idle.clear()
                self._tasks.create_task(self._run_chat(received.chat_id))
            self._queues[received.chat_id].append(received)

    async def _run_chat(self, chat_id: int) -> None:
        queue = self._queues[chat_id]
        while queue and not self.stopping:
            received = queue.popleft()
            # Taken only when it is this chat's turn, or one busy chat would hold every slot.
            async with self.crash_guard.turn_of(received), self._slots:
                if not self.stopping:
                    await self._handle(received)
            self._known.discard(received.update_id)
        del self._queues[chat_id]
        if not self._queues:
            self.idle.set()

    async def _handle(self, received: ReceivedUpdate) -> None:
        if self.crash_guard.has_crashed_twice(received):
            await self._set_aside_after_crashes(received)
            return
        started = time.perf_counter()
        update = self._read(received)
        attempts = 0

        async def attempt() -> Job:
            nonlocal attempts
            attempts += 1
            return await self._attempt(update, received)

        try:
            job = await retry_on_outage(attempt)
        except Exception as error:
            log.exception("Update %d failed and is set aside", received.update_id)
            job = await self._set_aside(update, received, error)
        # A commit whose answer was lost has still written its outbox rows.
        if job.repeated and attempts > 1:
            await self._delivery.reload()
        self._delivery.accept(job.output.items)
        if update.callback_query and (not job.repeated or attempts > 1):
            self._delivery.answer(update.callback_query.id, received.chat_id, job.output)
        self._on_commit(job)
        metrics.UPDATES.labels("failed" if job.error else "refused" if job.refused else "ok").inc()
        metrics.HANDLING.observe(time.perf_counter() - started)

    def _read(self, received: ReceivedUpdate) -> Update:
        try:
            return Update.de_json(received.payload, self._application.bot)
        except Exception:
            log.warning("Update %d is not one that PTB can read", received.update_id)
            return Update(received.update_id)

    async def _set_aside_after_crashes(self, received: ReceivedUpdate) -> None:
        log.error("Update %d has killed the process twice and is set aside", received.update_id)
        metrics.UPDATES.labels("failed").inc()
        if received.starts > crashes.MOST_CRASHES:
            # Even telling its sender, which loads their table, was fatal.
            await retry_on_outage(partial(inbox.claim, received.update_id, keep_payload=True))
            return
        update = self._read(crashes.as_a_message(received))
        job = await self._set_aside(update, received, crashes.CrashedTwice())
        self._delivery.accept(job.output.items)
        if tap := self._read(received).callback_query:
            self._delivery.answer(tap.id, received.chat_id, job.output)

    async def _attempt(self, update: Update, received: ReceivedUpdate) -> Job:
        first, sender = self._job(update, received), update.effective_user
        # However often it is run for a missing sheet, it counts once against the sender's rate.
        check_rate = cache(first.check_rate)

        def run(sheets: WantedSheets | None, dice: Dice) -> Awaitable[Job]:
            job = Job(update, dice, first.now, check_rate, first.places, sheets)
            return self._run(job, received.chat_id)

        return await self._sheets.run(received.chat_id, sender.id if sender else 0, self._dice, run)

    async def _run(self, job: Job, chat_id: int) -> Job:
        update = job.update
        if chat_id > 0:
            job.draft = await sql.draft_of(chat_id)
        current_job.set(job)
        if update.effective_chat:
            await self._application.process_update(update)
        if job.error:
            raise job.error
        if not job.handled:
            await settle(job)
        return job

    async def _set_aside(self, update: Update, received: ReceivedUpdate, error: Exception) -> Job:
        job = self._job(update, received)
        job.error = error
        for reason in (error, None):
            try:
                await retry_on_outage(partial(settle, job, reason, keep_payload=True))
                break
            except Exception:
                log.exception("Update %d could not be set aside", received.update_id)
        return job

    def _job(self, update: Update, received: ReceivedUpdate) -> Job:
        check_rate = partial(self._check_rate, update, received)
        return Job(update, self._dice, self._clock.now(), check_rate, self._places())

    def _check_rate(self, update: Update, received: ReceivedUpdate) -> bool:
        """Whether to handle the update. Raises if its sender is to be told why not."""
        user, query, at = update.effective_user, update.callback_query, received.received_at
        admitted = True
        if self._limit and user:
            person = received.chat_id if user.is_bot else user.id
            admitted = self._limit.admit(person, at, is_tap=query is not None)
        if query and self._early_taps and self._early_taps.is_early(query, update.update_id, at):
            raise DoubleTap
        return admitted

    def _places(self) -> frozenset[Controls]:
        if not self._personal_menus:
            return frozenset()
        lacking = set() if self._delivery.one_person.are_available else {Controls.ONE_PERSON}
        return frozenset(Controls) - lacking


async def _keep_error(_update: object, context: routing.Context) -> None:
    """`process_update` swallows a handler's exception, so it is carried out on the job."""
    current_job.get().error = context.error
