"""One update, with everything loaded that its handler needs."""

from dataclasses import dataclass, field
from typing import Any

from db import journal
from db.game import Game
from db.models import Campaign, Draft, JournalEntry, User
from db.rows import change
from handlers.framework.cards import Card, Cards, S
from handlers.framework.refusals import LeftTheGroup, NoCampaign, Refusal, Stale
from handlers.framework.view import Audience, View
from locales import DEFAULT_LANGUAGE, _
from rules.character import Character, Role
from rules.dice import Dice
from rules.errors import Denied, Reason
from rules.events import Event
from rules.snapshots import Snapshot
from rules.table import Player, Table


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
    # How long ago the pressed message was sent, in seconds.
    pressed_age: float = 0
    # Whether earlier messages had already pushed the open question up the chat.
    buried: bool = False
    # A client can send any data with any message, which must not then be edited or deleted.
    press_is_genuine: bool = True

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0


@dataclass(frozen=True)
class EditTarget:
    """The message that the answer replaces. A posting finds one that may not be sent yet."""

    message_id: int | None
    posting_id: int | None = None
    # Its buttons are dead now, so it is deleted if nothing replaces it.
    spent: bool = False


@dataclass
class Request:
    origin: UpdateContext
    user: User
    game: Game
    cards: Cards
    edit_target: EditTarget | None = None
    # Whatever the handler had to ask Telegram for before its transaction.
    fetched: Any = None
    # The journal entry that this update wrote; set by `save`.
    entry: JournalEntry | None = None
    # The card whose roll this update changed, and that roll as it was, for undo.
    played: int | None = None
    played_before: Snapshot = field(default_factory=dict)
    # The same for a check, which can be undone only if it has used something up.
    checked_before: Snapshot = field(default_factory=dict)
    # How many of the table's events the group has been shown, so that none is told twice.
    told: int = 0
    undoable: bool = True
    _draft: Draft | None = None

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def campaign(self) -> Campaign:
        if self.game.campaign is None:
            raise NoCampaign(private=self.is_private)
        return self.game.campaign

    @property
    def player(self) -> Player:
        """Someone who has not joined the campaign is a player with nothing."""
        return self.table.players.get(self.user.id) or Player(self.user.id, self.user.name)

    @property
    def is_private(self) -> bool:
        return self.origin.is_private

    @property
    def has_left(self) -> bool:
        member = self.game.members.get(self.user.id)
        return self.is_private and member is not None and member.has_left

    @property
    def here(self) -> Audience:
        if self.is_private:
            return Audience.private(self.user)
        language = self.game.campaign.language if self.game.campaign else DEFAULT_LANGUAGE
        return Audience(self.origin.chat_id, language, self.origin.thread_id)

    @property
    def group(self) -> Audience:
        return Audience.group(self.campaign) if self.is_private else self.here

    @property
    def consoles(self) -> list[Audience]:
        """The private chats of the campaign's GMs."""
        gone = {user_id for user_id, member in self.game.members.items() if member.has_left}
        return [self.private_chat_of(each.id) for each in self.table.masters if each.id not in gone]

    def private_chat_of(self, user_id: int) -> Audience:
        return Audience.private(self.game.users.get(user_id, self.user))

    @property
    def view(self) -> View:
        return self.view_for(self.here)

    def view_for(self, audience: Audience) -> View:
        return View(self.game, audience, self.origin.bot_username)

    def controls(self, character: Character) -> bool:
        owned = character.place.owner == self.user.id and character.place.role is Role.PLAYER
        return owned or self.player.is_master

    def controlled(self, character_id: int) -> Character:
        character = self.table.character(character_id)
        if self.controls(character):
            return character
        if character not in self.view.characters():
            raise Stale
        raise Refusal(_("{name} is not your character.", name=character.name))

    def editable(self, character_id: int) -> Character:
        """A character whose numbers the user may change now."""
        character = self.controlled(character_id)
        if not (self.player.is_master or character.sheet.can_act(self.table.rules)):
            raise Denied(Reason.INCAPABLE, character.name)
        return character

    def take_untold(self) -> list[Event]:
        untold, self.told = self.table.events[self.told :], len(self.table.events)
        return untold

    async def new_card(self, state: S) -> Card[S]:
        return await self.cards.create(state, self.game.campaign_id, self.user.id or None)

    async def draft(self) -> Draft:
        if self._draft is None:
            self._draft, _created = await Draft.get_or_create(user_id=self.user.id)
        return self._draft

    async def switch(self, campaign_id: int | None) -> None:
        """Goes on at another table: a campaign's, or with None the user's own."""
        if campaign_id == self.game.campaign_id:
            return
        await self.save()
        dice, now = self.origin.dice, self.origin.now
        if campaign_id is None:
            self.game = await Game.of_person(dice, now, self.user)
        elif (game := await Game.of_campaign(dice, now, id=campaign_id)) and game.is_running:
            self.game = game
            if self.has_left:
                raise LeftTheGroup
        else:
            raise Refusal(_("That campaign has ended."))

    async def focus(self) -> None:
        """Makes this table the one that the user's private commands act on."""
        await change(self.user, focus_campaign_id=self.game.campaign_id)

    async def save(self) -> None:
        changed = await self.game.save()
        before = changed | (self.checked_before if changed else {}) | self.played_before
        await self.cards.save()
        events, self.table.events = self.table.events, []
        if self.game.campaign and events:
            self.entry = journal.new_entry(
                self.game.campaign,
                events,
                actor_id=self.user.id or None,
                at=self.origin.now,
                card_id=self.played,
            )
            await journal.write(self.entry, before if self.undoable else {})
        self.played_before, self.checked_before, self.told = {}, {}, 0
