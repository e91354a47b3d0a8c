"""The journal, and the snapshots in it that undo needs."""

from collections.abc import Sequence

import msgspec
from tortoise.queryset import QuerySet

from db import sql
from db.models import Campaign, JournalEntry
from db.rows import change
from rules.documents import dump, load
from rules.events import Event
from rules.journal import AnyEvent, characters_concerned
from rules.snapshots import Snapshot

UNDO_DEPTH = 50

decode_events = msgspec.json.Decoder(list[AnyEvent]).decode


def new_entry(campaign: Campaign, events: Sequence[Event], **columns: object) -> JournalEntry:
    concerned = "".join(f"{number}," for number in sorted(characters_concerned(events)))
    columns = {"session": campaign.session, **columns}
    return JournalEntry(
        campaign_id=campaign.id, events=dump(events), characters=f",{concerned}", **columns
    )


async def write(entry: JournalEntry, before: Snapshot) -> None:
    if before:
        entry.before, entry.undoable = dump(before), True
    await sql.insert(entry)
    if before:
        await sql.drop_old_snapshots(entry.campaign_id, UNDO_DEPTH)


def undoable(campaign_id: int) -> QuerySet[JournalEntry]:
    """Newest first."""
    return JournalEntry.filter(campaign_id=campaign_id, undoable=True).order_by("-id")


def snapshot_of(entry: JournalEntry) -> Snapshot:
    return load(entry.before or "{}", dict[str, str])


async def mark_undone(entry: JournalEntry) -> None:
    await change(entry, undone=True, undoable=False, before=None)


async def forget_character(campaign_id: int, character_id: int) -> None:
    """Once a character has left, no undo here may touch them, even if they return."""
    keys = {f"sheet:{character_id}", f"place:{character_id}"}
    for entry in await undoable(campaign_id):
        kept = {key: part for key, part in snapshot_of(entry).items() if key not in keys}
        await change(entry, before=dump(kept) if kept else None, undoable=bool(kept))
