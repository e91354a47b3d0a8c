"""A database for each test: a SQLite file, or a place on the server of TEST_DATABASE_URL."""

import asyncio
import os
import secrets
import shutil
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import asyncpg

from db.address import SqliteFile, read_address
from db.opening import open_database

POSTGRES_URL = os.environ.get("TEST_DATABASE_URL", "")
KINDS = ["sqlite", "postgres"] if POSTGRES_URL else ["sqlite"]


@asynccontextmanager
async def fresh_database(kind, folder):
    """Yields the URL of one with no tables."""
    name = _new_name()
    if kind == "sqlite":
        yield f"sqlite://{folder / name}.sqlite3"
        return
    await _run(f"CREATE SCHEMA {name}")
    try:
        yield f"{POSTGRES_URL}{'&' if '?' in POSTGRES_URL else '?'}search_path={name}"
    finally:
        await _run(f"DROP SCHEMA {name} CASCADE")


class Templates:
    """Copies of a migrated database, since migrating takes longer than most tests do."""

    def __init__(self, folder):
        self._file = folder / "template.sqlite3"
        self._name = None

    @asynccontextmanager
    async def copy(self, kind, folder):
        """Yields its URL."""
        name = _new_name()
        if kind == "sqlite":
            if not self._file.exists():
                await _migrate(f"sqlite://{self._file}")
            yield f"sqlite://{shutil.copy(self._file, folder / f'{name}.sqlite3')}"
            return
        if self._name is None:
            self._name = _new_name()
            await _run(f"CREATE DATABASE {self._name}")
            await _migrate(_url_of(self._name))
        await _run(f"CREATE DATABASE {name} TEMPLATE {self._name}")
        try:
            yield _url_of(name)
        finally:
            await _run(f"DROP DATABASE {name} WITH (FORCE)")

    def close(self):
        if self._name is not None:
            asyncio.run(_run(f"DROP DATABASE {self._name} WITH (FORCE)"))


class _UnsyncedFile(SqliteFile):
    @property
    def connection(self):
        connection = super().connection
        connection["credentials"]["synchronous"] = "OFF"
        return connection


def unsynced_address(url):
    """Its commits do not wait for the disk, which only a power cut could tell."""
    address = read_address(url)
    return _UnsyncedFile(address.path) if isinstance(address, SqliteFile) else address


def _new_name():
    return f"test_{secrets.token_hex(6)}"


def _url_of(database):
    return urlsplit(POSTGRES_URL)._replace(path=f"/{database}").geturl()


async def _migrate(url):
    async with open_database(read_address(url)):
        pass


async def _run(statement):
    connection = await asyncpg.connect(read_address(POSTGRES_URL).dsn)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()
