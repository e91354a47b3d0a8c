"""Tortoise's SQLite client, running a transaction's brief statements in the event loop's thread.

Crossing to aiosqlite's thread and back costs several times more than such a statement. Whatever may
wait still crosses: taking the write lock, the commit, and any query that Tortoise builds.

Tortoise picks its migration dialect by the word "sqlite" in this module's name.
"""

import asyncio
import sqlite3
from collections.abc import Sequence
from typing import Any

import aiosqlite
from tortoise.backends.base.client import TransactionContext
from tortoise.backends.sqlite.client import (
    SqliteClient,
    SqliteTransactionContext,
    SqliteTransactionWrapper,
    translate_exceptions,
)

from db.statements import BRIEF_STATEMENTS

# Then one crosses, so that a long transaction lets the loop do its other work.
_MOST_IN_A_ROW = 16


class FileClient(SqliteClient):
    direct: sqlite3.Connection

    async def create_connection(self, with_db: bool) -> None:
        if self._connection:
            return
        # When aiosqlite itself fails to open a file, its thread may outlive the loop and complain.
        await asyncio.to_thread(self._connect)
        self._connection = await aiosqlite.Connection(lambda: self.direct, iter_chunk_size=64)

    def _connect(self) -> None:
        self.direct = sqlite3.connect(self.filename, isolation_level=None, check_same_thread=False)
        self.direct.row_factory = sqlite3.Row
        try:
            for pragma, value in self.pragmas.items():
                self.direct.execute(f"PRAGMA {pragma}={value}").close()
        except sqlite3.Error:
            self.direct.close()
            raise

    def _in_transaction(self) -> TransactionContext:
        return SqliteTransactionContext(_Transaction(self), self._lock)


class _Transaction(SqliteTransactionWrapper):
    _parent: FileClient
    _changes_before = _in_a_row = 0

    async def begin(self) -> None:
        # A script first commits what is open, for which Tortoise would cross once more.
        await self.execute_script("BEGIN")
        self._changes_before = self._parent.direct.total_changes

    async def execute_insert(self, query: str, values: list[Any]) -> Any:
        if self._may_run_here():
            return (await self._run_here(query, values)).lastrowid
        return await super().execute_insert(query, values)

    async def execute_query(
        self, query: str, values: list[Any] | None = None
    ) -> tuple[int, Sequence[Any]]:
        if query in BRIEF_STATEMENTS and self._may_run_here():
            cursor = await self._run_here(query, values or [])
            rows = cursor.fetchall()
            return max(cursor.rowcount, len(rows)), rows
        result: tuple[int, Sequence[Any]] = await super().execute_query(query, values)
        return result

    def _may_run_here(self) -> bool:
        """A transaction that has written holds the write lock, and has nobody to wait for."""
        direct = self._parent.direct
        is_writing = direct.in_transaction and direct.total_changes > self._changes_before
        is_free = is_writing and not (self._finalized or self._lock.locked())
        self._in_a_row = self._in_a_row + 1 if is_free and self._in_a_row < _MOST_IN_A_ROW else 0
        return self._in_a_row > 0

    @translate_exceptions
    async def _run_here(self, query: str, values: list[Any]) -> sqlite3.Cursor:
        return self._parent.direct.execute(query, values)


client_class = FileClient
