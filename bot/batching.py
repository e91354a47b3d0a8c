"""Group commit: items submitted during one write are written together in the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Batcher(Generic[T]):
    def __init__(self, write: Callable[[list[T]], Awaitable[None]]) -> None:
        self._write = write
        self._waiting: list[tuple[T, asyncio.Future[None]]] = []
        self._wake = asyncio.Event()

    async def submit(self, item: T) -> None:
        """Returns once the item has been written."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((item, written))
        self._wake.set()
        await written

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            batch, self._waiting = self._waiting, []
            try:
                await self._write([item for item, _ in batch])
            except Exception as error:
                for _, written in batch:
                    if not written.done():
                        written.set_exception(error)
            for _, written in batch:
                if not written.done():
                    written.set_result(None)
