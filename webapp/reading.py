"""A campaign at one moment, read with no lock. Everyone who looks at it shares the one reading."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from db import journal, sql
from db.cards import Card, Cards
from db.models import User
from db.tables import StoredTable
from game import roll_records
from game.records import AimRecord, RestRequest, RollRecord
from game.transaction import Game
from handlers.framework.view import Audience, View
from rules.events import Event
from rules.plays import Reworked
from webapp.host import Host
from webapp.memo import Memo

_LATEST_ENTRIES = 12
_LATEST_ROLLS = 8
_LATEST_AIMS = 4
# In stored characters. A rest for a crowd is told well enough in the chat.
_LARGEST_ENTRY = 50_000
_ATTEMPTS = 3


class NotAtTheTable(Exception):
    """There is no such campaign, or the caller is not in it. The two are not told apart."""


@dataclass(frozen=True)
class Entry:
    id: int
    author: int | None
    card: int | None
    is_undone: bool
    can_be_undone: bool
    stored: str

    @cached_property
    def events(self) -> list[Event]:
        is_small = len(self.stored) <= _LARGEST_ENTRY
        return [*journal.read_events(self.id, self.stored)] if is_small else []


@dataclass
class Reading:
    game: Game
    bot_username: str
    # Newest first.
    entries: list[Entry]
    rolls: list[Card[RollRecord]]
    # The latest that may be waiting for the GM.
    aims: list[Card[AimRecord]]
    rests: list[Card[RestRequest]]
    last_change: Entry | None
    sheet_hashes: dict[int, int]
    memo: Memo

    @classmethod
    async def of_campaign(cls, host: Host, campaign_id: int) -> Self:
        """Read again if the game has changed meanwhile, since its parts might not agree."""
        campaign = await sql.campaign_with(campaign_id)
        for _attempt in range(_ATTEMPTS):
            if campaign is None or campaign.chat_id is None:
                raise NotAtTheTable
            stored = await StoredTable.of_row(campaign, host.dice, host.now())
            game = Game(stored, User(id=0), Cards(host.now()), privately=True)
            reading = await cls.of_game(host, game)
            campaign = await sql.campaign_with(campaign_id)
            if campaign and campaign.revision == reading.revision:
                break
        return reading

    @classmethod
    async def of_game(cls, host: Host, game: Game) -> Self:
        campaign_id = game.the_campaign().id
        entries = [*map(_entry, await sql.latest_entries(campaign_id, _LATEST_ENTRIES))]
        last_change = next((each for each in entries if each.can_be_undone), None)
        rolls = await game.cards.recent(campaign_id, RollRecord, _LATEST_ROLLS)
        older = await roll_records.still_answerable(game, but=rolls)
        fight = game.table.fight
        return cls(
            aims=await game.cards.recent(campaign_id, AimRecord, _LATEST_AIMS) if fight else [],
            rests=[] if fight else await game.cards.recent(campaign_id, RestRequest, 1),
            game=game,
            bot_username=host.bot.username,
            entries=entries[:_LATEST_ENTRIES],
            rolls=rolls + older,
            last_change=last_change,
            sheet_hashes=game.stored.sheet_hashes(),
            memo=Memo(host.words),
        )

    @property
    def revision(self) -> int:
        return int(self.game.the_campaign().revision)

    @cached_property
    def reworked(self) -> set[int]:
        """The entries whose consequences a later reroll or Reaction has worked out again."""
        found = set()
        for age, entry in enumerate(self.entries):
            later = (e for e in self.entries[:age] if e.card == entry.card and not e.is_undone)
            if entry.card and any(isinstance(e, Reworked) for each in later for e in each.events):
                found.add(entry.id)
        return found

    def game_of(self, telegram_id: int) -> Game:
        user = self.game.user_with(telegram_id)
        if user is None or self.game.members[user.id].has_left:
            raise NotAtTheTable
        return replace(self.game, user=user)

    def view_of(self, game: Game) -> View:
        return View(game, Audience.private(game.user), self.bot_username)


def _entry(record: sql.JournalRecord) -> Entry:
    entry_id, author, card, is_undone, can_be_undone, stored = record
    return Entry(entry_id, author, card, bool(is_undone), bool(can_be_undone), stored)
