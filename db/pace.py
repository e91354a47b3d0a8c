"""Long work on the event loop, done in slices with room for other chats between them."""

import asyncio
import time

_SLICE_SECONDS = 0.01
_LONGEST_REST_SECONDS = 0.05


class Pace:
    """Not for use inside a transaction, which on SQLite would keep every other one waiting."""

    def __init__(self) -> None:
        self._since = time.thread_time()

    async def rest(self) -> None:
        """For about as long as the loop has been busy: an update needs many turns of the loop."""
        worked = time.thread_time() - self._since
        if worked >= _SLICE_SECONDS:
            await asyncio.sleep(min(worked, _LONGEST_REST_SECONDS))
            self._since = time.thread_time()
