"""The one way to open a transaction, and to tell an outage from a bug."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from traceback import walk_tb
from typing import Any

import asyncpg
from tortoise.backends.base.client import BaseDBAsyncClient, TransactionContextPooled
from tortoise.context import require_context
from tortoise.exceptions import DBConnectionError
from tortoise.transactions import in_transaction


def current_client() -> BaseDBAsyncClient:
    """The open database's client, or inside a transaction that transaction's."""
    [client] = require_context().connections.all()
    return client


@asynccontextmanager
async def transaction() -> AsyncIterator[None]:
    """Like `in_transaction`, which leaks its connection or lock if BEGIN fails or is cancelled."""
    context: Any = in_transaction()
    client = context.client if hasattr(context, "client") else context.connection
    try:
        await context.__aenter__()
    except BaseException:
        # The token is set once it holds a connection.
        if hasattr(context, "token"):
            if isinstance(context, TransactionContextPooled):
                # asyncpg cannot roll back what may not have begun; the pool opens another.
                with suppress(asyncpg.InterfaceError):
                    async with client.acquire_connection() as connection:
                        connection.terminate()
            await _abandon(context)
        raise
    try:
        yield
        # Here, so that a COMMIT that fails is rolled back and not left open.
        if hasattr(context, "token"):
            await client.commit()
    except BaseException:
        await _abandon(context)
        raise
    await _leave(context, None)


async def _abandon(context: Any) -> None:
    """A rollback that fails must not hide its cause, least of all a cancellation."""
    with suppress(Exception):
        await _leave(context, BaseException)


async def _leave(context: Any, failure: type[BaseException] | None) -> None:
    try:
        await context.__aexit__(failure, None, None)
    except BaseException:
        # If the pool fails to take the connection back, this task would go on using it.
        if hasattr(context, "token"):
            # Raised if Tortoise has reset it already.
            with suppress(ValueError):
                require_context().connections.reset(context.token)
        raise


_OUTAGES = (
    OSError,
    DBConnectionError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.LockNotAvailableError,
    asyncpg.ReadOnlySQLTransactionError,
)
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR")


def is_outage(error: BaseException | None) -> bool:
    """Whether the same work may well succeed later."""
    while error is not None:
        if isinstance(error, _OUTAGES) and not isinstance(error, ValueError):
            return True
        if isinstance(error, AttributeError) and _is_from_asyncpg(error):
            return True
        if isinstance(error, sqlite3.Error):
            return getattr(error, "sqlite_errorname", "").startswith(_SQLITE_OUTAGES)
        error = error.__cause__ if error.__suppress_context__ else error.__context__
    return False


def is_refused_write(error: BaseException | None) -> bool:
    """Whether it is an outage in which reading still works."""
    while error is not None:
        if isinstance(error, asyncpg.DiskFullError | asyncpg.ReadOnlySQLTransactionError):
            return True
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            return True
        error = error.__cause__ or error.__context__
    return False


def _is_from_asyncpg(error: BaseException) -> bool:
    """A connection cut between the two halves of a query trips over its own missing protocol."""
    modules = [frame.f_globals.get("__name__", "") for frame, _line in walk_tb(error.__traceback__)]
    return bool(modules) and modules[-1].startswith("asyncpg.")
