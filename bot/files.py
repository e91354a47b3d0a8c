"""Downloading files, also from a self-hosted Bot API server.

Such a server saves a file in its own folder and serves none over HTTP. It gives the file's path:
an absolute one when run with --local, and otherwise one within the bot's folder.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

from telegram import Bot, File
from telegram.error import BadRequest, Forbidden, InvalidToken
from telegram.request import BaseRequest

from bot.settings import Settings
from handlers.framework.text import plain
from locales import _

log = logging.getLogger(__name__)


class FileReadingBot(Bot):
    def __init__(self, settings: Settings, request: BaseRequest) -> None:
        url = settings.api_url
        super().__init__(settings.token, f"{url}/bot", f"{url}/file/bot", request, request)
        self._files_folder = settings.files_folder

    async def get_file(self, file_id: Any, **options: Any) -> File:
        found = await super().get_file(file_id, **options)
        given = (found.file_path or "").removeprefix(f"{self.base_file_url}/")
        file = _HostedFile(found, self._places_of(PurePosixPath(given)))
        file.set_bot(self)
        return file

    def _places_of(self, path: PurePosixPath) -> list[Path]:
        places = [Path(path)] if path.is_absolute() else []
        if self._files_folder:
            # The bot's folder is named after its token, with ~ where a name cannot have a colon.
            names = (self.token, self.token.replace(":", "~"))
            places += [self._files_folder.joinpath(name, *path.parts[-2:]) for name in names]
        return places


class _HostedFile(File):
    """Read from the first of `places` that has it, and otherwise over HTTP."""

    def __init__(self, file: File, places: list[Path]) -> None:
        super().__init__(file.file_id, file.file_unique_id, file.file_size, file.file_path)
        self._places = places

    async def download_as_bytearray(
        self, buf: bytearray | None = None, **options: Any
    ) -> bytearray:
        if (data := await self._read_from_disk()) is not None:
            return (buf or bytearray()) + data
        with _refused_if_unreachable():
            return await super().download_as_bytearray(buf, **options)

    async def download_to_memory(self, out: BinaryIO, **options: Any) -> None:
        if (data := await self._read_from_disk()) is not None:
            out.write(data)
            return
        with _refused_if_unreachable():
            await super().download_to_memory(out, **options)

    async def _read_from_disk(self) -> bytes | None:
        for place in self._places:
            with suppress(OSError):
                return await asyncio.to_thread(place.read_bytes)
        return None


@contextmanager
def _refused_if_unreachable() -> Iterator[None]:
    """A file out of reach is a `BadRequest`, since asking again will not bring it."""
    try:
        yield
    # PTB takes a 404 for a revoked token, and an OSError would pass for a database outage.
    except (InvalidToken, Forbidden, OSError):
        log.warning(plain(files_advice()))
        raise BadRequest("The file is out of reach") from None


def files_advice() -> str:
    return _(
        "A self-hosted Bot API server keeps files in its own folder and does not serve them. For "
        "imports and portraits, let rankroll read that folder, and name it in TELEGRAM_FILES_DIR."
    )
