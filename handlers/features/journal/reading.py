"""Reading the journal from its newest entry backwards, a batch at a time."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any

from db.journal import read_events
from db.models import JournalEntry
from rules.events import Event

_BATCH = 200


@dataclass(frozen=True)
class Record:
    id: int
    at: float
    author: int | None
    card_id: int | None
    undone: bool
    events: Sequence[Event]


async def newest_first(campaign_id: int, most: int, **where: Any) -> AsyncIterator[Record]:
    """`most` bounds the work: the campaign is locked while this runs."""
    entries = JournalEntry.filter(campaign_id=campaign_id, **where).order_by("-id")
    rest = entries
    for start in range(0, most, _BATCH):
        batch = rest.limit(min(_BATCH, most - start))
        rows = await batch.values_list("id", "at", "actor_id", "card_id", "undone", "events")
        for entry_id, at, author, card_id, undone, events in rows:
            yield Record(entry_id, at, author, card_id, undone, read_events(entry_id, events))
        if len(rows) < _BATCH:
            return
        rest = entries.filter(id__lt=rows[-1][0])
