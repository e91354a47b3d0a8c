"""Which recorded evenings a test is run on, and reading the game that one has become."""

import json
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.backup import import_database
from tests.compatibility import records
from tests.transfer.dumps import kind_of, load_sql, settings
from tests.transfer.evening import export_of

# The evening as this checkout plays it. So it can always be frozen, and is finished by the tests.
TODAY = "today"


@dataclass(frozen=True)
class Sample:
    folder: Path
    # "database" or "backup".
    source: str

    def read(self, name):
        return (self.folder / name).read_bytes()

    async def fill(self, url):
        if self.source == "database":
            await load_sql(url, self.read(f"{kind_of(url)}.sql"))
        else:
            await import_database(settings(url), str(self.folder / "backup.jsonl"))


def each_record(*evenings, sources=("database", "backup")):
    """Parametrizes the fixture `sample`."""
    cases = []
    for evening in evenings:
        cases += [
            pytest.param((release, evening, source), id=f"{release}-{evening}-{source}")
            for release in records.having(evening)
            for source in sources
        ]
        today = (TODAY, evening, "backup")
        cases.append(pytest.param(today, id=f"{TODAY}-{evening}", marks=pytest.mark.slow))
    return pytest.mark.parametrize("sample", cases, indirect=True)


def each_file(*evenings):
    """For a test that opens no recorded database."""
    return each_record(*evenings, sources=["backup"])


async def state(gm):
    """Read from an export, whose fields are promised too."""
    file = json.loads(await export_of(gm))
    names = {figure["id"]: figure["sheet"]["name"] for figure in file["characters"]}
    sheets = {figure["sheet"]["name"]: figure["sheet"] for figure in file["characters"]}
    fighters = {names[each["id"]]: each for each in (file["fight"] or {}).get("fighters", [])}
    return SimpleNamespace(
        file=file,
        sheets=sheets,
        places={figure["sheet"]["name"]: figure["place"] for figure in file["characters"]},
        damage={name: sheet["health"]["damage"] for name, sheet in sheets.items()},
        inspiration={member["name"]: member["inspiration"] for member in file["members"]},
        fighters=fighters,
        turn=[(file["fight"]["round"], n) for n, f in fighters.items() if f["status"] == "acting"],
    )


def column(entries, field):
    """That field of each entry, by the entry's name."""
    return {entry["name"]: entry.get(field) for entry in entries}
