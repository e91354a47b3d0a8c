"""Reading the journal from its newest entry backwards, a page at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from db.journal import read_events
from db.journal_pages import is_short, pages_of
from db.models import JournalEntry
from db.pace import Pace
from handlers.framework.long_work import result_of
from rules.events import Event

T = TypeVar("T")

# In stored characters. Few entries are longer.
_USUAL_ENTRY = 2000


@dataclass(frozen=True)
class Record:
    id: int
    at: float
    author: int | None
    card_id: int | None
    undone: bool
    events: Sequence[Event]
    # How many usual entries it counts for.
    weight: int = 1


async def newest_first(
    campaign_id: int, most: int, pace: Pace | None = None, **where: Any
) -> AsyncIterator[Record]:
    """`most` bounds the work: it stops once the records weigh that much."""
    async for page in pages_of(JournalEntry.filter(campaign_id=campaign_id, **where)):
        for entry in page:
            events = read_events(entry.id, entry.events)
            weight = 1 + len(entry.events) // _USUAL_ENTRY
            yield Record(
                entry.id, entry.at, entry.actor_id, entry.card_id, entry.undone, events, weight
            )
            most -= weight
            if most <= 0:
                return
            if pace:
                await pace.rest()


async def read_through(
    read: Callable[[AsyncIterator[Record]], Awaitable[T]], campaign_id: int, most: int, **where: Any
) -> T:
    """For a handler that needs all of them. Unless they are few, that is long work."""
    if await is_short(JournalEntry.filter(campaign_id=campaign_id, **where)):
        return await read(newest_first(campaign_id, most, **where))
    return result_of(lambda: read(newest_first(campaign_id, most, Pace(), **where)))
