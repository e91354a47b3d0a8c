"""Flood limits as sliding windows. Sends and edits count; nothing else does."""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from sandbox.errors import too_many_requests


class Limit(NamedTuple):
    messages: int
    seconds: int


OVERALL = Limit(30, 1)
# One a second on average, with room for a burst.
PER_CHAT = Limit(5, 5)
PER_GROUP = Limit(20, 60)


class FloodControl:
    def __init__(self, now: Callable[[], float], *, enabled: bool) -> None:
        self._now = now
        self.enabled = enabled
        self._recent: defaultdict[tuple[Limit, int | None], deque[float]] = defaultdict(deque)

    def spend(self, chat_id: int) -> None:
        """Count one message, or refuse it with a 429 and count nothing."""
        if not self.enabled:
            return
        windows: list[tuple[Limit, int | None]] = [(OVERALL, None), (PER_CHAT, chat_id)]
        if chat_id < 0:
            windows.append((PER_GROUP, chat_id))
        now = self._now()
        wait = max(self._wait(limit, scope, now) for limit, scope in windows)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for window in windows:
            self._recent[window].append(now)

    def _wait(self, limit: Limit, scope: int | None, now: float) -> float:
        times = self._recent[limit, scope]
        while times and times[0] + limit.seconds <= now:
            times.popleft()
        return times[0] + limit.seconds - now if len(times) >= limit.messages else 0
