"""Portraits, fetched for the page: a Telegram file's own address has the token in it."""

import asyncio
from collections import OrderedDict

from telegram import Bot
from telegram.error import TelegramError

from webapp.reading import NotAtTheTable

_LARGEST_BYTES = 4 * 1024 * 1024
_KEPT_BYTES = 16 * 1024 * 1024
_AT_ONCE = 3


class Portraits:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._slots = asyncio.Semaphore(_AT_ONCE)

    async def picture(self, file_id: str) -> bytes:
        async with self._slots:
            picture = self._kept.pop(file_id, None) or await self._download(file_id)
        self._kept[file_id] = picture
        while sum(map(len, self._kept.values())) > _KEPT_BYTES:
            self._kept.popitem(last=False)
        return picture

    async def _download(self, file_id: str) -> bytes:
        """One that came in a file from another bot is unknown to this one."""
        try:
            file = await self._bot.get_file(file_id) if file_id else None
            if file and (file.file_size or 0) <= _LARGEST_BYTES:
                return bytes(await file.download_as_bytearray())
        except TelegramError:
            pass
        raise NotAtTheTable
