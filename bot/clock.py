"""The real clock and dice. Tests substitute both."""

import asyncio
import secrets
import time
from contextlib import suppress


class Clock:
    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        """For pacing, which a step of the system's clock must not stop."""
        return time.monotonic()

    async def wait(self, event: asyncio.Event, seconds: float | None) -> None:
        """Waits until the event is set or the time has passed."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), seconds)


class SystemDice:
    """The operating system's generator: nobody can predict it from earlier rolls."""

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1
