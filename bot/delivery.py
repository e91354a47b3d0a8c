"""Sending the outbox: taps are answered first, and each chat is paced apart."""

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
from bot.courier import Courier
from bot.lanes import Lane, Waiting
from bot.pacing import Pacing
from bot.patience import check_token, patiently, retry_seconds
from db import outbox
from db.chats import move_chat
from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Attachment, Menu, Nudge, Removal, Text
from db.transaction import transaction
from handlers.framework.replies import Toast
from handlers.framework.text import clip, plain

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 30
_NUDGE_SECONDS = 600
_AFTER_A_TAP_SECONDS = 0.6
_ANSWER_ATTEMPTS = 3
# A 5xx for one message, again and again, must not stop its chat for good.
_MOST_FAILURES = 3000

_Receipt = tuple[list[int], dict[int, int]]


class Delivery:
    def __init__(
        self, bot: Bot, courier: Courier, clock: Clock, pacing: Pacing, tasks: asyncio.TaskGroup
    ) -> None:
        self._bot, self._courier, self._clock, self._pacing = bot, courier, clock, pacing
        self._tasks = tasks
        self._lanes: dict[int, Lane] = {}
        self._known: set[int] = set()
        self._nudged: dict[tuple[int, int], float] = {}
        self._answering = 0
        self._reloading = asyncio.Lock()
        self.receipts = Batcher(self._file)

    @property
    def backlog(self) -> int:
        return len(self._lanes) + self._answering

    def accept(self, letters: list[Queued]) -> None:
        for letter in letters:
            if letter.id in self._known:
                continue
            self._known.add(letter.id)
            if letter.chat_id not in self._lanes:
                self._lanes[letter.chat_id] = lane = Lane(letter.chat_id)
                self._tasks.create_task(self._serve(lane))
            lane = self._lanes[letter.chat_id]
            lane.add(letter)
            if (
                isinstance(letter.parcel, Text)
                and letter.parcel.after_a_tap
                and self._pacing.enabled
            ):
                lane.not_before = max(lane.not_before, self._clock.now() + _AFTER_A_TAP_SECONDS)

    async def reload(self) -> None:
        """Picks up letters that were committed but never handed over."""
        async with self._reloading:
            self.accept(await patiently(outbox.undelivered))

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

    async def _serve(self, lane: Lane) -> None:
        while lane.queue:
            waiting, now = lane.next(), self._clock.now()
            counts = _counts_as_a_message(waiting.parcel)
            paced = self._pacing.wait(lane.chat_id, now, cosmetic=waiting.cosmetic) if counts else 0
            if (pause := max(paced, lane.not_before - now)) > 0:
                lane.wake.clear()
                await self._clock.wait(lane.wake, pause)
                continue
            if counts:
                self._pacing.add(lane.chat_id, now)
            lane.sending = waiting
            await self._try(lane, waiting)
            lane.sending = None
        del self._lanes[lane.chat_id]

    async def _try(self, lane: Lane, waiting: Waiting) -> None:
        parcel, placed = waiting.parcel, {}
        try:
            message_id = await self._courier.carry(lane.chat_id, parcel)
            if message_id and isinstance(parcel, Text) and parcel.posting_id:
                placed[parcel.posting_id] = message_id
            metrics.SENT.labels("sent").inc()
        except RetryAfter as error:
            metrics.SENT.labels("flood").inc()
            lane.not_before = self._clock.now() + retry_seconds(error)
            return
        except ChatMigrated as error:
            await self._follow(lane, error.new_chat_id)
            return
        except (Forbidden, BadRequest) as error:
            if await self._hold(lane, waiting, error):
                return
            # What follows the colon may quote the message.
            _note_refusal(lane, error.message.removeprefix("Forbidden: ").partition(":")[0])
        except TelegramError as error:
            if isinstance(error, InvalidToken):
                await check_token(self._bot)
            waiting.failures += 1
            if waiting.failures >= _attempts_for(error):
                _note_refusal(lane, type(error).__name__)
            else:
                metrics.SENT.labels("retried").inc()
                log.warning("Sending to chat %d failed (%s); trying again", lane.chat_id, error)
                pause = min(0.25 * 2 ** min(waiting.failures - 1, 10), _LONGEST_PAUSE)
                lane.not_before = self._clock.now() + pause
                return
        except Exception:
            log.exception("A message to chat %d could not be made", lane.chat_id)
        await self._finish(lane, waiting, placed)

    async def _finish(self, lane: Lane, waiting: Waiting, placed: dict[int, int]) -> None:
        await self.receipts.submit((waiting.ids, placed))
        lane.queue.remove(waiting)
        # A reload under way may have read these rows before they were deleted.
        async with self._reloading:
            self._known.difference_update(waiting.ids)

    async def _file(self, receipts: list[_Receipt]) -> None:
        ids = [letter_id for letter_ids, _ in receipts for letter_id in letter_ids]
        placed = {key: value for _, places in receipts for key, value in places.items()}
        await patiently(lambda: outbox.finish(ids, placed))

    async def _hold(self, lane: Lane, waiting: Waiting, error: TelegramError) -> bool:
        """Keeps a private message for someone who has not opened the chat, and asks them to."""
        nudge = waiting.parcel.nudge if isinstance(waiting.parcel, Text | Attachment) else None
        closed = isinstance(error, Forbidden) or "chat not found" in error.message.lower()
        quietly = isinstance(waiting.parcel, Text) and waiting.parcel.waits_quietly
        if not (nudge and closed):
            return False
        held = waiting.ids.pop()
        # Forgotten at once: its reader may open the chat at any moment.
        async with self._reloading:
            await patiently(lambda: outbox.hold(held, waiting.parcel))
            self._known.discard(held)
        if nudge and not quietly:
            await self._nudge(lane.chat_id, nudge)
        await self._finish(lane, waiting, {})
        return True

    async def _nudge(self, reader: int, nudge: Nudge) -> None:
        now = self._clock.now()
        self._nudged = {key: at for key, at in self._nudged.items() if now - at < _NUDGE_SECONDS}
        if (reader, nudge.chat_id) not in self._nudged:
            self._nudged[reader, nudge.chat_id] = now
            self.accept([await patiently(lambda: outbox.post(nudge.chat_id, nudge.text, now))])

    async def _follow(self, lane: Lane, new_id: int) -> None:
        """The group has become a supergroup, and what waits for it goes there."""

        async def move() -> None:
            async with transaction():
                await move_chat(lane.chat_id, new_id)

        await patiently(move)
        waiting, lane.queue = lane.queue, []
        for each in waiting:
            self._known.difference_update(each.ids)
        await self.reload()


def _counts_as_a_message(parcel: AnyOutboxItem) -> bool:
    """To Telegram's flood limits an edit is one too, and a deletion is not."""
    return parcel.buttons_only if isinstance(parcel, Removal) else not isinstance(parcel, Menu)


def _attempts_for(error: TelegramError) -> int:
    """A file that is missing or too large will stay so, and its chat is waiting behind it."""
    hopeless = isinstance(error, InvalidToken) or "entity too large" in error.message.lower()
    return 1 if hopeless else _MOST_FAILURES


def _note_refusal(lane: Lane, reason: str) -> None:
    metrics.SENT.labels("refused").inc()
    log.warning("Chat %d refused a message: %s", lane.chat_id, reason)
