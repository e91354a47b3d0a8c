"""One person at one locked table, and the one way in which what they did is saved."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from db import journal
from db.cards import Card, Cards, S
from db.models import Campaign, Draft, JournalEntry, Membership, User
from db.rows import change
from db.tables import StoredTable
from db.transaction import transaction
from game import quotas
from game.records import AimRecord, RestRequest, RollRecord
from game.refusals import Refused, Why
from game.undo_capture import changed_roll
from game.visibility.sight import Sight
from rules import turns
from rules.dice import Dice
from rules.errors import Denied
from rules.events import Event
from rules.plays import Rolled
from rules.table import Player, Table


@dataclass
class Game:
    """`stored` and `table` hold every secret, and are for operations alone."""

    stored: StoredTable
    user: User
    cards: Cards
    # Whether the person acts out of the other players' sight.
    privately: bool = False
    # The journal entry that the last `commit` wrote.
    entry: JournalEntry | None = None
    undoable: bool = True
    # Though out of their sight, the person rolls for all to see, as in the Mini App.
    rolls_openly: bool = False
    # The person has left an order for this, and is not there to see it done.
    in_absence: bool = False
    # How many of the events came before the turns were settled.
    events_before_settling: int | None = None
    _sights: dict[tuple[int | None, bool], Sight] = field(default_factory=dict)
    _draft: Draft | None = None

    @property
    def table(self) -> Table:
        return self.stored.table

    @property
    def actor(self) -> Player:
        """Someone who has not joined the campaign is a player with nothing."""
        return self.table.players.get(self.user.id) or Player(self.user.id, self.user.name)

    @property
    def campaign(self) -> Campaign | None:
        return self.stored.campaign

    @property
    def campaign_id(self) -> int | None:
        return self.stored.campaign_id

    @property
    def is_running(self) -> bool:
        return self.stored.is_running

    @property
    def in_fight(self) -> bool:
        return self.table.in_fight

    @property
    def users(self) -> dict[int, User]:
        return self.stored.users

    @property
    def members(self) -> dict[int, Membership]:
        return self.stored.members

    @property
    def masters(self) -> list[Player]:
        return self.table.masters

    @property
    def has_left(self) -> bool:
        member = self.members.get(self.user.id)
        return self.privately and member is not None and member.has_left

    @property
    def events(self) -> list[Event]:
        """What has happened since the last commit. A `Sight` tells what a viewer may know of it."""
        return self.table.events

    @property
    def has_only_rolled(self) -> bool:
        """Whether dice have fallen since the last commit, and left the table as it was."""
        is_rolled = all(isinstance(each, Rolled) for each in self.events)
        return is_rolled and not self.stored.looks_changed

    @property
    def waived(self) -> list[Denied]:
        return self.table.waived

    def the_campaign(self) -> Campaign:
        if self.campaign is None:
            raise Refused(Why.NO_CAMPAIGN_CHOSEN if self.privately else Why.NO_CAMPAIGN)
        return self.campaign

    def user_with(self, telegram_id: int) -> User | None:
        return self.stored.user_with(telegram_id)

    def seen_by(self, user_id: int | None, *, in_public: bool = False) -> Sight:
        """With no id, as the whole group sees it. It holds until the next operation."""
        key = user_id, in_public
        if key not in self._sights:
            has_master = self.campaign is not None
            self._sights[key] = Sight(
                self.table, user_id, in_public=in_public, has_master=has_master
            )
        return self._sights[key]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Every change to the table is made inside this."""
        try:
            yield
        finally:
            self._sights.clear()

    async def draft(self) -> Draft:
        if self._draft is None:
            self._draft, _created = await Draft.get_or_create(user_id=self.user.id)
        return self._draft

    async def new_card(self, state: S) -> Card[S]:
        return await self.cards.create(state, self.campaign_id, self.user.id or None)

    async def load_character(self, character_id: int) -> bool:
        """Loads a character of this table even if removed. Returns whether there is one."""
        with self.changing():
            await self.stored.recall({character_id})
        return character_id in self.table.characters

    def replace_table(self, stored: StoredTable | None) -> None:
        """Goes on at another table, or at none, and saves nothing of the one that was open."""
        with self.changing():
            self.stored = stored or StoredTable(Table(self.table.dice, now=self.table.now), None)
        self.events_before_settling = None

    async def load(self, **where: object) -> StoredTable | None:
        return await StoredTable.of_campaign(self.table.dice, self.table.now, None, **where)

    async def switch(self, campaign_id: int | None) -> None:
        """Saves, and goes on at a campaign's table, or with None at the person's own."""
        if campaign_id == self.campaign_id:
            return
        await self.commit()
        if campaign_id is None:
            self.replace_table(
                await StoredTable.of_person(self.table.dice, self.table.now, self.user)
            )
            return
        stored = await self.load(id=campaign_id)
        if not (stored and stored.is_running):
            raise Refused(Why.CAMPAIGN_HAS_ENDED)
        self.replace_table(stored)
        if self.has_left:
            raise Refused(Why.LEFT_THE_GROUP)

    async def focus(self) -> None:
        """Makes this table the one that the person's private commands act on."""
        await change(self.user, focus_campaign_id=self.campaign_id)

    async def note_presence(self, telegram_id: int, *, has_left: bool) -> None:
        """Records what the group has reported: that a member has left it, or come back."""
        if user := self.campaign and self.user_with(telegram_id):
            if self.members[user.id].has_left != has_left:
                # An open page of theirs has to find out.
                await change(self.the_campaign(), revision=self.the_campaign().revision + 1)
            await change(self.members[user.id], has_left=has_left)

    def settle_turns(self) -> None:
        """Passes the turn on from whoever has fallen or gone. `commit` does it if nobody has."""
        if self.events_before_settling is None:
            self.events_before_settling = len(self.events)
            if self.events and self.is_running and self.table.fight:
                with self.changing():
                    turns.settle(self.table)

    async def commit(self) -> None:
        """Settles the turns, captures undo, saves, journals and raises the revision."""
        self.settle_turns()
        events, self.table.events, self.events_before_settling = self.events, [], None
        roll = changed_roll(self.cards, events)
        kinds = await self.cards.save()
        touched = bool(events or kinds & {RollRecord.kind(), AimRecord.kind(), RestRequest.kind()})
        before = await self.stored.save(touched=touched)
        await quotas.check_growth(self.stored, before, events)
        if not (self.campaign and events):
            return
        if roll and (before or roll.is_a_change):
            before |= roll.before
        self.entry = await journal.write(
            self.campaign,
            events,
            before if self.undoable else {},
            actor_id=None if self.in_absence else self.user.id or None,
            at=self.table.now,
            card_id=roll.card_id if roll else None,
        )


async def enter(
    user: User, stored: StoredTable | None, dice: Dice, now: float, *, privately: bool
) -> Game:
    """A campaign's table is open in private only to its members; anyone else gets their own."""
    if stored and user.id in stored.members:
        user = stored.users[user.id]
        stored.table.players[user.id].name = user.name
        if not privately:
            await change(stored.members[user.id], has_left=False)
    elif privately:
        stored = None
    return Game(stored or await StoredTable.of_person(dice, now, user), user, Cards(now), privately)


@asynccontextmanager
async def playing(
    user: User, campaign_id: int | None, dice: Dice, now: float, *, privately: bool = False
) -> AsyncIterator[Game]:
    """A whole transaction at a campaign's table, or with None at the person's own.

    A refusal that leaves the block rolls everything back.
    """
    async with transaction():
        stored = await StoredTable.of_campaign(dice, now, id=campaign_id) if campaign_id else None
        game = await enter(user, stored, dice, now, privately=privately)
        yield game
        await game.commit()
