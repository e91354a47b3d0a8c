"""A person with a Telegram app."""

from collections.abc import Mapping

from sandbox.chats import Chat, PrivateChat
from sandbox.entities import MAX_CAPTION, MAX_TEXT, RichText, typed_text
from sandbox.errors import SandboxError
from sandbox.files import StoredFile
from sandbox.keyboards import find_button, start_payload
from sandbox.messages import Message
from sandbox.one_person import OnePersonMessage
from sandbox.taps import Tap
from sandbox.users import ANONYMOUS_ADMIN, CHANNEL_SENDER, Json, User
from sandbox.world import BOT_USERNAME, World

_CHANNEL = {"id": -1_009_000_000_001, "type": "channel", "title": "Channel"}


class Person(User):
    def __init__(
        self, world: World, name: str, username: str | None, language_code: str | None
    ) -> None:
        super().__init__(world.new_user_id(), name, username, language_code)
        self._world = world
        self.private = PrivateChat(world.chats, self)
        world.users[self.id] = self

    def sees(self, chat: Chat) -> list[Message]:
        """The chat as this person's app shows it, one-person messages included."""
        messages = chat.one_person.among(chat.history, self)
        return [message for message in messages if not (message.deleted or message.service)]

    def sees_alone(self, chat: Chat) -> list[OnePersonMessage]:
        """Only the one-person messages, oldest first."""
        return chat.one_person.shown_to(self)

    def restart_app(self) -> None:
        """Lose every one-person message. Bots are never told."""
        for chat in self._world.chats.by_id.values():
            chat.one_person.drop_from_app(self)

    def send(
        self,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        mentions: Mapping[str, User] | None = None,
        anonymous: bool = False,
        forwarded: bool = False,
        as_channel: bool = False,
    ) -> Message:
        if (anonymous or as_channel) and isinstance(chat, PrivateChat):
            raise SandboxError("A sender can hide only in a group")
        message = self._post(chat, _typed(text, mentions), None, reply_to, thread)
        if anonymous or as_channel:
            message.sender = ANONYMOUS_ADMIN if anonymous else CHANNEL_SENDER
            message.extra_fields["sender_chat"] = chat.to_json() if anonymous else _CHANNEL
        if forwarded:
            origin: Json = {"type": "hidden_user", "sender_user_name": "Someone"}
            message.extra_fields["forward_origin"] = origin | {"date": message.date}
        chat.deliver(message)
        return message

    def send_photo(
        self,
        chat: Chat,
        data: bytes,
        caption: str | None = None,
        reply_to: Message | None = None,
        thread: int | None = None,
    ) -> Message:
        photo = self._world.files.add("photo", data)
        return self._send_file(chat, photo, caption, reply_to, thread)

    def send_document(
        self,
        chat: Chat,
        data: bytes,
        name: str,
        caption: str | None = None,
        reply_to: Message | None = None,
        thread: int | None = None,
    ) -> Message:
        document = self._world.files.add("document", data, name)
        return self._send_file(chat, document, caption, reply_to, thread)

    def send_sticker(
        self, chat: Chat, reply_to: Message | None = None, thread: int | None = None
    ) -> Message:
        sticker = self._world.files.add("sticker", b"sticker")
        return self._send_file(chat, sticker, None, reply_to, thread)

    def edit(self, message: Message, text: str, mentions: Mapping[str, User] | None = None) -> None:
        own = message.sender in (self, ANONYMOUS_ADMIN, CHANNEL_SENDER)
        if not own or message.chat.find(message.id) is not message:
            raise SandboxError(f"{self.name} cannot edit {message!r}")
        content = _typed(text, mentions, MAX_CAPTION if message.file else MAX_TEXT)
        message.revise(content, None, self._world.date())
        message.chat.deliver(message, "edited_message")

    def delete(self, message: Message) -> None:
        """Delete a message. Bots are never told."""
        message.erase()

    def block_bot(self) -> None:
        self.private.set_blocked(True)

    def unblock_bot(self) -> None:
        self.private.set_blocked(False)

    def delete_account(self) -> None:
        self.private.deactivated = True

    def press(self, message: Message, label: str) -> Tap | None:
        """Press a button. A link that starts the bot sends /start instead of making a tap."""
        button = find_button(message.keyboard, label)
        if "callback_data" in button:
            return self.press_data(message, button["callback_data"])
        payload = start_payload(button.get("url", ""), BOT_USERNAME)
        if payload is None:
            raise SandboxError(f"Pressing {button} sends nothing to the bot")
        self.unblock_bot()
        self.send(self.private, f"/start {payload}")
        return None

    def press_data(self, message: Message, data: str) -> Tap:
        if isinstance(message, OnePersonMessage) and not message.reached(self, self._world.now()):
            raise SandboxError(f"{self.name} does not see {message!r}")
        taps = self._world.taps
        tap = Tap(
            str(4_000_000_000_000_000_001 + len(taps)), self, message, data, self._world.now()
        )
        taps[tap.id] = tap
        self._world.updates.push("callback_query", tap.to_json())
        return tap

    def _send_file(
        self,
        chat: Chat,
        file: StoredFile,
        caption: str | None,
        reply_to: Message | None,
        thread: int | None,
    ) -> Message:
        content = _typed(caption, None, MAX_CAPTION) if caption else RichText()
        message = self._post(chat, content, file, reply_to, thread)
        chat.deliver(message)
        return message

    def _post(
        self,
        chat: Chat,
        content: RichText,
        file: StoredFile | None,
        reply_to: Message | None,
        thread: int | None,
    ) -> Message:
        if reply_to is not None:
            if chat.find(reply_to.id) is not reply_to:
                raise SandboxError(f"{reply_to!r} is not there to reply to in {chat!r}")
            thread = reply_to.thread
        chat.admit(self, thread)
        return chat.post(self, content, file=file, thread=thread, reply_to=reply_to)


def _typed(text: str, mentions: Mapping[str, User] | None, limit: int = MAX_TEXT) -> RichText:
    content = typed_text(text, mentions or {})
    if not 1 <= len(content.text) <= limit:
        raise SandboxError(f"An app sends 1 to {limit} characters, not {len(content.text)}")
    return content
