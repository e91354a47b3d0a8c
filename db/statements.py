"""Running SQL on either database, and making rows of what comes back.

Tortoise builds a filtered query anew each time, which costs several times more than running it,
and making and saving a model costs as much as the statement. Data is always a parameter, and
tables and columns come from the models.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple, TypeVar

from tortoise.backends.base.client import BaseDBAsyncClient
from tortoise.exceptions import ValidationError

from db.models import (
    Row,
)
from db.transaction import current_client

R = TypeVar("R", bound=Row)

# Each that has run from here on SQLite. None may take long: see `db/sqlite_client.py`.
BRIEF_STATEMENTS: set[str] = set()
LOCK = " FOR NO KEY UPDATE"

# An attacker, a target and their campaign. More would make too many statements to prepare.
_UPDATES_AT_ONCE = 3
_NEW_ID = " RETURNING id"


class Column(NamedTuple):
    python_type: type
    nullable: bool
    default: object
    max_length: int | None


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


async def insert(model: type[R], **columns: object) -> R:
    """Stores a new row and returns it, with its id."""
    _check(model, columns)
    client, text = _prepare(_insert_statement(model))
    values = list((_defaults(model) | columns).values())
    result = await client.execute_insert(text, values)
    return as_row(model, [result if isinstance(result, int) else result["id"], *values])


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
        await execute(_update_statement(tuple(shapes)), *values)


async def all_rows(model: type[R], where: str, *values: object) -> list[R]:
    return [as_row(model, each) for each in await fetch(_select_statement(model, where), *values)]


async def first_row(model: type[R], where: str, *values: object) -> R | None:
    return next(iter(await all_rows(model, where, *values)), None)


async def fetch(statement: str, *values: object) -> Sequence[Sequence[Any]]:
    """The driver's own rows, which Tortoise types as dictionaries."""
    client, text = _prepare(statement)
    records: Sequence[Any] = (await client.execute_query(text, list(values)))[1]
    return records


async def execute(statement: str, *values: object) -> int:
    """Returns the number of rows changed."""
    client, text = _prepare(statement)
    return (await client.execute_query(text, list(values)))[0]


async def execute_each(statement: str, values: list[list[Any]]) -> None:
    if values:
        client, text = _prepare(statement)
        await client.execute_many(text, values)


def column_list(model: type[Row], alias: str) -> str:
    return ", ".join(f'{alias}."{name}"' for name in columns_of(model))


def as_row(model: type[R], values: Iterable[Any]) -> R:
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
def _select_statement(model: type[Row], where: str) -> str:
    return f"SELECT {column_list(model, 't')} FROM {table_of(model)} t WHERE {where}"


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


@cache
def _blank(model: type[Row]) -> tuple[dict[str, Any], list[str]]:
    """The attributes of a stored row, and which of them are booleans."""
    flags = [name for name, column in columns_of(model).items() if column.python_type is bool]
    return vars(model.construct(_saved_in_db=True)), flags


def _prepare(statement: str) -> tuple[BaseDBAsyncClient, str]:
    client = current_client()
    return client, _in_dialect(statement, client.capabilities.dialect)


@cache
def _in_dialect(statement: str, dialect: str) -> str:
    if dialect == "sqlite":
        # One transaction runs at a time, so rows need no locks.
        statement = statement.removesuffix(LOCK).removesuffix(_NEW_ID)
        BRIEF_STATEMENTS.add(statement)
        return statement
    numbers = count(1)
    return re.sub(r"\?", lambda _mark: f"${next(numbers)}", statement)
