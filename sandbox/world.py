"""The state that people and the bot both act on."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from sandbox.chats import ChatRegistry
from sandbox.files import FileStore
from sandbox.flood import FloodControl
from sandbox.messages import ChatOfMessage
from sandbox.one_person import OnePersonSettings
from sandbox.taps import Tap
from sandbox.updates import UpdateQueue
from sandbox.users import Json, User

BOT_USERNAME = "rankroll_bot"


class Audience(NamedTuple):
    """Who is shown a command list."""

    scope: str
    chat_id: int | None
    user_id: int | None
    language: str


class World:
    def __init__(
        self, bot_id: int, now: Callable[[], float], *, flood_limits: bool, one_person: bool
    ) -> None:
        self.now = now
        self.bot = User(bot_id, "Rankroll", BOT_USERNAME, is_bot=True)
        self.users: dict[int, User] = {bot_id: self.bot}
        self.taps: dict[str, Tap] = {}
        self.files = FileStore()
        self.updates = UpdateQueue(now)
        self.chats = ChatRegistry(self.bot, self.updates, now)
        self.flood = FloodControl(now, enabled=flood_limits)
        self.one_person = OnePersonSettings(known=one_person)
        self.commands: dict[Audience, list[tuple[str, str]]] = {}
        self.menu_button: Json = {"type": "default"}
        self.has_main_web_app = False
        # The ids overflow 32 bits, to catch a column that is too narrow.
        self._user_ids = count(5_000_000_001)

    def date(self) -> int:
        return int(self.now())

    def charge(self, chat: ChatOfMessage) -> None:
        """Count a send or an edit, or refuse it with a 429."""
        self.flood.spend(chat.id)
        chat.charged += 1

    def new_user_id(self) -> int:
        return next(self._user_ids)
