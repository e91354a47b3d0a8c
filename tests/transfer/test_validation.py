import json
import random

import msgspec
import pytest

from db.cards import Cards
from db.models import User
from db.tables import StoredTable
from db.transfer.files import CharacterFile
from db.transfer.packed import PackedCampaign
from db.version import DATA_VERSION
from game.transaction import Game
from handlers.features.transfer.decoding import read_upload
from handlers.framework.refusals import Refusal
from handlers.framework.view import Audience, View
from handlers.parsing.flaws import Flaw
from handlers.parsing.sheets.text_sheet import is_sheet, read_sheet
from handlers.presentation.events import tell
from handlers.presentation.sheet_screen import sheet_screen
from rules.character import Character, Place
from rules.errors import RuleError
from rules.table import Player, Table
from tests.support.dice import ScriptedDice
from tests.transfer.evening import assert_holds, changed, sample


def refusal_of(content):
    with pytest.raises(Flaw) as flaw:
        read_upload(content)
    return " ".join(flaw.value.refusal().text.striptags().split())


@pytest.mark.parametrize("name", ["character.json", "campaign.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_version_1_opens_whole_however_it_was_saved(name, encoding):
    text = sample(name).decode().replace("\n", "\r\n")
    opened = read_upload(text.encode(encoding))
    if isinstance(packed := opened, PackedCampaign):
        opened = packed.head
        opened.journal = [record for page in packed.each_page() for record in page]
        for figure, sheet in zip(opened.characters, packed.each_sheet(), strict=True):
            figure.sheet = sheet
    assert_holds(json.loads(msgspec.json.encode(opened)), json.loads(text))


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("version", DATA_VERSION + 1, f"версии {DATA_VERSION}"),
        ("version", 0, f"версии {DATA_VERSION}"),
        ("format", "other", "Не вижу в этом файле листа"),
        ("sheet.ranks", ..., "sheet.ranks Этого поля не хватает"),
        ("sheet.ranks.mind", ..., "sheet.ranks.mind Этого поля не хватает"),
        ("sheet.ranks.mind", "Z", "sheet.ranks"),
        ("sheet.name", " ", "sheet.name"),
        ("sheet.name", "я" * 65, "64"),
        ("sheet.name", "две\nстроки", "sheet.name"),
        ("sheet.backstory", "я" * 4001, "4000"),
        ("sheet.backstory", "a\0b", "sheet.backstory В тексте есть управляющие"),
        ("sheet.description", "a\u202eb", "управляющие"),
        ("sheet.portrait", "https://example.org/a.png", "sheet.portrait"),
        ("sheet.exhaustion", -1, "sheet.exhaustion Число должно быть от 0"),
        ("sheet.defence_shift", 1_000_001, "sheet.defence_shift"),
        ("sheet.scale.step", 0, "sheet.scale.step Число должно быть от 1"),
        ("sheet.scale.stages", [], "sheet.scale.stages"),
        ("sheet.health.die_sides", 0, "sheet.health.die_sides"),
        ("sheet.health.die_count", 63, "500"),
        ("sheet.health.method", "rolled", "sheet.health.rolled"),
        ("sheet.health.rolled", {"10": [11]}, "sheet.health.rolled.10"),
        ("sheet.items.0.id", 1, "Значение 1 встречается здесь дважды"),
        ("sheet.items.0.count", "три", "sheet.items[0].count"),
        ("sheet.items.0.weight", 1e300, "sheet.items[0].weight"),
        ("sheet.items.0.roll", "2d6+luck", "sheet.items[0].roll"),
        ("sheet.items.0.roll", "501d6", "500"),
        ("sheet.resources.0.current", 11, "sheet.resources[0].current"),
        ("sheet.traits", [{"name": "Черта"}] * 101, "100"),
        ("sheet.traits", [{"name": "Черта", "text": "я" * 4000}] * 51, "200 000"),
    ],
    ids=lambda value: str(value)[:24] if str(value).isascii() and str(value).isprintable() else "",
)
def test_a_bad_character_is_refused_by_field_or_limit(path, value, said):
    assert said in refusal_of(changed("character.json", path, value))


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("language", "xx", "language"),
        ("rules.exhaustion.step", 0, "rules.exhaustion.step"),
        ("rules.rank_set", ["A"], "rules.rank_set"),
        ("members.1.telegram_id", -100, "members[1].telegram_id"),
        ("members.1.id", 1, "members.id"),
        ("characters.0.sheet.ranks", ..., "characters[0].sheet.ranks"),
        ("characters.0.place.owner", 99, "characters[0].place.owner"),
        ("characters.0.place.standing", "draft", "characters[0].place.standing"),
        ("fight.fighters.0.id", 99, "fight.fighters[0].id"),
        ("fight.ground", {"type": "grid", "width": 27}, "fight.ground.width"),
        ("fight.ground", {"type": "zones", "zones": []}, "fight.ground.zones"),
        ("journal.0.at", -1, "journal[0].at"),
        ("journal.0.events.0.event", "other", "journal[0].events[0].event"),
    ],
)
def test_a_bad_campaign_is_refused_by_field(path, value, said):
    assert f"Поле: {said} " in refusal_of(changed("campaign.json", path, value))


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// Мира, для Гали\n{}"])
def test_json_copied_with_its_wrapping_is_not_taken_for_a_text_sheet(wrapping):
    wrapped = wrapping.format(sample("character.json").decode())
    assert read_upload(wrapped.encode()) == read_upload(sample("character.json"))


@pytest.mark.parametrize("three", ["3", 3.0])
def test_a_whole_number_may_be_spelled_otherwise(three):
    content = changed("character.json", "sheet.items.0.count", three)
    assert read_upload(content).sheet.items[0].count == 3


def test_broken_json_names_its_line():
    assert "строка 3." in refusal_of(b'{\n"format": "rankroll.character",\n"version" 1}')


def test_a_whole_database_is_sent_elsewhere():
    assert "rankroll import" in refusal_of(sample("database.jsonl"))


def test_entries_written_by_hand_get_ids():
    content = changed("character.json", "sheet.traits", [{"name": "Раз"}, {"name": "Два"}])
    assert [trait.id for trait in read_upload(content).sheet.traits] == [6, 7]


ODD_VALUES = [..., None, 0, -1, 7, 10**7, 10**30, 0.5, True, "", "x", "\0", "я" * 65, [], {}, [0]]


def paths_in(value, path=()):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield ".".join(map(str, (*path, key)))
        yield from paths_in(value[key], (*path, key))


def show(sheets, events=()):
    """Draws what was accepted, as the GM would see it."""
    table = Table(ScriptedDice(), players={1: Player(1, "Галя", True)})
    game = Game(StoredTable(table, None), User(id=1), Cards(0))
    view = View(game, Audience(1, "ru", user_id=1), "bot")
    for sheet in sheets:
        assert sheet_screen(view, Character(1, sheet, Place())).text
    tell(view, events)


@pytest.mark.parametrize("name", ["character.json", "campaign.json"])
@pytest.mark.slow
def test_any_damage_to_a_file_gives_a_usable_result_or_a_refusal(name):
    chance, paths = random.Random(1), list(paths_in(json.loads(sample(name))))
    outcomes = set()
    for _ in range(400):
        content = changed(name, chance.choice(paths), chance.choice(ODD_VALUES))
        if chance.random() < 0.1:
            cut = chance.randrange(1, len(content))
            content = content[:cut] + chance.randbytes(2) + content[cut + 2 :]
        try:
            file = read_upload(content)
        except Flaw as flaw:
            outcomes.add("refused")
            assert "Ничего не загружено" in flaw.refusal().text
            continue
        outcomes.add("read")
        if isinstance(file, PackedCampaign):
            records = [record for page in file.each_page() for record in page]
            show(file.each_sheet(), [event for record in records for event in record.events])
        elif not isinstance(file, str):
            show([file.sheet])
    assert outcomes == {"read", "refused"}


@pytest.mark.slow
def test_any_damage_to_a_text_gives_a_usable_sheet_or_a_refusal():
    chance, parts = random.Random(2), sample("mira.txt").decode().replace("\n", " \n ").split(" ")
    noise = [*parts, *":—-()\t\0²", "x0", "+1", "9" * 30, "d0", "1/0", "я" * 65, "Ресурсы", "СС"]
    outcomes = set()
    for _ in range(400):
        text = " ".join(chance.choice(noise) if chance.random() < 0.1 else each for each in parts)
        assert is_sheet(text)
        try:
            sheet = read_sheet(text).sheet
        except (Refusal, RuleError):
            outcomes.add("refused")
            continue
        outcomes.add("read")
        sheet.name = sheet.name or "Мира"
        show([read_upload(msgspec.json.encode(CharacterFile(sheet=sheet))).sheet])
    assert outcomes == {"read", "refused"}
