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
            kwargs["dsn"], min_size=1, max_size=POOL_SIZE, timeout=CONNECT_SECONDS, reset=_no_reset
        )


async def _no_reset(connection: object) -> None:
    """No session state is ever set, so the usual reset query would be a wasted round trip."""


client_class = UrlClient
