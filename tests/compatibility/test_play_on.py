"""What each release left behind opens whole, and the evening of evening.py goes on from it.

Labels of old buttons are the release's own, so they stay as they are when messages are reworded.
"""

import json
from types import SimpleNamespace

import msgspec
import pytest

from bot.backup import import_database
from tests.compatibility import chats, records, stored
from tests.support.databases import fresh_database
from tests.transfer.dumps import dump_of, kind_of, load_sql, settings, tables_in
from tests.transfer.evening import assert_holds, bring_campaign, export_of
from tests.transfer.test_campaigns import by_names

pytestmark = pytest.mark.parametrize("release", records.RELEASES)

# Past the ids of the updates that the release had handled.
NEXT_UPDATE = 600_000_000


@pytest.fixture
def stage_options():
    """As a server is today, so that old buttons lead into one-person menus."""
    return {"one_person": True}


@pytest.fixture(params=["database", "backup"])
def fill(request, release):
    async def fill(url):
        if request.param == "database":
            await load_sql(url, records.read(release, f"{kind_of(url)}.sql"))
        else:
            await import_database(settings(url), str(records.FOLDER / release / "backup.jsonl"))

    return fill


@pytest.fixture
async def people(stage, release, fill, tmp_path):
    """Today's bot on the release's data, with the release's messages in the chats."""
    table = await stage.table(newgame=False)
    people = chats.restore(records.load(release, "chats.json"), table)
    await stage.pass_time(60)
    await stage.stop_bot()
    stage.telegram.restart_update_ids(NEXT_UPDATE)
    async with fresh_database(kind_of(stage.database_url), tmp_path) as stage.database_url:
        await fill(stage.database_url)
        await stage.start_bot()
        yield people
        await stage.stop_bot()


def old(chat, *words):
    (message,) = [
        message
        for message in chat.bot_messages
        if message.id < chats.FIRST_NEW_ID and all(word in message.text for word in words)
    ]
    return message


async def state(gm):
    """Read from an export, whose fields are promised too."""
    file = json.loads(await export_of(gm))
    names = {figure["id"]: figure["sheet"]["name"] for figure in file["characters"]}
    sheets = {figure["sheet"]["name"]: figure["sheet"] for figure in file["characters"]}
    fighters = {names[each["id"]]: each for each in (file["fight"] or {}).get("fighters", [])}
    return SimpleNamespace(
        sheets=sheets,
        damage={name: sheet["health"]["damage"] for name, sheet in sheets.items()},
        inspiration={member["name"]: member["inspiration"] for member in file["members"]},
        fighters=fighters,
        turn=[(file["fight"]["round"], n) for n, f in fighters.items() if f["status"] == "acting"],
    )


async def test_every_row_is_kept(database_url, fill, release, tmp_path):
    await fill(database_url)

    opened = tables_in(await dump_of(database_url, tmp_path))

    assert_holds(opened, tables_in(records.read(release, "backup.jsonl")))


def test_every_document_is_read_whole(release):
    tables, kinds = tables_in(records.read(release, "backup.jsonl")), stored.roots()
    columns = ("campaigns.rules", "campaigns.fight", "characters.sheet", "journal.events")
    documents = [
        (column, row[column.split(".")[1]])
        for column in (*columns, "outbox.parcel")
        for row in tables[column.split(".")[0]]["rows"]
    ]
    documents += [(f"cards.state {row['kind']}", row["state"]) for row in tables["cards"]["rows"]]
    documents += [
        (f"journal.before {key.partition(':')[0]}", part)
        for row in tables["journal"]["rows"]
        for key, part in json.loads(row["before"] or "{}").items()
        # Empty for a play that did not exist before.
        if part
    ]

    assert {"outbox.parcel", "cards.state play", "journal.before roll"} <= dict(documents).keys()
    for place, text in documents:
        again = msgspec.json.encode(msgspec.json.decode(text, type=kinds[place]))
        assert_holds(json.loads(again), json.loads(text))


async def test_the_fight_goes_on_by_its_old_buttons(stage, people):
    gm, anya, borya = people["Галя"], people["Аня"], people["Боря"]
    wave, turn = old(gm.group, "Огненная волна"), old(gm.group, "Раунд 1")
    now = await state(gm)
    assert now.damage == {"Мира": 13, "Торн": 9, "Лис": 47, "Бандит": 7, "Босс": 0}
    assert now.turn == [(1, "Босс")]
    assert now.fighters["Бандит"]["defence_known"]

    await gm.taps("5", on=old(gm.group, "Сколько урона?"))
    # Against the wave's 14, Мира succeeds with her +2 and takes half of 13. Торн fails.
    dodges = [button["callback_data"] for row in wave.keyboard for button in row]
    dodges = [data for data in dodges if data.startswith("ra:")]
    for actor, data, face in zip((anya, borya), dodges, (12, 13), strict=True):
        stage.dice.will_roll(face)
        actor.person.press_data(wave, data)
        await stage.settle()

    now = await state(gm)
    assert now.damage == {"Мира": 6, "Торн": 9, "Лис": 47, "Бандит": 12, "Босс": 0}
    assert [now.fighters[name]["spent"]["reactions"] for name in ("Мира", "Торн")] == [1, 1]
    assert now.sheets["Лис"]["health"]["turns_left"] == 3

    await gm.taps("Конец хода", on=turn)
    assert (await state(gm)).turn == [(2, "Мира")]
    await anya.says("/next")
    await borya.says("/next")
    await gm.says("/next")

    now = await state(gm)
    assert now.damage["Мира"] == 6 + 2, "the poison"
    assert [effect["rounds"] for effect in now.sheets["Мира"]["effects"]] == [2]
    assert [now.sheets["Лис"]["health"][key] for key in ("life", "turns_left")] == ["dying", 2]


async def test_the_open_check_keeps_its_toggles_and_is_rerolled(stage, people):
    gm, borya = people["Галя"], people["Боря"]
    card = old(gm.group, "Интуиция, Сложность 15")
    stage.dice.will_roll(7, 11)

    await borya.taps("Бросить", on=card)

    # Advantage, +2 for the trait and +1 for the situation.
    assert "= 14" in card.text
    assert (await state(gm)).inspiration["Боря"] == 2
    stage.dice.will_roll(16)
    await borya.taps("Переброс", "7", on=card)
    assert "= 19" in card.text
    assert (await state(gm)).inspiration == {"Галя": 0, "Аня": 2, "Боря": 1, "Дима": 0, "Вера": 0}


async def test_the_draft_is_finished_and_waiting_mail_arrives(people):
    gm, dima, vera = people["Галя"], people["Дима"], people["Вера"]

    await vera.taps("Взять среднее", "Далее", "Готово", on=old(vera.private, "Шаг 4"))
    await dima.taps("Открыть чат", on=old(gm.group, "Дима, у меня"))

    sheet = (await state(gm)).sheets["Ива"]
    assert (sheet["ranks"]["body"], sheet["ranks"]["agility"]) == ("A", "B")
    assert "135/135" in (await vera.says("/sheet")).text
    (file,) = [message.document for message in dima.private.bot_messages if message.document]
    assert json.loads(file)["sheet"]["name"] == "Лис"


async def test_the_evening_is_undone(people):
    gm = people["Галя"]

    await gm.taps("Отменить", on=old(gm.group, "Торн: Вдохновение +2"))
    assert (await state(gm)).inspiration["Боря"] == 0

    await gm.says("/undo")
    now = await state(gm)
    assert now.damage == {"Мира": 0, "Торн": 0, "Лис": 47, "Бандит": 7, "Босс": 0}
    assert (now.sheets["Торн"]["shells"][0]["current"], now.sheets["Босс"]["exhaustion"]) == (4, 0)

    # The fall, four turns and the poison.
    for _ in range(6):
        await gm.says("/undo")
    now = await state(gm)
    assert (now.sheets["Лис"]["health"]["life"], now.sheets["Мира"]["effects"]) == ("alive", [])
    assert (now.turn, now.damage["Бандит"]) == ([(1, "Мира")], 7)

    # The attack, the start of the fight and the reroll.
    for _ in range(3):
        await gm.says("/undo")
    now = await state(gm)
    assert (now.fighters, now.damage["Бандит"], now.inspiration["Аня"]) == ({}, 0, 3)
    assert "= 6" in old(gm.group, "Ловкость, Сложность 15").text


async def test_the_character_file_opens_whole(stage, release):
    anya, content = stage.person("Аня"), records.read(release, "character.json")

    await anya.taps("Загрузить", on=await anya.sends_file(content, "character.json"))

    await anya.whispers("/export")
    assert_holds(json.loads(anya.last.document)["sheet"], json.loads(content)["sheet"])


async def test_the_campaign_file_opens_whole_and_its_fight_goes_on(stage, release):
    content = records.read(release, "campaign.json")

    gm = (await bring_campaign(stage, content)).gm

    original = by_names(content)
    del original["version"]
    assert_holds(by_names(await export_of(gm)), original)
    await gm.says("/next")
    assert (await state(gm)).turn == [(2, "Мира")]
