"""How the database is asked, where a figure of the benchmark depends on it."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import aiosqlite
import pytest
from tortoise.exceptions import IntegrityError

from db import sql, statements
from db.address import read_address
from db.models import User
from db.opening import open_database
from db.stored_character import StoredCharacter, new_row
from db.transaction import current_client, transaction
from rules.character import Place
from rules.entries import Item
from rules.sheet import Sheet


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game"


@pytest.fixture
def sqlite(path):
    return open_database(read_address(f"sqlite://{path}"))


@pytest.fixture
def crossings(monkeypatch):
    """The calls that have gone to the driver's thread."""
    calls, execute = [], aiosqlite.Connection._execute

    def counted(connection, function, *args, **kwargs):
        calls.append(function)
        return execute(connection, function, *args, **kwargs)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", counted)
    return calls


@pytest.mark.parametrize(("rows", "crossed"), [(8, 3), (100, 14)])
async def test_a_transaction_crosses_to_begin_to_lock_to_commit_and_now_and_then(
    sqlite, crossings, rows, crossed
):
    async with sqlite:
        crossings.clear()
        async with transaction():
            for number in range(rows):
                user = await statements.insert(User, telegram_id=number, name="Галя")
                assert (await sql.user_with(number)).id == user.id
        assert len(crossings) == crossed
        assert await User.all().count() == rows


async def test_a_file_that_is_no_database_never_reaches_the_drivers_thread(
    sqlite, path, monkeypatch
):
    monkeypatch.setattr(aiosqlite, "Connection", None)
    path.write_text("The dragon sleeps. " * 100)
    with pytest.raises(sqlite3.DatabaseError, match="not a database"):
        async with sqlite:
            pass


async def test_a_statement_that_does_not_cross_fails_as_any_other(sqlite):
    async with sqlite:
        with pytest.raises(IntegrityError):
            async with transaction():
                for _ in range(2):
                    await statements.insert(User, telegram_id=1, name="Галя")
        assert await User.all().count() == 0


async def test_waiting_for_another_writer_leaves_the_loop_free(sqlite, path):
    async def write():
        async with transaction():
            await statements.insert(User, telegram_id=1, name="Галя")

    async with sqlite:
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            writing = asyncio.create_task(write())
            await asyncio.sleep(0.1)
            assert not writing.done()
            other.rollback()
        await writing
        assert await User.all().count() == 1


async def test_sqlite_lists_a_table_from_an_index_without_passing_over_its_sheets(sqlite):
    async with sqlite:
        statement = f"EXPLAIN QUERY PLAN {sql._characters_statement(False)}"
        plan = await current_client().execute_query_dict(statement, [1, 1])
    assert "SEARCH t USING COVERING INDEX" in plan[0]["detail"]


async def test_a_name_and_types_that_no_index_would_take_are_read_from_the_sheet(migrated_url):
    noise = Random(0)
    kinds = [noise.randbytes(32).hex() for _ in range(100)]
    sheet = Sheet(name="Ми\0ра", items=[Item(name="Меч", damage_type=kind) for kind in kinds])
    async with open_database(read_address(migrated_url)):
        row = new_row(None, sheet, Place(), 0)
        await row.save()
    character = StoredCharacter.of_row(row)
    assert (row.name, row.damage_types) == (None, None)
    assert (character.name, character.damage_types) == (sheet.name, kinds)
