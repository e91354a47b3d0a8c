"""Opening the database, with its migrations applied."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from tortoise.context import TortoiseContext
from tortoise.migrations.executor import MigrationExecutor
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.migrations.schema_editor import AsyncpgSchemaEditor, SqliteSchemaEditor

from db.address import Address, PostgresServer, SqliteFile
from db.asyncpg_client import UrlClient
from db.lock import open_lock
from db.models import DataVersion
from db.postgres import make_schema
from db.transaction import current_client, transaction
from db.version import DATA_VERSION

APP = "rankroll"
_VERSION_MIGRATION = "0004_data_version"


class NewerDatabase(Exception):
    """The database has been opened by a later version of rankroll."""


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
    if isinstance(address, PostgresServer) and address.schema:
        await make_schema(address)
    async with TortoiseContext() as context:
        async with open_lock(address, "migrations") as lock:
            while not await lock.try_acquire():  # noqa: ASYNC110 (held by another process)
                await asyncio.sleep(0.2)
            await context.init(config)
            await _migrate(address, config)
        yield


async def check_not_newer(address: Address) -> None:
    """For an open database, which a later version may have upgraded since."""
    await _stored_version(_executor(config_for(address)))


def drop_connections() -> None:
    """A query on a link that has gone silent would wait for many minutes. The pool reconnects."""
    client = current_client()
    if isinstance(client, UrlClient):
        client.terminate_connections()


def _executor(config: dict[str, Any]) -> MigrationExecutor:
    return MigrationExecutor(current_client(), config["apps"])


async def _stored_version(executor: MigrationExecutor) -> int:
    """0 for an empty database. Raises `NewerDatabase`."""
    # The recorder takes any error for "no table yet", so a broken database must fail here.
    await executor.connection.execute_query("SELECT 1")
    await executor.loader.build_graph()
    applied = set(await MigrationRecorder(executor.connection).applied_migrations())
    if applied - set(executor.loader.graph.nodes):
        raise NewerDatabase
    if not applied:
        return 0
    has_table = any(each.name == _VERSION_MIGRATION for each in applied)
    row = await DataVersion.first() if has_table else None
    # The first release recorded none.
    version = row.version if row else 1
    if version > DATA_VERSION:
        raise NewerDatabase
    return version


async def _migrate(address: Address, config: dict[str, Any]) -> None:
    executor = _executor(config)
    connection = executor.connection
    version = await _stored_version(executor)
    pending = await executor.plan()
    if not pending and version == DATA_VERSION:
        return
    if not isinstance(address, SqliteFile):
        await _apply(executor, config)
        return
    if version:
        step = pending[0].migration.name if pending else f"version-{DATA_VERSION}"
        _back_up(address.path, f"before-{step}")
    # Altering a column rebuilds its table, which would delete the rows that refer to it.
    await connection.execute_script("PRAGMA foreign_keys=OFF")
    await _apply(executor, config)
    await connection.execute_script("PRAGMA foreign_keys=ON")


async def _apply(planner: MigrationExecutor, config: dict[str, Any]) -> None:
    """All or nothing. Tortoise records a migration only after committing it, and a kill between
    the two would leave tables that the next start tries to create again."""
    editor = AsyncpgSchemaEditor if isinstance(current_client(), UrlClient) else SqliteSchemaEditor
    await planner.recorder.ensure_schema(editor(planner.connection, atomic=False))
    async with transaction():
        connection = current_client()
        executor = MigrationExecutor(connection, config["apps"])
        executor.recorder = _PreparedRecorder(connection)
        await executor.migrate()
        await DataVersion.all().delete()
        await DataVersion.create(version=DATA_VERSION)


class _PreparedRecorder(MigrationRecorder):
    async def ensure_schema(self, schema_editor: object) -> None:
        """Its table is there already, and on SQLite making sure would end the transaction."""


def _back_up(path: Path, label: str) -> None:
    with (
        closing(sqlite3.connect(path)) as source,
        closing(sqlite3.connect(f"{path}.{label}")) as copy,
    ):
        source.backup(copy)
