"""A connection to Postgres that also works through a pooler in transaction mode.

Such a pooler lends a server's session for one transaction, so nothing may be left in a session:
no prepared statement, no setting and no lock.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

import asyncpg

from db.address import CONNECT_SECONDS, PostgresServer
from db.postgres_url import quoted

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

# Or a process that froze or vanished would keep its locks for hours.
EXPIRE_WHEN_SILENT = "idle_in_transaction_session_timeout = '30s'"


class NoFreeSession(TimeoutError):
    """The client was let in, but its first query waits: a pooler has nothing left to lend."""


@asynccontextmanager
async def connect(server: PostgresServer) -> AsyncIterator[Connection]:
    connection = await asyncpg.connect(
        server.dsn, timeout=CONNECT_SECONDS, command_timeout=CONNECT_SECONDS, statement_cache_size=0
    )
    try:
        yield connection
    finally:
        connection.terminate()


async def is_pooled(connection: Connection) -> bool:
    """A pooler greets its client with a made-up process id. Its mode cannot be asked."""
    try:
        own: int = await connection.fetchval("SELECT pg_backend_pid()")
    except TimeoutError:
        raise NoFreeSession from None
    return own != connection.get_server_pid()


async def make_schema(server: PostgresServer) -> None:
    async with connect(server) as connection:
        if await connection.fetchval("SELECT current_schema()") is None:
            # Another process may be making it at this moment.
            with suppress(asyncpg.UniqueViolationError):
                await connection.execute(f"CREATE SCHEMA IF NOT EXISTS {quoted(server.schema)}")
