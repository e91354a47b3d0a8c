"""Tortoise's Postgres client, connecting by a URL so that asyncpg reads its TLS options.

Tortoise picks its migration dialect by the word "asyncpg" in this module's name.
"""

from typing import Any

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient

from db.address import CONNECT_SECONDS, POOL_SIZE


class UrlClient(AsyncpgDBClient):
    async def create_pool(self, **kwargs: Any) -> "asyncpg.Pool[asyncpg.Record]":
        return await asyncpg.create_pool(
            kwargs["dsn"],
            min_size=1,
            max_size=POOL_SIZE,
            timeout=CONNECT_SECONDS,
            init=_expire_when_abandoned,
            reset=_no_reset,
        )


async def _expire_when_abandoned(connection: "asyncpg.Connection[asyncpg.Record]") -> None:
    """Or a process that froze or vanished would keep a campaign's row locked for hours."""
    await connection.execute("SET idle_in_transaction_session_timeout = '30s'")


async def _no_reset(connection: object) -> None:
    """The only session state is meant to stay, so the usual reset query is not wanted."""


client_class = UrlClient
