"""The queue of updates and the long poll that waits on it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from sandbox.errors import ApiError, SandboxError, conflict
from sandbox.users import Json

UPDATE_LIFETIME = 24 * 60 * 60
TAP_LIFETIME = 150

_FIRST_UPDATE_ID = 500_000_001
_OPT_IN_KINDS = {"chat_member", "message_reaction", "message_reaction_count"}


@dataclass
class _Update:
    id: int
    kind: str
    payload: Json
    queued_at: float
    # A duplicate lies below the bot's offset, which must not confirm it unseen.
    awaits_redelivery: bool = False

    def is_expired(self, now: float) -> bool:
        lifetime = TAP_LIFETIME if self.kind == "callback_query" else UPDATE_LIFETIME
        return now - self.queued_at > lifetime


class UpdateQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.next_id = _FIRST_UPDATE_ID
        self.allowed: list[str] = []
        self.webhook_url = ""
        self._now = now
        self._queue: list[_Update] = []
        self._last: _Update | None = None
        self._waiter: asyncio.Future[ApiError | None] | None = None

    @property
    def pending(self) -> int:
        self._drop_expired()
        return len(self._queue)

    @property
    def is_polled(self) -> bool:
        return self._waiter is not None and not self._waiter.done()

    def push(self, kind: str, payload: Json) -> None:
        wanted = kind in self.allowed if self.allowed else kind not in _OPT_IN_KINDS
        if wanted:
            self._last = _Update(self.next_id, kind, payload, self._now())
            self.next_id += 1
            self._queue.append(self._last)
            self.end_poll()

    def redeliver_last(self) -> None:
        if self._last is None:
            raise SandboxError("There has been no update to deliver again")
        self._queue.append(replace(self._last, queued_at=self._now(), awaits_redelivery=True))
        self.end_poll()

    def clear(self) -> None:
        self._queue.clear()

    def end_poll(self, error: ApiError | None = None) -> None:
        """Make the open long poll, if any, answer now."""
        if self._waiter is not None and not self._waiter.done():
            self._waiter.set_result(error)

    async def poll(self, offset: int, limit: int, wait: float) -> list[Json]:
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        self._confirm(offset)
        if not self.pending and wait > 0:
            waiter = self._waiter = asyncio.get_running_loop().create_future()
            try:
                await asyncio.wait([waiter], timeout=wait)
            finally:
                waiter.cancel()
            if not waiter.cancelled() and (error := waiter.result()):
                raise error
        batch = self._queue[:limit]
        for update in batch:
            update.awaits_redelivery = False
        return [{"update_id": update.id, update.kind: update.payload} for update in batch]

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            del self._queue[:offset]
        else:
            self._queue = [
                update for update in self._queue if update.id >= offset or update.awaits_redelivery
            ]

    def _drop_expired(self) -> None:
        now = self._now()
        self._queue = [update for update in self._queue if not update.is_expired(now)]
