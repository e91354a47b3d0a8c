"""The bot with a Telegram and a database of its own, both of which end with it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.service import Service
from bot.settings import Settings
from db.address import SqliteFile
from sandbox import Sandbox

_POLL_SECONDS = 0.002


@dataclass(frozen=True)
class LocalBot:
    telegram: Sandbox
    service: Service

    async def settle(self) -> None:
        """Waits until everything sent so far has been answered."""
        while not self._is_idle():  # noqa: ASYNC110 (the service has no such event)
            await asyncio.sleep(_POLL_SECONDS)

    def _is_idle(self) -> bool:
        leader = self.service.leader
        if leader is None or self.telegram.pending_updates:
            return False
        return not (leader.dispatcher.busy or leader.delivery.backlog)


@asynccontextmanager
async def local_bot() -> AsyncIterator[LocalBot]:
    telegram = Sandbox()
    await telegram.start()
    try:
        with TemporaryDirectory(prefix="rankroll-demo-") as folder:
            # One visitor taps for four people, faster than Telegram's pace for a group allows.
            settings = Settings(
                database=SqliteFile(Path(folder, "demo.sqlite3")),
                token=telegram.token,
                api_url=telegram.url,
                rate_limits=False,
            )
            service = Service(settings)
            async with asyncio.TaskGroup() as tasks:
                running = tasks.create_task(service.run())
                await service.ready.wait()
                yield LocalBot(telegram, service)
                running.cancel()
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    finally:
        await telegram.stop()
