"""The lock that makes one process the active one: advisory on Postgres, a file on SQLite."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Protocol

import asyncpg
from filelock import FileLock, Timeout

from db import postgres
from db.address import Address, SqliteFile
from db.transaction import is_outage

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2
# The lock is held by an open transaction, which a pooler cannot lend to anyone else. At this level
# of isolation it keeps no snapshot between statements, so it does not hold vacuum back.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 0"
# Postgres has had this setting since version 17.
_LAST_FOR_GOOD = "SET LOCAL transaction_timeout = 0"
# The first release holds the same key for its session, and the two kinds exclude each other.
_TRY_LOCK = """
    SELECT pg_try_advisory_xact_lock(hashtext($1), hashtext(coalesce(current_schema(), '')))
"""
_IS_LOCKED = """
    SELECT 1 FROM pg_locks
    WHERE locktype = 'advisory' AND granted AND objsubid = 2
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND classid = hashtext($1)::oid AND objid = hashtext(coalesce(current_schema(), ''))::oid
"""
# A vanished host's transactions keep their rows locked, and one cut off in mid-query never ends.
_END_ABANDONED_WRITES = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE usename = current_user AND datname = current_database()
      AND xact_start < now() - interval '20s'
      AND pid IN (
        SELECT pid FROM pg_locks
        WHERE mode IN ('RowShareLock', 'RowExclusiveLock')
          AND relation = ANY ('{inbox, outbox, campaigns, postings}'::regclass[])
      )
"""


class Lock(Protocol):
    async def try_acquire(self) -> bool: ...

    async def wait_until_lost(self) -> None: ...


class _FileLock:
    def __init__(self, lock: FileLock) -> None:
        self._lock = lock

    async def try_acquire(self) -> bool:
        with suppress(Timeout):
            self._lock.acquire(blocking=False)
        return self._lock.is_locked

    async def wait_until_lost(self) -> None:
        await asyncio.Event().wait()


class _AdvisoryLock:
    def __init__(self, connection: postgres.Connection, purpose: str) -> None:
        self._connection = connection
        self._purpose = purpose

    async def try_acquire(self) -> bool:
        connection = self._connection
        await connection.execute(_BEGIN)
        if not await connection.fetchval(_TRY_LOCK, f"rankroll {self._purpose}"):
            await connection.execute("ROLLBACK")
            return False
        if connection.get_server_version().major >= 17:
            await connection.execute(_LAST_FOR_GOOD)
        return True

    async def wait_until_lost(self) -> None:
        closed = asyncio.Event()
        try:
            self._connection.add_termination_listener(lambda _: closed.set())
            await self._connection.execute(f"SET LOCAL {postgres.EXPIRE_WHEN_SILENT}")
            await self._end_abandoned_writes()
            # A cut cable closes nothing, so the server is also asked now and then.
            while not closed.is_set():
                await self._connection.execute("SELECT 1")
                with suppress(TimeoutError):
                    await asyncio.wait_for(closed.wait(), _HEARTBEAT_SECONDS)
        except Exception as error:
            if not (is_outage(error) or isinstance(error, asyncpg.PostgresError)):
                raise

    async def _end_abandoned_writes(self) -> None:
        await self._connection.execute("SAVEPOINT takeover")
        try:
            await self._connection.execute(_END_ABANDONED_WRITES)
        except asyncpg.PostgresError as error:
            if is_outage(error):
                raise
            log.info("Abandoned transactions are left to time out (%s)", type(error).__name__)
        # Undoes a refusal, and lets go of the catalogues that the query has read.
        await self._connection.execute("ROLLBACK TO takeover")


async def is_advisory_locked(connection: postgres.Connection, purpose: str) -> bool:
    return bool(await connection.fetchval(_IS_LOCKED, f"rankroll {purpose}"))


def is_file_locked(address: SqliteFile, purpose: str) -> bool:
    """A file's lock shows only to someone who tries to take it. The file is left as it is."""
    path = _lock_file(address, purpose)
    try:
        with path.open("rb") as file:
            if sys.platform == "win32":
                # There a locked byte cannot be read.
                file.read(1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)
    return False


def _lock_file(address: SqliteFile, purpose: str) -> Path:
    return Path(f"{address.path.resolve()}.{purpose}.lock")


@asynccontextmanager
async def open_lock(address: Address, purpose: str) -> AsyncIterator[Lock]:
    """The lock is not yet taken; it is released on leaving, or when the process dies."""
    if isinstance(address, SqliteFile):
        address.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_lock_file(address, purpose))
        try:
            yield _FileLock(lock)
        finally:
            lock.release()
    else:
        async with postgres.connect(address) as connection:
            yield _AdvisoryLock(connection, purpose)
