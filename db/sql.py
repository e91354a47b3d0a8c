"""Prebuilt SQL for the queries that nearly every update runs. All others go through Tortoise."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias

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
from db.statements import (
    LOCK,
    all_rows,
    as_row,
    column_list,
    columns_of,
    execute,
    execute_each,
    fetch,
    first_row,
    table_of,
)
from db.transaction import transaction
from rules.character import Standing

PRESENT = tuple(standing.value for standing in Standing if standing is not Standing.REMOVED)

CHARACTER_COLUMNS = (
    *("id", "name", "damage_types", "owner_id", "role", "standing", "important", "revealed"),
    *("leader_id", "checks_made", "last_entry_id", "is_awaited", "secrecy", "sheet"),
)
# Up to this many, fetching every sheet costs less than guessing wrong now and then.
SMALL_TABLE = 16

_IS_PRESENT = f"standing IN ({', '.join(map(repr, PRESENT))})"


# An entry's id, its author, its card, whether it is undone and can be, and its events.
JournalRecord: TypeAlias = Sequence[Any]


async def locked_campaign(column: str, value: object) -> Campaign | None:
    if column not in columns_of(Campaign):
        raise ValueError(f"Campaign has no column {column!r}")
    return await first_row(Campaign, f'"{column}" = ?{LOCK}', value)


async def campaign_with(campaign_id: int) -> Campaign | None:
    return await first_row(Campaign, '"id" = ?', campaign_id)


async def latest_entries(campaign_id: int, count: int) -> Sequence[JournalRecord]:
    """Newest first, and then the last that can be undone if it is older than they."""
    own = f"FROM {table_of(JournalEntry)} WHERE campaign_id = ?"
    columns = "id, actor_id, card_id, undone, undoable, events"
    statement = (
        f"SELECT * FROM (SELECT {columns} {own} ORDER BY id DESC LIMIT {count:d}) latest UNION "
        f"SELECT * FROM (SELECT {columns} {own} AND undoable = TRUE ORDER BY id DESC LIMIT 1) last "
        "ORDER BY id DESC"
    )
    return await fetch(statement, campaign_id, campaign_id)


async def latest_cards(campaign_id: int, kind: str, count: int) -> list[CardRow]:
    where = '"campaign_id" = ? AND "kind" = ? ORDER BY "id" DESC LIMIT ?'
    return await all_rows(CardRow, where, campaign_id, kind, count)


async def seat_of(telegram_id: int, campaign_id: int) -> str | None:
    """The person's language, if they are in that campaign and it is being played."""
    statement = (
        'SELECT u."language" FROM "users" u JOIN "memberships" m ON m."user_id" = u."id" '
        'JOIN "campaigns" c ON c."id" = m."campaign_id" WHERE u."telegram_id" = ? AND c."id" = ? '
        'AND m."has_left" = FALSE AND c."chat_id" IS NOT NULL'
    )
    return next((each[0] for each in await fetch(statement, telegram_id, campaign_id)), None)


async def members_of(campaign_id: int) -> list[Membership]:
    """Each with its user loaded."""
    members = []
    for record in await fetch(_members_statement(), campaign_id):
        values = iter(record)
        member = as_row(Membership, values)
        member.user = as_row(User, values)
        members.append(member)
    return members


async def characters_of(campaign_id: int, *, every_sheet: bool = True) -> Sequence[Sequence[Any]]:
    """The values of `CHARACTER_COLUMNS`. The sheet may be None unless every one is asked for."""
    values = [campaign_id] if every_sheet else [campaign_id, campaign_id]
    return await fetch(_characters_statement(every_sheet), *values)


async def sheets_of(character_ids: Sequence[int]) -> Sequence[Sequence[Any]]:
    """Pairs of an id and a sheet."""
    marks = ", ".join("?" * len(character_ids))
    statement = f"SELECT id, sheet FROM {table_of(CharacterRow)} WHERE id IN ({marks})"
    return await fetch(statement, *character_ids)


async def user_with(telegram_id: int) -> User | None:
    return await first_row(User, "telegram_id = ?", telegram_id)


async def draft_of(telegram_id: int) -> Draft | None:
    where = f"user_id = (SELECT id FROM {table_of(User)} WHERE telegram_id = ?)"
    return await first_row(Draft, where, telegram_id)


async def card_with(card_id: int) -> CardRow | None:
    return await first_row(CardRow, "id = ?", card_id)


async def messages_of(card_id: int) -> list[CardMessage]:
    return await all_rows(CardMessage, "card_id = ? ORDER BY id", card_id)


async def held_for(chat_id: int) -> list[Outgoing]:
    return await all_rows(Outgoing, "chat_id = ? AND held = TRUE ORDER BY id", chat_id)


async def claim(update_id: int, *, keep_payload: bool) -> bool:
    changes = "done = TRUE" if keep_payload else "done = TRUE, payload = ''"
    # Put so that the index on `done` cannot be chosen, which would mean reading the whole backlog.
    where = "update_id = ? AND done IS NOT TRUE"
    return await execute(f"UPDATE {table_of(Incoming)} SET {changes} WHERE {where}", update_id) > 0


async def follows_a_tap(update_id: int, seconds: float) -> bool:
    """Whether the same person had tapped the same message just before this update."""
    inbox = table_of(Incoming)
    # Bounded on both sides, or a clock that is set back would make every tap a second one.
    statement = (
        f"SELECT 1 FROM {inbox} own JOIN {inbox} other "
        "ON other.received_at > own.received_at - ? AND other.received_at < own.received_at + ? "
        "WHERE own.update_id = ? AND other.id < own.id "
        "AND other.chat_id = own.chat_id AND other.tap = own.tap LIMIT 1"
    )
    return bool(await fetch(statement, float(seconds), float(seconds), update_id))


async def drop_old_snapshots(campaign_id: int, kept: int) -> None:
    """The constants are spelt out, so that a plan made in advance still reads only these rows."""
    journal = table_of(JournalEntry)
    statement = (
        f'UPDATE {journal} SET undoable = FALSE, "before" = NULL WHERE id IN ('
        f"SELECT id FROM {journal} WHERE campaign_id = ? AND undoable = TRUE "
        f"ORDER BY id DESC LIMIT {kept:d} OFFSET {kept:d})"
    )
    await execute(statement, campaign_id)


async def store_updates(rows: list[list[Any]], starts: int = 0) -> None:
    """Each is an update's id, chat id, time, payload and tap. One already stored is skipped."""
    statement = (
        f"INSERT INTO {table_of(Incoming)} (update_id, chat_id, received_at, payload, tap, starts) "
        f"VALUES (?, ?, ?, ?, ?, {starts:d}) ON CONFLICT DO NOTHING"
    )
    if len(rows) == 1:
        # One statement is atomic by itself, which saves the round trips of BEGIN and COMMIT.
        await execute(statement, *rows[0])
        return
    async with transaction():
        await execute_each(statement, rows)


async def place_postings(message_ids: Mapping[int, int]) -> None:
    pairs = [[message_id, posting_id] for posting_id, message_id in message_ids.items()]
    await execute_each(f"UPDATE {table_of(CardMessage)} SET message_id = ? WHERE id = ?", pairs)


async def delete_outgoing(row_ids: Iterable[int]) -> None:
    statement = f"DELETE FROM {table_of(Outgoing)} WHERE id = ?"
    await execute_each(statement, [[row_id] for row_id in row_ids])


@cache
def _members_statement() -> str:
    return (
        f"SELECT {column_list(Membership, 'm')}, {column_list(User, 'u')} "
        f"FROM {table_of(Membership)} m JOIN {table_of(User)} u ON u.id = m.user_id "
        "WHERE m.campaign_id = ? ORDER BY m.id"
    )


@cache
def _characters_statement(every_sheet: bool) -> str:
    table, sheet = table_of(CharacterRow), "sheet"
    present = f"FROM {table} t WHERE campaign_id = ? AND {_IS_PRESENT}"
    if not every_sheet:
        # The sheet comes by a subquery, so that all the rest is read from an index.
        sheet = (
            f"CASE WHEN name IS NULL OR (SELECT count(*) {present}) <= {SMALL_TABLE} "
            f"THEN (SELECT sheet FROM {table} WHERE id = t.id) END"
        )
    return f"SELECT {', '.join(CHARACTER_COLUMNS[:-1])}, {sheet} {present} ORDER BY id"
