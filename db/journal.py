"""The journal, and the snapshots in it that undo needs."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import Any

import msgspec
from tortoise.queryset import QuerySet

from db import sql, statements
from db.models import Campaign, JournalEntry, Membership
from db.rows import change
from db.sizes import sizes
from rules.documents import dump, load
from rules.entries import Entry
from rules.events import EffectGained, EntryChanged, Event, Moved, SecretShown
from rules.journal import AnyEvent, characters_concerned
from rules.snapshots import Snapshot

log = logging.getLogger(__name__)

UNDO_DEPTH = 50
_CONCEALED_DEPTH = 100
# Undo reads all that it keeps at once, and one rest for a crowd keeps every sheet.
UNDO_CHARACTERS = 8_000_000

_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)
_decode_all = msgspec.json.Decoder(list[AnyEvent]).decode
_decode_one = msgspec.json.Decoder(AnyEvent).decode
_split = msgspec.json.Decoder(list[msgspec.Raw]).decode


def read_events(entry_id: int, stored: str) -> list[AnyEvent]:
    """Those that can be read. The others stay in the row, for a version that knows them."""
    return [each for each in _read_all(entry_id, stored) if isinstance(each, Event)]


def _read_all(entry_id: int, stored: str) -> Sequence[AnyEvent | msgspec.Raw]:
    """An event that cannot be read is given as it is stored."""
    with suppress(*_UNREADABLE):
        return _decode_all(stored)
    note_unreadable(entry_id)
    with suppress(*_UNREADABLE):
        return [_read_one(each) for each in _split(stored)]
    return []


def _read_one(stored: msgspec.Raw) -> AnyEvent | msgspec.Raw:
    try:
        event: AnyEvent = _decode_one(stored)
    except _UNREADABLE:
        return stored
    return event


@lru_cache(maxsize=1024)
def note_unreadable(entry_id: int) -> None:
    """Logs it only once, though every /log meets the entry again."""
    log.warning("Journal entry %d has an unknown or damaged event; it is passed over", entry_id)


def new_entry(campaign: Campaign, events: Sequence[Event], **columns: object) -> JournalEntry:
    """Not yet stored."""
    return JournalEntry(**(_columns(campaign, events) | columns))


async def write(
    campaign: Campaign, events: Sequence[Event], before: Snapshot, **columns: object
) -> JournalEntry:
    if before:
        columns |= {"before": dump(before), "undoable": True}
    entry = await statements.insert(JournalEntry, **_columns(campaign, events), **columns)
    if before:
        await sql.drop_old_snapshots(entry.campaign_id, UNDO_DEPTH)
    if len(entry.before or "") > UNDO_CHARACTERS // UNDO_DEPTH:
        await _drop_large_snapshots(entry.campaign_id)
    return entry


def _columns(campaign: Campaign, events: Sequence[Event]) -> dict[str, Any]:
    concerned = "".join(f"{number}," for number in sorted(characters_concerned(events)))
    return {
        "campaign_id": campaign.id,
        "session": campaign.session,
        "events": dump(events),
        "characters": f",{concerned}",
    }


async def _drop_large_snapshots(campaign_id: int) -> None:
    """The newest change can be undone whatever its size."""
    kept = await sizes(undoable(campaign_id), "before")
    totals = zip(kept, accumulate(kept.values()), strict=True)
    dropped = [entry_id for entry_id, total in list(totals)[1:] if total > UNDO_CHARACTERS]
    await JournalEntry.filter(id__in=dropped).update(undoable=False, before=None)


def undoable(campaign_id: int) -> QuerySet[JournalEntry]:
    """Newest first."""
    return JournalEntry.filter(campaign_id=campaign_id, undoable=True).order_by("-id")


def snapshot_of(entry: JournalEntry) -> Snapshot:
    return load(entry.before or "{}", dict[str, str])


async def replace_snapshot(entry: JournalEntry, parts: Snapshot) -> None:
    await change(entry, before=dump(parts))


async def mark_undone(entry: JournalEntry) -> None:
    await change(entry, undone=True, undoable=False, before=None)


async def make_final(campaign_id: int, concerns: Callable[[Snapshot], bool]) -> None:
    """Takes entries out of undo's reach, whole, with the older ones that would overwrite them."""
    fixed: set[str] = set()
    for entry in await undoable(campaign_id):
        parts = snapshot_of(entry)
        if concerns(parts) or not fixed.isdisjoint(parts):
            fixed.update(parts)
            await change(entry, undoable=False, before=None)


async def conceal(campaign_id: int, character_id: int, entry: Entry) -> None:
    """An entry that has just become secret is so in the latest records of its edits too."""
    own = JournalEntry.filter(campaign_id=campaign_id, characters__contains=f",{character_id},")
    naming = own.filter(events__contains=f'"kind":"{entry.section}","id":{entry.id},')
    for row in await naming.order_by("-id").limit(_CONCEALED_DEPTH):
        events = _read_all(row.id, row.events)
        for event in events:
            for copy in _entries_in(event, character_id):
                copy.secret = entry.secret if copy.id == entry.id else copy.secret
        await change(row, events=dump(events) if events else row.events)


def _entries_in(event: object, character_id: int) -> list[Entry]:
    match event:
        case EntryChanged() if event.who.id == character_id:
            return [each for each in (event.old, event.new) if each]
        case SecretShown() if event.who.id == character_id:
            return [event.entry]
        case EffectGained() if event.who.id == character_id:
            return [event.effect]
    return []


async def last_campaign_of(character_id: int, owner_id: int) -> int | None:
    """Where a character who is outside any campaign played last, if that campaign still exists."""
    joined = await Membership.filter(user_id=owner_id).values_list("campaign_id", flat=True)
    last = await _moves_of(character_id).filter(campaign_id__in=joined).first()
    return last.campaign_id if last else None


async def last_departure(campaign_id: int, character_id: int) -> Moved | None:
    """How a character who is not at the table left it, if they were ever there."""
    for entry in await _moves_of(character_id).filter(campaign_id=campaign_id):
        for event in reversed(read_events(entry.id, entry.events)):
            if isinstance(event, Moved) and event.who.id == character_id:
                return event
    return None


def _moves_of(character_id: int) -> QuerySet[JournalEntry]:
    """Newest first. Other entries may be later, as when the GM shows an old roll of theirs."""
    own = JournalEntry.filter(characters__contains=f",{character_id},")
    return own.filter(events__contains='"event":"moved"').order_by("-id")
