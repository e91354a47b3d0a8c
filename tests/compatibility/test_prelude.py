"""The evening of evenings/prelude.py goes on from each release's record."""

import json

from tests.compatibility.buttons import press
from tests.compatibility.chats import old
from tests.compatibility.evenings.prelude import RETRY_KEY
from tests.compatibility.samples import column, each_file, each_record, state
from tests.faults.process import query
from tests.support.app import AppUser
from tests.transfer.evening import assert_holds

on_record = each_record("prelude")


def heard(chat):
    return "\n".join(message.text for message in chat.bot_messages)


@on_record
async def test_the_pasted_sheets_are_finished(people):
    vera, gena, dasha = people["Вера"], people["Гена"], people["Даша"]

    await press(vera, "pp:*:1", "pr:*:influence:E", "wf:*", on=old(vera.private, "pr:*"))
    await press(gena, "pd:*:1:*", "wf:*", on=old(gena.private, "pd:*"))
    await press(dasha, "pn:*", "wf:*", on=old(dasha.private, "pn:*"))

    sheets = (await state(people["Галя"])).sheets
    assert (sheets["Ива"]["ranks"]["influence"], len(sheets["Ива"]["traits"])) == ("E", 60)
    assert [each["value"] for each in sheets["Вега"]["traits"][0]["mechanics"]] == [2]
    assert sheets["Ласка"]["ranks"]["mind"] == "A"


@on_record
async def test_a_ready_hero_is_taken_and_the_adventure_begins(people):
    gm, vera = people["Галя"], people["Вера"]
    card = old(gm.group, "vh:*")

    await press(vera, "vh:*:1", on=card)
    await press(gm, "vb:*", on=card)

    file = (await state(gm)).file
    members = {each["id"]: each["name"] for each in file["members"]}
    assert members[file["characters"][0]["place"]["owner"]] == "Вера"
    assert file["current_scene"]["scene"] == file["scenes"][0]


@on_record
async def test_the_half_drawn_map_is_finished_with_its_brush(people):
    gm = people["Галя"]

    await press(gm, "mw:*", "mp:*:10:2", "mx:*:1", on=old(gm.private, "mp:*"))

    rows = (await state(gm)).file["next_map"]["rows"]
    assert rows == ["@##.!......", "@.+.!......", ".~#.......+"]


@on_record
async def test_the_prepared_scene_is_played(people, stage):
    gm = people["Галя"]

    panel = await press(gm, "*:start-scene:*", on=old(gm.private, "*:start-scene:*", "Склеп"))
    assert any(each.photo and "Пахнет сыростью." in each.text for each in gm.group.bot_messages)
    await press(gm, "*:scene-spoils:*", on=panel)
    stage.dice.will_roll(19, 15, 3)
    await press(gm, "*:scene-fight:*", on=panel)

    now = await state(gm)
    assert list(now.fighters) == ["Мира", "Торн", "Лич"]
    assert now.file["fight"]["ground"]["rows"] == ["@..#.", "...+.", "..~#!"]
    (stash,) = [name for name, place in now.places.items() if place["role"] == "stash"]
    assert column(now.sheets[stash]["items"], "count") == {"Монеты": 30}


@on_record
async def test_the_last_edit_of_a_scene_and_the_deletion_of_another_are_undone(people):
    gm = people["Галя"]

    await press(gm, "*:revert-scene:*", on=old(gm.private, "*:revert-scene:*", "Склеп"))
    await press(gm, "*:restore-scene:*", on=old(gm.private, "*:restore-scene:*"))

    npcs = column((await state(gm)).file["scenes"][-2:], "npcs")
    assert npcs == {"Черновик": [], "Склеп": []}


@on_record
async def test_whispers_are_answered_delivered_and_taken_back(people):
    gm, anya, borya = people["Галя"], people["Аня"], people["Боря"]

    await press(anya, "*:whisper:*", on=old(anya.private, "*:whisper:*"))
    await anya.whispers("Кто именно?")
    await press(borya, "start:mail", on=old(gm.group, "start:mail"))
    assert "Кто именно?" in gm.last.text
    assert "Беги" in heard(borya.private)

    await press(gm, "ur:*", on=old(gm.private, "ur:*", "Торн"))
    assert "Беги" not in heard(borya.private)
    log = (await anya.whispers("/log")).text
    assert "Кто идёт?" in log and "Тебя узнали" in log


@on_record
async def test_handouts_are_found_by_those_they_were_for(people):
    anya, borya = people["Аня"], people["Боря"]
    await borya.whispers("/start")

    assert (await borya.whispers("/handout")).buttons == ["Награда за лича"]
    await press(anya, "Карта склепа", on=await anya.whispers("/handout"))

    assert anya.last.photo


@on_record
async def test_a_deleted_note_comes_back_and_the_apps_retry_adds_none(people, stage):
    gm, anya = people["Галя"], people["Аня"]
    page = AppUser(gm)
    await page.looks()

    await press(anya, "*:restore-note:*", on=old(anya.private, "*:restore-note:*"))
    retry = await page.sends({"do": "add-note", "text": "Из приложения"}, RETRY_KEY)

    assert retry.status == 200
    notes = await query(stage.database_url, "SELECT text FROM notes ORDER BY id")
    assert notes == [
        ("Трактирщик врёт",),
        ("Брат жив",),
        ("Из приложения",),
        ("Ключ под ковриком",),
    ]


@on_record
async def test_the_waiting_secret_is_written_and_an_edit_is_lifted_from_under_it(people):
    gm, anya = people["Галя"], people["Аня"]

    await press(anya, "ws:*", on=old(anya.private, "ws:*"))
    await press(gm, "un:*", on=old(gm.private, "un:*", "Стресс"))

    mira = (await state(gm)).sheets["Мира"]
    assert column(mira["traits"], "secret") == {"Шпион": "player"}
    assert (mira["counters"], column(mira["items"], "count")) == ([], {"Верёвка": 2, "Лук": 1})


@on_record
async def test_the_attack_in_a_one_person_menu_is_shown_to_all_and_made(people, stage):
    gm, anya = people["Галя"], people["Аня"]
    (menu,) = anya.menus

    await press(anya, "ap:*", on=menu)
    stage.dice.will_roll(15, 6)
    await press(anya, "Торн", on=gm.group.bot_messages[-1])

    assert (await state(gm)).damage["Торн"] == 6


@each_file("prelude")
async def test_the_scenes_file_opens_whole(sample, stage, table):
    gm, content = table.gm, sample.read("scene.json")

    await press(gm, "ia:*", on=await gm.sends_file(content, "scene.json"))

    assert_holds((await state(gm)).file["scenes"], [json.loads(content)["scene"]])
