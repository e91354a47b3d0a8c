"""What waits in the outbox: large files, readers who never come, and rows that cannot be read."""

import json

import pytest

from db import large_files, outbox_rows
from db.address import read_address
from db.opening import open_database
from db.outbox_rows import Sweep
from db.outgoing import Attachment, Text
from rules.documents import dump
from rules.limits import Limit
from tests.faults.process import query
from tests.limits.test_stored_sizes import count, load
from tests.support import bulky

PARTS = "cards WHERE kind = 'file_part'"
DAY = 24 * 60 * 60


async def put(stage, chat_id, parcel, held=False):
    await query(
        stage.database_url,
        "INSERT INTO outbox (chat_id, parcel, held, created_at) "
        f"VALUES ({chat_id}, '{parcel}', {held}, {stage.clock.now()})",
    )


@pytest.fixture
async def blocked(table):
    """A GM with a large NPC, who has blocked the bot."""
    await load(table.gm, bulky.character_file(npc=True, entries=300))
    await table.gm.says("/npc Страж")
    table.gm.person.block_bot()
    await table.stage.settle()
    return table.gm


async def test_one_file_waits_for_a_person_and_it_is_the_newest(stage, blocked):
    for _ in range(3):
        await blocked.says("/export")
    await blocked.says("/export Страж")

    assert await count(stage, "outbox") == 1
    assert await count(stage, "outbox WHERE length(parcel) > 5000") == 0
    assert await count(stage, PARTS) == 1
    await stage.pass_time(DAY)
    await stage.restart_bot()
    blocked.person.unblock_bot()
    await blocked.whispers("/start")
    [file] = [each.document for each in blocked.private.bot_messages if each.file]
    assert len(json.loads(file)["sheet"]["items"]) == 43
    assert await count(stage, PARTS) == 0


async def test_a_file_that_is_never_fetched_leaves_no_parts(stage, blocked):
    await blocked.says("/export")
    assert await count(stage, PARTS) > 0

    await stage.pass_time(31 * DAY)

    assert await count(stage, PARTS) == 0


async def test_a_large_drawing_waits_in_parts_too(table, monkeypatch):
    anya = await table.player("Мира")
    monkeypatch.setattr(large_files, "LARGE_CHARACTERS", 100)
    monkeypatch.setattr(large_files, "PART_CHARACTERS", 100)

    await anya.presses("PDF", on=await anya.whispers("/sheet"))

    assert anya.last.document.startswith(b"%PDF")


async def test_only_the_latest_messages_wait_for_a_person(table, monkeypatch):
    monkeypatch.setattr(outbox_rows, "MOST_HELD", 2)
    table.dice.will_roll(4, 5, 6)
    for _ in range(3):
        await table.gm.says("/secret d6")

    await table.gm.whispers("/start")

    rolls = [each.text for each in table.gm.private.bot_messages if "d6" in each.text]
    assert [each.rpartition("= ")[2][0] for each in rolls] == ["5", "6"]


async def test_files_do_not_pile_up_on_the_way_to_a_chat(stage, table):
    await table.player("Мира")
    for _ in range(Limit.WAITING_FILES.maximum):
        await put(stage, table.group.id, '{"do":"file","drawing":1}')

    assert "не больше 10 файлов" in (await table.gm.says("/log файл")).text
    await stage.pass_time(DAY)
    assert (await table.gm.says("/log файл")).document


async def test_whole_files_left_by_the_first_release_still_arrive(stage):
    anya, content = stage.person("Аня"), "Ия 🐉\n" * 100_000
    await anya.whispers("/start")
    await stage.stop_bot()
    for name in ("a.txt", "b.txt"):
        await put(stage, anya.private.id, dump(Attachment(filename=name, content=content)), True)

    await stage.start_bot()
    assert await count(stage, "outbox WHERE length(parcel) < 1000") == 2
    await anya.whispers("/start")

    files = [each.document for each in anya.private.bot_messages if each.file]
    assert files == [content.encode()] * 2


@pytest.mark.parametrize("held", [False, True])
async def test_a_row_that_cannot_be_read_is_passed_over_and_kept(stage, caplog, held):
    anya = stage.person("Аня")
    await anya.whispers("/start")
    await stage.stop_bot()
    outbox_rows._note_unreadable.cache_clear()
    for parcel in ('{"do":"poll"}', '{"do":"text","ht', "", dump(Text(html="Дошло"))):
        await put(stage, anya.private.id, parcel, held)

    await stage.start_bot()
    await anya.whispers("/help")
    await stage.restart_bot()

    assert [each.text for each in anya.private.bot_messages].count("Дошло") == 1
    assert await count(stage, "outbox") == 3
    assert caplog.text.count("is unknown or damaged") == 3


async def test_a_sweep_loads_only_the_rows_that_are_new_to_it(stage):
    await stage.stop_bot()
    for html in ("раз", "два"):
        await put(stage, 1, dump(Text(html=html)))

    async with open_database(read_address(stage.database_url)):
        (first, _), _second = await Sweep().unsent(set())
        assert [item.html for _, item in await Sweep().unsent({first.id})] == ["два"]
