"""A campaign into its file: the table is taken at once, and then written a part at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from db import journal, large_files
from db.journal_pages import pages_of
from db.models import JournalEntry
from db.pace import Pace
from db.tables import StoredTable
from db.transfer.campaigns import Seat, without_chances
from db.transfer.files import CampaignFile, Figure, Member, Record
from rules.character import Role, Standing
from rules.table import Table

_encode = msgspec.json.encode


@dataclass(frozen=True)
class Export:
    """A campaign at one moment. The file has no journal yet."""

    file: CampaignFile
    campaign_id: int
    newest_entry: int


@dataclass(frozen=True)
class Written:
    # For an `Attachment`.
    content: str
    journal_omitted: int


class NoRoom(Exception):
    """The sheets alone are larger than the file may be."""


async def take(stored: StoredTable, kept: list[Seat]) -> Export:
    """`kept` are the seats that still wait for the players of an imported campaign."""
    campaign, table = stored.campaign, stored.table
    assert campaign
    members = {seat.member.id: seat.member for seat in kept}
    for player in table.players.values():
        members[player.id] = Member(
            id=player.id,
            telegram_id=stored.users[player.id].telegram_id,
            name=player.name,
            is_master=player.is_master,
            inspiration=player.points.inspiration,
            anti_inspiration=player.points.anti,
            chosen_character=player.chosen_character,
        )
    owners = {each: seat.member.id for seat in kept for each in seat.characters}
    entries = JournalEntry.filter(campaign_id=campaign.id)
    file = CampaignFile(
        title=campaign.title,
        language=campaign.language,
        rules=table.rules,
        session=campaign.session,
        session_open=campaign.session_open,
        members=[members[key] for key in sorted(members)],
        characters=_figures(table, owners),
        fight=without_chances(table.fight),
        next_map=table.next_map,
        current_scene=table.current_scene and replace(table.current_scene, source=None, serial=0),
        orders=[replace(each, seen=0) for each in table.orders],
        journal_omitted=await entries.count(),
    )
    newest = await entries.order_by("-id").limit(1).values_list("id")
    return Export(file, campaign.id, newest[0][0] if newest else 0)


async def write(export: Export, most_bytes: int, now: float) -> Written:
    """Outside any transaction. The journal takes what room is left, newest entries first."""
    file, pace = export.file, Pace()
    room = most_bytes - sum(map(len, _frame(file)))
    sheets: list[int] = []
    for piece in _sheets(file.characters):
        room -= len(piece)
        if room < 0:
            await large_files.discard(sheets)
            raise NoRoom
        sheets += await large_files.store(piece.decode(), now)
        await pace.rest()
    records, count = await _newest_records(export, room, now)
    omitted = file.journal_omitted - count
    start, middle, end = [
        await large_files.store(piece.decode(), now)
        for piece in _frame(replace(file, journal_omitted=omitted))
    ]
    return Written(large_files.content_of([*start, *sheets, *middle, *records, *end]), omitted)


def _frame(file: CampaignFile) -> tuple[bytes, bytes, bytes]:
    """The file before its characters, between them and its journal, and after that."""
    hole = msgspec.Raw(b"\0")
    start, middle, end = _encode(replace(file, characters=[hole], journal=[hole])).split(b"\0")
    return start, middle, end


def _sheets(figures: list[Figure]) -> Iterator[bytes]:
    piece = b""
    for number, figure in enumerate(figures):
        piece += b"," * bool(number) + _encode(figure)
        if len(piece) >= large_files.PART_CHARACTERS:
            yield piece
            piece = b""
    yield piece


async def _newest_records(export: Export, room: int, now: float) -> tuple[list[int], int]:
    """Their parts, oldest first, and how many records those hold."""
    parts: list[int] = []
    count, pace = 0, Pace()
    entries = JournalEntry.filter(campaign_id=export.campaign_id, id__lte=export.newest_entry)
    async for page in pages_of(entries):
        records = []
        for entry in page:
            if not (events := journal.read_events(entry.id, entry.events)):
                continue
            record = Record(
                at=entry.at,
                session=entry.session,
                actor=entry.actor_id,
                play=entry.card_id,
                undone=entry.undone,
                events=events,
            )
            encoded = _encode(record) + b"," * bool(count)
            room -= len(encoded)
            if room < 0:
                break
            records.append(encoded)
            count += 1
        parts[:0] = await large_files.store(b"".join(records[::-1]).decode(), now)
        if room < 0:
            break
        await pace.rest()
    return parts, count


def _figures(table: Table, owners_to_be: dict[int, int]) -> list[Figure]:
    figures = []
    for each in table.characters.values():
        place = replace(each.place)
        is_alone = place.leader is not None and table.find(place.leader) is None
        if place.standing is Standing.REMOVED or (is_alone and not each.is_npc):
            continue
        place.leader = None if is_alone else place.leader
        if place.owner is None and place.role is Role.PLAYER:
            place.owner = owners_to_be.get(each.id)
        figures.append(Figure(id=each.id, place=place, sheet=each.sheet))
    return figures
