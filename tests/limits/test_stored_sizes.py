"""Limits on what is stored and multiplied: a sheet, a campaign, a person and undo."""

from db import journal
from rules.limits import Limit
from tests.faults.process import query
from tests.support import bulky
from tests.transfer.evening import bring_campaign

NO_ROOM = "В кампании нет места"
LONG = "я" * 3000


async def count(stage, rows):
    return (await query(stage.database_url, f"SELECT count(*) FROM {rows}"))[0][0]


async def load(actor, content):
    return await actor.taps("Загрузить", on=await actor.sends_file(content, "file.json"))


async def test_a_large_npc_is_not_copied_past_what_a_campaign_may_store(table):
    await load(table.gm, bulky.character_file(npc=True))

    refusal = await table.gm.says("/npc Страж x199")

    assert NO_ROOM in refusal.text and "4 000 000" in refusal.text.replace("\xa0", " ")
    assert await count(table.stage, "characters") == 1
    await table.gm.says("/npc Страж x3")
    assert await count(table.stage, "characters") == 4


async def test_a_sheet_stops_growing_by_what_is_stored(table, lower):
    anya = await table.player("Мира")
    lower(Limit.STORED_SHEET, 700)

    assert "➕" in (await anya.says("/trait Нюх")).text
    assert "Лист слишком велик" in (await anya.says("/item Нож")).text


async def test_a_campaign_over_its_limit_plays_on_and_only_cannot_grow(table, lower):
    anya, gm = await table.player("Мира"), table.gm
    await anya.says("/trait Нюх: острый")
    await gm.says("/npc Волк D")
    lower(Limit.STORED_CAMPAIGN, 100)

    assert "ОЗ 35/47" in (await gm.says("/damage Мира 12")).text
    for line in ("/item Нож", "/trait Нюх: очень острый", "/npc Лис D", "/new Тор C C C C C C"):
        assert NO_ROOM in (await (anya if "npc" not in line else gm).says(line)).text, line
    await anya.says("/trait убрать Нюх")
    assert "Нюх" not in (await anya.says("/sheet")).text
    await gm.says("/undo")
    assert "Нюх" in (await anya.says("/sheet")).text


async def test_a_person_keeps_so_many_characters_wherever_they_are(table, lower):
    anya = await table.player("Мира")
    lower(Limit.OWN_CHARACTERS, 2)
    await anya.says("/new Ия C C C C C C")
    preview = await anya.sends_file(bulky.character_file(entries=1), "a.json")

    refusals = [
        await anya.says("/new Тор C C C C C C"),
        await anya.whispers("/new Тор C C C C C C"),
        await anya.whispers("/new"),
        await anya.whispers("Имя: Тор\nТело: B"),
        await anya.presses("Загрузить", on=preview),
    ]

    assert ["не больше 2 персонажей" in each.text for each in refusals] == [True] * 5
    assert await count(table.stage, "characters") == 2
    await table.gm.taps("Да", on=await table.gm.says("/endgame"))
    assert await count(table.stage, "characters WHERE campaign_id IS NULL") == 2


async def test_saved_npcs_count_against_their_gm(table, lower):
    await table.gm.says("/npc Волк D")
    await table.gm.whispers("/start")
    lower(Limit.OWN_CHARACTERS, 0)
    menu = await table.gm.taps("Ещё", on=await table.gm.whispers("/sheet Волк"))

    assert "не больше 0 персонажей" in (await table.gm.presses("Запомнить", on=menu)).text


async def test_a_persons_sheets_have_a_limit_together(stage, lower):
    anya = stage.person("Аня")
    lower(Limit.STORED_BY_A_PERSON, 6000)
    for name in ("Мира", "Ия"):
        await anya.whispers(f"/new {name} C C C C C C")

    assert "➕" in (await anya.whispers(f"/trait Мира Дар: {LONG}")).text
    assert "Листы одного человека" in (await anya.whispers(f"/trait Ия Дар: {LONG}")).text


async def test_someone_over_their_quota_takes_no_more_by_a_seat(stage, table, players, lower):
    anya, _ = players
    await table.gm.says("/export")
    new = await bring_campaign(stage, table.gm.last.document)
    anya = new.guest("Аня", person=anya.person)
    seats = next(m for m in new.group.bot_messages if "Занять" in "".join(m.buttons))
    lower(Limit.OWN_CHARACTERS, 0)

    assert "не больше 0 персонажей" in (await anya.presses("Занять", on=seats)).text


async def test_undo_keeps_fewer_changes_when_they_are_large(table, monkeypatch):
    anya = await table.player("Мира")
    await anya.says(f"/trait Дар: {LONG}")
    monkeypatch.setattr(journal, "UNDO_CHARACTERS", 10_000)

    for _ in range(5):
        await table.gm.says("/damage Мира 1")

    assert await count(table.stage, "journal WHERE undoable") == 2
    await table.gm.says("/undo")
    assert "ОЗ 43/47" in (await anya.says("/sheet")).text
