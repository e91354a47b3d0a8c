"""A table loaded from the database, and saved back by comparing it with what was loaded."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from db import sql, statements
from db.models import Campaign, CharacterRow, Membership, User
from db.rows import assign, change
from db.stored_character import StoredCharacter, new_row
from db.wanted_sheets import WantedSheets
from rules import ordering, timer
from rules.character import Character, Place, Role, Standing
from rules.dice import Dice
from rules.documents import dump, load
from rules.fight import Fight
from rules.ground import Grid
from rules.house import HouseRules
from rules.orders import Orders
from rules.scenes import CurrentScene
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
    _characters: dict[int, StoredCharacter] = field(default_factory=dict)
    # Those who have come since the last save, and what undo is to make of each.
    _newcomers: dict[int, Snapshot] = field(default_factory=dict)
    # All but the characters, who each know how they were saved.
    _saved: Snapshot = field(default_factory=dict)

    @classmethod
    async def of_campaign(
        cls, dice: Dice, now: float, sheets: WantedSheets | None = None, **where: Any
    ) -> Self | None:
        """Finds the campaign by one unique column, and locks it until the transaction ends.

        With `sheets`, reading any other sheet may raise `SheetNotLoaded`.
        """
        [(column, value)] = where.items()
        campaign = await sql.locked_campaign(column, value)
        return await cls.of_row(campaign, dice, now, sheets) if campaign else None

    @classmethod
    async def of_row(
        cls, campaign: Campaign, dice: Dice, now: float, sheets: WantedSheets | None = None
    ) -> Self:
        """Unless the row is locked, it is only for reading."""
        table = Table(dice, load(campaign.rules, HouseRules), now=now)
        table.fight = load(campaign.fight, Fight) if campaign.fight else None
        table.next_map = load(campaign.next_map, Grid) if campaign.next_map else None
        if campaign.current_scene:
            table.current_scene = load(campaign.current_scene, CurrentScene)
        table.orders = load(campaign.orders, list[Orders]) if campaign.orders else []
        table.turns_begun = campaign.turns_begun
        stored = cls(table, campaign)
        for member in await sql.members_of(campaign.id):
            stored._add_member(member, member.user)
        for record in await sql.characters_of(campaign.id, every_sheet=sheets is None):
            stored._add_character(StoredCharacter.of_record(record))
        if sheets:
            await stored._load_sheets(stored._likely_sheets(sheets))
        stored._saved = stored._common_parts()
        return stored

    @classmethod
    async def of_person(cls, dice: Dice, now: float, user: User) -> Self:
        """With no GM to ask, people rule over their own characters."""
        player = Player(user.id, user.name, True, chosen_character=user.focus_character_id)
        stored = cls(Table(dice, players={user.id: player}, now=now), None, {user.id: user})
        rows = CharacterRow.filter(owner_id=user.id, campaign_id=None, standing__in=sql.PRESENT)
        for row in await rows.order_by("id").select_for_update(no_key=True):
            stored._add_character(StoredCharacter.of_row(row))
        stored._saved = stored._common_parts()
        return stored

    @property
    def campaign_id(self) -> int | None:
        return self.campaign.id if self.campaign else None

    @property
    def is_running(self) -> bool:
        return self.campaign is not None and self.campaign.chat_id is not None

    @property
    def looks_changed(self) -> bool:
        """Since the last save, in any part that undo restores."""
        in_a_character = any(each.looks_changed for each in self._characters.values())
        return in_a_character or bool(self._newcomers) or self._common_parts() != self._saved

    def sheet_hashes(self) -> dict[int, int]:
        """Of the sheets as they were last saved, to tell a change without decoding them."""
        return {each.id: hash(each.text) for each in self._characters.values()}

    def user_with(self, telegram_id: int) -> User | None:
        return next((user for user in self.users.values() if user.telegram_id == telegram_id), None)

    def saved_points(self, player_id: int) -> Points:
        member = self.members[player_id]
        return Points(member.inspiration, member.anti_inspiration)

    async def enrol(self, user: User) -> Player:
        """The person as a member of the campaign, whether or not they were one."""
        if user.id not in self.table.players:
            self._add_member(await Membership.create(campaign_id=self.campaign_id, user=user), user)
            self._saved[f"points:{user.id}"] = dump(Points())
        return self.table.players[user.id]

    async def create(
        self, sheet: Sheet, place: Place, last_entry_id: int = 0, *, undoably: bool = False
    ) -> Character:
        row = new_row(self.campaign_id, sheet, place, last_entry_id)
        await row.save()
        return self._add_newcomer(row, undoably=undoably)

    async def bring(self, character_id: int) -> Character:
        """Moves a character here from outside any campaign, with their companions."""
        row = await CharacterRow.filter(id=character_id).select_for_update(no_key=True).get()
        for each in [row, *await self._companion_rows(row)]:
            await change(each, campaign_id=self.campaign_id)
            self._add_newcomer(each)
        return self.table.characters[character_id]

    async def recall_companions(self, leader: Character) -> list[Character]:
        """Loads and returns a leader's companions, even the removed."""
        rows = CharacterRow.filter(
            owner_id=leader.place.owner, campaign_id=self.campaign_id, leader_id=leader.id
        )
        ids = {row.id for row in await rows.only("id")}
        await self.recall(ids)
        return [self.table.characters[each] for each in sorted(ids)]

    @staticmethod
    async def _companion_rows(leader: CharacterRow) -> list[CharacterRow]:
        own = CharacterRow.filter(owner_id=leader.owner_id, campaign_id=None, leader_id=leader.id)
        return (
            await own.filter(standing__in=sql.PRESENT).order_by("id").select_for_update(no_key=True)
        )

    async def release(self, character: Character) -> None:
        """Gives a character back to their player, outside any campaign."""
        if character.place.standing is Standing.PENDING:
            character.place.standing = Standing.ACTIVE
        del self.table.characters[character.id]
        changed, _before = self._characters.pop(character.id).take_change(campaign_id=None)
        await statements.update(changed)

    async def recall(self, character_ids: set[int]) -> None:
        """Loads removed characters too, so that they can be brought back, and all their sheets."""
        await self._load_sheets(character_ids)
        if missing := character_ids - self._characters.keys():
            rows = CharacterRow.filter(id__in=missing, campaign_id=self.campaign_id)
            if self.campaign is None:
                rows = rows.filter(owner_id__in=list(self.users))
            for row in await rows:
                self._add_character(StoredCharacter.of_row(row))
            self.table.characters = dict(sorted(self.table.characters.items()))

    async def save(self, *, touched: bool = False) -> Snapshot:
        """Writes what has changed, and returns how those parts were before.

        `touched` says that the game has changed outside the table, which raises the revision too.
        """
        table, now = self.table, self._common_parts()
        before = {key: old for key, old in self._saved.items() if now.get(key, old) != old}
        self._saved = now
        changes = [self._player_change(player) for player in table.players.values()]
        for character in self._characters.values():
            was: Snapshot = {}
            if character.may_have_changed:
                changed, was = character.take_change()
                changes.append(changed)
            before |= self._newcomers.pop(character.id, was)
        if self.campaign:
            ordering.drop_stale(table)
            orders = dump(table.orders) if table.orders else None
            touched |= orders != self.campaign.orders
            changed = assign(
                self.campaign,
                rules=now["rules"],
                fight=now["fight"] if table.fight else None,
                next_map=now["next_map"] if table.next_map else None,
                current_scene=now["scene"] if table.current_scene else None,
                orders=orders,
                turns_begun=table.turns_begun,
                revision=self.campaign.revision + bool(before or touched),
                alarm=timer.next_alarm(table) if self.campaign.chat_id else None,
            )
            changes.append(changed)
        await statements.update(*changes)
        return before

    def _player_change(self, player: Player) -> statements.Change:
        if self.campaign is None:
            return assign(self.users[player.id], focus_character_id=player.chosen_character)
        return assign(
            self.members[player.id],
            is_master=player.is_master,
            inspiration=player.points.inspiration,
            anti_inspiration=player.points.anti,
            chosen_character_id=player.chosen_character,
        )

    def _add_member(self, member: Membership, user: User) -> None:
        points = Points(member.inspiration, member.anti_inspiration)
        player = Player(user.id, user.name, member.is_master, points, member.chosen_character_id)
        self.table.players[user.id] = player
        self.users[user.id], self.members[user.id] = user, member

    def _common_parts(self) -> Snapshot:
        return snapshot(replace(self.table, characters={}))

    def _likely_sheets(self, sheets: WantedSheets) -> set[int]:
        user, fight = self.user_with(sheets.telegram_id), self.table.fight
        own = self.table.current_character(self.table.players[user.id]) if user else None
        fighters = [each.id for each in fight.fighters] if fight else []
        return {*sheets.character_ids, *fighters, *([own.id] if own else [])}

    async def _load_sheets(self, character_ids: set[int]) -> None:
        known = filter(None, map(self._characters.get, character_ids))
        if missing := [each.id for each in known if each.text is None]:
            for character_id, text in await sql.sheets_of(missing):
                self._characters[character_id].text = text

    def _add_character(self, character: StoredCharacter) -> Character:
        self._characters[character.id] = self.table.characters[character.id] = character
        return character

    def _add_newcomer(self, row: CharacterRow, *, undoably: bool = False) -> Character:
        """Undo removes a newcomer of the GM's making, but never a player's own unless told to."""
        character = self._add_character(StoredCharacter.of_row(row))
        absent = Place(role=character.place.role, standing=Standing.REMOVED)
        is_own = character.place.role is Role.PLAYER and not undoably
        self._newcomers[row.id] = {} if is_own else {f"place:{row.id}": dump(absent)}
        return character
