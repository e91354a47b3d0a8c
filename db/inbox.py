"""The inbox: updates that have been received, and whether each has been handled."""

import json
from collections.abc import Sequence, Set
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from db import sql
from db.models import Incoming


@dataclass(frozen=True)
class ReceivedUpdate:
    update_id: int
    chat_id: int
    received_at: float
    payload: dict[str, Any]
    # For a tap, as "person:message".
    tap: str = ""
    # Those of earlier processes.
    starts: int = 0


async def store(updates: Sequence[ReceivedUpdate], *, is_idle: bool = False) -> None:
    """Stores the updates, skipping any that are stored already.

    An idle bot begins on a lone update at once, so that start is recorded in the same write.
    """
    await sql.store_updates(
        [
            [each.update_id, each.chat_id, each.received_at, json.dumps(each.payload), each.tap]
            for each in updates
        ],
        starts=int(is_idle and len(updates) == 1),
    )


async def unhandled(known: Set[int]) -> list[ReceivedUpdate]:
    """Unhandled updates, from the first that is not in `known`.

    Under load nearly all are known, and reading their payloads again would add to the load.
    """
    waiting = Incoming.filter(done=False).order_by("id")
    ids = [
        row for row, update in await waiting.values_list("id", "update_id") if update not in known
    ]
    return [
        ReceivedUpdate(
            row.update_id,
            row.chat_id,
            row.received_at,
            json.loads(row.payload),
            row.tap,
            row.starts,
        )
        for row in (await waiting.filter(id__gte=ids[0]) if ids else [])
    ]


async def claim(update_id: int, *, keep_payload: bool = False) -> bool:
    """Marks an update done. Returns False if it already was, so that none is handled twice."""
    return await sql.claim(update_id, keep_payload=keep_payload)


async def note_start(update: ReceivedUpdate) -> None:
    await Incoming.filter(update_id=update.update_id).update(starts=update.starts + 1)


async def forget_starts() -> None:
    """For a process that is stopping of its own accord: no update has killed it."""
    await Incoming.filter(done=False, starts__gt=0).update(starts=0)


async def claim_request(person: int, key: str, now: float) -> bool:
    """Returns False for a retry from the Mini App. Its id is negative, as no update's is."""
    digest = blake2b(f"{person} {key}".encode(), digest_size=7).digest()
    request = ReceivedUpdate(-1 - int.from_bytes(digest), person, now, {})
    await store([request])
    return await claim(request.update_id)
