"""The statements that nearly every update runs. All other queries go through Tortoise.

Tortoise builds a query anew each time, which costs several times more than running it. These
are built once. Data is always a parameter, and tables and columns come from the models.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count
from typing import Any, TypeVar

from tortoise.backends.base.client import BaseDBAsyncClient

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
    Row,
    User,
)
from rules.character import Standing

R = TypeVar("R", bound=Row)

PRESENT = tuple(standing.value for standing in Standing if standing is not Standing.REMOVED)

_LOCK = " FOR NO KEY UPDATE"
_NEW_ID = " RETURNING id"
_IS_PRESENT = f"standing IN ({', '.join('?' * len(PRESENT))})"


async def locked_campaign(column: str, value: object) -> Campaign | None:
    _check_columns(Campaign, [column])
    return await _first(Campaign, f'"{column}" = ?{_LOCK}', value)


async def members_of(campaign_id: int) -> list[Membership]:
    """Each with its user loaded."""
    members = []
    for record in await _fetch(_members_statement(), campaign_id):
        member = _row(Membership, record)
        member.user = _row(User, record, "user.")
        members.append(member)
    return members


async def characters_of(campaign_id: int) -> list[CharacterRow]:
    where = f"campaign_id = ? AND {_IS_PRESENT} ORDER BY id"
    return await _all(CharacterRow, where, campaign_id, *PRESENT)


async def user_with(telegram_id: int) -> User | None:
    return await _first(User, "telegram_id = ?", telegram_id)


async def draft_of(telegram_id: int) -> Draft | None:
    where = f"user_id = (SELECT id FROM {_table(User)} WHERE telegram_id = ?)"
    return await _first(Draft, where, telegram_id)


async def card_with(card_id: int) -> CardRow | None:
    return await _first(CardRow, "id = ?", card_id)


async def postings_of(card_id: int) -> list[CardMessage]:
    return await _all(CardMessage, "card_id = ? ORDER BY id", card_id)


async def held_for(chat_id: int) -> list[Outgoing]:
    return await _all(Outgoing, "chat_id = ? AND held = TRUE ORDER BY id", chat_id)


async def claim(update_id: int, *, keep_payload: bool) -> bool:
    changes = "done = TRUE" if keep_payload else "done = TRUE, payload = ''"
    # Put so that the index on `done` cannot be chosen, which would mean reading the whole backlog.
    where = "update_id = ? AND done IS NOT TRUE"
    return await _execute(f"UPDATE {_table(Incoming)} SET {changes} WHERE {where}", update_id) > 0


async def follows_a_tap(update_id: int, seconds: float) -> bool:
    """Whether the same person had tapped the same message just before this update."""
    inbox = _table(Incoming)
    # Bounded on both sides, or a clock that is set back would make every tap a second one.
    statement = (
        f"SELECT 1 FROM {inbox} own JOIN {inbox} other "
        "ON other.received_at > own.received_at - ? AND other.received_at < own.received_at + ? "
        "WHERE own.update_id = ? AND other.id < own.id "
        "AND other.chat_id = own.chat_id AND other.tap = own.tap LIMIT 1"
    )
    return bool(await _fetch(statement, float(seconds), float(seconds), update_id))


async def drop_old_snapshots(campaign_id: int, kept: int) -> None:
    """The constants are spelt out, so that a plan made in advance still reads only these rows."""
    journal = _table(JournalEntry)
    statement = (
        f'UPDATE {journal} SET undoable = FALSE, "before" = NULL WHERE id IN ('
        f"SELECT id FROM {journal} WHERE campaign_id = ? AND undoable = TRUE "
        f"ORDER BY id DESC LIMIT {kept:d} OFFSET {kept:d})"
    )
    await _execute(statement, campaign_id)


async def insert(row: R) -> R:
    """Stores a new row and gives it its id."""
    columns = tuple(name for name in row._meta.fields_db_projection if name != "id")
    client, text = _prepare(_insert_statement(type(row), columns))
    result = await client.execute_insert(text, _values(row, columns))
    row.id, row._saved_in_db = result if isinstance(result, int) else result["id"], True
    return row


async def update(row: Row, columns: tuple[str, ...]) -> None:
    await _execute(_update_statement(type(row), columns), *_values(row, columns), row.id)


async def place_postings(message_ids: Mapping[int, int]) -> None:
    pairs = [[message_id, posting_id] for posting_id, message_id in message_ids.items()]
    await _execute_each(_update_statement(CardMessage, ("message_id",)), pairs)


async def delete_outgoing(row_ids: Iterable[int]) -> None:
    statement = f"DELETE FROM {_table(Outgoing)} WHERE id = ?"
    await _execute_each(statement, [[row_id] for row_id in row_ids])


@cache
def _members_statement() -> str:
    return (
        f"SELECT {_columns(Membership, 'm')}, {_columns(User, 'u', 'user.')} "
        f"FROM {_table(Membership)} m JOIN {_table(User)} u ON u.id = m.user_id "
        "WHERE m.campaign_id = ? ORDER BY m.id"
    )


@cache
def _select_statement(model: type[Row], where: str) -> str:
    return f"SELECT {_columns(model, 't')} FROM {_table(model)} t WHERE {where}"


@cache
def _insert_statement(model: type[Row], columns: tuple[str, ...]) -> str:
    names, marks = ", ".join(f'"{column}"' for column in columns), ", ".join("?" * len(columns))
    return f"INSERT INTO {_table(model)} ({names}) VALUES ({marks}){_NEW_ID}"


@cache
def _update_statement(model: type[Row], columns: tuple[str, ...]) -> str:
    _check_columns(model, columns)
    changes = ", ".join(f'"{column}" = ?' for column in columns)
    return f"UPDATE {_table(model)} SET {changes} WHERE id = ?"


def _table(model: type[Row]) -> str:
    return f'"{model._meta.db_table}"'


def _columns(model: type[Row], alias: str, prefix: str = "") -> str:
    names = sorted(model._meta.db_fields)
    return ", ".join(f'{alias}."{name}" AS "{prefix}{name}"' for name in names)


def _check_columns(model: type[Row], columns: Iterable[str]) -> None:
    if unknown := set(columns) - model._meta.db_fields:
        raise ValueError(f"{model.__name__} has no column {unknown}")


def _values(row: Row, columns: tuple[str, ...]) -> list[Any]:
    """After the model's own validation."""
    return [row._meta.fields_map[name].to_db_value(getattr(row, name), row) for name in columns]


def _row(model: type[R], record: Mapping[str, Any], prefix: str = "") -> R:
    return model._init_from_db(**{name: record[prefix + name] for name in model._meta.db_fields})


async def _all(model: type[R], where: str, *values: object) -> list[R]:
    return [_row(model, each) for each in await _fetch(_select_statement(model, where), *values)]


async def _first(model: type[R], where: str, *values: object) -> R | None:
    return next(iter(await _all(model, where, *values)), None)


async def _fetch(statement: str, *values: object) -> list[dict[str, Any]]:
    client, text = _prepare(statement)
    return await client.execute_query_dict(text, list(values))


async def _execute(statement: str, *values: object) -> int:
    """Returns the number of rows changed."""
    client, text = _prepare(statement)
    return (await client.execute_query(text, list(values)))[0]


async def _execute_each(statement: str, values: list[list[Any]]) -> None:
    if values:
        client, text = _prepare(statement)
        await client.execute_many(text, values)


def _prepare(statement: str) -> tuple[BaseDBAsyncClient, str]:
    """Inside a transaction, the client is that transaction's."""
    client = User._meta.db
    return client, _in_dialect(statement, client.capabilities.dialect)


@cache
def _in_dialect(statement: str, dialect: str) -> str:
    if dialect == "sqlite":
        # One transaction runs at a time, so rows need no locks; and the driver reports a new id.
        return statement.removesuffix(_LOCK).removesuffix(_NEW_ID)
    numbers = count(1)
    return re.sub(r"\?", lambda _mark: f"${next(numbers)}", statement)
