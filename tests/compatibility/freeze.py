"""Puts this checkout on record as a release. Needs TEST_DATABASE_URL and pg_dump."""

import argparse
import asyncio
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.backup import export_database, import_database
from db.address import read_address
from db.version import DATA_VERSION
from tests.compatibility import api, chats, names, records, schema, stored
from tests.compatibility.evenings import EVENINGS
from tests.support.databases import POSTGRES_URL, fresh_database
from tests.support.stage import Stage
from tests.transfer.dumps import settings

# Comments, session settings and psql's own commands.
_PREAMBLE = re.compile(r"^(--|\\|SET |SELECT pg_catalog.set_config|CREATE SCHEMA|$).*\n", re.M)


def record_names(folder):
    described = {"version": DATA_VERSION, **schema.describe(stored.roots())}
    records.save(folder, "schema.json", described)
    records.save(folder, "rules.json", api.describe(api.modules_of("rules")))
    records.save(folder, "names.json", names.describe())


async def record_evening(evening, folder, scratch):
    """All but the dump of Postgres, so it needs no server."""
    folder.mkdir(exist_ok=True)
    async with fresh_database("sqlite", scratch) as url:
        async with Stage(url, **evening.STAGE) as stage:
            table = await stage.table()
            people, files = await evening.play(table)
            assert (stage.telegram.violations, stage.dice.left) == ([], [])
        records.save(folder, "chats.json", chats.describe(table, people))
        for name, content in files.items():
            (folder / name).write_bytes(content)
        (folder / "sqlite.sql").write_text(_sqlite_dump(url), encoding="utf-8")
        await export_database(settings(url), str(folder / "backup.jsonl"))


async def record_evenings(record, scratch):
    for name, evening in EVENINGS.items():
        folder = records.folder_of(record, name)
        await record_evening(evening, folder, scratch)
        async with fresh_database("postgres", scratch) as url:
            await import_database(settings(url), str(folder / "backup.jsonl"))
            (folder / "postgres.sql").write_text(_postgres_dump(url), encoding="utf-8")


def _sqlite_dump(url):
    with closing(sqlite3.connect(read_address(url).path)) as connection:
        return "".join(f"{statement}\n" for statement in connection.iterdump())


def _postgres_dump(url):
    """Without the schema's name, so that it can be loaded into any."""
    name = url.rpartition("search_path=")[2]
    command = ["pg_dump", "--inserts", "--no-owner", f"--schema={name}", POSTGRES_URL]
    dump = subprocess.check_output(command, encoding="utf-8")
    return _PREAMBLE.sub("", dump).replace(f"{name}.", "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the release's version or commit")
    target = records.FOLDER / parser.parse_args().name
    if target.exists():
        parser.error(f"{target.name} is on record already, and a record is never rewritten")
    if not POSTGRES_URL:
        parser.error("set TEST_DATABASE_URL to a Postgres database")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "record")
        folder.mkdir()
        record_names(folder)
        asyncio.run(record_evenings(folder, Path(scratch)))
        shutil.copytree(folder, target)


if __name__ == "__main__":
    main()
