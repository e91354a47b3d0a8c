import json

from db.version import DATA_VERSION
from handlers.features.transfer import exporting
from tests.transfer import evening
from tests.transfer.evening import bring_campaign, changed, export_of, message_with, sample


def by_names(content):
    """The file with each id replaced by what it stands for, so that two copies compare equal."""
    file = json.loads(content)
    people = {member["id"]: member["telegram_id"] for member in file["members"]}
    characters = {figure["id"]: figure["sheet"]["name"] for figure in file["characters"]}
    plays = list(dict.fromkeys(record.get("play") for record in file["journal"]))
    meanings = {
        **dict.fromkeys(("actor", "owner", "player", "giver"), people),
        **dict.fromkeys(("chosen_character", "previous"), characters),
        "play": {play: plays.index(play) for play in plays},
    }

    def rename(part):
        of_character = {"numbers_hidden", "place", "side"} & part.keys()
        ids = people if "telegram_id" in part else characters if of_character else None
        known = meanings | ({"id": ids} if ids else {})
        return {k: known[k][v] if k in known and v is not None else v for k, v in part.items()}

    return json.loads(content, object_hook=rename)


async def test_a_campaign_goes_on_in_another_group_mid_fight(stage, table, players):
    anya, _ = players
    await evening.start_fight(table)
    content = await export_of(table.gm)

    new = await bring_campaign(stage, content, table.gm)

    assert by_names(await export_of(new.gm)) == by_names(content)
    assert "▶ 🔵 Мира" in message_with(new.group, "Конец хода").text
    anya = new.guest("Аня", person=anya.person)
    await anya.taps("Занять своё место", on=message_with(new.group, "Занять"))
    assert "Вдохновение 2" in (await anya.says("/sheet")).text
    await anya.says("/next")
    assert "▶ 🔵 Тор" in message_with(new.group, "Конец хода").text
    assert "▶ 🔵 Мира" in message_with(table.group, "Конец хода").text


async def test_the_journal_follows_its_characters_and_keeps_its_secrets(stage, table, players):
    new = await bring_campaign(stage, await export_of(table.gm), table.gm)

    log = (await new.gm.says("/log Тор")).text
    assert "костёр" in log and "Фехтование" not in log
    assert "засада" not in (await new.gm.says("/log")).text
    assert "засада" in (await new.gm.whispers("/log")).text


async def test_a_file_neither_renames_people_nor_hands_them_characters(stage, table, players):
    anya, _ = players
    file = json.loads(await export_of(table.gm))
    for member in file["members"]:
        member["name"] = "Самозванец"
    before = (await anya.whispers("/chars")).buttons
    letters = len(anya.private.bot_messages)

    await bring_campaign(stage, json.dumps(file).encode(), stage.person("Чужой"))

    members = json.loads(await export_of(table.gm))["members"]
    assert [member["name"] for member in members] == ["Галя", "Аня", "Борис"]
    assert len(anya.private.bot_messages) == letters
    assert (await anya.whispers("/chars")).buttons == before


async def test_a_place_is_only_for_its_player_until_the_gm_frees_it(stage):
    content = changed("campaign.json", "fight", None)
    file = json.loads(content)
    for member in file["members"]:
        member["telegram_id"] += 10**9
    table = await bring_campaign(stage, json.dumps(file).encode())
    vera, seats = table.guest("Вера"), message_with(table.group, "Занять")

    assert "нет сохранённого места" in (await vera.presses("Занять", on=seats)).text
    assert (await vera.presses("Отдать остальных", on=seats)).alert
    await table.gm.taps("Отдать остальных", on=seats)
    await vera.taps("Взять персонажа", on=await vera.says("/sheet Тор"))

    assert (await vera.says("/sheet")).text.startswith("Тор")


async def test_an_imported_campaign_never_displaces_a_running_one(table):
    gm = table.gm
    await gm.taps("Загрузить", on=await gm.sends_file(sample("campaign.json"), "a.json"))
    assert "/endgame" in (await gm.says("/import")).text
    assert json.loads(await export_of(gm))["characters"] == []


async def test_only_the_importer_can_seat_it(stage):
    table = await stage.table(newgame=False)
    vera = stage.person("Вера")
    await vera.taps("Загрузить", on=await vera.sends_file(sample("campaign.json"), "a.json"))
    assert (await table.gm.says("/import")).buttons == []


async def test_the_first_version_of_the_format_opens_whole(stage):
    table = await bring_campaign(stage, sample("campaign.json"))

    again = await export_of(table.gm)

    evening.assert_holds(
        by_names(again), by_names(changed("campaign.json", "version", DATA_VERSION))
    )
    assert "засада" in (await table.gm.whispers("/log")).text


async def test_a_file_short_of_room_keeps_the_newest_entries(table, players, monkeypatch):
    whole = await export_of(table.gm)
    monkeypatch.setattr(exporting, "CAMPAIGN_BYTES", len(whole) - 1)

    content = await export_of(table.gm)

    short, journal = json.loads(content), json.loads(whole)["journal"]
    assert len(content) < len(whole)
    assert (short["journal_omitted"], short["journal"]) == (1, journal[1:])


async def test_a_character_whose_player_has_not_come_yet_cannot_be_lost(stage):
    table = await evening.bring_campaign(stage, sample("campaign.json"))
    gm = table.gm
    menu = await gm.taps("Ещё", on=await gm.whispers("/sheet Мира"))

    assert "пока без игрока" in (await gm.presses("Увести", on=menu)).text
    ended = await gm.taps("Да", on=await gm.says("/endgame"))
    await gm.taps("Вернуть", on=ended)

    assert "Мира" in (await gm.says("/party")).text
