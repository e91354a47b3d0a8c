"""The state that people and the bot both act on."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from sandbox.chats import Chat
from sandbox.errors import bad_request
from sandbox.files import FileStore
from sandbox.flood import FloodControl
from sandbox.taps import Tap
from sandbox.updates import UpdateQueue
from sandbox.users import User

BOT_USERNAME = "rankroll_bot"


class Audience(NamedTuple):
    """Who is shown a command list."""

    scope: str
    chat_id: int | None
    user_id: int | None
    language: str


class World:
    def __init__(self, bot_id: int, now: Callable[[], float], *, flood_limits: bool) -> None:
        self.now = now
        self.bot = User(bot_id, "Rankroll", BOT_USERNAME, is_bot=True)
        self.users: dict[int, User] = {bot_id: self.bot}
        self.chats: dict[int, Chat] = {}
        self.taps: dict[str, Tap] = {}
        self.files = FileStore()
        self.updates = UpdateQueue(now)
        self.flood = FloodControl(now, enabled=flood_limits)
        self.commands: dict[Audience, list[tuple[str, str]]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        # Outside supergroups, messages are numbered per account rather than per chat.
        self.shared_message_ids: Iterator[int] = count(1)
        # All ids overflow 32 bits, to catch a column that is too narrow.
        self._user_ids = count(5_000_000_001)
        self._group_numbers = count(4_300_000_001)

    def date(self) -> int:
        return int(self.now())

    def new_user_id(self) -> int:
        return next(self._user_ids)

    def new_group_id(self, *, supergroup: bool) -> int:
        return -next(self._group_numbers) - (10**12 if supergroup else 0)

    def chat_open_to_bot(self, chat_id: int | str) -> Chat:
        chat = self.chats.get(chat_id) if isinstance(chat_id, int) else None
        if chat is None:
            raise bad_request("chat not found")
        if chat.id != chat_id:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
            )
        chat.check_bot_access()
        return chat
