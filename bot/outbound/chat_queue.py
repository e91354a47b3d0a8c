"""One chat's unsent outbox items: which goes next, and which replace earlier ones."""

import asyncio
from dataclasses import dataclass, field

from msgspec.structs import replace

from bot.outbound.sharing import joined
from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Removal, Text


@dataclass(eq=False)
class PendingItem:
    # Outbox row ids: the item's own is last, after those of the items that it replaced.
    ids: list[int]
    item: AnyOutboxItem
    # Until then a cosmetic redraw waits for a later one to replace it.
    held_until: float = 0
    failures: int = 0

    @property
    def cosmetic(self) -> bool:
        return isinstance(self.item, Text) and self.item.cosmetic

    @property
    def not_before(self) -> float:
        return self.held_until if self.cosmetic else 0


@dataclass
class ChatQueue:
    chat_id: int
    pending: list[PendingItem] = field(default_factory=list)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    # Set by a 429 or a network failure.
    not_before: float = 0
    sending: PendingItem | None = None

    def add(self, queued: Queued, held_until: float = 0) -> None:
        """Queues the item, or merges it into a waiting redraw of the same message."""
        new = PendingItem([queued.id], queued.item, held_until)
        # From the end: after a failed attempt, a message has that one waiting as well.
        for old in [old for old in reversed(self.pending) if old is not self.sending]:
            if isinstance(old.item, Text) and _replaces(new.item, old.item):
                if old.ids[-1] > queued.id:
                    old.ids.insert(0, queued.id)
                    return
                old.ids, old.item = old.ids + new.ids, _merged(old.item, new.item)
                old.held_until = min(old.held_until, held_until)
                if isinstance(new.item, Removal):
                    # Or a card would go before the message that follows it has come.
                    self.pending.remove(old)
                    self.pending.append(old)
                break
        else:
            self.pending.append(new)
        self.wake.set()

    def next(self) -> PendingItem:
        """Results overtake cosmetic redraws, unless those are of the very same message."""
        first = min(self.pending, key=lambda each: (each.cosmetic, each.not_before))
        for earlier in self.pending[: self.pending.index(first)]:
            if isinstance(earlier.item, Text) and _replaces(first.item, earlier.item):
                self.pending.remove(earlier)
                first.ids[:0] = earlier.ids
                first.item = _merged(earlier.item, first.item)
        return first

    def gather(self, first: PendingItem) -> None:
        """Puts the results that wait right behind this one into its message."""
        for later in self.pending[self.pending.index(first) + 1 :]:
            if later.cosmetic:
                continue
            both = joined(first.item, later.item)
            if both is None:
                return
            first.ids, first.item = first.ids + later.ids, both
            self.pending.remove(later)


def _replaces(new: AnyOutboxItem, old: Text) -> bool:
    if not isinstance(new, Text | Removal):
        return False
    if isinstance(new, Removal) and (new.unpin_only or new.buttons_only):
        return False
    if new.one_person:
        # A person has one menu at a time, and their items have a queue to themselves.
        if isinstance(new, Text):
            return bool(old.keyboard and new.keyboard)
        closed = (None, old.one_person.message_id if old.one_person else None)
        return bool(old.keyboard) and new.one_person.message_id in closed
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
        over_a_picture=old.over_a_picture or new.over_a_picture,
    )
