"""One chat's waiting letters, and which of them goes next."""

import asyncio
from dataclasses import dataclass, field

from msgspec.structs import replace

from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Attachment, Menu, Removal, Text


@dataclass(eq=False)
class Waiting:
    # The letter itself is last; before it are those that it has made needless.
    ids: list[int]
    parcel: AnyOutboxItem
    failures: int = 0

    @property
    def cosmetic(self) -> bool:
        return isinstance(self.parcel, Text) and self.parcel.cosmetic


@dataclass
class Lane:
    chat_id: int
    queue: list[Waiting] = field(default_factory=list)
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    # Set by a 429 or a network failure.
    not_before: float = 0
    sending: Waiting | None = None

    def add(self, letter: Queued) -> None:
        """A message has at most one waiting redraw, and that is its newest state."""
        new = Waiting([letter.id], letter.parcel)
        # From the end: after a failed attempt, a message has that one waiting as well.
        for old in [old for old in reversed(self.queue) if old is not self.sending]:
            if isinstance(old.parcel, Text) and _replaces(new.parcel, old.parcel):
                if old.ids[-1] > letter.id:
                    old.ids.insert(0, letter.id)
                    return
                old.ids, old.parcel = old.ids + new.ids, _merged(old.parcel, new.parcel)
                break
        else:
            self.queue.append(new)
        self.wake.set()

    def next(self) -> Waiting:
        """Results overtake cosmetic redraws, unless those are of the very same message."""
        urgent = next((waiting for waiting in self.queue if not waiting.cosmetic), self.queue[0])
        for earlier in self.queue[: self.queue.index(urgent)]:
            if isinstance(earlier.parcel, Text) and _replaces(urgent.parcel, earlier.parcel):
                self.queue.remove(earlier)
                urgent.ids[:0] = earlier.ids
                urgent.parcel = _merged(earlier.parcel, urgent.parcel)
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
