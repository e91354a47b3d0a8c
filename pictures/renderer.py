"""Turning a drawing into a PNG or a PDF.

Each is made by a process of its own. Typst releases the GIL, so a thread would not stall the bot
either, but the memory it takes would stay taken, and a thread cannot be stopped.
"""

import asyncio
import logging
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path

import msgspec

from db.outgoing import Drawing

log = logging.getLogger(__name__)

_WORKER = (sys.executable, "-m", "pictures.typst_worker")
# Started here, the worker imports this very package, wherever the bot itself was started.
_ROOT = Path(__file__).parents[1]
_PICTURES_AT_ONCE = 2
_DOCUMENTS_AT_ONCE = 1
_LONGEST_SECONDS = 60


class DrawingFailed(Exception):
    pass


class Renderer:
    def __init__(self) -> None:
        # Documents queue apart, so that a long one keeps no picture waiting.
        self._pictures = asyncio.Semaphore(_PICTURES_AT_ONCE)
        self._documents = asyncio.Semaphore(_DOCUMENTS_AT_ONCE)
        self._running: set[Process] = set()
        self._closed = False

    async def draw(self, drawing: Drawing, photo: bytes, *, pdf: bool) -> bytes:
        request = msgspec.json.encode(
            {"template": drawing.template, "data": drawing.data, "pdf": pdf}
        )
        async with self._documents if pdf else self._pictures:
            if photo:
                try:
                    return await self._run_worker(request, photo)
                except DrawingFailed as error:
                    log.warning("Leaving the photo out of a %s. %s", drawing.template, error)
            return await self._run_worker(request, b"")

    def close(self) -> None:
        self._closed = True
        for process in self._running:
            _kill(process)

    async def _run_worker(self, request: bytes, photo: bytes) -> bytes:
        if self._closed:
            raise DrawingFailed("The renderer is closed")
        # Its own session keeps Ctrl+C from it, so the bot can finish what it is sending.
        process = await asyncio.create_subprocess_exec(
            *_WORKER, stdin=PIPE, stdout=PIPE, stderr=PIPE, cwd=_ROOT, start_new_session=True
        )
        self._running.add(process)
        try:
            if self._closed:
                _kill(process)
            async with asyncio.timeout(_LONGEST_SECONDS):
                result, stderr = await process.communicate(request + b"\n" + photo)
        except TimeoutError:
            raise DrawingFailed(f"Not drawn in {_LONGEST_SECONDS} seconds") from None
        finally:
            self._running.discard(process)
            _kill(process)
            await process.wait()
        if process.returncode:
            details = stderr.decode(errors="replace").strip()
            raise DrawingFailed(f"Exit code {process.returncode}: {details}")
        return result


def _kill(process: Process) -> None:
    if process.returncode is None:
        with suppress(ProcessLookupError):
            process.kill()
