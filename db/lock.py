"""The lock that makes one process the active one: advisory on Postgres, a file on SQLite."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Protocol

import asyncpg
from filelock import FileLock, Timeout

from db.address import CONNECT_SECONDS, Address, SqliteFile

_HEARTBEAT_SECONDS = 2
_TRY_LOCK = "SELECT pg_try_advisory_lock(hashtext($1), hashtext(coalesce(current_schema(), '')))"
# Or a host that froze or vanished would keep the lock from its standby for hours.
_EXPIRE_WHEN_SILENT = "SET idle_session_timeout = '30s'"
# Such a host's transactions keep their rows locked, and one cut off in mid-query never times out.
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
    def __init__(self, connection: "asyncpg.Connection[asyncpg.Record]", purpose: str) -> None:
        self._connection = connection
        self._purpose = purpose

    async def try_acquire(self) -> bool:
        name = f"rankroll {self._purpose}"
        return bool(await self._connection.fetchval(_TRY_LOCK, name, timeout=CONNECT_SECONDS))

    async def wait_until_lost(self) -> None:
        closed = asyncio.Event()
        self._connection.add_termination_listener(lambda _: closed.set())
        # A cut cable closes nothing, so the server is also asked now and then.
        with suppress(OSError, asyncpg.PostgresError, asyncpg.InterfaceError):
            # Postgres has had this setting since version 14.
            with suppress(asyncpg.UndefinedObjectError):
                await self._connection.execute(_EXPIRE_WHEN_SILENT, timeout=CONNECT_SECONDS)
            await self._connection.execute(_END_ABANDONED_WRITES, timeout=CONNECT_SECONDS)
            while not closed.is_set():
                await self._connection.execute("SELECT 1", timeout=CONNECT_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(closed.wait(), _HEARTBEAT_SECONDS)


@asynccontextmanager
async def open_lock(address: Address, purpose: str) -> AsyncIterator[Lock]:
    """The lock is not yet taken; it is released on leaving, or when the process dies."""
    if isinstance(address, SqliteFile):
        address.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{address.path.resolve()}.{purpose}.lock")
        try:
            yield _FileLock(lock)
        finally:
            lock.release()
    else:
        connection = await asyncpg.connect(address.dsn, timeout=CONNECT_SECONDS)
        try:
            yield _AdvisoryLock(connection, purpose)
        finally:
            connection.terminate()
