"""What each statement of db/sql.py saves over Tortoise: `python -m benchmarks.statements`."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable

from tortoise.expressions import Subquery

from benchmarks.processes import postgres_cluster, postgres_programs, sqlite_file
from db import sql, statements
from db.address import read_address
from db.models import (
    Campaign,
    CardMessage,
    CardRow,
    CharacterRow,
    Draft,
    Incoming,
    JournalEntry,
    Membership,
    Outgoing,
    User,
)
from db.opening import open_database
from db.transaction import transaction

Query = Callable[[], Awaitable[object]]

_ROUNDS = 9
_CALLS = 40

# Prebuilt, and then by Tortoise. Every id is 1, as in the rows of `_fill`.
_PAIRS: dict[str, tuple[Query, Query]] = {
    "store_updates": (
        lambda: sql.store_updates([[1, 1, 0, "", ""]]),
        lambda: Incoming.bulk_create(
            [Incoming(update_id=1, chat_id=1, received_at=0, payload="")], ignore_conflicts=True
        ),
    ),
    "claim": (
        lambda: sql.claim(1, keep_payload=False),
        lambda: Incoming.filter(update_id=1, done=False).update(done=True, payload=""),
    ),
    "locked_campaign": (
        lambda: sql.locked_campaign("chat_id", 1),
        lambda: Campaign.filter(chat_id=1).select_for_update(no_key=True).first(),
    ),
    "members_of": (
        lambda: sql.members_of(1),
        lambda: Membership.filter(campaign_id=1).select_related("user").order_by("id"),
    ),
    "characters_of": (
        lambda: sql.characters_of(1),
        lambda: (
            CharacterRow.filter(campaign_id=1, standing__in=sql.PRESENT)
            .order_by("id")
            .values_list(*sql.CHARACTER_COLUMNS)
        ),
    ),
    "insert": (
        lambda: statements.insert(Outgoing, chat_id=2, parcel="", created_at=0),
        lambda: Outgoing.create(chat_id=2, parcel="", created_at=0),
    ),
    "update": (
        lambda: statements.update(statements.Change(CharacterRow, 1, {"checks_made": 1})),
        lambda: CharacterRow.construct(_saved_in_db=True, id=1, checks_made=1).save(
            update_fields=["checks_made"]
        ),
    ),
    "place_postings": (
        lambda: sql.place_postings({1: 1}),
        lambda: CardMessage.filter(id=1).update(message_id=1),
    ),
    "delete_outgoing": (
        lambda: sql.delete_outgoing([1]),
        lambda: Outgoing.filter(id__in=[1]).delete(),
    ),
    "card_with": (lambda: sql.card_with(1), lambda: CardRow.get_or_none(id=1)),
    "messages_of": (
        lambda: sql.messages_of(1),
        lambda: CardMessage.filter(card_id=1).order_by("id"),
    ),
    "follows_a_tap": (lambda: sql.follows_a_tap(1, 1), lambda: _follows_a_tap()),
    "user_with": (lambda: sql.user_with(1), lambda: User.get_or_none(telegram_id=1)),
    "draft_of": (lambda: sql.draft_of(1), lambda: Draft.get_or_none(user__telegram_id=1)),
    "held_for": (
        lambda: sql.held_for(1),
        lambda: Outgoing.filter(chat_id=1, held=True).order_by("id"),
    ),
    "drop_old_snapshots": (lambda: sql.drop_old_snapshots(1, 50), lambda: _drop_old_snapshots()),
}


async def _follows_a_tap() -> bool:
    own = await Incoming.get(update_id=1)
    near = (own.received_at - 1, own.received_at + 1)
    return await Incoming.exists(
        received_at__range=near, id__lt=own.id, chat_id=own.chat_id, tap=own.tap
    )


async def _drop_old_snapshots() -> None:
    old = JournalEntry.filter(campaign_id=1, undoable=True).order_by("-id").offset(50).limit(50)
    await JournalEntry.filter(id__in=Subquery(old.values("id"))).update(undoable=False, before=None)


async def _fill() -> None:
    campaign = await Campaign.create(chat_id=1, title="", invite="", rules="{}")
    for number in range(1, 6):
        user = await User.create(telegram_id=number, name="")
        await Membership.create(campaign=campaign, user=user)
        await CharacterRow.create(campaign=campaign, role="player", standing="active", sheet="{}")
    await Draft.create(user_id=1)
    await CardMessage.create(card=await CardRow.create(kind="", state="", created_at=0), chat_id=1)
    await Incoming.create(update_id=1, chat_id=1, received_at=0, payload="")


async def _microseconds(query: Query) -> float:
    started = time.process_time()
    for _ in range(_CALLS):
        await query()
    return (time.process_time() - started) / _CALLS * 1e6


async def _compare(database: str, url: str) -> None:
    print(f"\n| {database}, µs of CPU a call | Prebuilt | Tortoise |\n|---|---|---|")
    async with open_database(read_address(url)), transaction():
        await _fill()
        for name, pair in _PAIRS.items():
            # In turns, so that the machine's drift falls on both.
            rounds = [[await _microseconds(query) for query in pair] for _ in range(_ROUNDS)]
            prebuilt, tortoise = map(statistics.median, zip(*rounds, strict=True))
            print(f"| `{name}` | {prebuilt:.0f} | {tortoise:.0f} |")


async def main() -> None:
    if postgres_programs():
        async with postgres_cluster() as url:
            await _compare("Postgres", url)
    async with sqlite_file() as url:
        await _compare("SQLite", url)


if __name__ == "__main__":
    asyncio.run(main())
