"""What the page is given to show. Every word in it comes from the caller."""

from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import uuid4

from sandbox.chats import Chat
from sandbox.groups import Group
from sandbox.messages import Message
from sandbox.people import Person
from sandbox.telegram import Sandbox


@dataclass(frozen=True)
class Seat:
    person: Person
    role: str


@dataclass(frozen=True)
class Hint:
    """Choosing it opens `chat` as `person`, with `draft` typed but not sent."""

    text: str
    person: Person
    chat: Chat
    draft: str = ""


@dataclass(frozen=True)
class Scene:
    telegram: Sandbox
    group: Group
    seats: list[Seat]
    hints: list[Hint]
    # Where the bot's own server is now. The page serves its /app/, so that one port is enough.
    bot_address: Callable[[], str] | None = None
    # People and messages are numbered alike in every sandbox; this tells two scenes apart.
    id: str = field(default_factory=lambda: uuid4().hex)

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(seat.person.private for seat in self.seats)]

    def numbered(self, chat: Chat) -> dict[int, Message]:
        """What anyone sees in the chat, by the page's ids.

        One-person messages get negative ones, since their own ids are reused.
        """
        shown = {message for seat in self.seats for message in seat.person.sees_alone(chat)}
        sent = enumerate(chat.one_person.history, start=1)
        shared = {message.id: message for message in chat.messages}
        return shared | {-number: message for number, message in sent if message in shown}


@dataclass(frozen=True, kw_only=True)
class Labels:
    language: str
    title: str
    about: str
    hints: str
    people: str
    private_chat: str
    pinned: str
    no_messages: str
    message: str
    send: str
    commands: str
    attach: str
    photo: str
    file: str
    reply: str
    back: str
    close: str
    cancel: str
    restart: str
    restart_empty: str
    confirm_restart: str
    only_you: str
    restart_app: str
    app_restarted: str
    starting: str
    offline: str
    no_answer: str
    refused: str
    too_long: str
    bad_file: str
    bad_photo: str
