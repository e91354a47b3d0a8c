from dataclasses import dataclass, field

import pytest

from db import sql, statements
from db.models import CharacterRow
from db.stored_character import StoredCharacter
from rules.documents import load
from rules.sheet import Sheet
from tests.fights.scene import Scene


@dataclass
class Work:
    """What has been done to characters since it was last cleared. Sheets go by their names."""

    runs: int = 0
    fetched: set = field(default_factory=set)
    decoded: set = field(default_factory=set)
    written: list = field(default_factory=list)

    def clear(self):
        self.__init__()


@pytest.fixture
def work(monkeypatch):
    work = Work()
    characters_of, sheets_of = sql.characters_of, sql.sheets_of
    saved_sheet, update = StoredCharacter.saved_sheet, statements.update

    def noted(records):
        work.fetched.update(load(each[-1], Sheet).name for each in records if each[-1])
        return records

    async def list_characters(*args, **kwargs):
        work.runs += 1
        return noted(await characters_of(*args, **kwargs))

    async def fetch_sheets(ids):
        return noted(await sheets_of(ids))

    def decode(character):
        sheet = saved_sheet(character)
        work.decoded.add(sheet.name)
        return sheet

    async def write(*changes):
        own = [each.columns for each in changes if each.model is CharacterRow]
        work.written += [tuple(columns) for columns in own if columns]
        await update(*changes)

    monkeypatch.setattr(sql, "characters_of", list_characters)
    monkeypatch.setattr(sql, "sheets_of", fetch_sheets)
    monkeypatch.setattr(StoredCharacter, "saved_sheet", decode)
    monkeypatch.setattr(statements, "update", write)
    return work


@pytest.fixture
async def scene(table):
    scene = Scene(table)
    await scene.gather()
    return scene


@pytest.fixture
async def crowd(scene):
    """The small scene, and 196 guards who take no part."""
    await scene.gm.says("/npc Страж D x196")
    return scene
