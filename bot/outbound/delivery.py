"""Sending the outbox: taps are answered first, and each chat is paced separately."""

import asyncio
import logging

from telegram import Bot
from telegram.constants import CallbackQueryLimit
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
)

from bot import metrics
from bot.batching import Batcher
from bot.clock import Clock
from bot.outbound.chat_queue import ChatQueue, PendingItem
from bot.outbound.sender import Sender
from bot.rate_limits import Pacing
from bot.retry import check_token, retry_on_outage, retry_seconds
from db import outbox
from db.chats import move_chat
from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Attachment, Menu, Nudge, Removal, Text
from db.transaction import transaction
from handlers.framework.replies import Toast
from handlers.framework.text import clip, plain

log = logging.getLogger(__name__)

_LONGEST_PAUSE_SECONDS = 30
_NUDGE_SECONDS = 600
_AFTER_A_TAP_SECONDS = 0.6
_ANSWER_ATTEMPTS = 3
# A 5xx for one message, again and again, must not stop its chat for good.
_MOST_FAILURES = 3000

# The outbox rows that are done with, and the new message id of each `CardMessage`.
_Receipt = tuple[list[int], dict[int, int]]


class Delivery:
    def __init__(
        self, bot: Bot, sender: Sender, clock: Clock, pacing: Pacing, tasks: asyncio.TaskGroup
    ) -> None:
        self._bot, self._sender, self._clock, self._pacing = bot, sender, clock, pacing
        self._tasks = tasks
        self._queues: dict[int, ChatQueue] = {}
        self._known: set[int] = set()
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
            if queued.chat_id not in self._queues:
                self._queues[queued.chat_id] = queue = ChatQueue(queued.chat_id)
                self._tasks.create_task(self._run_chat(queue))
            queue = self._queues[queued.chat_id]
            queue.add(queued)
            if isinstance(queued.item, Text) and queued.item.after_a_tap and self._pacing.enabled:
                queue.not_before = max(queue.not_before, self._clock.now() + _AFTER_A_TAP_SECONDS)

    async def reload(self) -> None:
        """Picks up items that were committed but never handed over."""
        async with self._reloading:
            self.accept(await retry_on_outage(outbox.undelivered))

    def answer(self, query_id: str, toast: Toast | None) -> None:
        self._answering += 1
        self._tasks.create_task(self._answer(query_id, toast or Toast("")))

    async def _answer(self, query_id: str, toast: Toast) -> None:
        text = clip(plain(toast.text), CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH)
        try:
            for _ in range(_ANSWER_ATTEMPTS):
                try:
                    await self._bot.answer_callback_query(
                        query_id, text or None, toast.alert or None
                    )
                except RetryAfter as error:
                    await self._clock.sleep(retry_seconds(error))
                except TelegramError as error:
                    # A tap that is too old to answer has still been carried out.
                    if isinstance(error, BadRequest) or not isinstance(error, NetworkError):
                        return
                else:
                    return
        except Exception:
            log.exception("A tap could not be answered")
        finally:
            self._answering -= 1

    async def _run_chat(self, queue: ChatQueue) -> None:
        while queue.pending:
            pending, now = queue.next(), self._clock.now()
            counts = _counts_as_a_message(pending.item)
            paced = (
                self._pacing.wait(queue.chat_id, now, cosmetic=pending.cosmetic) if counts else 0
            )
            if (pause := max(paced, queue.not_before - now)) > 0:
                queue.wake.clear()
                await self._clock.wait(queue.wake, pause)
                continue
            if counts:
                self._pacing.add(queue.chat_id, now)
            queue.sending = pending
            await self._try_sending(queue, pending)
            queue.sending = None
        del self._queues[queue.chat_id]

    async def _try_sending(self, queue: ChatQueue, pending: PendingItem) -> None:
        item, message_ids = pending.item, {}
        try:
            message_id = await self._sender.send(queue.chat_id, item)
            if message_id and isinstance(item, Text) and item.posting_id:
                message_ids[item.posting_id] = message_id
            metrics.SENT.labels("sent").inc()
        except RetryAfter as error:
            metrics.SENT.labels("flood").inc()
            queue.not_before = self._clock.now() + retry_seconds(error)
            return
        except ChatMigrated as error:
            await self._move_to_supergroup(queue, error.new_chat_id)
            return
        except (Forbidden, BadRequest) as error:
            if await self._hold_until_opened(queue, pending, error):
                return
            # What follows the colon may quote the message.
            _log_refusal(queue, error.message.removeprefix("Forbidden: ").partition(":")[0])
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
                queue.not_before = self._clock.now() + pause
                return
        except Exception:
            log.exception("A message to chat %d could not be made", queue.chat_id)
        await self._finish(queue, pending, message_ids)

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
        self, queue: ChatQueue, pending: PendingItem, error: TelegramError
    ) -> bool:
        """Keeps a private message for someone who has not opened the chat, and asks them to."""
        nudge = pending.item.nudge if isinstance(pending.item, Text | Attachment) else None
        closed = isinstance(error, Forbidden) or "chat not found" in error.message.lower()
        quietly = isinstance(pending.item, Text) and pending.item.waits_quietly
        if not (nudge and closed):
            return False
        held = pending.ids.pop()
        # Forgotten at once: its reader may open the chat at any moment.
        async with self._reloading:
            await retry_on_outage(lambda: outbox.hold(held, pending.item))
            self._known.discard(held)
        if nudge and not quietly:
            await self._nudge(queue.chat_id, nudge)
        await self._finish(queue, pending, {})
        return True

    async def _nudge(self, reader: int, nudge: Nudge) -> None:
        now = self._clock.now()
        self._nudged = {key: at for key, at in self._nudged.items() if now - at < _NUDGE_SECONDS}
        if (reader, nudge.chat_id) not in self._nudged:
            self._nudged[reader, nudge.chat_id] = now
            self.accept(
                [await retry_on_outage(lambda: outbox.post(nudge.chat_id, nudge.text, now))]
            )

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


def _counts_as_a_message(item: AnyOutboxItem) -> bool:
    """Telegram's flood limits count sends and edits, but not deletions or menus."""
    return item.buttons_only if isinstance(item, Removal) else not isinstance(item, Menu)


def _attempts_for(error: TelegramError) -> int:
    """A file that is missing or too large will stay so, and its chat is waiting behind it."""
    hopeless = isinstance(error, InvalidToken) or "entity too large" in error.message.lower()
    return 1 if hopeless else _MOST_FAILURES


def _log_refusal(queue: ChatQueue, reason: str) -> None:
    metrics.SENT.labels("refused").inc()
    log.warning("Chat %d refused a message: %s", queue.chat_id, reason)
