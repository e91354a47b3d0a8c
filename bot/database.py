"""Opening the database, with one clear message if that cannot be done."""

import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import asyncpg
from tortoise.exceptions import BaseORMException

from bot.settings import CannotStart
from db.address import Address
from db.opening import NewerDatabase, check_not_newer, open_database
from handlers.framework.text import plain
from locales import _

log = logging.getLogger(__name__)

_FAILURES = (
    OSError,
    ValueError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    BaseORMException,
)


@asynccontextmanager
async def usable_database(address: Address) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(open_database(address))
        except NewerDatabase:
            raise _too_new(address) from None
        except _FAILURES as error:
            raise CannotStart(
                _(
                    "Cannot open the database {database}: {error}. Check DATABASE_URL, and that "
                    "the server is running or the folder is writable.",
                    database=address,
                    error=str(error) or type(error).__name__,
                )
            ) from None
        log.info(plain(_("Database: {database}", database=address)))
        yield


async def check_still_usable(address: Address) -> None:
    """A later version may have upgraded it while this process waited for the lock."""
    try:
        await check_not_newer(address)
    except NewerDatabase:
        raise _too_new(address) from None


def _too_new(address: Address) -> CannotStart:
    return CannotStart(
        _(
            "The database {database} was written by a newer rankroll. Upgrade rankroll; "
            "the database has not been touched.",
            database=address,
        )
    )
