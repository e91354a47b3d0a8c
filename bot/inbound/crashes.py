"""Finding an update that kills the process, which would otherwise do so at every start.

A write before each update would cost too much, so a start is recorded only where it is cheap and
where the update runs alone, and a crash is therefore its own: when it reaches an idle bot, and
when it was first in its chat's queue as the previous process ended.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from bot.retry import retry_on_outage
from db import inbox
from db.inbox import ReceivedUpdate
from handlers.framework.refusals import Refusal
from locales import _

MOST_CRASHES = 2
# After this the others go on: a slow download must not stop every chat.
_ALONE_SECONDS = 5


class CrashedTwice(Refusal):
    def __init__(self) -> None:
        """It has no text yet: the chat's language is not known."""

    @property
    def text(self) -> Markup:  # type: ignore[override]
        return _(
            "I crashed twice while working on this, so I have set it aside. Nothing has changed. "
            "If it was something large, try it in smaller parts."
        )


class CrashGuard:
    def __init__(self) -> None:
        # In the order in which they are tried, each with the signal that its turn has come.
        self._waiting: dict[int, asyncio.Event] = {}
        self._all_done = asyncio.Event()
        self._all_done.set()

    def isolate(self, left_over: list[ReceivedUpdate]) -> None:
        """Lines up each chat's first update to run alone: only those can have been under way."""
        firsts: dict[int, ReceivedUpdate] = {}
        for each in left_over:
            firsts.setdefault(each.chat_id, each)
        self._waiting = {each.update_id: asyncio.Event() for each in firsts.values()}
        self._all_done.clear()
        self._start_next()

    def has_crashed_twice(self, update: ReceivedUpdate) -> bool:
        return update.starts >= MOST_CRASHES and update.update_id in self._waiting

    @asynccontextmanager
    async def turn_of(self, update: ReceivedUpdate) -> AsyncIterator[None]:
        """An isolated update runs alone with its start recorded. The rest wait for them all."""
        turn = self._waiting.get(update.update_id)
        await (turn or self._all_done).wait()
        if turn is None:
            yield
            return
        await retry_on_outage(partial(inbox.note_start, update))
        done = partial(self._finish, update.update_id)
        timer = asyncio.get_running_loop().call_later(_ALONE_SECONDS, done)
        try:
            yield
        finally:
            timer.cancel()
            done()

    def _finish(self, update_id: int) -> None:
        self._waiting.pop(update_id, None)
        self._start_next()

    def _start_next(self) -> None:
        next(iter(self._waiting.values()), self._all_done).set()


def as_a_message(update: ReceivedUpdate) -> ReceivedUpdate:
    """After two restarts a tap is too old for a toast, so it is answered under its message."""
    match update.payload:
        case {"callback_query": {"message": dict(message), "from": sender}}:
            payload = {"update_id": update.update_id, "message": message | {"from": sender}}
            return replace(update, payload=payload)
    return update
