"""Whom a screen is drawn for, and what they may see."""

from dataclasses import dataclass, field
from enum import Enum, auto

from markupsafe import Markup

from db.models import Campaign, User
from db.outgoing import Drawing
from game.transaction import Game
from game.visibility.sight import Sight
from handlers.framework.buttons import Row
from rules.character import Character, Who
from rules.table import Table


class Personal(Enum):
    """How far a screen that only its asker needs may be taken from the shared chat."""

    IN_THE_GROUP = auto()
    # Its buttons do the same in the private chat, where a roll, for one, would be practice.
    ANYWHERE = auto()


@dataclass(frozen=True)
class Screen:
    text: Markup
    keyboard: list[Row] = field(default_factory=list)
    personal: Personal | None = None
    # In place of a message with a picture, it keeps the picture. So does any personal screen.
    is_menu: bool = False
    # The text is then its caption, and must fit one.
    picture: Drawing | None = None
    # Set if a result may share a message with others: the label of its `Detach` button.
    handle: str | None = None
    # The file id of a photo. The text is its caption, and must fit one.
    photo: str = ""


@dataclass(frozen=True)
class Audience:
    chat_id: int
    language: str
    thread_id: int | None = None
    # Whose private chat it is.
    user_id: int | None = None

    @classmethod
    def private(cls, user: User) -> "Audience":
        return cls(user.telegram_id, user.language, user_id=user.id)

    @classmethod
    def group(cls, campaign: Campaign) -> "Audience":
        assert campaign.chat_id
        return cls(campaign.chat_id, campaign.language, campaign.thread_id)

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


class View:
    """What one chat may be shown of the game."""

    def __init__(self, game: Game, audience: Audience, bot_username: str) -> None:
        self._game, self.audience, self.bot_username = game, audience, bot_username

    @property
    def sight(self) -> Sight:
        return self._game.seen_by(self.audience.user_id)

    @property
    def table(self) -> Table:
        return self.sight.table

    @property
    def campaign_row(self) -> Campaign | None:
        return self._game.campaign

    @property
    def campaign(self) -> int:
        """The id that buttons carry: 0 outside any campaign."""
        return self._game.campaign_id or 0

    @property
    def is_private(self) -> bool:
        return self.audience.is_private

    @property
    def is_console(self) -> bool:
        """Only a GM's private chat shows secrets; in the group the GM sees what players see."""
        return self.sight.is_masters

    def sees_numbers(self, who: Who | None) -> bool:
        """Whether a sheet's figures are there to show. If not, it is put into words."""
        return self.sight.sees_numbers(who)

    def knows(self, character: Character) -> bool:
        return self.sight.knows(character.id)

    def characters(self) -> list[Character]:
        """Everyone who may be named here."""
        sight = self.sight
        return [sight.table.characters[each] for each in sight.known_ids]

    def link(self, payload: str) -> str:
        return f"https://t.me/{self.bot_username}?start={payload}"

    def mention(self, user_id: int | None, text: str) -> Markup:
        """The text, as a link that notifies the person."""
        user = self._game.users.get(user_id or 0)
        if user is None or user.telegram_id <= 0 or self.is_private:
            return Markup.escape(text)
        return Markup('<a href="tg://user?id={}">{}</a>').format(user.telegram_id, text)
