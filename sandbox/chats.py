"""What all chats share, and a person's own chat with the bot."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import count

from sandbox.entities import RichText
from sandbox.errors import SandboxError, bad_request, forbidden
from sandbox.files import StoredFile
from sandbox.messages import Message
from sandbox.one_person import OnePersonMessages
from sandbox.updates import UpdateQueue
from sandbox.users import Json, User, without_blanks


class ChatRegistry:
    """Every chat by its id, and what chats share: the bot, its updates and the counters."""

    def __init__(self, bot: User, updates: UpdateQueue, now: Callable[[], float]) -> None:
        self.bot, self.updates, self.now = bot, updates, now
        self.by_id: dict[int, Chat] = {}
        # Outside supergroups, messages are numbered per account rather than per chat.
        self.shared_message_ids: Iterator[int] = count(1)
        # The ids overflow 32 bits, to catch a column that is too narrow.
        self._group_numbers = count(4_300_000_001)

    def date(self) -> int:
        return int(self.now())

    def new_group_id(self, *, supergroup: bool) -> int:
        return -next(self._group_numbers) - (10**12 if supergroup else 0)

    def open_to_bot(self, chat_id: int | str) -> Chat:
        chat = self.by_id.get(chat_id) if isinstance(chat_id, int) else None
        if chat is None:
            raise bad_request("chat not found")
        if chat.id != chat_id:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
            )
        chat.check_bot_access()
        return chat


class Chat(ABC):
    def __init__(self, registry: ChatRegistry, chat_id: int) -> None:
        self.id = chat_id
        # Everything ever posted, service and deleted messages included.
        self.history: list[Message] = []
        self.pins: set[Message] = set()
        # Kept apart from the history, which everybody shares.
        self.one_person = OnePersonMessages(registry.now)
        # The bot's sends and edits that count toward the flood limits, even when those are off.
        self.charged = 0
        self._registry = registry
        self._message_ids = registry.shared_message_ids
        self._by_id: dict[int, Message] = {}
        registry.by_id[chat_id] = self

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.history if not (message.deleted or message.service)]

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.from_bot]

    @property
    def pinned(self) -> list[Message]:
        return sorted(self.pins, key=lambda message: message.id)

    @property
    @abstractmethod
    def bot_may_moderate(self) -> bool:
        """Whether the bot may pin messages and delete other people's."""

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def member_json(self, user: User) -> Json: ...

    @abstractmethod
    def check_bot_access(self) -> None:
        """Raise the error the bot gets for this chat, if it is shut out."""

    @abstractmethod
    def admit(self, user: User, thread: int | None) -> None:
        """Let a person write here, or raise SandboxError."""

    @abstractmethod
    def reaches_bot(self, message: Message) -> bool: ...

    def check_bot_may_post(self, what: str, thread: int | None) -> None:
        if thread is not None:
            raise bad_request("message thread not found")

    def find(self, message_id: int) -> Message | None:
        message = self._by_id.get(message_id)
        return message if message and not message.deleted else None

    def post(
        self,
        sender: User,
        content: RichText,
        *,
        file: StoredFile | None = None,
        markup: Json | None = None,
        thread: int | None = None,
        reply_to: Message | None = None,
    ) -> Message:
        message = Message(
            id=next(self._message_ids),
            chat=self,
            origin=self.to_json(),
            sender=sender,
            from_bot=sender is self._registry.bot,
            date=self._registry.date(),
            content=content,
            file=file,
            markup=markup,
            thread=thread,
            reply_to=reply_to,
        )
        self.history.append(message)
        self._by_id[message.id] = message
        return message

    def deliver(self, message: Message, kind: str = "message") -> None:
        if self.reaches_bot(message):
            message.delivered = True
            self._registry.updates.push(kind, message.to_json())

    def announce(self, by: User, service: Json, thread: int | None = None) -> None:
        self.deliver(self._service_message(by, service, thread))

    def _service_message(self, by: User, service: Json, thread: int | None = None) -> Message:
        message = self.post(by, RichText(), thread=thread)
        message.service = service
        return message

    def _report_member_change(self, user: User, old: Json, by: User) -> None:
        self._registry.updates.push(
            "my_chat_member" if user is self._registry.bot else "chat_member",
            {
                "chat": self.to_json(),
                "from": by.to_json(),
                "date": self._registry.date(),
                "old_chat_member": old,
                "new_chat_member": self.member_json(user),
            },
        )


class PrivateChat(Chat):
    def __init__(self, registry: ChatRegistry, person: User) -> None:
        super().__init__(registry, person.id)
        self.person = person
        self.started = False
        self.blocked = False
        self.deactivated = False
        self.topics: set[int] = set()

    def __repr__(self) -> str:
        return f"<PrivateChat with {self.person.name}>"

    @property
    def bot_may_moderate(self) -> bool:
        return True

    def to_json(self) -> Json:
        return without_blanks(
            id=self.id, type="private", first_name=self.person.name, username=self.person.username
        )

    def member_json(self, user: User) -> Json:
        if user is self._registry.bot and self.blocked:
            return {"user": user.to_json(), "status": "kicked", "until_date": 0}
        present = user in (self.person, self._registry.bot)
        return {"user": user.to_json(), "status": "member" if present else "left"}

    def check_bot_access(self) -> None:
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")

    def admit(self, user: User, thread: int | None) -> None:
        if user is not self.person:
            raise SandboxError(f"{user.name} cannot write in {self!r}")
        if self.blocked:
            raise SandboxError(f"{user.name} has to unblock the bot before writing to it")
        if thread not in (None, *self.topics):
            raise SandboxError(f"{self!r} has no topic {thread}")
        self.started = True

    def check_bot_may_post(self, what: str, thread: int | None) -> None:
        super().check_bot_may_post(what, None if thread in self.topics else thread)

    def reaches_bot(self, message: Message) -> bool:
        return True

    def set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            old = self.member_json(self._registry.bot)
            self.blocked = blocked
            self._report_member_change(self._registry.bot, old, by=self.person)
