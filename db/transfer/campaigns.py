"""A campaign into its file, and a file into a new campaign."""

import asyncio
from collections.abc import Iterator, Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr, replace

from db import journal
from db.models import Campaign, JournalEntry, User
from db.tables import StoredTable
from db.transfer.files import CampaignFile, Figure, Member, Record, structs_in
from rules.character import Place, Role, Who
from rules.dice import Dice
from rules.documents import clone, dump
from rules.entries import Entry
from rules.events import MasterChanged, PointsGranted
from rules.fight import Fight, Fighter
from rules.mechanics import Mechanic
from rules.plays import Gift, Roll
from rules.sheet import Sheet

_BATCH = 500
# Cards stay behind, so the entries about one roll share an id that no row will ever have.
_FIRST_PLAY = -(2**62)


class Seat(Struct):
    """A place kept for someone whom a file names. Nothing is theirs until they take it."""

    member: Member
    characters: list[int]


def numbered_parts(sheet: Sheet) -> Iterator[Entry | Mechanic]:
    for entry in sheet.entries():
        for part in entry.walk():
            yield part
            yield from part.mechanics


def highest_entry_id(sheet: Sheet) -> int:
    return max((each.id for each in numbered_parts(sheet)), default=0)


async def export_campaign(game: StoredTable, kept: list[Seat], most_bytes: int) -> CampaignFile:
    """The journal takes what room is left, newest entries first."""
    campaign, table = game.campaign, game.table
    assert campaign
    members = {seat.member.id: seat.member for seat in kept}
    for player in table.players.values():
        members[player.id] = Member(
            id=player.id,
            telegram_id=game.users[player.id].telegram_id,
            name=player.name,
            is_master=player.is_master,
            inspiration=player.points.inspiration,
            anti_inspiration=player.points.anti,
            chosen_character=player.chosen_character,
        )
    owners = {each: seat.member.id for seat in kept for each in seat.characters}
    file = CampaignFile(
        title=campaign.title,
        language=campaign.language,
        rules=table.rules,
        session=campaign.session,
        session_open=campaign.session_open,
        members=[members[key] for key in sorted(members)],
        characters=[
            Figure(id=each.id, place=_owned(each.place, owners.get(each.id)), sheet=each.sheet)
            for each in table.characters.values()
            if table.find(each.id)
        ],
        fight=_without_chances(table.fight),
        journal_omitted=await JournalEntry.filter(campaign_id=campaign.id).count(),
    )
    file.journal = await _newest_records(campaign.id, most_bytes - len(msgspec.json.encode(file)))
    file.journal_omitted -= len(file.journal)
    return file


async def import_campaign(
    file: CampaignFile, master: User, invite: str, dice: Dice, now: float
) -> tuple[Campaign, list[Seat]]:
    """The campaign has no chat yet, and no member but `master`. The file's ids are rewritten."""
    campaign = await Campaign.create(
        title=file.title,
        invite=invite,
        language=file.language,
        rules=dump(file.rules),
        session=file.session,
        session_open=file.session_open,
    )
    game = await StoredTable.of_campaign(dice, now, id=campaign.id)
    assert game
    (await game.enrol(master)).is_master = True
    people = await _people(file.members)
    characters = {}
    for figure in file.characters:
        place = replace(figure.place, owner=None)
        made = await game.create(figure.sheet, place, highest_entry_id(figure.sheet))
        characters[figure.id] = made.id
    await asyncio.to_thread(_renumber, [file.fight, file.journal], characters, people)
    game.table.fight = _without_chances(file.fight)
    game.table.turns_begun = file.fight.turn if file.fight else 0
    await game.save()
    plays: dict[int, int] = {}
    for record in file.journal:
        record.play = record.play and plays.setdefault(record.play, _FIRST_PLAY + len(plays))
    for start in range(0, len(file.journal), _BATCH):
        records = file.journal[start : start + _BATCH]
        await JournalEntry.bulk_create(_entries(campaign, records, people))
    return campaign, [_seat(member, file, characters, people) for member in file.members]


def _without_chances(fight: Fight | None) -> Fight | None:
    """Cards stay behind, so no blow can be answered or taken back any more."""
    copy = clone(fight) if fight else None
    for fighter in [*copy.fighters, *copy.departed] if copy else []:
        fighter.window = None
        if fighter.lost_turn and not fighter.lost_turn.is_due:
            fighter.lost_turn = None
    return copy


def _owned(place: Place, owner_to_be: int | None) -> Place:
    waits = place.owner is None and place.role is Role.PLAYER
    return replace(place, owner=owner_to_be) if waits else place


async def _newest_records(campaign_id: int, room: int) -> list[Record]:
    records: list[Record] = []
    entries = older = JournalEntry.filter(campaign_id=campaign_id).order_by("-id").limit(_BATCH)
    columns = ("id", "at", "session", "actor_id", "card_id", "undone", "events")
    while rows := await older.values_list(*columns):
        for entry_id, at, session, actor, play, undone, stored in rows:
            if not (events := journal.read_events(entry_id, stored)):
                continue
            record = Record(
                at=at, session=session, actor=actor, play=play, undone=undone, events=events
            )
            room -= len(msgspec.json.encode(record)) + len(",")
            if room < 0:
                return records[::-1]
            records.append(record)
        older = entries.filter(id__lt=rows[-1][0])
    return records[::-1]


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


def _renumber(document: object, characters: Mapping[int, int], people: Mapping[int, int]) -> None:
    characters, people = _Numbering(characters), _Numbering(people)
    for part in structs_in(document):
        if isinstance(part, Who | Fighter):
            force_setattr(part, "id", characters[part.id])
        elif isinstance(part, Roll | PointsGranted | MasterChanged) and part.player is not None:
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
