"""Large imports, exports and journals: done in pieces, with no transaction open round them."""

import asyncio
import json
from contextlib import ExitStack
from tempfile import TemporaryFile

import pytest

from db import batches, journal_pages, large_files
from db.pace import Pace
from db.transfer import campaigns, packed
from handlers.features.transfer import importing, pasting, readers
from handlers.features.transfer.decoding import read_upload
from handlers.framework import long_work
from handlers.parsing.flaws import Flaw
from rules.limits import Limit
from tests.faults.process import query
from tests.limits.test_stored_sizes import count, load
from tests.support import bulky
from tests.transfer.evening import bring_campaign, export_of, sample
from tests.transfer.test_campaigns import by_names

DAY = 24 * 60 * 60


@pytest.fixture
def small_pieces(monkeypatch):
    """Every journal is long now, and every file has many parts."""
    monkeypatch.setattr(journal_pages, "_FEW_ROWS", 1)
    monkeypatch.setattr(journal_pages, "PAGE_ROWS", 4)
    monkeypatch.setattr(batches, "PAGE_CHARACTERS", 900)
    monkeypatch.setattr(packed, "PAGE_ROWS", 3)
    monkeypatch.setattr(large_files, "PART_CHARACTERS", 700)
    monkeypatch.setattr(large_files, "LARGE_CHARACTERS", 100)


async def test_pieces_add_up_to_the_same_campaign(stage, table, players, request):
    whole, log = await export_of(table.gm), (await table.gm.says("/log файл")).document
    request.getfixturevalue("small_pieces")

    assert await export_of(table.gm) == whole
    assert (await table.gm.says("/log файл")).document == log
    new = await bring_campaign(stage, whole, table.gm)
    assert by_names(await export_of(new.gm)) == by_names(whole)


@pytest.mark.usefixtures("small_pieces")
@pytest.mark.parametrize("act", ["/export", "/log файл", "/stats", "/session закрыть", "import"])
async def test_another_chat_is_answered_in_the_middle(stage, table, players, monkeypatch, act):
    gm, vera = table.gm, stage.person("Вера")
    preview = await gm.sends_file(sample("campaign.json"), "a.json") if act == "import" else None
    answered = []

    async def rest(_pace):
        if not answered:
            answered.append(False)
            vera.person.send(vera.private, "/help")
            await stage._until(lambda: vera.private.bot_messages)
            answered[0] = True

    monkeypatch.setattr(Pace, "rest", rest)
    await (gm.taps("Загрузить", on=preview) if preview else gm.says(act))

    assert answered == [True]


@pytest.mark.usefixtures("small_pieces")
async def test_a_person_is_erased_from_a_long_journal(stage, table, players):
    anya, _ = players
    naming = "journal WHERE events LIKE '%Аня%' OR events LIKE '%десять лет%'"
    assert await count(stage, naming) > 0

    await anya.taps("Стереть", on=await anya.whispers("/forget"))

    assert await count(stage, naming) == 0
    assert "костёр" in (await table.gm.says("/log")).text


async def test_an_import_that_is_cut_short_is_nobodys_and_is_swept_away(stage, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError

    monkeypatch.setattr(campaigns, "_seat", fail)
    table = await stage.table(newgame=False)
    preview = await table.gm.sends_file(sample("campaign.json"), "a.json")
    await table.gm.presses("Загрузить", on=preview)
    caplog.clear()

    assert (await table.gm.says("/import")).buttons == []
    await stage.pass_time(2 * 60 * 60)
    assert await count(stage, "journal") > 0
    await stage.pass_time(DAY)
    assert [await count(stage, each) for each in ("campaigns", "characters", "journal")] == [0] * 3


async def test_long_work_never_takes_every_place(table):
    with ExitStack() as others:
        for _ in range(Limit.LONG_JOBS.maximum):
            others.enter_context(long_work.admitted())
        assert "Повторите через минуту" in (await table.gm.says("/export")).text
        assert "Мира" in (await table.gm.whispers("Имя: Мира\nТело: B")).text

    assert await export_of(table.gm)


async def test_a_person_imports_so_many_campaigns_a_month(stage, lower):
    anya, file = stage.person("Аня"), sample("campaign.json")
    lower(Limit.IMPORTED_CAMPAIGNS, 1)
    early = await anya.sends_file(file, "a.json")
    await load(anya, file)

    assert "не больше 1 кампаний" in (await anya.sends_file(file, "a.json")).text
    assert "не больше 1 кампаний" in (await anya.presses("Загрузить", on=early)).text
    assert "Мира" in (await load(anya, sample("character.json"))).text
    await stage.pass_time(31 * DAY)
    await load(anya, file)
    assert await query(stage.database_url, "SELECT count(*) FROM campaigns") == [(2,)]


async def test_a_person_imports_so_many_megabytes_a_month(stage, lower):
    lower(Limit.IMPORTED_MEGABYTES, 0)
    refusal = await stage.person("Аня").sends_file(sample("character.json"), "a.json")
    assert "не больше 0 МБ" in refusal.text


def test_a_file_that_grows_past_the_limit_when_stored_is_refused():
    terse = bulky.terse_file(mechanics=12)
    campaign = json.loads(sample("campaign.json"))
    campaign["characters"][0]["sheet"] = json.loads(terse)["sheet"]

    for content in (terse, json.dumps(campaign).encode()):
        with pytest.raises(Flaw) as flaw:
            read_upload(content)
        assert flaw.value.cause.limit is Limit.STORED_SHEET


def test_an_export_opens_however_far_past_the_limits_it_is(lower):
    lower(Limit.STORED_SHEET, 10)
    lower(Limit.STORED_CAMPAIGN, 10)

    assert read_upload(sample("character.json")).sheet.name == "Мира"
    assert len(read_upload(sample("campaign.json")).sheets) == 4


def test_an_entry_larger_than_a_page_is_stored_as_several():
    file = json.loads(sample("campaign.json"))
    file["journal"] = [record := file["journal"][0]]
    record["events"] *= 3000

    pages = list(read_upload(json.dumps(file).encode()).each_page())

    assert len(pages) > 1
    assert sum(len(each.events) for page in pages for each in page) == len(record["events"])


@pytest.mark.slow
async def test_a_process_reads_files_and_texts_as_the_thread_does(stage, monkeypatch):
    anya = stage.person("Аня")
    files = [sample("campaign.json"), sample("character.json")[:-9], sample("mira.txt")]
    files.append(("Имя: Ия\nЧерты:\n- Дар: " + "я" * 4001).encode())
    expected = [(await anya.sends_file(each, "a.txt")).text for each in files]
    monkeypatch.setattr(importing, "_SMALL_BYTES", 100)
    monkeypatch.setattr(pasting, "_SHORT_TEXT", 0)
    boris = stage.person("Борис")

    assert [(await boris.sends_file(each, "a.txt")).text for each in files] == expected


@pytest.mark.slow
async def test_a_text_that_takes_too_long_is_refused(stage, monkeypatch):
    monkeypatch.setattr(pasting, "_READING_SECONDS", 1)
    refusal = await stage.person("Аня").sends_file(bulky.text_sheet().encode(), "a.txt")
    assert "не больше 1 с" in refusal.text


@pytest.mark.slow
async def test_a_file_that_takes_too_much_memory_is_refused():
    file = json.loads(sample("campaign.json"))
    file["characters"][0]["sheet"]["items"] = "many"
    content = json.dumps(file).replace(
        '"many"', "[" + '{"name":"a"},' * 1_500_000 + '{"name":"a"}]'
    )

    with TemporaryFile() as source, pytest.raises(Flaw, match="too heavy"):
        await asyncio.to_thread(source.write, content.encode())
        await readers.in_a_process(read_upload, source, 60)
