"""Waiting out a database outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar

from db.transaction import is_outage

T = TypeVar("T")
log = logging.getLogger(__name__)


def pauses(first: float = 0.1, longest: float = 5) -> Iterator[float]:
    while True:
        yield first
        first = min(2 * first, longest)


async def patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries until the database is back. Any other error is the caller's."""
    delays = pauses()
    while True:
        try:
            return await attempt()
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("The database is unavailable (%s); trying again", type(error).__name__)
        await asyncio.sleep(next(delays))
