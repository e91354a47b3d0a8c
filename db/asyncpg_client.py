"""Tortoise's Postgres client, connecting by a URL so that asyncpg reads its TLS options.

Tortoise picks its migration dialect by the word "asyncpg" in this module's name.
"""

from typing import Any
from weakref import WeakSet

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient

from db.address import CONNECT_SECONDS, POOL_SIZE, PostgresServer
from db.postgres import EXPIRE_WHEN_SILENT, Connection, connect, is_pooled


class _PooledConnection(asyncpg.Connection):
    async def execute(self, query: str, *args: object, timeout: float | None = None) -> str:  # noqa: ASYNC109
        """Behind a pooler every transaction brings its own setting, in the same round trip."""
        if query == "BEGIN;":
            query = f"BEGIN; SET LOCAL {EXPIRE_WHEN_SILENT}"
        return await super().execute(query, *args, timeout=timeout)


class UrlClient(AsyncpgDBClient):
    def __init__(self, server: PostgresServer, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._server = server
        self._is_pooled = server.is_pooled
        self._opened: WeakSet[Connection] = WeakSet()

    async def create_pool(self, **kwargs: Any) -> "asyncpg.Pool[asyncpg.Record]":
        async with connect(self._server) as connection:
            self._is_pooled |= await is_pooled(connection)
        pooled: dict[str, Any] = {"statement_cache_size": 0, "connection_class": _PooledConnection}
        return await asyncpg.create_pool(
            self._server.dsn,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=CONNECT_SECONDS,
            init=self._set_up,
            reset=_no_reset,
            **(pooled if self._is_pooled else {}),
        )

    def terminate_connections(self) -> None:
        """Fails every query in progress. The pool stays open, and reconnects when next asked."""
        for connection in list(self._opened):
            connection.terminate()

    async def _set_up(self, connection: Connection) -> None:
        if not self._is_pooled:
            await connection.execute(f"SET {EXPIRE_WHEN_SILENT}")
        self._opened.add(connection)


async def _no_reset(connection: object) -> None:
    """The only session state is meant to stay, so the usual reset query is not wanted."""


client_class = UrlClient
