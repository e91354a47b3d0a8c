"""The bot with a Telegram and a database of its own, both of which end with it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.service import Service
from bot.settings import Settings
from db.address import SqliteFile
from sandbox import Sandbox
from sandbox.telegram import HOST

_POLL_SECONDS = 0.002
# Buttons need an https address. Nothing connects to it: the page serves the app itself.
_APP_URL = "https://demo.invalid/app/"


class LocalBot:
    def __init__(self, telegram: Sandbox, settings: Settings, tasks: asyncio.TaskGroup) -> None:
        self.telegram = telegram
        self._settings, self._tasks = settings, tasks
        self._launch()

    async def settle(self) -> None:
        """Waits until everything sent so far has been answered."""
        while not self._is_idle():  # noqa: ASYNC110 (the service has no such event)
            await asyncio.sleep(_POLL_SECONDS)

    async def impose_limits(self) -> None:
        """Turns on Telegram's flood limits, and starts the bot again with its own pacing."""
        self.stop()
        await asyncio.wait([self._running])
        self.telegram.impose_flood_limits()
        self._settings = replace(self._settings, rate_limits=True)
        self._launch()
        await self.service.ready.wait()

    def address(self) -> str:
        return f"http://{HOST}:{self.service.port}"

    def stop(self) -> None:
        self._running.cancel()

    def _launch(self) -> None:
        self.service = Service(self._settings)
        self._running = self._tasks.create_task(self.service.run())

    def _is_idle(self) -> bool:
        leader = self.service.leader
        if leader is None or self.telegram.pending_updates:
            return False
        return not (leader.dispatcher.busy or leader.delivery.backlog)


@asynccontextmanager
async def local_bot(*, one_person: bool = True) -> AsyncIterator[LocalBot]:
    telegram = Sandbox(one_person_messages=one_person, main_web_app=True)
    await telegram.start()
    try:
        with TemporaryDirectory(prefix="rankroll-demo-") as folder:
            # One visitor taps for four people, faster than Telegram's pace for a group allows.
            settings = Settings(
                database=SqliteFile(Path(folder, "demo.sqlite3")),
                token=telegram.token,
                api_url=telegram.url,
                rate_limits=False,
                webapp_url=_APP_URL,
                host=HOST,
                port=0,
            )
            async with asyncio.TaskGroup() as tasks:
                bot = LocalBot(telegram, settings, tasks)
                await bot.service.ready.wait()
                yield bot
                bot.stop()
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
    finally:
        await telegram.stop()
