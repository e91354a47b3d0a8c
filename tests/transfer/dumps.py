"""Dumps of a whole database: making, reading and loading them."""

import json
import sqlite3
from contextlib import closing

import asyncpg

from bot.backup import export_database
from bot.settings import Settings
from db.address import SqliteFile, read_address


def settings(url):
    return Settings(database=read_address(url))


async def dump_of(url, folder):
    await export_database(settings(url), str(folder / "out.jsonl"))
    return (folder / "out.jsonl").read_bytes()


def tables_in(dump):
    tables = {}
    for part in map(json.loads, dump.splitlines()):
        if isinstance(part, dict):
            heading = part
            table = tables[part.get("name")] = {"last_id": part.get("last_id"), "rows": []}
        else:
            table["rows"].append(dict(zip(heading["columns"], part, strict=True)))
    return tables


def kind_of(url):
    return "sqlite" if isinstance(read_address(url), SqliteFile) else "postgres"


async def load_sql(url, script):
    address = read_address(url)
    if isinstance(address, SqliteFile):
        with closing(sqlite3.connect(address.path)) as connection:
            connection.executescript(script.decode())
        return
    connection = await asyncpg.connect(address.dsn)
    try:
        await connection.execute(script.decode())
    finally:
        await connection.close()
