"""One chat's unsent outbox items: which goes next, and which replace earlier ones."""

import asyncio
from dataclasses import dataclass, field

from msgspec.structs import replace

from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Attachment, Menu, Removal, Text


@dataclass(eq=False)
class PendingItem:
    # Outbox row ids: the item's own is last, after those of the items that it replaced.
    ids: list[int]
    item: AnyOutboxItem
    failures: int = 0

    @property
    def cosmetic(self) -> bool:
        return isinstance(self.item, Text) and self.item.cosmetic


@dataclass
class ChatQueue:
    chat_id: int
    pending: list[PendingItem] = field(default_factory=list)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    # Set by a 429 or a network failure.
    not_before: float = 0
    sending: PendingItem | None = None

    def add(self, queued: Queued) -> None:
        """Queues the item, or merges it into a waiting redraw of the same message."""
        new = PendingItem([queued.id], queued.item)
        # From the end: after a failed attempt, a message has that one waiting as well.
        for old in [old for old in reversed(self.pending) if old is not self.sending]:
            if isinstance(old.item, Text) and _replaces(new.item, old.item):
                if old.ids[-1] > queued.id:
                    old.ids.insert(0, queued.id)
                    return
                old.ids, old.item = old.ids + new.ids, _merged(old.item, new.item)
                break
        else:
            self.pending.append(new)
        self.wake.set()

    def next(self) -> PendingItem:
        """Results overtake cosmetic redraws, unless those are of the very same message."""
        urgent = next((each for each in self.pending if not each.cosmetic), self.pending[0])
        for earlier in self.pending[: self.pending.index(urgent)]:
            if isinstance(earlier.item, Text) and _replaces(urgent.item, earlier.item):
                self.pending.remove(earlier)
                urgent.ids[:0] = earlier.ids
                urgent.item = _merged(earlier.item, urgent.item)
        return urgent


def _replaces(new: AnyOutboxItem, old: Text) -> bool:
    if isinstance(new, Attachment | Menu):
        return False
    if isinstance(new, Removal) and (new.unpin_only or new.buttons_only):
        return False
    same_posting = new.posting_id is not None and new.posting_id == old.posting_id
    return same_posting or (new.message_id is not None and new.message_id == old.message_id)


def _merged(old: Text, new: AnyOutboxItem) -> AnyOutboxItem:
    if not isinstance(new, Text):
        return new
    return replace(
        new,
        reply_to=old.reply_to,
        pin=old.pin or new.pin,
        cosmetic=old.cosmetic and new.cosmetic,
        nudge=old.nudge or new.nudge,
    )
