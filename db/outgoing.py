"""What the outbox holds: things to do in a chat, ready to be sent."""

from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

Keyboard: TypeAlias = list[list[dict[str, Any]]]


class OnePerson(Struct):
    """Makes an item in a group one that a single person sees."""

    receiver: int
    # When it was asked for, and by which tap.
    at: float
    tap: str = ""
    # The message that was tapped. Ids are reused, so no other is ever edited.
    message_id: int | None = None


class OutboxItem(Struct, kw_only=True, tag_field="do", omit_defaults=True):
    thread_id: int | None = None
    one_person: OnePerson | None = None


class Detour(Struct):
    """What is sent instead, where a message cannot reach its one reader."""

    chat_id: int
    text: "Text"


class Nudge(Struct):
    """What to say in the group when a private message cannot be delivered yet."""

    chat_id: int
    text: "Text"


class Text(OutboxItem, kw_only=True, tag="text"):
    """Edits the message that it or its `CardMessage` names. With none, sends a new one."""

    html: str
    keyboard: Keyboard = []
    message_id: int | None = None
    posting_id: int | None = None
    # Its `CardMessage` has not been sent yet, which saves looking for one.
    first: bool = False
    reply_to: int | None = None
    silent: bool = False
    pin: bool = False
    # Nothing is lost if it is late, so it gives way to results.
    cosmetic: bool = False
    # It will stand where a button was just tapped, so it waits for a double tap to pass.
    after_a_tap: bool = False
    # If its reader has not opened the chat it is kept, though nobody is asked to.
    waits_quietly: bool = False
    nudge: Nudge | None = None
    detour: Detour | None = None
    # With one, the text is a caption. If it cannot be sent, the text goes alone.
    picture: "Drawing | None" = None
    fallback: "Fallback | None" = None
    # Or the file id of a photo to go above it, for a new message.
    photo: str = ""
    # The message to edit is a photo, which cannot become a text. A menu goes into its caption.
    over_a_picture: bool = False
    is_menu: bool = False
    # A redraw that the rest of the turn is likely to replace.
    lazy: bool = False
    # It may share a message with other waiting results, with these in place of its own buttons.
    shared_keys: list[dict[str, Any]] | None = None


class Removal(OutboxItem, kw_only=True, tag="remove"):
    message_id: int | None = None
    posting_id: int | None = None
    unpin_only: bool = False
    buttons_only: bool = False


class Pin(OutboxItem, kw_only=True, tag="pin"):
    """A pin to try again, after Telegram has asked to wait."""

    message_id: int


class Drawing(Struct):
    """A picture or a PDF, drawn only when it is sent so that no transaction waits for it."""

    template: str
    data: dict[str, Any]
    # The Telegram file id of a photo that goes into it.
    photo: str = ""


class Fallback(Struct):
    """What is said in place of an attachment that does not get through, as HTML."""

    if_not_drawn: str
    if_not_allowed: str
    if_not_taken: str
    text: str = ""


class Attachment(OutboxItem, kw_only=True, tag="file"):
    """A drawing or a text file. With a `filename` it is a document."""

    caption: str = ""
    filename: str = ""
    drawing: Drawing | None = None
    content: str = ""
    nudge: Nudge | None = None
    fallback: Fallback | None = None


class Menu(OutboxItem, kw_only=True, tag="menu"):
    """The commands that Telegram offers in one chat, with their summaries."""

    commands: list[tuple[str, str]]


AnyOutboxItem: TypeAlias = Text | Removal | Pin | Attachment | Menu

decode_item = msgspec.json.Decoder(AnyOutboxItem).decode
