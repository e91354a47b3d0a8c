"""The inbox: updates that have been received, and whether each has been handled."""

import json
from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import Any

from db import sql
from db.models import Incoming
from db.transaction import transaction


@dataclass(frozen=True)
class Arrival:
    update_id: int
    chat_id: int
    received_at: float
    payload: dict[str, Any]
    # For a tap, as "person:message".
    tap: str = ""


async def store(arrivals: Iterable[Arrival]) -> None:
    """An update that is already there is left as it is."""
    rows = [
        Incoming(
            update_id=arrival.update_id,
            chat_id=arrival.chat_id,
            received_at=arrival.received_at,
            payload=json.dumps(arrival.payload),
            tap=arrival.tap,
        )
        for arrival in arrivals
    ]
    async with transaction():
        await Incoming.bulk_create(rows, ignore_conflicts=True)


async def unhandled(known: Set[int]) -> list[Arrival]:
    """Under load nearly all are known, and reading their payloads again would add to the load."""
    waiting = Incoming.filter(done=False).order_by("id")
    ids = [
        row for row, update in await waiting.values_list("id", "update_id") if update not in known
    ]
    return [
        Arrival(row.update_id, row.chat_id, row.received_at, json.loads(row.payload), row.tap)
        for row in (await waiting.filter(id__gte=ids[0]) if ids else [])
    ]


async def claim(update_id: int, *, keep_payload: bool = False) -> bool:
    """Marks an update done, unless it is already: this is what makes each happen once."""
    return await sql.claim(update_id, keep_payload=keep_payload)
