"""Reading what people send: a little in a thread, and more in a process that can be stopped."""

import asyncio
import ctypes
import logging
import os
import pickle
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from contextvars import copy_context
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TypeVar
from weakref import WeakKeyDictionary

from handlers.features.transfer import reader_worker
from handlers.features.transfer.document_worker import MEMORY_MEGABYTES, Failure
from handlers.framework.long_work import admitted
from handlers.parsing.flaws import Flaw
from locales import N_, current_language

log = logging.getLogger(__name__)

T = TypeVar("T")

_ROOT = Path(__file__).parents[3]
# The worker's own limit is on the processor's time, of which a small host gives it a tenth.
_WALL_CLOCK_FACTOR = 10
# The loop waits this long for the interpreter after every system call while the thread is busy.
_SWITCH_SECONDS = 0.001
_THREAD = ThreadPoolExecutor(1, "reader", sys.setswitchinterval, (_SWITCH_SECONDS,))
_LOCKS: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()
_TOO_HEAVY = N_(
    "This is too heavy to read: the limit is {seconds} seconds and {memory} MB of memory."
)


async def in_the_thread(work: Callable[[], T]) -> T:
    """Only for work that its size keeps short."""
    return await asyncio.get_running_loop().run_in_executor(_THREAD, copy_context().run, work)


@asynccontextmanager
async def process_slot() -> AsyncIterator[None]:
    """One process at a time, so that the limit on its memory is the limit on them all."""
    with admitted():
        async with _LOCKS.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
            yield


async def in_a_process(read: Callable[[bytes], T], source: IO[bytes], seconds: int) -> T:
    """Needs a `process_slot`. Input and output are files, so the bot holds neither meanwhile."""
    source.flush()
    # Its own `seek` may move only within its buffer, which the process does not see.
    os.lseek(source.fileno(), 0, os.SEEK_SET)
    await asyncio.to_thread(_give_memory_back)
    with TemporaryFile() as answer:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", reader_worker.__name__),
            *(f"{read.__module__}:{read.__name__}", str(seconds), current_language()),
            stdin=source,
            stdout=answer,
            stderr=asyncio.subprocess.DEVNULL,
            cwd=_ROOT,
            start_new_session=True,
        )
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _WALL_CLOCK_FACTOR * seconds)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            code = await process.wait()
        # A limit kills it with a signal.
        if code < 0 or code == Failure.TOO_HEAVY:
            log.warning("A reader was stopped with code %d", code)
            raise Flaw(_TOO_HEAVY, seconds=seconds, memory=MEMORY_MEGABYTES)
        if code:
            raise RuntimeError(f"A reader ended with code {code}")
        answer.seek(0)
        outcome: T | Exception = await asyncio.to_thread(pickle.load, answer)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _give_memory_back() -> None:
    """glibc keeps what a download has used, which the host would count on top of the process's."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
