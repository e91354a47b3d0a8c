"""The evening of evenings/skirmish.py goes on from each release's record."""

import json

from tests.compatibility.buttons import matching, press, send
from tests.compatibility.chats import old
from tests.compatibility.samples import column, each_file, each_record, state
from tests.faults.process import query
from tests.support.app import AppUser, call
from tests.transfer.evening import bring_campaign

on_record = each_record("skirmish")


@on_record
async def test_the_fight_goes_on_by_its_old_buttons(stage, people):
    gm, anya, borya = people["Галя"], people["Аня"], people["Боря"]
    wave, turn = old(gm.group, "ra:*"), old(gm.group, "tt:*")
    now = await state(gm)
    assert now.damage == {"Мира": 13, "Торн": 9, "Лис": 47, "Бандит": 7, "Босс": 0}
    assert now.turn == [(1, "Босс")]
    assert now.fighters["Бандит"]["defence_known"]

    await press(gm, "fa:*:5", on=old(gm.group, "fa:*"))
    # Against the wave's 14, Мира succeeds with her +2 and takes half of 13. Торн fails.
    for actor, data, face in zip((anya, borya), matching(wave, "ra:*"), (12, 13), strict=True):
        stage.dice.will_roll(face)
        await send(actor, data, wave)

    now = await state(gm)
    assert now.damage == {"Мира": 6, "Торн": 9, "Лис": 47, "Бандит": 12, "Босс": 0}
    assert [now.fighters[name]["spent"]["reactions"] for name in ("Мира", "Торн")] == [1, 1]
    assert now.sheets["Лис"]["health"]["turns_left"] == 3

    await press(gm, "te:*", on=turn)
    assert (await state(gm)).turn == [(2, "Мира")]
    await anya.says("/next")
    await borya.says("/next")
    await gm.says("/next")

    now = await state(gm)
    assert now.damage["Мира"] == 6 + 2, "the poison"
    assert [effect["rounds"] for effect in now.sheets["Мира"]["effects"]] == [2]
    assert [now.sheets["Лис"]["health"][key] for key in ("life", "turns_left")] == ["dying", 2]


@on_record
async def test_the_open_check_keeps_its_toggles_and_is_rerolled(stage, people):
    gm, borya = people["Галя"], people["Боря"]
    card = old(gm.group, "cr:*")
    stage.dice.will_roll(7, 11)

    await press(borya, "cr:*", on=card)

    # Advantage, +2 for the trait and +1 for the situation.
    assert "= 14" in card.text
    assert (await state(gm)).inspiration["Боря"] == 2
    stage.dice.will_roll(16)
    await press(borya, "r[rd]:*", "7", on=card)
    assert "= 19" in card.text
    assert (await state(gm)).inspiration == {"Галя": 0, "Аня": 2, "Боря": 1, "Дима": 0, "Вера": 0}


@on_record
async def test_the_draft_is_finished_and_waiting_mail_arrives(people):
    gm, dima, vera = people["Галя"], people["Дима"], people["Вера"]

    await press(vera, "wm:*:average", "wg:*:preview", "wf:*", on=old(vera.private, "wm:*"))
    await press(dima, "start:mail", on=old(gm.group, "start:mail"))

    sheet = (await state(gm)).sheets["Ива"]
    assert (sheet["ranks"]["body"], sheet["ranks"]["agility"]) == ("A", "B")
    assert "135/135" in (await vera.says("/sheet")).text
    (file,) = [message.document for message in dima.private.bot_messages if message.document]
    assert json.loads(file)["sheet"]["name"] == "Лис"


@on_record
async def test_the_evening_is_undone(people):
    gm = people["Галя"]
    rerolled = old(gm.group, "rr:*", "4 → 17")

    await press(gm, "ue:*", on=old(gm.group, "ue:*", "Торн", "+2"))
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
    assert "= 6" in rerolled.text


@on_record
async def test_the_wave_is_still_dodged_and_undone_once_old_rolls_are_cut_down(stage, people):
    gm, anya = people["Галя"], people["Аня"]
    size = "SELECT sum(length(state)) FROM cards WHERE kind = 'play'"
    before = await query(stage.database_url, size)

    await stage.pass_time(3600)

    assert await query(stage.database_url, size) <= before
    stage.dice.will_roll(12)
    await press(anya, "ra:*", on=old(gm.group, "ra:*"))
    assert (await state(gm)).damage["Мира"] == 6
    await gm.says("/undo")
    assert (await state(gm)).damage["Мира"] == 13


@on_record
async def test_what_came_later_works_in_the_old_fight(people):
    gm, anya = people["Галя"], people["Аня"]

    await anya.says("/counter Стресс 2/10")
    await anya.says("/companion Дрон C")
    await anya.whispers("/trait Шпион +3 к влиянию, тайно")
    await gm.whispers("/item Бандит Сабля")
    await gm.says("/map\n@..#!\n@..+!\n@..#.")
    assert (await state(gm)).file["fight"]["ground"]["rows"] == ["@..#!", "@..+!", "@..#."]
    await gm.says("/damage Бандит 19")
    await gm.says("/fight конец")
    await anya.says("/loot взять Сабля")

    now = await state(gm)
    mira = now.sheets["Мира"]
    assert (now.fighters, now.places["Дрон"]["leader"]) == ({}, 1)
    assert column(mira["counters"], "current") == {"Стресс": 2}
    assert column(mira["traits"], "secret") == {"Фехтование": None, "Шпион": "player"}
    assert column(mira["items"], "count") == {"Рапира": 1, "Зелье лечения": 1, "Сабля": 1}


@on_record
async def test_the_app_shows_the_old_fight_and_dodges_the_old_wave(stage, people):
    gm, page = people["Галя"], AppUser(people["Аня"])

    listed = await call(f"{stage.address}/app/api/campaigns", headers=page.headers)
    assert [(each["id"], each["title"]) for each in listed.data] == [(1, "Туманные земли")]
    names = [each["name"] for each in (await page.looks())["characters"]]
    assert names == ["Мира", "Торн", "Лис", "Бандит", "Босс"]

    _tag, card, character = matching(old(gm.group, "ra:*"), "ra:*")[0].split(":")
    stage.dice.will_roll(12)
    await page.does("react", card=int(card), character=int(character))

    assert (await state(gm)).damage["Мира"] == 6


@each_file("skirmish")
async def test_the_fight_goes_on_from_the_campaigns_file(sample, stage):
    gm = (await bring_campaign(stage, sample.read("campaign.json"))).gm

    await gm.says("/next")

    assert (await state(gm)).turn == [(2, "Мира")]
