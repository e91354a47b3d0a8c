"""One update, with everything loaded that its handler needs."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from db.cards import Cards
from db.models import Campaign, Draft, User
from game import access
from game.transaction import Game
from game.visibility.sight import Sight
from handlers.framework.view import Audience, View
from locales import DEFAULT_LANGUAGE
from rules.character import Character
from rules.dice import Dice
from rules.events import Event
from rules.table import Player, Table

# Stands for the id of a pressed one-person message, which Telegram gives as 0.
ONE_PERSON_MESSAGE = -1
# Stands for the Mini App, which is as private as a private chat. No chat has this id.
THE_APP = 2**62


class Controls(StrEnum):
    """Where a person's menus appear. The values are stored."""

    ONE_PERSON = "one-person"
    PRIVATE = "private"
    SHARED = "shared"


@dataclass(frozen=True)
class UpdateContext:
    """Where an update came from, and what it was handled with."""

    chat_id: int
    now: float
    dice: Dice
    bot_username: str
    update_id: int = 0
    chat_title: str = ""
    thread_id: int | None = None
    typed_id: int | None = None
    pressed_id: int | None = None
    # The command that the pressed message answers, if its sender has had to say who they are.
    anonymous_command_id: int | None = None
    # How long ago the pressed message was sent, in seconds.
    pressed_age: float = 0
    # Whether earlier messages had already pushed the open question up the chat.
    scrolled_away: bool = False
    # A client can send any data with any message, which must not then be edited or deleted.
    press_is_genuine: bool = True
    tap_id: str = ""
    one_person_id: int | None = None
    pressed_a_picture: bool = False
    # Where a menu can go, besides the shared card.
    places: frozenset[Controls] = frozenset()

    @property
    def pressed_one_person(self) -> bool:
        return self.pressed_id == ONE_PERSON_MESSAGE

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def is_the_app(self) -> bool:
        return self.chat_id == THE_APP


@dataclass(frozen=True)
class EditTarget:
    """The message that the answer replaces. A `CardMessage` finds one not sent yet."""

    message_id: int | None
    posting_id: int | None = None
    # Its buttons are dead now, so it is deleted if nothing replaces it.
    spent: bool = False


@dataclass
class Request:
    origin: UpdateContext
    game: Game
    edit_target: EditTarget | None = None
    # Whatever the handler had to ask Telegram for before its transaction.
    fetched: Any = None
    # Whether a roll's card has told what happened, wherever that card is shown.
    showed_a_roll: bool = False
    # What a player has changed out of the GM's sight, for the GM's notice.
    changes_to_report: list[Event] = field(default_factory=list)
    # The game's events, and how many of them the group has been shown. A commit starts a new list.
    _shown: tuple[list[Event], int] = field(default_factory=lambda: ([], 0))

    @property
    def user(self) -> User:
        return self.game.user

    @property
    def cards(self) -> Cards:
        return self.game.cards

    @property
    def table(self) -> Table:
        """As the sender may see it, for reading what they typed. Replies are drawn from `view`."""
        return self._sight.table

    @property
    def _sight(self) -> Sight:
        """In a group a secret entry is absent, so that no list or question there can name it."""
        return self.game.seen_by(self.user.id, in_public=not self.is_private)

    @property
    def campaign(self) -> Campaign:
        return self.game.the_campaign()

    @property
    def player(self) -> Player:
        return self.game.actor

    @property
    def is_private(self) -> bool:
        return self.origin.is_private

    @property
    def is_in_the_open(self) -> bool:
        """What is done in the Mini App counts as done in the group, though its sight is private."""
        return self.origin.is_the_app or not self.is_private

    @property
    def here(self) -> Audience:
        if self.is_private:
            return replace(Audience.private(self.user), thread_id=self.origin.thread_id)
        language = self.game.campaign.language if self.game.campaign else DEFAULT_LANGUAGE
        return Audience(self.origin.chat_id, language, self.origin.thread_id)

    @property
    def group(self) -> Audience:
        return Audience.group(self.campaign) if self.is_private else self.here

    @property
    def consoles(self) -> list[Audience]:
        """The private chats of the campaign's GMs."""
        present = (each for each in self.game.masters if not self._has_left(each.id))
        return [self.private_chat_of(each.id) for each in present]

    def private_chat_of(self, user_id: int) -> Audience:
        user = self.game.users.get(user_id, self.user)
        return self.here if user.telegram_id == self.origin.chat_id else Audience.private(user)

    @property
    def view(self) -> View:
        return self.view_for(self.here)

    def view_for(self, audience: Audience) -> View:
        return View(self.game, audience, self.origin.bot_username)

    @property
    def nameable(self) -> list[Character]:
        """Everyone who may be named in this chat, as the sender sees them."""
        table = self.table
        return [table.characters[each] for each in self.view.sight.known_ids]

    def own_view_of(self, character: Character) -> Character:
        """With the secrets that the sender knows, even in a group. Nothing is drawn from it."""
        return self.game.seen_by(self.user.id).character(character)

    def controls(self, character: Character) -> bool:
        return access.controls(self.game, character)

    def controlled(self, character_id: int) -> Character:
        """Refuses before any question is asked. The operation checks again for itself."""
        return self._sight.character(access.controlled(self.game, character_id))

    def editable(self, character_id: int) -> Character:
        return self._sight.character(access.editable(self.game, character_id))

    @property
    def events_shown(self) -> int:
        events, count = self._shown
        return count if events is self.game.events else 0

    def mark_shown(self, count: int) -> None:
        self._shown = self.game.events, count

    def take_unshown(self) -> list[Event]:
        """The events that the group has not been shown, which the caller now has to show."""
        unshown = self.game.events[self.events_shown :]
        self.mark_shown(len(self.game.events))
        return unshown

    async def draft(self) -> Draft:
        return await self.game.draft()

    def _has_left(self, user_id: int) -> bool:
        member = self.game.members.get(user_id)
        return member is not None and member.has_left
