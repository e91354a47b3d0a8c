"""Opening the database, with one clear message if that cannot be done."""

import logging
import re
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import asyncpg
from markupsafe import Markup
from tortoise.exceptions import BaseORMException

from bot.settings import CannotStart
from db.address import Address
from db.opening import NewerDatabase, check_not_newer, open_database
from db.postgres import NoFreeSession
from handlers.framework.text import plain
from locales import _

log = logging.getLogger(__name__)

FAILURES = (
    OSError,
    ValueError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    BaseORMException,
)
_POOLERS_REFUSAL = re.compile("unsupported startup parameter|statement pooling")


@asynccontextmanager
async def usable_database(address: Address) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(open_database(address))
        except NewerDatabase:
            raise CannotStart(too_new(address)) from None
        except FAILURES as error:
            raise CannotStart(why_not_opened(address, error)) from None
        log.info(plain(_("Database: {database}", database=address)))
        yield


async def check_still_usable(address: Address) -> None:
    """A later version may have upgraded it while this process waited for the lock."""
    try:
        await check_not_newer(address)
    except NewerDatabase:
        raise CannotStart(too_new(address)) from None


def why_not_opened(address: Address, error: Exception) -> Markup:
    cause = str(error) or type(error).__name__
    if isinstance(error, NoFreeSession) or _POOLERS_REFUSAL.search(cause):
        return _(
            "The pooler in front of {database} cannot serve rankroll: {error}. Put the database's "
            "direct address into DATABASE_URL; hosts call it direct, unpooled or session. A pooler "
            "will do in transaction mode, with 3 connections or more and no schema in the address.",
            database=address,
            error=cause,
        )
    return _(
        "Cannot open the database {database}: {error}. Check DATABASE_URL, and that "
        "the server is running or the folder is writable.",
        database=address,
        error=cause,
    )


def too_new(address: Address) -> Markup:
    return _(
        "The database {database} was written by a newer rankroll. Upgrade rankroll; "
        "the database has not been touched.",
        database=address,
    )
