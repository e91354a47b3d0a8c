"""The inbox and the outbox."""

import json
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any

from db import sql
from db.models import Incoming, Outgoing, Posting
from db.parcels import AnyParcel, decode_parcel
from db.transaction import transaction
from rules.documents import dump


@dataclass(frozen=True)
class Arrival:
    update_id: int
    chat_id: int
    received_at: float
    payload: dict[str, Any]
    # For a tap, as "person:message".
    tap: str = ""


@dataclass(frozen=True)
class Letter:
    id: int
    chat_id: int
    parcel: AnyParcel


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


async def post(chat_id: int, parcel: AnyParcel, now: float) -> Letter:
    row = await sql.insert(Outgoing(chat_id=chat_id, parcel=dump(parcel), created_at=now))
    return Letter(row.id, chat_id, parcel)


async def undelivered() -> list[Letter]:
    return _letters(await Outgoing.filter(held=False).order_by("id"))


async def hold(letter_id: int, parcel: AnyParcel) -> None:
    await Outgoing.filter(id=letter_id).update(held=True, parcel=dump(parcel))


async def release(chat_id: int) -> list[Letter]:
    rows = await sql.held_for(chat_id)
    if rows:
        await Outgoing.filter(id__in=[row.id for row in rows]).update(held=False)
    return _letters(rows)


async def finish(letter_ids: list[int], message_ids: Mapping[int, int]) -> None:
    """Forgets delivered letters, and notes which message now shows each posting."""
    async with transaction():
        await sql.place_postings(message_ids)
        await sql.delete_letters(letter_ids)


async def message_of(posting_id: int) -> int | None:
    posting = await Posting.get_or_none(id=posting_id)
    return posting.message_id if posting else None


def _letters(rows: list[Outgoing]) -> list[Letter]:
    return [Letter(row.id, row.chat_id, decode_parcel(row.parcel)) for row in rows]
