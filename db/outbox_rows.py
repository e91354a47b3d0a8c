"""Keeping the outbox's rows readable and few: what waits in it must never stop the bot."""

import logging
from collections.abc import Container
from functools import lru_cache

import msgspec
from tortoise.functions import Length
from tortoise.queryset import QuerySet

from db import large_files
from db.models import Outgoing
from db.outgoing import AnyOutboxItem, Attachment, decode_item
from db.rows import change
from db.transaction import transaction
from rules.documents import dump
from rules.limits import Limit

log = logging.getLogger(__name__)

MOST_HELD = 1000
_BATCH = 200
_HOUR = 60 * 60


def item_of(row: Outgoing) -> AnyOutboxItem | None:
    """None for a row that cannot be read. It is kept, for a version that knows it."""
    try:
        item: AnyOutboxItem = decode_item(row.parcel)
    except (msgspec.DecodeError, ValueError, RecursionError):
        _note_unreadable(row.id)
        return None
    return item


async def admit(chat_id: int, file: Attachment, now: float) -> Attachment:
    """The file as its row will hold it. One that nobody asked for is never refused."""
    if file.fallback:
        # Or rows that cannot be read would take up the room for good.
        waiting = _files_for(chat_id).filter(held=False, created_at__gt=now - _HOUR)
        Limit.WAITING_FILES.check(await waiting.count() + 1)
    return await large_files.put_aside(file, now)


async def trim_held(row_id: int) -> None:
    """Someone who has not opened the chat is kept one file, the newest, and the latest messages."""
    if row := await Outgoing.get_or_none(id=row_id):
        for old in (await _files_for(row.chat_id).filter(held=True).order_by("-id"))[1:]:
            # Unless it has just been released.
            if item_of(old) and await Outgoing.filter(id=old.id, held=True).delete():
                await large_files.discard_with(old.parcel)
        held = Outgoing.filter(chat_id=row.chat_id, held=True).order_by("-id")
        if surplus := await held.offset(MOST_HELD).limit(_BATCH).values_list("id", flat=True):
            await Outgoing.filter(id__in=surplus).delete()


class Sweep:
    """Finds the rows that are still to be sent, and loads only those that it has not met."""

    def __init__(self) -> None:
        self._unreadable: set[int] = set()
        self._is_first = True

    async def unsent(self, known: Container[int]) -> list[tuple[Outgoing, AnyOutboxItem]]:
        if self._is_first:
            await self._split_large_rows()
            self._is_first = False
        waiting = await Outgoing.filter(held=False).order_by("id").values_list("id")
        ids = [each for (each,) in waiting if each not in known and each not in self._unreadable]
        found = []
        for start in range(0, len(ids), _BATCH):
            batch = Outgoing.filter(id__in=ids[start : start + _BATCH], held=False)
            for row in await batch.order_by("id"):
                if item := item_of(row):
                    found.append((row, item))
                else:
                    self._unreadable.add(row.id)
        return found

    async def _split_large_rows(self) -> None:
        """The first release kept a whole file in its row. One at a time fits in memory."""
        rows = Outgoing.annotate(size=Length("parcel"))
        large = rows.filter(size__gt=2 * large_files.LARGE_CHARACTERS).order_by("id")
        for (row_id,) in await large.values_list("id"):
            if not await _split(row_id):
                self._unreadable.add(row_id)


async def _split(row_id: int) -> bool:
    async with transaction():
        row = await Outgoing.get_or_none(id=row_id)
        item = item_of(row) if row else None
        if row and isinstance(item, Attachment):
            row.parcel = ""
            await change(row, parcel=dump(await large_files.put_aside(item, row.created_at)))
    return item is not None


def _files_for(chat_id: int) -> QuerySet[Outgoing]:
    return Outgoing.filter(chat_id=chat_id, parcel__startswith='{"do":"file"')


@lru_cache(maxsize=1024)
def _note_unreadable(row_id: int) -> None:
    log.warning("Outbox row %d is unknown or damaged; it is passed over", row_id)
