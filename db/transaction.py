"""The one way to open a transaction, and to tell an outage from a bug."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg
from tortoise.exceptions import DBConnectionError
from tortoise.transactions import in_transaction


@asynccontextmanager
async def transaction() -> AsyncIterator[None]:
    context: Any = in_transaction()
    try:
        await context.__aenter__()
    except BaseException:
        # When BEGIN fails or is cancelled, Tortoise keeps its connection or lock for ever.
        # The token is set once it holds one.
        if hasattr(context, "token"):
            client = context.client if hasattr(context, "client") else context.connection
            client._finalized = True
            await context.__aexit__(None, None, None)
        raise
    try:
        yield
    except BaseException as error:
        # Not the error's own type: for one of those, Tortoise skips the rollback.
        await context.__aexit__(BaseException, error, None)
        raise
    await context.__aexit__(None, None, None)


_OUTAGES = (
    OSError,
    DBConnectionError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.ReadOnlySQLTransactionError,
)
_SQLITE_OUTAGES = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR")


def is_outage(error: BaseException | None) -> bool:
    """Whether the same work may well succeed later."""
    while error is not None:
        if isinstance(error, _OUTAGES) and not isinstance(error, ValueError):
            return True
        if isinstance(error, sqlite3.Error):
            return getattr(error, "sqlite_errorname", "").startswith(_SQLITE_OUTAGES)
        error = error.__cause__ or error.__context__
    return False
