"""Whom a screen is drawn for, and what they may see."""

from dataclasses import dataclass, field

from markupsafe import Markup

from db.game import Game
from db.models import Campaign, User
from handlers.framework.buttons import Row
from rules.character import Character, Role, Standing, Who
from rules.table import Table


@dataclass(frozen=True)
class Screen:
    text: Markup
    keyboard: list[Row] = field(default_factory=list)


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


@dataclass(frozen=True)
class View:
    game: Game
    audience: Audience
    bot_username: str

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def campaign(self) -> int:
        """As buttons carry it."""
        return self.game.campaign_id or 0

    @property
    def is_private(self) -> bool:
        return self.audience.is_private

    @property
    def is_console(self) -> bool:
        """Only a GM's private chat shows secrets; in the group the GM sees what players see."""
        player = self.table.players.get(self.audience.user_id or 0)
        return player is not None and player.is_master

    def sees_numbers(self, who: Who | None) -> bool:
        """A card or an event keeps `who` as it was, and the GM may have hidden the sheet since."""
        if self.is_console or who is None:
            return True
        now = self.table.characters.get(who.id)
        return not (who.numbers_hidden or (now and (now.who.numbers_hidden or now.who.offstage)))

    def characters(self) -> list[Character]:
        """Everyone who may be named here."""
        table = self.table
        known = table.cast(Role.PLAYER, Standing.ACTIVE, Standing.PENDING) + table.cast(Role.NPC)
        if self.is_console:
            known += table.cast(Role.NPC, Standing.OFFSTAGE)
        return known + table.cast(Role.PREPARED)

    def link(self, payload: str) -> str:
        return f"https://t.me/{self.bot_username}?start={payload}"

    def mention(self, user_id: int | None, text: str) -> Markup:
        """The text, as a link that notifies the person."""
        user = self.game.users.get(user_id or 0)
        if user is None or user.telegram_id <= 0 or self.is_private:
            return Markup.escape(text)
        return Markup('<a href="tg://user?id={}">{}</a>').format(user.telegram_id, text)
