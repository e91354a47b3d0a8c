"""A fresh database for each test: a SQLite file, or a schema of TEST_DATABASE_URL."""

import os
import secrets
from contextlib import asynccontextmanager

import asyncpg

from db.address import read_address

POSTGRES_URL = os.environ.get("TEST_DATABASE_URL", "")
KINDS = ["sqlite", "postgres"] if POSTGRES_URL else ["sqlite"]


@asynccontextmanager
async def fresh_database(kind, folder):
    """Yields its URL."""
    name = f"test_{secrets.token_hex(6)}"
    if kind == "sqlite":
        yield f"sqlite://{folder / name}.sqlite3"
        return
    await _run(f"CREATE SCHEMA {name}")
    try:
        yield f"{POSTGRES_URL}{'&' if '?' in POSTGRES_URL else '?'}search_path={name}"
    finally:
        await _run(f"DROP SCHEMA {name} CASCADE")


async def _run(statement):
    connection = await asyncpg.connect(read_address(POSTGRES_URL).dsn)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()
