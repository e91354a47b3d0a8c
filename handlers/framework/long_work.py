"""Work that is too long for a transaction, during which every other chat on SQLite would wait.

A handler that needs it is run twice. The first run is rolled back where it asks for the work, and
the second is given the result. So rights are checked before the work, and again after it.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from locales import current_language, speaking
from rules.limits import Limit

T = TypeVar("T")

_done: ContextVar[list[Any]] = ContextVar("long work done")
_running = 0


class _Needed(Exception):
    def __init__(self, work: Callable[[], Awaitable[object]]) -> None:
        self.work, self.language = work, current_language()


def result_of(work: Callable[[], Awaitable[T]]) -> T:
    """Call it once in a handler, before the handler changes the game."""
    if not (done := _done.get([])):
        raise _Needed(work)
    result: T = done[0]
    return result


async def run_with_long_work(attempt: Callable[[], Awaitable[T]]) -> T:
    try:
        return await attempt()
    except _Needed as needed:
        work, language = needed.work, needed.language
    with admitted(), speaking(language):
        token = _done.set([await work()])
    # It would keep the first run's table in memory.
    del work
    try:
        return await attempt()
    finally:
        _done.reset(token)


@contextmanager
def admitted() -> Iterator[None]:
    """Only a few updates are handled at a time, and long ones must never be all of them."""
    global _running
    Limit.LONG_JOBS.check(_running + 1)
    _running += 1
    try:
        yield
    finally:
        _running -= 1
