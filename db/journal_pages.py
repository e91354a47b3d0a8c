"""Reading a journal in pages that are small however large its entries are."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from tortoise.queryset import QuerySet

from db.batches import PAGE_ROWS, in_pages
from db.models import JournalEntry
from db.sizes import sizes

_FEW_ROWS = 300
_FEW_CHARACTERS = 300_000


class StoredEntry(NamedTuple):
    id: int
    at: float
    session: int
    actor_id: int | None
    card_id: int | None
    undone: bool
    events: str


async def pages_of(
    entries: QuerySet[JournalEntry], *, oldest_first: bool = False
) -> AsyncIterator[list[StoredEntry]]:
    ordered = rest = entries.order_by("id" if oldest_first else "-id")
    while found := await sizes(rest.limit(PAGE_ROWS), "events"):
        for ids in in_pages(found, found.__getitem__):
            page = ordered.filter(id__gte=min(ids), id__lte=max(ids))
            yield [StoredEntry(*row) for row in await page.values_list(*StoredEntry._fields)]
        if len(found) < PAGE_ROWS:
            return
        rest = (
            ordered.filter(id__gt=max(found)) if oldest_first else ordered.filter(id__lt=min(found))
        )


async def is_short(entries: QuerySet[JournalEntry]) -> bool:
    """Whether a transaction can read them all and keep nobody waiting."""
    if await entries.offset(_FEW_ROWS).limit(1).values_list("id"):
        return False
    return sum((await sizes(entries, "events")).values()) <= _FEW_CHARACTERS
