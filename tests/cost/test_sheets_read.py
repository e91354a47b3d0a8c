"""An update at a large table fetches, decodes and writes only the sheets that it needs."""

import pytest

from bot.rate_limits import PersonLimit
from db.stored_character import SheetNotLoaded
from db.wanted_sheets import SheetGuesser
from tests.faults.process import query
from tests.support.dice import ScriptedDice
from tests.support.sheets import sheet_of


async def test_a_check_among_two_hundred_reads_one_sheet_and_writes_none(crowd, work):
    crowd.dice.will_roll(16)
    work.clear()

    card = await crowd.anya.says("/roll лов 15 +2 прыжок через яму")

    assert "= 18" in card.text
    assert (work.runs, work.fetched, work.decoded) == (1, {"Мира"}, {"Мира"})
    assert work.written == [("checks_made",)]


@pytest.mark.parametrize("line", ["/damage 3 огнём", "/item Меч 1d8", "/effect Яд 3 раунда"])
async def test_a_change_to_ones_own_sheet_reads_and_writes_that_sheet(crowd, work, line):
    work.clear()

    await crowd.anya.says(line)

    assert (work.runs, work.fetched, work.decoded) == (1, {"Мира"}, {"Мира"})
    assert ["sheet" in columns for columns in work.written] == [True]


async def test_a_small_table_is_fetched_whole_and_never_run_twice(scene, work):
    work.clear()

    await scene.gm.says("/damage Босс 5")

    assert (work.runs, len(work.fetched), work.decoded) == (1, 4, {"Босс"})


async def test_a_sheet_that_was_not_expected_costs_one_more_run_once(crowd, work):
    await crowd.stage.restart_bot()
    for runs in (2, 1):
        work.clear()
        await crowd.gm.says("/damage Страж-150 5")
        assert (work.runs, work.fetched) == (runs, {"Страж-150"})

    assert "ОЗ 16/26" in (await crowd.gm.whispers("/sheet Страж-150")).text
    await crowd.gm.says("/undo")
    assert "ОЗ 21/26" in (await crowd.gm.whispers("/sheet Страж-150")).text


async def test_a_check_in_a_fight_does_not_draw_the_turn_card_again(scene, work):
    await scene.begin()
    scene.dice.will_roll(16)
    work.clear()

    await scene.anya.says("/roll лов 15")

    assert work.decoded == {"Мира"}


async def test_a_fight_reads_its_fighters_and_nobody_who_looks_on(scene, work):
    await scene.begin()
    await scene.gm.says("/npc Страж D x196")
    work.clear()

    await scene.attack(scene.anya, "Бандит", 15, 3, 4)

    assert work.fetched == {"Мира", "Торн", "Бандит", "Босс"}
    assert len(work.written) == 2


async def test_whatever_goes_through_everyone_gets_them_all_on_its_fourth_run(crowd, work):
    work.clear()

    assert "Страж-1 " in (await crowd.anya.says("/party")).text

    assert (work.runs, len(work.fetched), work.written) == (4, 200, [])


async def test_dice_fall_the_same_when_an_update_is_run_again():
    rolled = []

    async def attempt(sheets, dice):
        rolled.append((dice.roll(20), dice.roll(6)))
        if 7 not in sheets.character_ids:
            raise SheetNotLoaded(7)
        return dice.roll(4)

    assert await SheetGuesser().run(-1, 1, ScriptedDice(19, 2, 3), attempt) == 3
    assert rolled == [(19, 2), (19, 2)]


@pytest.mark.parametrize("stage_options", [{"rate_limits": True}])
async def test_an_update_counts_once_against_its_sender_however_often_it_runs(
    crowd, work, monkeypatch
):
    counted = []
    monkeypatch.setattr(PersonLimit, "admit", lambda *_, **how: counted.append(how) or True)
    work.clear()

    crowd.anya.person.send(crowd.group, "/party")
    await crowd.stage.settle()

    assert (work.runs, len(counted)) == (4, 1)


async def test_a_new_name_and_a_new_type_are_known_without_their_sheet(crowd, work):
    await crowd.gm.whispers("/set Страж-9 имя Капитан")
    offer = await crowd.gm.whispers("/item Капитан Жезл: оружие, 1d6, тип урона: скверна")
    await crowd.gm.taps("Принять", on=offer)
    await crowd.stage.restart_bot()
    work.clear()

    hurt = await crowd.anya.says("/damage 3 скверной")

    assert "(скверна)" in hurt.text.lower()
    assert work.fetched == {"Мира"}
    assert "Капитан" in await sheet_of(crowd.anya, "Капитан")


async def test_rows_of_an_older_release_are_read_whole_once(crowd, work):
    await query(crowd.stage.database_url, "UPDATE characters SET name = NULL, damage_types = NULL")

    for fetched in (200, 1):
        await crowd.stage.restart_bot()
        work.clear()
        assert "Мира" in await sheet_of(crowd.anya)
        assert (work.runs, len(work.fetched)) == (1, fetched)
