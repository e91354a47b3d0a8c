"""A table loaded from the database, and saved back by comparing it with what was loaded."""

from dataclasses import dataclass, field
from typing import Any, Self

from db import sql
from db.models import Campaign, CharacterRow, Membership, User
from db.rows import change
from rules import timer
from rules.character import Character, Place, Role, Standing
from rules.dice import Dice
from rules.documents import dump, load
from rules.fight import Fight
from rules.house import HouseRules
from rules.sheet import Sheet
from rules.snapshots import Snapshot, snapshot
from rules.table import Player, Points, Table


@dataclass
class StoredTable:
    """A campaign, or with none the characters that one person keeps outside any."""

    table: Table
    campaign: Campaign | None
    users: dict[int, User] = field(default_factory=dict)
    members: dict[int, Membership] = field(default_factory=dict)
    _rows: dict[int, CharacterRow] = field(default_factory=dict)
    _saved: Snapshot = field(default_factory=dict)

    @classmethod
    async def of_campaign(cls, dice: Dice, now: float, **where: Any) -> Self | None:
        """Finds the campaign by one unique column, and locks it until the transaction ends."""
        [(column, value)] = where.items()
        campaign = await sql.locked_campaign(column, value)
        if campaign is None:
            return None
        table = Table(dice, load(campaign.rules, HouseRules), now=now)
        table.fight = load(campaign.fight, Fight) if campaign.fight else None
        table.turns_begun = campaign.turns_begun
        game = cls(table, campaign)
        for member in await sql.members_of(campaign.id):
            game._seat(member, member.user)
        for row in await sql.characters_of(campaign.id):
            game._take(row)
        game._saved = snapshot(table)
        return game

    @classmethod
    async def of_person(cls, dice: Dice, now: float, user: User) -> Self:
        """With no GM to ask, people rule over their own characters."""
        player = Player(user.id, user.name, True, chosen_character=user.focus_character_id)
        game = cls(Table(dice, players={user.id: player}, now=now), None, {user.id: user})
        rows = CharacterRow.filter(owner_id=user.id, campaign_id=None, standing__in=sql.PRESENT)
        for row in await rows.order_by("id").select_for_update(no_key=True):
            game._take(row)
        game._saved = snapshot(game.table)
        return game

    @property
    def campaign_id(self) -> int | None:
        return self.campaign.id if self.campaign else None

    @property
    def is_running(self) -> bool:
        return self.campaign is not None and self.campaign.chat_id is not None

    def user_with(self, telegram_id: int) -> User | None:
        return next((user for user in self.users.values() if user.telegram_id == telegram_id), None)

    def saved_points(self, player_id: int) -> Points:
        member = self.members[player_id]
        return Points(member.inspiration, member.anti_inspiration)

    async def enrol(self, user: User) -> Player:
        """The person as a member of the campaign, whether or not they were one."""
        if user.id not in self.table.players:
            self._seat(await Membership.create(campaign_id=self.campaign_id, user=user), user)
            self._saved[f"points:{user.id}"] = dump(Points())
        return self.table.players[user.id]

    async def create(self, sheet: Sheet, place: Place, last_entry_id: int = 0) -> Character:
        character = Character(0, sheet, place, last_entry_id=last_entry_id)
        row = await CharacterRow.create(campaign_id=self.campaign_id, **_columns(character))
        return self._welcome(row)

    async def bring(self, character_id: int) -> Character:
        """Moves a character here from outside any campaign."""
        row = await CharacterRow.filter(id=character_id).select_for_update(no_key=True).get()
        await change(row, campaign_id=self.campaign_id)
        return self._welcome(row)

    async def release(self, character: Character) -> None:
        """Gives a character back to their player, outside any campaign."""
        if character.place.standing is Standing.PENDING:
            character.place.standing = Standing.ACTIVE
        del self.table.characters[character.id]
        await change(self._rows.pop(character.id), campaign_id=None, **_columns(character))

    async def recall(self, character_ids: set[int]) -> None:
        """Loads removed characters too, so that they can be brought back."""
        if missing := character_ids - self._rows.keys():
            rows = CharacterRow.filter(id__in=missing, campaign_id=self.campaign_id)
            if self.campaign is None:
                rows = rows.filter(owner_id__in=list(self.users))
            for row in await rows:
                self._remember(self._take(row))
            self.table.characters = dict(sorted(self.table.characters.items()))

    async def save(self, *, touched: bool = False) -> Snapshot:
        """Writes what has changed, and returns how those parts were before.

        `touched` says that the game has changed outside the table, which raises the revision too.
        """
        table, now = self.table, snapshot(self.table)
        before = {key: old for key, old in self._saved.items() if now.get(key, old) != old}
        self._saved = now
        for character in table.characters.values():
            columns = _columns(character, now[f"sheet:{character.id}"])
            await change(self._rows[character.id], **columns)
        for player in table.players.values():
            if self.campaign is None:
                await change(self.users[player.id], focus_character_id=player.chosen_character)
                continue
            await change(
                self.members[player.id],
                is_master=player.is_master,
                inspiration=player.points.inspiration,
                anti_inspiration=player.points.anti,
                chosen_character_id=player.chosen_character,
            )
        if self.campaign:
            await change(
                self.campaign,
                rules=now["rules"],
                fight=now["fight"] if table.fight else None,
                turns_begun=table.turns_begun,
                revision=self.campaign.revision + bool(before or touched),
                alarm=timer.next_alarm(table) if self.campaign.chat_id else None,
            )
        return before

    def _seat(self, member: Membership, user: User) -> None:
        points = Points(member.inspiration, member.anti_inspiration)
        player = Player(user.id, user.name, member.is_master, points, member.chosen_character_id)
        self.table.players[user.id], self.users[user.id], self.members[user.id] = (
            player,
            user,
            member,
        )

    def _take(self, row: CharacterRow) -> Character:
        character = character_of(row)
        self._rows[row.id], self.table.characters[row.id] = row, character
        return character

    def _remember(self, character: Character) -> None:
        self._saved[f"sheet:{character.id}"] = dump(character.sheet)
        self._saved[f"place:{character.id}"] = dump(character.place)

    def _welcome(self, row: CharacterRow) -> Character:
        """Undo removes a newcomer of the GM's making, but never a player's own."""
        character = self._take(row)
        if character.place.role is not Role.PLAYER:
            absent = Place(role=character.place.role, standing=Standing.REMOVED)
            self._saved[f"place:{row.id}"] = dump(absent)
        return character


def character_of(row: CharacterRow) -> Character:
    place = Place(
        owner=row.owner_id,
        role=Role(row.role),
        standing=Standing(row.standing),
        important=row.important,
        revealed=row.revealed,
    )
    sheet = load(row.sheet, Sheet)
    return Character(row.id, sheet, place, row.checks_made, row.last_entry_id, row.is_awaited)


def _columns(character: Character, sheet: str | None = None) -> dict[str, Any]:
    place = character.place
    return {
        "sheet": sheet or dump(character.sheet),
        "owner_id": place.owner,
        "role": place.role.value,
        "standing": place.standing.value,
        "important": place.important,
        "revealed": place.revealed,
        "checks_made": character.checks_made,
        "last_entry_id": character.last_entry_id,
        "is_awaited": character.is_awaited,
    }
