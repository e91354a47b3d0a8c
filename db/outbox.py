"""The outbox: what is still to be sent."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from db import outbox_rows, sql, statements
from db.models import CardMessage, Outgoing
from db.outgoing import AnyOutboxItem, Attachment
from db.transaction import transaction
from rules.documents import dump


@dataclass(frozen=True)
class Queued:
    id: int
    chat_id: int
    item: AnyOutboxItem


async def post(chat_id: int, item: AnyOutboxItem, now: float) -> Queued:
    if isinstance(item, Attachment):
        item = await outbox_rows.admit(chat_id, item, now)
    row = await statements.insert(Outgoing, chat_id=chat_id, parcel=dump(item), created_at=now)
    return Queued(row.id, chat_id, item)


async def undelivered(sweep: outbox_rows.Sweep, known: Container[int]) -> list[Queued]:
    return [Queued(row.id, row.chat_id, item) for row, item in await sweep.unsent(known)]


async def hold(row_id: int, item: AnyOutboxItem) -> None:
    """Keeps an item back until its reader opens the private chat."""
    await Outgoing.filter(id=row_id).update(held=True, parcel=dump(item))
    await outbox_rows.trim_held(row_id)


async def drop_held(chat_id: int, posting_id: int) -> None:
    """Deletes a card's held message, which was taken back before its reader came."""
    naming = f'"posting_id":{posting_id},'
    await Outgoing.filter(chat_id=chat_id, held=True, parcel__contains=naming).delete()


async def release(chat_id: int) -> list[Queued]:
    """Returns the items held for a private chat, and marks them ready to send."""
    rows = await sql.held_for(chat_id)
    if rows:
        await Outgoing.filter(id__in=[row.id for row in rows]).update(held=False)
    return _decoded(rows)


async def finish(row_ids: list[int], message_ids: Mapping[int, int]) -> None:
    """Deletes delivered rows, and records the id that Telegram gave each card's message."""
    async with transaction():
        await sql.place_postings(message_ids)
        await sql.delete_outgoing(row_ids)


async def message_of(posting_id: int) -> int | None:
    posting = await CardMessage.get_or_none(id=posting_id)
    return posting.message_id if posting else None


def _decoded(rows: list[Outgoing]) -> list[Queued]:
    return [Queued(row.id, row.chat_id, item) for row in rows if (item := outbox_rows.item_of(row))]
