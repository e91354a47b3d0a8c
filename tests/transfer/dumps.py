"""Exporting a whole database, and reading the export."""

import json

from bot.backup import export_database
from bot.settings import Settings
from db.address import read_address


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
