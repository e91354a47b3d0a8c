"""Prebuilt SQL for the queries that nearly every update runs. All others go through Tortoise.

Tortoise builds a filtered query anew each time, which costs several times more than running it,
and making and saving a model costs as much as the statement. Data is always a parameter, and
tables and columns come from the models.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple, TypeAlias, TypeVar

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.exceptions import ValidationError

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
from db.transaction import current_client, transaction
from rules.character import Standing

R = TypeVar("R", bound=Row)

PRESENT = tuple(standing.value for standing in Standing if standing is not Standing.REMOVED)

CHARACTER_COLUMNS = (
    *("id", "name", "damage_types", "owner_id", "role", "standing", "important", "revealed"),
    *("leader_id", "checks_made", "last_entry_id", "is_awaited", "secrecy", "sheet"),
)
# Up to this many, fetching every sheet costs less than guessing wrong now and then.
SMALL_TABLE = 16
# Each of this module's, once it has run on SQLite. None may take long: see `db/sqlite_client.py`.
BRIEF_STATEMENTS: set[str] = set()

# An attacker, a target and their campaign. More would make too many statements to prepare.
_UPDATES_AT_ONCE = 3
_LOCK = " FOR NO KEY UPDATE"
_NEW_ID = " RETURNING id"
_IS_PRESENT = f"standing IN ({', '.join(map(repr, PRESENT))})"


class Column(NamedTuple):
    python_type: type
    nullable: bool
    default: object
    max_length: int | None


# An entry's id, its author, its card, whether it is undone and can be, and its events.
JournalRecord: TypeAlias = Sequence[Any]


class Change(NamedTuple):
    model: type[Row]
    row_id: int
    columns: Mapping[str, object]


@cache
def table_of(model: type[Row]) -> str:
    return str(model.describe()["table"])


@cache
def columns_of(model: type[Row]) -> dict[str, Column]:
    """Needs an open database: until then a model lacks the columns of its foreign keys."""
    description = model.describe(serializable=False)
    return {
        field["db_column"]: Column(
            field["python_type"],
            field["nullable"],
            field["default"],
            field["constraints"].get("max_length"),
        )
        for field in (description["pk_field"], *description["data_fields"])
    }


async def locked_campaign(column: str, value: object) -> Campaign | None:
    if column not in columns_of(Campaign):
        raise ValueError(f"Campaign has no column {column!r}")
    return await _first(Campaign, f'"{column}" = ?{_LOCK}', value)


async def campaign_with(campaign_id: int) -> Campaign | None:
    return await _first(Campaign, '"id" = ?', campaign_id)


async def latest_entries(campaign_id: int, count: int) -> Sequence[JournalRecord]:
    """Newest first, and then the last that can be undone if it is older than they."""
    own = f"FROM {table_of(JournalEntry)} WHERE campaign_id = ?"
    columns = "id, actor_id, card_id, undone, undoable, events"
    statement = (
        f"SELECT * FROM (SELECT {columns} {own} ORDER BY id DESC LIMIT {count:d}) latest UNION "
        f"SELECT * FROM (SELECT {columns} {own} AND undoable = TRUE ORDER BY id DESC LIMIT 1) last "
        "ORDER BY id DESC"
    )
    return await _fetch(statement, campaign_id, campaign_id)


async def latest_cards(campaign_id: int, kind: str, count: int) -> list[CardRow]:
    where = '"campaign_id" = ? AND "kind" = ? ORDER BY "id" DESC LIMIT ?'
    return await _all(CardRow, where, campaign_id, kind, count)


async def seat_of(telegram_id: int, campaign_id: int) -> str | None:
    """The person's language, if they are in that campaign and it is being played."""
    statement = (
        'SELECT u."language" FROM "users" u JOIN "memberships" m ON m."user_id" = u."id" '
        'JOIN "campaigns" c ON c."id" = m."campaign_id" WHERE u."telegram_id" = ? AND c."id" = ? '
        'AND m."has_left" = FALSE AND c."chat_id" IS NOT NULL'
    )
    return next((each[0] for each in await _fetch(statement, telegram_id, campaign_id)), None)


async def members_of(campaign_id: int) -> list[Membership]:
    """Each with its user loaded."""
    members = []
    for record in await _fetch(_members_statement(), campaign_id):
        values = iter(record)
        member = _row(Membership, values)
        member.user = _row(User, values)
        members.append(member)
    return members


async def characters_of(campaign_id: int, *, every_sheet: bool = True) -> Sequence[Sequence[Any]]:
    """The values of `CHARACTER_COLUMNS`. The sheet may be None unless every one is asked for."""
    values = [campaign_id] if every_sheet else [campaign_id, campaign_id]
    return await _fetch(_characters_statement(every_sheet), *values)


async def sheets_of(character_ids: Sequence[int]) -> Sequence[Sequence[Any]]:
    """Pairs of an id and a sheet."""
    marks = ", ".join("?" * len(character_ids))
    statement = f"SELECT id, sheet FROM {table_of(CharacterRow)} WHERE id IN ({marks})"
    return await _fetch(statement, *character_ids)


async def user_with(telegram_id: int) -> User | None:
    return await _first(User, "telegram_id = ?", telegram_id)


async def draft_of(telegram_id: int) -> Draft | None:
    where = f"user_id = (SELECT id FROM {table_of(User)} WHERE telegram_id = ?)"
    return await _first(Draft, where, telegram_id)


async def card_with(card_id: int) -> CardRow | None:
    return await _first(CardRow, "id = ?", card_id)


async def messages_of(card_id: int) -> list[CardMessage]:
    return await _all(CardMessage, "card_id = ? ORDER BY id", card_id)


async def held_for(chat_id: int) -> list[Outgoing]:
    return await _all(Outgoing, "chat_id = ? AND held = TRUE ORDER BY id", chat_id)


async def claim(update_id: int, *, keep_payload: bool) -> bool:
    changes = "done = TRUE" if keep_payload else "done = TRUE, payload = ''"
    # Put so that the index on `done` cannot be chosen, which would mean reading the whole backlog.
    where = "update_id = ? AND done IS NOT TRUE"
    return await _execute(f"UPDATE {table_of(Incoming)} SET {changes} WHERE {where}", update_id) > 0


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
    return bool(await _fetch(statement, float(seconds), float(seconds), update_id))


async def drop_old_snapshots(campaign_id: int, kept: int) -> None:
    """The constants are spelt out, so that a plan made in advance still reads only these rows."""
    journal = table_of(JournalEntry)
    statement = (
        f'UPDATE {journal} SET undoable = FALSE, "before" = NULL WHERE id IN ('
        f"SELECT id FROM {journal} WHERE campaign_id = ? AND undoable = TRUE "
        f"ORDER BY id DESC LIMIT {kept:d} OFFSET {kept:d})"
    )
    await _execute(statement, campaign_id)


async def insert(model: type[R], **columns: object) -> R:
    """Stores a new row and returns it, with its id."""
    _check(model, columns)
    client, text = _prepare(_insert_statement(model))
    values = list((_defaults(model) | columns).values())
    result = await client.execute_insert(text, values)
    return _row(model, [result if isinstance(result, int) else result["id"], *values])


async def update(*changes: Change) -> None:
    """Each is of another row. Postgres may be far away, so it takes several in one statement."""
    wanted = [each for each in changes if each.columns]
    at_once = 1 if current_client().capabilities.dialect == "sqlite" else _UPDATES_AT_ONCE
    for start in range(0, len(wanted), at_once):
        shapes, values = [], list[object]()
        for model, row_id, columns in wanted[start : start + at_once]:
            _check(model, columns)
            shapes.append((model, tuple(columns)))
            values += [*columns.values(), row_id]
        await _execute(_update_statement(tuple(shapes)), *values)


async def store_updates(rows: list[list[Any]], starts: int = 0) -> None:
    """Each is an update's id, chat id, time, payload and tap. One already stored is skipped."""
    statement = (
        f"INSERT INTO {table_of(Incoming)} (update_id, chat_id, received_at, payload, tap, starts) "
        f"VALUES (?, ?, ?, ?, ?, {starts:d}) ON CONFLICT DO NOTHING"
    )
    if len(rows) == 1:
        # One statement is atomic by itself, which saves the round trips of BEGIN and COMMIT.
        await _execute(statement, *rows[0])
        return
    async with transaction():
        await _execute_each(statement, rows)


async def place_postings(message_ids: Mapping[int, int]) -> None:
    pairs = [[message_id, posting_id] for posting_id, message_id in message_ids.items()]
    await _execute_each(f"UPDATE {table_of(CardMessage)} SET message_id = ? WHERE id = ?", pairs)


async def delete_outgoing(row_ids: Iterable[int]) -> None:
    statement = f"DELETE FROM {table_of(Outgoing)} WHERE id = ?"
    await _execute_each(statement, [[row_id] for row_id in row_ids])


@cache
def _members_statement() -> str:
    return (
        f"SELECT {_columns(Membership, 'm')}, {_columns(User, 'u')} "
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


@cache
def _select_statement(model: type[Row], where: str) -> str:
    return f"SELECT {_columns(model, 't')} FROM {table_of(model)} t WHERE {where}"


@cache
def _insert_statement(model: type[Row]) -> str:
    names = [f'"{name}"' for name in _defaults(model)]
    marks = ", ".join("?" * len(names))
    return f"INSERT INTO {table_of(model)} ({', '.join(names)}) VALUES ({marks}){_NEW_ID}"


@cache
def _update_statement(shapes: tuple[tuple[type[Row], tuple[str, ...]], ...]) -> str:
    statements = []
    for model, names in shapes:
        changes = ", ".join(f'"{name}" = ?' for name in names)
        statements.append(f"UPDATE {table_of(model)} SET {changes} WHERE id = ?")
    earlier = ", ".join(f"u{index} AS ({each})" for index, each in enumerate(statements[:-1]))
    return f"WITH {earlier} {statements[-1]}" if earlier else statements[0]


@cache
def _defaults(model: type[Row]) -> dict[str, object]:
    return {name: column.default for name, column in columns_of(model).items() if name != "id"}


def _check(model: type[Row], columns: Mapping[str, object]) -> None:
    """SQLite would store a text that is too long, and Postgres then refuse the backup."""
    known = columns_of(model)
    for name, value in columns.items():
        if (most := known[name].max_length) and len(str(value)) > most:
            raise ValidationError(f"{model.__name__}.{name} is longer than {most}")


def _columns(model: type[Row], alias: str) -> str:
    return ", ".join(f'{alias}."{name}"' for name in columns_of(model))


def _row(model: type[R], values: Iterable[Any]) -> R:
    """Takes as many values as the model has columns. It is quicker than `Model.construct`."""
    row, (blank, flags) = model.__new__(model), _blank(model)
    state = vars(row)
    state.update(blank)
    state.update(zip(columns_of(model), values, strict=False))
    for name in flags:
        # SQLite returns a boolean as a number.
        state[name] = None if state[name] is None else bool(state[name])
    return row


@cache
def _blank(model: type[Row]) -> tuple[dict[str, Any], list[str]]:
    """The attributes of a stored row, and which of them are booleans."""
    flags = [name for name, column in columns_of(model).items() if column.python_type is bool]
    return vars(model.construct(_saved_in_db=True)), flags


async def _all(model: type[R], where: str, *values: object) -> list[R]:
    return [_row(model, each) for each in await _fetch(_select_statement(model, where), *values)]


async def _first(model: type[R], where: str, *values: object) -> R | None:
    return next(iter(await _all(model, where, *values)), None)


async def _fetch(statement: str, *values: object) -> Sequence[Sequence[Any]]:
    """The driver's own rows, which Tortoise types as dictionaries."""
    client, text = _prepare(statement)
    records: Sequence[Any] = (await client.execute_query(text, list(values)))[1]
    return records


async def _execute(statement: str, *values: object) -> int:
    """Returns the number of rows changed."""
    client, text = _prepare(statement)
    return (await client.execute_query(text, list(values)))[0]


async def _execute_each(statement: str, values: list[list[Any]]) -> None:
    if values:
        client, text = _prepare(statement)
        await client.execute_many(text, values)


def _prepare(statement: str) -> tuple[BaseDBAsyncClient, str]:
    client = current_client()
    return client, _in_dialect(statement, client.capabilities.dialect)


@cache
def _in_dialect(statement: str, dialect: str) -> str:
    if dialect == "sqlite":
        # One transaction runs at a time, so rows need no locks.
        statement = statement.removesuffix(_LOCK).removesuffix(_NEW_ID)
        BRIEF_STATEMENTS.add(statement)
        return statement
    numbers = count(1)
    return re.sub(r"\?", lambda _mark: f"${next(numbers)}", statement)
