"""The outbox: what is still to be sent."""

from collections.abc import Mapping
from dataclasses import dataclass

from db import sql
from db.models import CardMessage, Outgoing
from db.outgoing import AnyOutboxItem, decode_item
from db.transaction import transaction
from rules.documents import dump


@dataclass(frozen=True)
class Queued:
    id: int
    chat_id: int
    parcel: AnyOutboxItem


async def post(chat_id: int, parcel: AnyOutboxItem, now: float) -> Queued:
    row = await sql.insert(Outgoing(chat_id=chat_id, parcel=dump(parcel), created_at=now))
    return Queued(row.id, chat_id, parcel)


async def undelivered() -> list[Queued]:
    return _letters(await Outgoing.filter(held=False).order_by("id"))


async def hold(letter_id: int, parcel: AnyOutboxItem) -> None:
    await Outgoing.filter(id=letter_id).update(held=True, parcel=dump(parcel))


async def release(chat_id: int) -> list[Queued]:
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
    posting = await CardMessage.get_or_none(id=posting_id)
    return posting.message_id if posting else None


def _letters(rows: list[Outgoing]) -> list[Queued]:
    return [Queued(row.id, row.chat_id, decode_item(row.parcel)) for row in rows]
