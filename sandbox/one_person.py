"""One-person ("ephemeral") messages: what the server holds, and what each app shows.

The two differ, because the server does not learn that a send, an edit or a deletion was lost.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

from sandbox.messages import Message
from sandbox.users import Json, User

LIFETIME_SECONDS = 25 * 60

Event = Literal["send", "edit", "delete"]


class OnePersonSettings:
    """How the server treats one-person messages. May be changed while it runs."""

    def __init__(self, *, known: bool) -> None:
        # A server that does not know them posts them to everybody.
        self.known = known
        # Whether their sends and edits count toward the flood limits.
        self.counted = False
        self._to_lose: dict[Event, int] = {}

    def lose_next(self, *, sends: int = 0, edits: int = 0, deletions: int = 0) -> None:
        """Let coming calls succeed without reaching the app. Replaces an earlier order."""
        self._to_lose = {"send": sends, "edit": edits, "delete": deletions}

    def loses(self, event: Event) -> bool:
        """Whether this one is lost, which uses up one of the losses ordered."""
        left = self._to_lose.get(event, 0)
        self._to_lose[event] = max(left - 1, 0)
        return left > 0


@dataclass(eq=False, repr=False, kw_only=True)
class OnePersonMessage(Message):
    """The message as its receiver's app has it. Its `id` is 0."""

    receiver: User
    ephemeral_id: int
    expires_at: float
    # How long the shared history was when it came.
    position: int
    replaces: Message | None
    # The app never got it, or has dropped it.
    lost: bool

    def __repr__(self) -> str:
        buttons = f" {self.buttons}" if self.buttons else ""
        return f"<Message only for {self.receiver.name}: {self.text!r}{buttons}>"

    def reached(self, user: User, now: float) -> bool:
        """Whether that person's app holds it, or did until it was deleted."""
        return user is self.receiver and not self.lost and now < self.expires_at

    def to_json(self, *, nested: bool = False) -> Json:
        return super().to_json(nested=nested) | {
            "ephemeral_message_id": self.ephemeral_id,
            "receiver_user": self.receiver.to_json(),
        }


class OnePersonMessages:
    """Those of one chat."""

    def __init__(self, now: Callable[[], float]) -> None:
        # Everything ever sent, lost and deleted messages included.
        self.history: list[OnePersonMessage] = []
        self._now = now
        self._held: dict[int, OnePersonMessage] = {}

    def free_id(self) -> int:
        """The lowest, so that a bot which trusts an old id hits another message soon."""
        return next(number for number in count(1) if self._holding(number) is None)

    def add(self, message: OnePersonMessage) -> None:
        if message.replaces and not message.lost:
            for earlier in self.shown_to(message.receiver):
                if earlier.replaces is message.replaces:
                    earlier.lost = True
        self.history.append(message)
        self._held[message.ephemeral_id] = message

    def find(self, receiver_id: int, ephemeral_id: int) -> OnePersonMessage | None:
        message = self._holding(ephemeral_id)
        return message if message and message.receiver.id == receiver_id else None

    def release(self, message: OnePersonMessage) -> None:
        del self._held[message.ephemeral_id]

    def drop_from_app(self, user: User) -> None:
        for message in self.history:
            if message.receiver is user:
                message.lost = True

    def clear(self) -> None:
        self._held.clear()
        for message in self.history:
            message.lost = True

    def shown_to(self, user: User) -> list[OnePersonMessage]:
        now = self._now()
        return [each for each in self.history if each.reached(user, now) and not each.deleted]

    def among(self, shared: list[Message], user: User) -> Iterator[Message]:
        """A chat's whole history, with that person's own messages in their places."""
        own = self.shown_to(user)
        covers = {message.replaces: message for message in own if message.replaces}
        waiting = [message for message in own if not message.replaces]
        for position, message in enumerate(shared):
            while waiting and waiting[0].position <= position:
                yield waiting.pop(0)
            yield covers.get(message, message)
        yield from waiting

    def _holding(self, ephemeral_id: int) -> OnePersonMessage | None:
        message = self._held.get(ephemeral_id)
        return message if message and self._now() < message.expires_at else None
