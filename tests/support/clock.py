import asyncio

from bot.clock import Clock


class ManualClock(Clock):
    """Time stands still until a test moves it."""

    def __init__(self):
        self._now = 1_800_000_000.0
        self._sleepers = []
        # How far the system's clock has been set back or forward.
        self.step = 0

    def now(self):
        return self._now + self.step

    def monotonic(self):
        return self._now

    @property
    def sleeping(self):
        return sum(not (event.is_set() or due.is_set()) for _, event, due in self._sleepers)

    @property
    def next_waking(self):
        return min((at for at, _, due in self._sleepers if at and not due.is_set()), default=None)

    def move_to(self, moment):
        self._now = max(self._now, moment)
        for at, _, due in self._sleepers:
            if at is not None and at <= self._now:
                due.set()

    async def wait(self, event, seconds):
        due = asyncio.Event()
        # A pause too small to change a float this large must still end later than it began.
        sleeper = (None if seconds is None else self._now + max(seconds, 1e-3), event, due)
        self._sleepers.append(sleeper)
        waits = [asyncio.create_task(each.wait()) for each in (event, due)]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._sleepers.remove(sleeper)
            for wait in waits:
                wait.cancel()
