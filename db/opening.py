"""Opening the database, with its migrations applied."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from tortoise import connections
from tortoise.context import TortoiseContext
from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.recorder import MigrationRecorder

from db.address import Address, SqliteFile
from db.lock import open_lock
from db.transaction import transaction

APP = "rankroll"


class NewerDatabase(Exception):
    """The database has been migrated by a later version of rankroll."""


def config_for(address: Address) -> dict[str, Any]:
    # Tortoise caches SQL by connection name, so the two dialects must not share one.
    name = "sqlite" if isinstance(address, SqliteFile) else "postgres"
    app = {"models": ["db.models"], "migrations": "db.migrations", "default_connection": name}
    return {"connections": {name: address.connection}, "apps": {APP: app}}


# For `tortoise -c db.opening.SCHEMA_CONFIG makemigrations`.
SCHEMA_CONFIG = config_for(SqliteFile(Path(":memory:")))


@asynccontextmanager
async def open_database(address: Address) -> AsyncIterator[None]:
    """Tasks started inside the block use this database."""
    config = config_for(address)
    async with TortoiseContext() as context:
        async with open_lock(address, "migrations") as lock:
            while not await lock.try_acquire():  # noqa: ASYNC110 (held by another process)
                await asyncio.sleep(0.2)
            if isinstance(address, SqliteFile):
                # When aiosqlite cannot open a file, its thread may outlive the loop and complain.
                sqlite3.connect(address.path).close()
            await context.init(config)
            await _migrate(address, config)
        yield


def drop_connections() -> None:
    """A query on a link that has gone silent would wait for many minutes. The pool reconnects."""
    for client in connections.all():
        if pool := getattr(client, "_pool", None):
            for holder in pool._holders:
                holder.terminate()


async def _migrate(address: Address, config: dict[str, Any]) -> None:
    connection = connections.get(config["apps"][APP]["default_connection"])
    # The recorder takes any error for "no table yet", so a broken database must fail here.
    await connection.execute_query("SELECT 1")
    executor = MigrationExecutor(connection, config["apps"])
    pending = await executor.plan()
    applied = set(await MigrationRecorder(connection).applied_migrations())
    if applied - set(executor.loader.graph.nodes):
        raise NewerDatabase
    if not pending:
        return
    if not isinstance(address, SqliteFile):
        await _apply(executor, config)
        return
    if applied:
        _back_up(address.path, f"before-{pending[0].migration.name}")
    # Altering a column rebuilds its table, which would delete the rows that refer to it.
    await connection.execute_script("PRAGMA foreign_keys=OFF")
    await _apply(executor, config)
    await connection.execute_script("PRAGMA foreign_keys=ON")


async def _apply(planner: MigrationExecutor, config: dict[str, Any]) -> None:
    """All or nothing. Tortoise records a migration only after committing it, and a kill between
    the two would leave tables that the next start tries to create again."""
    await planner.recorder.ensure_schema(planner._schema_editor(atomic=False))
    async with transaction():
        connection = connections.get(planner.connection.connection_name)
        executor = MigrationExecutor(connection, config["apps"])
        executor.recorder = _PreparedRecorder(connection)
        await executor.migrate()


class _PreparedRecorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: object) -> None:
        """Its table is there already, and on SQLite making sure would end the transaction."""


def _back_up(path: Path, label: str) -> None:
    with (
        closing(sqlite3.connect(path)) as source,
        closing(sqlite3.connect(f"{path}.{label}")) as copy,
    ):
        source.backup(copy)
