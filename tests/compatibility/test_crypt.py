"""The evening of evenings/crypt.py goes on from each release's record."""

from tests.compatibility.buttons import press
from tests.compatibility.chats import old
from tests.compatibility.samples import column, each_file, each_record, state
from tests.support.app import AppUser
from tests.transfer.evening import bring_campaign

on_record = each_record("crypt")

HOUR = 3600
# Торн has prepared: two d20, his luck's d4, the axe's d10 and his rage's d4.
AXE = (4, 12, 2, 7, 3)


def figures(sheet):
    return column(sheet["counters"], "current") | column(sheet["shells"], "current")


@on_record
async def test_the_blow_is_taken_for_an_ally_and_the_earlier_wail_is_dodged(people, stage):
    gm, anya, borya = people["Галя"], people["Аня"], people["Боря"]
    now = await state(gm)
    assert now.turn == [(1, "Крыса")]
    assert [now.damage[name] for name in ("Мира", "Торн", "Скелет")] == [8 + 5, 0, 7]

    await press(borya, "ri:*", on=old(gm.group, "ri:*"))
    stage.dice.will_roll(19)
    await press(anya, "ra:*", on=old(gm.group, "ra:*"))

    now = await state(gm)
    assert (now.damage["Мира"], now.damage["Торн"]) == (4, 0)
    assert figures(now.sheets["Торн"]) == {"Оберег": 6 - 5}


@on_record
async def test_the_orders_are_followed_and_the_wolf_runs_out_of_time(people, stage):
    gm = people["Галя"]
    await press(gm, "te:*", on=old(gm.group, "tt:*"))
    await gm.says("/next")

    stage.dice.will_roll(*AXE)
    await gm.says("/next")
    now = await state(gm)
    assert (now.turn, now.damage["Скелет"]) == ([(2, "Дрон")], 7 + 7 + 3)

    await gm.says("/next")
    stage.dice.will_roll(8, 19)
    await gm.says("/use Вопль Дрон")
    assert (await state(gm)).damage["Дрон"] == 4

    for _ in range(4):
        await gm.says("/next")
    now = await state(gm)
    assert (now.turn, now.places["Волк"]["standing"]) == ([(3, "Торн")], "away")


@on_record
async def test_the_day_runs_out_and_the_late_turn_goes_on_preparing(people, stage):
    gm = people["Галя"]

    # In steps: over a longer one the clock jumps, as if the bot had been down.
    for _ in range(35):
        await stage.pass_time(2400)
    assert (await state(gm)).turn == [(1, "Крыса")]
    await stage.pass_time(2400)
    assert (await state(gm)).turn == [(2, "Мира")]
    for _ in range(36):
        await stage.pass_time(2400)

    now = await state(gm)
    assert (now.turn, now.fighters["Мира"]["preparing"]) == ([(2, "Волк")], True)


@on_record
async def test_the_rat_goes_through_the_door_by_its_one_person_menu(people):
    gm = people["Галя"]
    (menu,) = gm.menus

    await press(gm, "Торн", on=menu)

    assert (await state(gm)).fighters["Крыса"]["cell"] == [1, 2]


@on_record
async def test_a_bonus_is_dropped_and_secrets_count_without_their_names(people, stage):
    gm, anya = people["Галя"], people["Аня"]
    fear = old(gm.group, "rb:*")

    await press(anya, "rb:*", on=fear)
    spying = await anya.says("/roll влияние 15 выпало 10")
    stage.dice.will_roll(10)
    cursed = await anya.says("/roll интуиция 15")

    assert ["= 9" in fear.text, "= 13" in spying.text, "= 9" in cursed.text] == [True] * 3
    assert "Шпион" not in spying.text and "Проклятие" not in cursed.text
    own = str(await AppUser(anya).sheet("Мира"))
    assert "Шпион" in own and "Проклятие" not in own


@on_record
async def test_the_loot_is_taken_and_the_fights_end_renews_only_its_own_uses(people):
    gm, borya = people["Галя"], people["Боря"]
    loot = old(gm.group, "op:*")

    await press(borya, "Фонарь", on=loot)
    await press(borya, "op:*:1", "Кость «м»", on=loot)
    await gm.says("/fight конец")

    now = await state(gm)
    assert list(column(now.sheets["Торн"]["items"], "count")) == [
        *("Топор", "Перстень", "Фонарь", "Кость «м»")
    ]
    assert column(now.sheets["Мира"]["abilities"], "uses_spent") == {
        "Морок": 0,
        "Оберег": 1,
        "Зов": 0,
    }
    assert figures(now.sheets["Мира"]) == {"Стресс": 4, "Кредиты": 100}
    assert [now.places[name]["standing"] for name in ("Волк", "Сова")] == ["away", "away"]


@on_record
async def test_menus_still_go_where_their_player_asked(people):
    borya = people["Боря"]
    before = borya.last

    await borya.says("/help")

    assert borya.last is not before
    assert borya.menus == []


@on_record
async def test_the_fight_and_the_scene_are_undone(people):
    gm = people["Галя"]

    for _ in range(11):
        await gm.says("/undo")
    now = await state(gm)
    assert (now.fighters, now.damage["Мира"], now.damage["Скелет"]) == ({}, 0, 0)
    assert figures(now.sheets["Мира"])["Стресс"] == 2
    assert now.file["next_map"]["rows"] == ["@..#.!", "@..+.!", "@.~#.!"]

    for _ in range(6):
        await gm.says("/undo")
    now = await state(gm)
    assert (now.file["current_scene"], now.file["next_map"]) == (None, None)
    assert "Скелет" not in now.sheets


@each_file("crypt")
async def test_the_orders_are_followed_from_the_campaigns_file(sample, stage):
    gm = (await bring_campaign(stage, sample.read("campaign.json"))).gm
    for _ in range(2):
        await gm.says("/next")

    stage.dice.will_roll(*AXE)
    await gm.says("/next")

    assert (await state(gm)).damage["Скелет"] == 7 + 7 + 3
