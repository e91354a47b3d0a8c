"""Looking into the bot's database, and filling it with copies of what the bot wrote."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.network import WrongResult
from benchmarks.sheets import npc_name, sheet_with
from db.address import PostgresServer, read_address
from db.models import (
    Campaign,
    CardMessage,
    CardRow,
    CharacterRow,
    Incoming,
    JournalEntry,
    Membership,
    Outgoing,
    Row,
)
from db.opening import open_database
from db.rows import change
from db.statements import columns_of, table_of
from db.stored_character import new_row
from db.transaction import current_client
from rules.character import Place, Role
from rules.documents import dump, load
from rules.sheet import Sheet


async def verify_checks_are_kept(url: str, checks: int) -> None:
    async with open_database(read_address(url)):
        in_journal = await JournalEntry.filter(card_id__isnull=False).count()
        unfinished = await Incoming.filter(done=False).count() + await Outgoing.all().count()
    if in_journal != checks or unfinished:
        raise WrongResult(f"{in_journal} of {checks} checks are stored; {unfinished} rows wait")


async def grow_campaigns(url: str, chat_id: int, total: int) -> None:
    """Each new one has this chat's people and characters, and one roll with its card."""
    async with _filling(url):
        original = await Campaign.get(chat_id=chat_id)
        count = total - await Campaign.all().count()
        number = f"({total} - n)"
        campaign = await _copy(original, count, chat_id=f"-{number}", invite=f"'copy' || {number}")
        for member in await Membership.filter(campaign=original).select_related("user"):
            user = await _copy(member.user, count, telegram_id=f"telegram_id * 1000000 + {number}")
            await _copy(member, count, campaign_id=campaign, user_id=user)
            for character in await CharacterRow.filter(campaign=original, owner=member.user):
                await _copy(character, count, campaign_id=campaign, owner_id=user)
        await _copy_roll(original, count, campaign)


async def grow_table(url: str, chat_id: int, total: int, entries: int) -> None:
    """The newcomers are NPCs on the scene. Every sheet gets this many entries."""
    async with _filling(url):
        campaign = await Campaign.get(chat_id=chat_id)
        rows = await CharacterRow.filter(campaign=campaign)
        for row in rows:
            sheet = sheet_with(load(row.sheet, Sheet).name, entries)
            await change(row, sheet=dump(sheet), last_entry_id=entries)
        for number in range(total - len(rows)):
            sheet = sheet_with(npc_name(number), entries)
            await new_row(campaign.id, sheet, Place(role=Role.NPC), entries).save()


async def grow_journal(url: str, chat_id: int, total: int) -> None:
    """Each new entry is a roll with its card."""
    async with _filling(url):
        campaign = await Campaign.get(chat_id=chat_id)
        count = total - await JournalEntry.filter(campaign=campaign).count()
        await _copy_roll(campaign, count, str(campaign.id))


@asynccontextmanager
async def _filling(url: str) -> AsyncIterator[None]:
    address = read_address(url)
    async with open_database(address):
        yield
        if isinstance(address, PostgresServer):
            # Postgres would do these by itself, in the middle of the measurement.
            for chore in ("VACUUM ANALYZE", "CHECKPOINT"):
                await current_client().execute_script(chore)


async def _copy_roll(original: Campaign, count: int, campaign: str) -> None:
    rolls = JournalEntry.filter(campaign=original, card_id__isnull=False)
    entry = await rolls.order_by("id").first()
    assert entry
    card = await _copy(await CardRow.get(id=entry.card_id), count, campaign_id=campaign)
    posting = await CardMessage.get(card_id=entry.card_id)
    await _copy(posting, count, card_id=card, message_id=f"1000000 + {card}")
    await _copy(entry, count, campaign_id=campaign, card_id=card)


async def _copy(original: Row, count: int, **differences: str) -> str:
    """The differences, and the returned id of a copy, are SQL in terms of its number `n`."""
    model = type(original)
    table = table_of(model)
    columns = {name: f'"{name}"' for name in columns_of(model) if name != "id"}
    await current_client().execute_script(
        "WITH RECURSIVE numbers(n) AS "
        f"(SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}) "
        f"INSERT INTO {table} ({', '.join(columns.values())}) "
        f"SELECT {', '.join((columns | differences).values())} FROM {table}, numbers "
        f"WHERE id = {original.id} ORDER BY n"
    )
    newest = await model.all().order_by("-id").first()
    assert newest
    return f"({newest.id - count} + n)"
