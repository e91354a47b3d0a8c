"""A message: one object for its whole life, changed in place by edits."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Protocol

from sandbox.entities import RichText
from sandbox.files import StoredFile
from sandbox.users import Json, User, without_blanks


class ChatOfMessage(Protocol):
    """What can be asked of a chat through one of its messages."""

    id: int
    pins: set[Message]
    charged: int

    @property
    def bot_may_moderate(self) -> bool: ...

    def find(self, message_id: int) -> Message | None: ...

    def deliver(self, message: Message, kind: str = ...) -> None: ...


@dataclass(eq=False, repr=False)
class Message:
    id: int
    chat: ChatOfMessage
    # The chat as it was at the time: an upgrade leaves old messages under the old id.
    origin: Json
    sender: User
    from_bot: bool
    date: int
    content: RichText
    file: StoredFile | None = None
    markup: Json | None = None
    thread: int | None = None
    reply_to: Message | None = None
    service: Json = field(default_factory=dict)
    extra_fields: Json = field(default_factory=dict)
    edits: int = 0
    edit_date: int | None = None
    deleted: bool = False
    # Whether privacy mode let the message through to the bot.
    delivered: bool = False

    def __repr__(self) -> str:
        buttons = f" {self.buttons}" if self.buttons else ""
        return f"<Message {self.id} from {self.sender.name}: {self.text!r}{buttons}>"

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def entities(self) -> list[Json]:
        return self.content.entities

    @property
    def keyboard(self) -> list[list[Json]]:
        rows: list[list[Json]] = (self.markup or {}).get("inline_keyboard", [])
        return rows

    @property
    def buttons(self) -> list[str]:
        return [button["text"] for row in self.keyboard for button in row]

    @property
    def force_reply(self) -> bool:
        return bool(self.markup and self.markup.get("force_reply"))

    @property
    def photo(self) -> bytes | None:
        return self.file.data if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> bytes | None:
        return self.file.data if self.file and self.file.kind == "document" else None

    def revise(self, content: RichText, markup: Json | None, date: int) -> None:
        self.content = content
        self.markup = markup
        self.edit_date = date
        self.edits += 1

    def erase(self) -> None:
        self.deleted = True
        self.chat.pins.discard(self)

    def to_json(self, *, nested: bool = False) -> Json:
        body = without_blanks(
            message_id=self.id,
            chat=self.origin,
            date=self.date,
            edit_date=self.edit_date,
            reply_markup=self.markup if self.keyboard else None,
        )
        body["from"] = self.sender.to_json()
        body |= self._content_fields() | self._thread_fields() | self.service | self.extra_fields
        parent = self._parent()
        if parent and not parent.deleted and not nested:
            body["reply_to_message"] = parent.to_json(nested=True)
        return body

    def _content_fields(self) -> Json:
        text, entities = self.text or None, self.entities or None
        if self.file is None:
            return without_blanks(text=text, entities=entities)
        caption = without_blanks(caption=text, caption_entities=entities)
        return self.file.as_message_fields() | caption

    def _thread_fields(self) -> Json:
        if self.thread is not None:
            return {"message_thread_id": self.thread, "is_topic_message": True}
        if self.reply_to and self.origin["type"] == "supergroup" and "is_forum" not in self.origin:
            # A chain of replies has a thread id as well, though nothing can be sent to it.
            root = self.reply_to
            while root.reply_to:
                root = root.reply_to
            return {"message_thread_id": root.id}
        return {}

    def _parent(self) -> Message | None:
        if self.reply_to is None and self.thread is not None and self.thread != self.id:
            return self.chat.find(self.thread)
        return self.reply_to
