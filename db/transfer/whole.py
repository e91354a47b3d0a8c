"""A whole database as lines of JSON: a heading, each table followed by its rows, and an end."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Struct

from db.journal import read_events
from db.models import JournalEntry, Outgoing, Row
from db.outbox_rows import item_of
from db.statements import Column, columns_of, table_of
from db.transaction import current_client, transaction
from db.version import DATA_VERSION
from rules.fight import Fight
from rules.ground import Grid
from rules.house import HouseRules
from rules.orders import Orders
from rules.scenes import CurrentScene
from rules.sheet import Sheet

FORMAT = "rankroll.database"
_BATCH_ROWS = 500
_BATCH_CHARACTERS = 4_000_000
_Integer = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]


class _Heading(Struct):
    format: str
    version: int


class _Table(Struct, tag_field="part", tag="table"):
    name: str
    columns: list[str]
    # The highest id ever given out: its row may be gone, but a button may still name it.
    last_id: _Integer


class _End(Struct, tag_field="part", tag="end"):
    rows: int


class NotEmpty(Exception):
    pass


class NotADump(Exception):
    pass


class NewerDump(Exception):
    pass


class Unfinished(Exception):
    """The file has lost its end, or some of its rows."""


class BadLine(Exception):
    def __init__(self, number: int, cause: str) -> None:
        self.number, self.cause = number, cause


_DOCUMENTS: dict[tuple[str, str], Callable[[str], object]] = {
    ("campaigns", "rules"): msgspec.json.Decoder(HouseRules).decode,
    ("campaigns", "fight"): msgspec.json.Decoder(Fight).decode,
    ("campaigns", "next_map"): msgspec.json.Decoder(Grid).decode,
    ("campaigns", "current_scene"): msgspec.json.Decoder(CurrentScene).decode,
    ("campaigns", "orders"): msgspec.json.Decoder(list[Orders]).decode,
    ("characters", "sheet"): msgspec.json.Decoder(Sheet).decode,
    ("cards", "state"): msgspec.json.decode,
}
_decode_line = msgspec.json.Decoder(_Table | _End | list[Any]).decode


async def write(put: Callable[[bytes], object]) -> int:
    """Returns the number of rows. The bot may go on playing meanwhile."""
    encode, count = msgspec.json.Encoder().encode_lines, 0
    async with transaction():
        if _is_postgres():
            await _query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        put(encode([_Heading(FORMAT, DATA_VERSION)]))
        for name, model in _models().items():
            columns = ["id", *sorted(columns_of(model).keys() - {"id"})]
            put(encode([_Table(name, columns, await _last_id(name))]))
            async for rows in _batches(model, columns):
                put(encode(rows))
                count += len(rows)
        put(encode([_End(count)]))
    return count


async def read(lines: Iterable[str]) -> int:
    """Fills an empty database, or else changes nothing. Returns the number of rows."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    _check_heading(next(numbered, (0, ""))[1])
    last_ids: dict[str, int] = {}
    count = 0
    async with transaction():
        for model in _models().values():
            if await model.exists():
                raise NotEmpty
        for table, rows in _read_batches(numbered):
            if rows:
                await _models()[table.name].bulk_create(rows)
            ids = (last_ids.get(table.name, 0), table.last_id, *(row.id for row in rows))
            last_ids[table.name] = max(ids)
            count += len(rows)
        # Last, because Postgres does not roll a sequence back.
        for name, last_id in last_ids.items():
            if last_id > await _last_id(name):
                await _set_last_id(name, last_id)
    return count


def _models() -> dict[str, type[Row]]:
    """In the order of their definition, in which a table follows those it refers to."""
    return {table_of(model): model for model in Row.__subclasses__()}


async def _batches(model: type[Row], columns: list[str]) -> AsyncIterator[list[tuple[Any, ...]]]:
    ordered = rest = model.all().order_by("id").limit(_BATCH_ROWS)
    while rows := await rest.values_list(*columns):
        yield rows
        rest = ordered.filter(id__gt=rows[-1][0])


def _check_heading(line: str) -> None:
    try:
        heading = msgspec.json.decode(line, type=_Heading)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise NotADump from None
    if heading.format != FORMAT:
        raise NotADump
    if heading.version > DATA_VERSION:
        raise NewerDump


def _read_batches(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[_Table, list[Row]]]:
    table: _Table | None = None
    rows: list[Row] = []
    count = size = 0
    for number, line in lines:
        try:
            part = _decode_line(line)
            if isinstance(part, list):
                rows.append(_row(table, part))
                count, size = count + 1, size + len(line)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            if not line.endswith("\n"):
                raise Unfinished from None
            raise BadLine(number, str(error)) from None
        full = len(rows) >= _BATCH_ROWS or size >= _BATCH_CHARACTERS
        if table and (full or not isinstance(part, list)):
            yield table, rows
            rows, size = [], 0
        if isinstance(part, _Table):
            table, model = part, _models().get(part.name)
            if model is None or not set(part.columns) <= columns_of(model).keys():
                raise NewerDump
        if isinstance(part, _End):
            if part.rows != count or next(lines, None):
                raise Unfinished
            return
    raise Unfinished


def _row(table: _Table | None, values: list[Any]) -> Row:
    if table is None or len(values) != len(table.columns) or "id" not in table.columns:
        raise ValueError("the row does not match its table's columns")
    model, columns = _models()[table.name], {}
    for name, value in zip(table.columns, values, strict=True):
        try:
            columns[name] = _typed(value, columns_of(model)[name])
            if value is not None and (check := _DOCUMENTS.get((table.name, name))):
                check(value)
        except msgspec.DecodeError as error:
            raise ValueError(f"{table.name}.{name}: {error}") from None
    row = model(**columns)
    if isinstance(row, JournalEntry):
        # Only for the log line: refusing it would make every backup of its database useless.
        read_events(row.id, row.events)
    elif isinstance(row, Outgoing):
        item_of(row)
    return row


def _typed(value: object, column: Column) -> object:
    if value is None and column.nullable:
        return None
    return msgspec.convert(value, _Integer if column.python_type is int else column.python_type)


def _is_postgres() -> bool:
    return current_client().capabilities.dialect == "postgres"


async def _query(statement: str, *values: object) -> list[dict[str, Any]]:
    return await current_client().execute_query_dict(statement, list(values))


async def _last_id(table: str) -> int:
    rows = await _query(
        "SELECT pg_sequence_last_value(pg_get_serial_sequence($1, 'id')::regclass) AS seq"
        if _is_postgres()
        else "SELECT seq FROM sqlite_sequence WHERE name = ?",
        table,
    )
    return int(rows[0]["seq"] or 0) if rows else 0


async def _set_last_id(table: str, last_id: int) -> None:
    if _is_postgres():
        await _query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", table, last_id)
    else:
        await _query("DELETE FROM sqlite_sequence WHERE name = ?", table)
        await _query("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, last_id)
