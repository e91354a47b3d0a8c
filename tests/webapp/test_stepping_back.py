"""A stray tap on the map is taken back by whoever made it."""

import pytest

from tests.support.app import AppUser


@pytest.fixture
async def before(anya, fight):
    return (await anya.looks())["fight"]


@pytest.fixture
async def move(anya, before):
    return (await anya.does("move", character=1, to=[2, 1]))["view"]["ownMove"]


async def test_the_place_and_the_metres_come_back(table, anya, before, move):
    card, messages, private = table.last, len(table.group.bot_messages), table.gm.last
    assert "c2" in card.text

    view = (await anya.does("step-back", entry=move))["view"]

    assert (view["fight"], view["ownMove"]) == (before, None)
    assert [(e["text"], e["isUndone"]) for e in view["journal"][:1]] == [
        ("↩️ Изменение отменено", False)
    ]
    assert view["journal"][1]["isUndone"]
    assert "c2" not in card.text
    assert len(table.group.bot_messages) == messages and table.gm.last is private
    assert (await anya.tries("step-back", entry=move)).status == 422


async def test_two_moves_go_back_one_by_one(anya, before, move):
    second = (await anya.does("move", character=1, to=[1, 1]))["view"]["ownMove"]
    assert (await anya.tries("step-back", entry=move)).status == 422

    assert (await anya.does("step-back", entry=second))["view"]["ownMove"] == move
    assert (await anya.does("step-back", entry=move))["view"]["fight"] == before


async def test_only_its_own_player_is_offered_it(table, gm, anya, move):
    borya = AppUser(await table.player("Борис"))

    assert [(await each.looks())["ownMove"] for each in (gm, anya, borya)] == [None, move, None]
    assert (await borya.tries("step-back", entry=move)).status == 422


async def test_a_move_made_by_the_gm_stays(gm, anya, fight):
    entry = (await gm.does("move", character=1, to=[2, 1]))["view"]["undo"]["entry"]

    assert (await anya.looks())["ownMove"] is None
    assert (await anya.tries("step-back", entry=entry)).status == 422


@pytest.mark.parametrize("line", ["/attack Скелет-1", "/next"])
async def test_it_stays_once_the_turn_has_built_on_it(table, anya, move, line):
    table.dice.will_roll(*[2] * line.startswith("/attack"))
    await anya.actor.says(line)

    assert (await anya.looks())["ownMove"] is None
    assert (await anya.tries("step-back", entry=move)).status == 422


async def test_it_is_not_offered_in_a_later_turn(table, anya, move):
    for _ in range(4):
        await table.gm.says("/next")

    view = await anya.looks()
    assert (view["fight"]["round"], view["ownMove"]) == (2, None)


async def test_nothing_but_a_move_is_undone_this_way(table, gm, anya, fight):
    await anya.actor.says("/damage 5")
    entry = (await gm.looks())["undo"]["entry"]

    assert (await anya.tries("step-back", entry=entry)).status == 422


async def test_a_secret_of_the_gm_neither_shows_in_the_offer_nor_blocks_it(
    table, anya, before, move
):
    await table.gm.whispers("/trait Лич Слабость скрыто: боится серебра")

    assert (await anya.looks())["ownMove"] == move
    assert (await anya.does("step-back", entry=move))["view"]["fight"] == before


async def test_it_is_not_offered_once_the_gm_has_ended_the_turn(table, anya, move):
    await table.gm.says("/next")

    assert (await anya.looks())["ownMove"] is None


async def test_a_former_gm_cannot_take_back_the_move_of_another(table, fight):
    borya = AppUser(await table.player("Борис"))
    await table.gm.says("/gm добавить Борис")
    move = (await borya.does("move", character=1, to=[2, 1]))["view"]["ownMove"]
    await table.gm.says("/gm убрать Борис")

    assert (await borya.tries("step-back", entry=move)).status == 422


async def test_the_timer_runs_on(stage, table, anya, fight):
    await table.gm.says("/timer 2 мин")
    await stage.pass_time(35)
    move = (await anya.does("move", character=1, to=[2, 1]))["view"]["ownMove"]
    await stage.pass_time(5)

    view = (await anya.does("step-back", entry=move))["view"]

    assert view["timer"] == {"text": "⏱ 2 мин на Ход", "seconds": 80}


async def test_a_blow_in_answer_makes_it_stand_and_is_shown(table, anya, move):
    table.dice.will_roll(18, 3)
    await table.gm.says("/attack Скелет-1 Мира")

    view = await anya.looks()
    assert view["ownMove"] is None
    assert ["Цель: Мира" in e["text"] for e in view["open"] if e["isPressing"]] == [True]
    assert "только Мастер" in (await anya.tries("step-back", entry=move)).data["error"]
