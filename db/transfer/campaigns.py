"""A file into a new campaign, stored a piece at a time and then handed to its GM at once."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from db import journal
from db.models import Campaign, CharacterRow, JournalEntry, Membership, Note, SceneRow, User
from db.pace import Pace
from db.rows import change
from db.tables import StoredTable
from db.transaction import transaction
from db.transfer.files import CampaignFile, Member, Record, structs_in
from db.transfer.packed import PackedCampaign
from rules.character import Role, Who
from rules.dice import Dice
from rules.documents import clone, dump
from rules.events import MasterChanged, PointsGranted
from rules.fight import Fight, Fighter
from rules.orders import Order, Orders
from rules.plays import Gift, Roll
from rules.scenes import Placed, Scene
from rules.story import HandedOut, Whispered
from rules.table import Table

_BATCH = 200
# In place of its invitation, with the time, while a campaign is still nobody's.
_UNFINISHED = "import-"
# Cards stay behind, so the entries about one roll share an id that no row will ever have.
_FIRST_PLAY = -(2**62)


class Seat(Struct):
    """A place kept for someone whom a file names. Nothing is theirs until they take it."""

    member: Member
    characters: list[int]


@dataclass(frozen=True)
class Staged:
    """An imported campaign with no chat and no member yet, so nobody can come across it."""

    campaign_id: int
    seats: list[Seat]
    notes: list[str]
    scenes: list[Scene]


async def stage(packed: PackedCampaign, dice: Dice, now: float) -> Staged:
    """Outside any transaction. The file's ids are rewritten."""
    file, pace = packed.head, Pace()
    campaign = await Campaign.create(
        title=file.title,
        invite=f"{_UNFINISHED}{now:.0f}-{secrets.token_hex(6)}",
        language=file.language,
        rules=dump(file.rules),
        next_map=dump(file.next_map) if file.next_map else None,
        session=file.session,
        session_open=file.session_open,
    )
    people = await _people(file.members)
    characters = {}
    for figure, sheet in zip(file.characters, packed.each_sheet(), strict=True):
        place = replace(figure.place, owner=None, leader=None)
        made = await StoredTable(Table(dice), campaign).create(sheet, place)
        characters[figure.id] = made.id
        await pace.rest()
    for figure in file.characters:
        if leader := figure.place.leader:
            await CharacterRow.filter(id=characters[figure.id]).update(leader_id=characters[leader])
    numbers = _Numbering(characters), _Numbering(people)
    if fight := without_chances(file.fight):
        _renumber(fight, *numbers)
        await change(campaign, fight=dump(fight), turns_begun=fight.turn)
    if running := file.current_scene:
        _renumber(running, *numbers)
        await change(campaign, current_scene=dump(replace(running, source=None, serial=0)))
    if file.orders:
        _renumber(file.orders, *numbers)
        await change(campaign, orders=dump([replace(each, seen=0) for each in file.orders]))
    plays: dict[int, int] = {}
    for records in packed.each_page():
        _renumber(records, *numbers)
        for record in records:
            record.play = record.play and plays.setdefault(record.play, _FIRST_PLAY + len(plays))
        entries = list(_entries(campaign, records, people))
        await pace.rest()
        async with transaction():
            await JournalEntry.bulk_create(entries)
    seats = [_seat(each, file, characters, people) for each in file.members]
    return Staged(campaign.id, seats, file.notes, file.scenes)


async def hand_over(staged: Staged, master: User, invite: str) -> Campaign:
    campaign = await Campaign.get(id=staged.campaign_id)
    await change(campaign, invite=invite)
    await Membership.create(campaign=campaign, user=master, is_master=True)
    await Note.bulk_create(Note(campaign=campaign, owner=master, text=e) for e in staged.notes)
    await SceneRow.bulk_create(
        SceneRow(owner=master, campaign_id=campaign.id, name=each.name, document=dump(each))
        for each in staged.scenes
    )
    return campaign


async def discard_unfinished(begun_before: float) -> None:
    """Deletes what an import that was cut short has left."""
    for campaign in await Campaign.filter(chat_id=None, invite__startswith=_UNFINISHED):
        if int(campaign.invite.split("-")[1]) < begun_before:
            await empty(campaign.id)
            await campaign.delete()


async def empty(campaign_id: int) -> None:
    """Deletes its journal in small bites, so that deleting the campaign itself is quick."""
    pace, rows = Pace(), JournalEntry.filter(campaign_id=campaign_id).limit(_BATCH)
    while ids := await rows.values_list("id", flat=True):
        await JournalEntry.filter(id__in=ids).delete()
        await pace.rest()


def without_chances(fight: Fight | None) -> Fight | None:
    """A copy with no open Reactions: they need the rolls' cards, which a file does not hold."""
    copy = clone(fight) if fight else None
    for fighter in [*copy.fighters, *copy.departed] if copy else []:
        fighter.window = None
        if fighter.lost_turn and not fighter.lost_turn.is_due:
            fighter.lost_turn = None
    return copy


async def _people(members: list[Member]) -> dict[int, int]:
    """Our ids by the file's. Someone we know keeps the name that Telegram gave us."""
    newcomers = [User(telegram_id=each.telegram_id, name=each.name) for each in members]
    await User.bulk_create(newcomers, ignore_conflicts=True)
    users = await User.filter(telegram_id__in=[each.telegram_id for each in members])
    ids = {user.telegram_id: user.id for user in users}
    return {each.id: ids[each.telegram_id] for each in members}


class _Numbering(dict[int, int]):
    """Whoever is only remembered by the journal gets a negative id, which no row has."""

    def __missing__(self, old: int) -> int:
        self[old] = -len(self) - 1
        return self[old]


_OF_A_PLAYER = (Roll, PointsGranted, MasterChanged, Whispered, HandedOut)


def _renumber(document: object, characters: _Numbering, people: _Numbering) -> None:
    for part in structs_in(document):
        if isinstance(part, Who | Fighter | Placed | Orders):
            force_setattr(part, "id", characters[part.id])
        elif isinstance(part, Order):
            part.targets = [characters[each] for each in part.targets]
        elif isinstance(part, _OF_A_PLAYER) and part.player is not None:
            part.player = people[part.player]
        elif isinstance(part, Fight) and part.previous is not None:
            part.previous = characters[part.previous]
        elif isinstance(part, Gift):
            part.giver = people[part.giver]


def _entries(
    campaign: Campaign, records: list[Record], people: Mapping[int, int]
) -> Iterator[JournalEntry]:
    for record in records:
        yield journal.new_entry(
            campaign,
            record.events,
            at=record.at,
            session=record.session,
            undone=record.undone,
            card_id=record.play,
            actor_id=None if record.actor is None else people.get(record.actor),
        )


def _seat(
    member: Member, file: CampaignFile, characters: Mapping[int, int], people: Mapping[int, int]
) -> Seat:
    own = [
        characters[figure.id]
        for figure in file.characters
        if figure.place.owner == member.id and figure.place.role is Role.PLAYER
    ]
    chosen = characters.get(member.chosen_character or 0)
    return Seat(replace(member, id=people[member.id], chosen_character=chosen), own)
