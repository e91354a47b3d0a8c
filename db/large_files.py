"""Large attachments wait in the database in parts, and the outbox holds only the parts' ids.

So no statement moves more than one part, and a file is never in memory whole.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, nullcontext
from tempfile import TemporaryFile
from typing import IO

import msgspec
from msgspec.structs import replace

from db.cards import CardState
from db.models import CardRow, Outgoing
from db.outgoing import AnyOutboxItem, Attachment, Drawing
from rules.documents import dump, load

PART_CHARACTERS = 250_000
# No larger row is left in the outbox.
LARGE_CHARACTERS = 50_000
# It opens the `content` of a file that is kept in parts. No text of ours holds a NUL.
_MARK = "\0parts:"
_STORED_MARK = dump(_MARK).strip('"')
_STORED_IDS = re.compile(rf'"content":"{re.escape(_STORED_MARK)}([0-9,]+)"')
_FEW_PARTS = 4
_AT_ONCE = 2
_DELETED_AT_ONCE = 8


class FilePart(CardState, tag="file_part"):
    """A piece of a large file. It is stored as a card, though no message shows it."""

    text: str


async def store(text: str, now: float) -> list[int]:
    ids = []
    for start in range(0, len(text), PART_CHARACTERS):
        state = dump(FilePart(text[start : start + PART_CHARACTERS]))
        ids.append((await CardRow.create(kind=FilePart.kind(), state=state, created_at=now)).id)
    return ids


def content_of(part_ids: Iterable[int]) -> str:
    """Stands for the text of these parts in an `Attachment`."""
    return _MARK + ",".join(map(str, part_ids))


def parts_of(item: AnyOutboxItem) -> list[int]:
    is_in_parts = isinstance(item, Attachment) and item.content.startswith(_MARK)
    return _named_in(dump(item)) if is_in_parts else []


async def put_aside(file: Attachment, now: float) -> Attachment:
    """The same file, with its text or its drawing in parts if that is large."""
    text = dump(file.drawing) if file.drawing else file.content
    if len(text) <= LARGE_CHARACTERS:
        return file
    drawing = file.drawing and Drawing(file.drawing.template, {})
    return replace(file, drawing=drawing, content=content_of(await store(text, now)))


async def discard(part_ids: Iterable[int]) -> None:
    ids = list(part_ids)
    for start in range(0, len(ids), _DELETED_AT_ONCE):
        some = ids[start : start + _DELETED_AT_ONCE]
        await CardRow.filter(id__in=some, kind=FilePart.kind()).delete()


async def discard_with(parcel: str) -> None:
    """Deletes the parts of an outbox row, even of one that cannot be read."""
    await discard(_named_in(parcel))


async def discard_unused(made_before: float) -> None:
    """Deletes parts left by a crash, by a refusal, or by a file that has waited too long."""
    parts = CardRow.filter(campaign_id=None, kind=FilePart.kind(), created_at__lt=made_before)
    unused = {part_id for (part_id,) in await parts.values_list("id")}
    if unused:
        for row in await Outgoing.filter(parcel__contains="parts:"):
            unused.difference_update(_named_in(row.parcel))
        await discard(unused)


class Uploads:
    """Keeps the number of large files that are being sent down, however many chats wait for one."""

    def __init__(self, retry: Callable[[Callable[[], Awaitable[None]]], Awaitable[None]]) -> None:
        self._retry = retry
        self._room = asyncio.Semaphore(_AT_ONCE)

    @asynccontextmanager
    async def opened(self, file: Attachment) -> AsyncIterator[tuple[Attachment, bytes | IO[bytes]]]:
        """The file with its whole drawing, and its content."""
        if not (part_ids := parts_of(file)):
            yield file, file.content.encode()
            return
        async with self._room if len(part_ids) > _FEW_PARTS else nullcontext():
            # Bytes would be kept by a failed upload's traceback until the next full collection.
            with TemporaryFile() as content:
                await self._retry(lambda: _copy(part_ids, content))
                drawing = file.drawing and msgspec.json.decode(content.read(), type=Drawing)
                yield replace(file, drawing=drawing), content


async def _copy(part_ids: list[int], to: IO[bytes]) -> None:
    to.seek(0)
    for part_id in part_ids:
        row = await CardRow.get(id=part_id, kind=FilePart.kind())
        to.write(load(row.state, FilePart).text.encode())
    to.flush()
    to.seek(0)


def _named_in(parcel: str) -> list[int]:
    found = _STORED_IDS.search(parcel)
    return [int(each) for each in found[1].split(",") if each] if found else []
