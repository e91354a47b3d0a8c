"""Sending the outbox, with each chat paced separately."""

import asyncio
import logging

from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot import metrics
from bot.batching import Batcher
from bot.clock import Clock
from bot.outbound.chat_queue import ChatQueue, PendingItem
from bot.outbound.one_person import OnePersonMessages, Undeliverable
from bot.outbound.sender import Sender
from bot.outbound.text_calls import TextCalls
from bot.outbound.toasts import answer_tap, with_delay
from bot.rate_limits import Pacing
from bot.retry import check_token, retry_on_outage, retry_seconds
from db import large_files, outbox
from db.chats import move_chat
from db.outbox import Queued
from db.outbox_rows import Sweep
from db.outgoing import AnyOutboxItem, Attachment, Menu, Nudge, Pin, Removal, Text
from db.transaction import transaction
from db.users import note_closed_chat
from handlers.framework.outbox_writer import Output
from handlers.framework.replies import Toast
from pictures.renderer import Renderer

log = logging.getLogger(__name__)

_LONGEST_PAUSE_SECONDS = 30
_NUDGE_SECONDS = 600
_AFTER_A_TAP_SECONDS = 0.6
_QUICK_TOGGLE_SECONDS = 0.7
_NEXT_TAP_SECONDS = 3
_REST_OF_A_TURN_SECONDS = 7
_USUAL_GAP_SECONDS = 3
_MENUS_AND_PINS = -1
# A 5xx for one message, again and again, must not stop its chat for good.
_MOST_FAILURES = 3000

# The outbox rows that are done with, and the new message id of each `CardMessage`.
_Receipt = tuple[list[int], dict[int, int]]


class Delivery:
    def __init__(
        self, bot: Bot, renderer: Renderer, clock: Clock, pacing: Pacing, tasks: asyncio.TaskGroup
    ) -> None:
        self._bot, self._clock, self._pacing, self._tasks = bot, clock, pacing, tasks
        self.one_person = OnePersonMessages(TextCalls(bot), clock)
        self._sender = Sender(bot, renderer, self.one_person)
        self._queues: dict[tuple[int, int], ChatQueue] = {}
        self._known: set[int] = set()
        self._sweep = Sweep()
        self._nudged: dict[tuple[int, int], float] = {}
        self._answering = 0
        self._reloading = asyncio.Lock()
        self.receipts = Batcher(self._store_receipts)

    @property
    def backlog(self) -> int:
        return len(self._queues) + self._answering

    def accept(self, items: list[Queued]) -> None:
        for queued in items:
            if queued.id in self._known:
                continue
            self._known.add(queued.id)
            key, now = (queued.chat_id, _queue_number(queued.item)), self._clock.monotonic()
            if key not in self._queues:
                self._queues[key] = ChatQueue(queued.chat_id)
                self._tasks.create_task(self._run_queue(key))
            queue = self._queues[key]
            queue.add(queued, now + self._hold(queued, now))
            if isinstance(queued.item, Text) and queued.item.after_a_tap and self._pacing.enabled:
                queue.not_before = max(queue.not_before, now + _AFTER_A_TAP_SECONDS)

    def _hold(self, queued: Queued, now: float) -> float:
        """How long a cosmetic redraw waits for the next tap to replace it."""
        item = queued.item
        is_paced = self._pacing.enabled and self._is_counted(item)
        if not (is_paced and queued.chat_id < 0 and isinstance(item, Text)):
            return 0
        if not self._pacing.is_busy(queued.chat_id, now):
            return _QUICK_TOGGLE_SECONDS
        return _REST_OF_A_TURN_SECONDS if item.lazy else _NEXT_TAP_SECONDS

    async def reload(self) -> None:
        """Picks up items that were committed but never handed over."""
        async with self._reloading:
            self.accept(await retry_on_outage(lambda: outbox.undelivered(self._sweep, self._known)))

    def answer(self, query_id: str, chat_id: int, output: Output) -> None:
        """Call it once the output has been accepted."""
        toast, delay = output.toast or Toast(""), self._delay(chat_id, output.items)
        self._answering += 1
        self._tasks.create_task(self._answer(query_id, with_delay(toast, delay, output.language)))

    async def _answer(self, query_id: str, toast: Toast) -> None:
        try:
            await answer_tap(self._bot, self._clock, query_id, toast)
        finally:
            self._answering -= 1

    def _delay(self, chat_id: int, items: list[Queued]) -> float:
        """About how long until the chat shows the first of these."""
        now = self._clock.monotonic()
        for queued in items:
            queue = self._queues.get((queued.chat_id, _queue_number(queued.item)))
            urgent = [each for each in queue.pending if not each.cosmetic] if queue else []
            counted = [each for each in urgent if isinstance(each.item, Text | Attachment)]
            place = next((n for n, each in enumerate(counted) if queued.id in each.ids), None)
            if queue and queued.chat_id == chat_id and place is not None:
                pause = self._pause(queue, counted[0], now)
                return pause + place * _USUAL_GAP_SECONDS if pause > 0 else 0
        return 0

    def _pause(self, queue: ChatQueue, pending: PendingItem, now: float) -> float:
        pause = max(queue.not_before, pending.not_before) - now
        if self._is_counted(pending.item):
            return max(pause, self._pacing.wait(queue.chat_id, now, cosmetic=pending.cosmetic))
        return pause

    def _is_counted(self, item: AnyOutboxItem) -> bool:
        """Telegram's flood limits count sends and edits, but not deletions, pins or menus."""
        if item.one_person and not self.one_person.are_counted:
            return False
        return item.buttons_only if isinstance(item, Removal) else not isinstance(item, Menu | Pin)

    async def _run_queue(self, key: tuple[int, int]) -> None:
        queue, is_behind = self._queues[key], False
        while queue.pending:
            pending, now = queue.next(), self._clock.monotonic()
            if (pause := self._pause(queue, pending, now)) > 0:
                is_behind = not pending.cosmetic
                queue.wake.clear()
                await self._clock.wait(queue.wake, pause)
                continue
            if is_behind:
                queue.gather(pending)
            if self._is_counted(pending.item):
                self._pacing.add(queue.chat_id, now)
            is_behind = False
            queue.sending = pending
            await self._try_sending(queue, pending)
            queue.sending = None
        del self._queues[key]

    async def _try_sending(self, queue: ChatQueue, pending: PendingItem) -> None:
        item, message_ids = pending.item, {}
        try:
            message_id, later = await self._sender.send(queue.chat_id, item)
            if message_id and isinstance(item, Text) and item.posting_id:
                message_ids[item.posting_id] = message_id
            if message_id and item.one_person:
                self._pacing.add(queue.chat_id, self._clock.monotonic())
            if later:
                await self._post(queue.chat_id, later)
            metrics.SENT.labels("sent").inc()
        except RetryAfter as error:
            metrics.SENT.labels("flood").inc()
            queue.not_before = self._clock.monotonic() + retry_seconds(error)
            if isinstance(item, Text) and self._pacing.enabled:
                await self.one_person.note_flood(queue.chat_id, by_one=bool(item.one_person))
            return
        except ChatMigrated as error:
            await self._move_to_supergroup(queue, error.new_chat_id)
            return
        except (Forbidden, BadRequest, Undeliverable) as error:
            if await self._hold_until_opened(queue, pending, error):
                return
            await self._take_detour(queue, item, error)
        except TelegramError as error:
            if isinstance(error, InvalidToken):
                await check_token(self._bot)
            pending.failures += 1
            if pending.failures >= _attempts_for(error):
                _log_refusal(queue, type(error).__name__)
            else:
                metrics.SENT.labels("retried").inc()
                log.warning("Sending to chat %d failed (%s); trying again", queue.chat_id, error)
                pause = min(0.25 * 2 ** min(pending.failures - 1, 10), _LONGEST_PAUSE_SECONDS)
                queue.not_before = self._clock.monotonic() + pause
                return
        except Exception:
            log.exception("A message to chat %d could not be made", queue.chat_id)
        await self._finish(queue, pending, message_ids)
        if parts := large_files.parts_of(item):
            await retry_on_outage(lambda: large_files.discard(parts))

    async def _take_detour(self, queue: ChatQueue, item: AnyOutboxItem, error: Exception) -> None:
        if not (isinstance(item, Text) and item.detour):
            # What follows the colon may quote the message.
            _log_refusal(queue, str(error).removeprefix("Forbidden: ").partition(":")[0])
            return
        if queue.chat_id > 0:
            await retry_on_outage(lambda: note_closed_chat(queue.chat_id))
        await self._post(item.detour.chat_id, item.detour.text)

    async def _post(self, chat_id: int, item: AnyOutboxItem) -> None:
        self.accept([await retry_on_outage(lambda: outbox.post(chat_id, item, self._clock.now()))])

    async def _finish(
        self, queue: ChatQueue, pending: PendingItem, message_ids: dict[int, int]
    ) -> None:
        await self.receipts.submit((pending.ids, message_ids))
        queue.pending.remove(pending)
        # A reload under way may have read these rows before they were deleted.
        async with self._reloading:
            self._known.difference_update(pending.ids)

    async def _store_receipts(self, receipts: list[_Receipt]) -> None:
        ids = [row_id for row_ids, _ in receipts for row_id in row_ids]
        message_ids = {key: value for _, new_ids in receipts for key, value in new_ids.items()}
        await retry_on_outage(lambda: outbox.finish(ids, message_ids))

    async def _hold_until_opened(
        self, queue: ChatQueue, pending: PendingItem, error: Exception
    ) -> bool:
        """Keeps a private message for someone who has not opened the chat, and asks them to."""
        nudge = pending.item.nudge if isinstance(pending.item, Text | Attachment) else None
        closed = isinstance(error, Forbidden) or "chat not found" in str(error).lower()
        quietly = isinstance(pending.item, Text) and pending.item.waits_quietly
        if not (nudge and closed):
            return False
        held = pending.ids.pop()
        # Forgotten at once: its reader may open the chat at any moment.
        async with self._reloading:
            await retry_on_outage(lambda: outbox.hold(held, pending.item))
            self._known.discard(held)
        if not quietly:
            await self._nudge(queue.chat_id, nudge)
        await self._finish(queue, pending, {})
        return True

    async def _nudge(self, reader: int, nudge: Nudge) -> None:
        now = self._clock.monotonic()
        self._nudged = {key: at for key, at in self._nudged.items() if now - at < _NUDGE_SECONDS}
        if (reader, nudge.chat_id) not in self._nudged:
            self._nudged[reader, nudge.chat_id] = now
            await self._post(nudge.chat_id, nudge.text)

    async def _move_to_supergroup(self, queue: ChatQueue, new_id: int) -> None:
        """Readdresses the queue's items after its group has become a supergroup."""

        async def move() -> None:
            async with transaction():
                await move_chat(queue.chat_id, new_id)

        await retry_on_outage(move)
        moved, queue.pending = queue.pending, []
        for each in moved:
            self._known.difference_update(each.ids)
        await self.reload()


def _queue_number(item: AnyOutboxItem) -> int:
    """Within a chat: each person's own messages, and command menus with pins, queue apart."""
    if item.one_person:
        return item.one_person.receiver
    return _MENUS_AND_PINS if isinstance(item, Menu | Pin) else 0


def _attempts_for(error: TelegramError) -> int:
    """A file that is missing or too large will stay so, and its chat is waiting behind it."""
    hopeless = isinstance(error, InvalidToken) or "entity too large" in error.message.lower()
    return 1 if hopeless else _MOST_FAILURES


def _log_refusal(queue: ChatQueue, reason: str) -> None:
    metrics.SENT.labels("refused").inc()
    log.warning("Chat %d refused a message: %s", queue.chat_id, reason)
