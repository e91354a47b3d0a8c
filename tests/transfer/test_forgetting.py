import json

from bot.backup import export_database
from bot.settings import Settings
from db.address import read_address
from tests.transfer import evening
from tests.transfer.evening import bring_campaign, export_of, message_with


async def everything_stored(stage, folder):
    await stage.stop_bot()
    file = folder / "dump.jsonl"
    await export_database(Settings(database=read_address(stage.database_url)), str(file))
    await stage.start_bot()
    return file.read_text(encoding="utf-8")


async def erase(actor):
    return await actor.taps("Стереть всё", on=await actor.whispers("/forget"))


async def test_nothing_of_the_person_is_left(stage, table, players, tmp_path):
    anya, boris = players
    await bring_campaign(stage, await export_of(table.gm), table.gm)
    await anya.whispers("/new Черновик")
    traces = ("Аня", "Черновик", str(anya.person.id))
    before = await everything_stored(stage, tmp_path)
    assert all(trace in before for trace in traces)

    assert "стёрты" in (await erase(anya)).text

    after = await everything_stored(stage, tmp_path)
    assert [trace for trace in traces if trace in after] == []
    original = json.dumps(json.loads(await export_of(table.gm)), ensure_ascii=False)
    assert "десять лет в страже" not in original and "костёр" in original
    assert "Мира" not in (await boris.says("/party")).text
    assert not any("Мира" in key for key in (await anya.whispers("/chars")).buttons)


async def test_someone_who_only_rolled_is_forgotten_too(stage, table, tmp_path):
    vera = table.guest("Вера")
    table.dice.will_roll(11)
    await vera.says("/roll d20")

    await erase(vera)

    assert "Вера" not in await everything_stored(stage, tmp_path)
    assert "???" in (await table.gm.says("/log")).text


async def test_cancelling_erases_nothing(players):
    anya, _ = players
    await anya.taps("Отмена", on=await anya.whispers("/forget"))
    assert "Вдохновение 2" in (await anya.says("/sheet")).text


async def test_a_fighter_leaves_first_and_the_fight_goes_on(table, players):
    anya, boris = players
    await evening.start_fight(table)
    question = await anya.whispers("/forget")

    assert "Сейчас в бою: Мира" in (await anya.presses("Стереть всё", on=question)).text
    await anya.taps("Увести: Мира", "Увести", on=question)
    await anya.taps("Стереть всё", on=question)

    assert "стёрты" in question.text
    await boris.taps("Конец хода", on=message_with(table.group, "Конец хода"))
    assert "▶ 🔴 Бандит-1" in message_with(table.group, "Конец хода").text


async def test_the_only_gm_is_warned_and_the_players_keep_their_campaign(table, players):
    anya, _ = players
    question = await table.gm.whispers("/forget")
    assert "останутся без Мастера: Туманные земли" in question.text

    await table.gm.taps("Стереть всё", on=question)

    table.dice.will_roll(12)
    assert "= 14" in (await anya.says("/roll лов 10")).text
    # The same person owns the group, and so may take over as anyone new could.
    await table.gm.taps("Принять", on=await table.gm.says("/gm"))
    assert len(json.loads(await export_of(table.gm))["characters"]) == 4


async def test_a_campaign_that_is_theirs_alone_goes_with_them(stage, table, tmp_path):
    await table.gm.says("/npc Бандит D")
    question = await table.gm.whispers("/forget")
    assert "стёрты целиком: Туманные земли" in question.text

    await table.gm.taps("Стереть всё", on=question)

    stored = await everything_stored(stage, tmp_path)
    assert "Туманные" not in stored and "Бандит" not in stored
