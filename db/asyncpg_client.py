"""Tortoise's Postgres client, connecting by a URL so that asyncpg reads its TLS options.

Tortoise picks its migration dialect by the word "asyncpg" in this module's name.
"""

from typing import Any, TypeAlias
from weakref import WeakSet

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient

from db.address import CONNECT_SECONDS, POOL_SIZE

_Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"


class UrlClient(AsyncpgDBClient):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._opened: WeakSet[_Connection] = WeakSet()

    async def create_pool(self, **kwargs: Any) -> "asyncpg.Pool[asyncpg.Record]":
        return await asyncpg.create_pool(
            kwargs["dsn"],
            min_size=1,
            max_size=POOL_SIZE,
            timeout=CONNECT_SECONDS,
            init=self._set_up,
            reset=_no_reset,
        )

    def terminate_connections(self) -> None:
        """Fails every query in progress. The pool stays open, and reconnects when next asked."""
        for connection in list(self._opened):
            connection.terminate()

    async def _set_up(self, connection: _Connection) -> None:
        # Or a process that froze or vanished would keep a campaign's row locked for hours.
        await connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        self._opened.add(connection)


async def _no_reset(connection: object) -> None:
    """The only session state is meant to stay, so the usual reset query is not wanted."""


client_class = UrlClient
