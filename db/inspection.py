"""Looking at a database without making, migrating or locking it."""

import asyncio
import os
import pkgutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from db import lock, migrations, postgres
from db.address import Address, PostgresServer, SqliteFile
from db.version import DATA_VERSION

_APPLIED = "SELECT name FROM tortoise_migrations"
_VERSION = "SELECT max(version) FROM data_version"
_SET_ASIDE = "SELECT count(*) FROM inbox WHERE done AND payload <> ''"


@dataclass
class Condition:
    applied: set[str] = field(default_factory=set)
    # The first release recorded none.
    version: int = 1
    is_locked: bool = False
    is_pooled: bool = False
    is_writable: bool = True
    may_make_tables: bool = True
    is_damaged: bool = False
    updates_set_aside: int = 0

    @property
    def is_newer(self) -> bool:
        return self.version > DATA_VERSION or not self.applied <= _known_migrations()

    @property
    def is_current(self) -> bool:
        return self.version == DATA_VERSION and self.applied == _known_migrations()


async def inspect(address: Address) -> Condition:
    if isinstance(address, SqliteFile):
        return await asyncio.to_thread(_inspect_file, address)
    return await _inspect_server(address)


def _known_migrations() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(migrations.__path__)}


def _inspect_file(address: SqliteFile) -> Condition:
    path = address.path.resolve()
    folder = address.nearest_folder
    found = Condition(is_writable=folder.is_dir() and os.access(folder, os.W_OK | os.X_OK))
    if not path.exists():
        return found
    found.is_writable &= os.access(path, os.W_OK)
    found.is_locked = lock.is_file_locked(address, "active")
    # Even a reader leaves -wal and -shm files behind, unless it is told that nobody writes.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not _is_whole(connection):
            found.is_damaged = True
            return found
        if "tortoise_migrations" in tables:
            found.applied = {name for (name,) in connection.execute(_APPLIED)}
        if "data_version" in tables:
            found.version = connection.execute(_VERSION).fetchone()[0] or 1
        if "inbox" in tables:
            found.updates_set_aside = connection.execute(_SET_ASIDE).fetchone()[0]
    return found


def _is_whole(connection: sqlite3.Connection) -> bool:
    try:
        return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if not error.sqlite_errorname.startswith("SQLITE_CORRUPT"):
            raise
        return False


async def _inspect_server(server: PostgresServer) -> Condition:
    async with postgres.connect(server) as connection, postgres.connect(server) as second:
        ask = connection.fetchval
        found = Condition(is_writable=await ask("SHOW transaction_read_only") == "off")
        # As the bot does, it keeps a transaction open while it asks through another connection.
        await connection.execute("BEGIN READ ONLY")
        found.is_pooled = await postgres.is_pooled(second) or server.is_pooled
        found.is_locked = await lock.is_advisory_locked(connection, "active")
        found.may_make_tables = await ask(
            "SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), "
            "$1 AND has_database_privilege(current_database(), 'CREATE'))",
            bool(server.schema),
        )
        if await ask("SELECT to_regclass('tortoise_migrations')::text"):
            found.applied = {row["name"] for row in await connection.fetch(_APPLIED)}
        if await ask("SELECT to_regclass('data_version')::text"):
            found.version = await ask(_VERSION) or 1
        if await ask("SELECT to_regclass('inbox')::text"):
            found.updates_set_aside = await ask(_SET_ASIDE)
        await connection.execute("ROLLBACK")
    return found
