"""At a person's pace, a button that was drawn after the first tap does not take the second."""

import pytest

from tests.fights.scene import Scene
from tests.support.sheets import sheet_of


@pytest.fixture
def stage_options():
    return {"rate_limits": True}


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    await table.stage.pass_time(70)
    return anya


async def test_a_double_tap_on_a_name_does_not_choose_the_amount(table, anya):
    form = await table.gm.says("/inspire")

    second = await table.gm.double_taps("Мира", on=form)

    assert "двойное нажатие" in second.text
    assert "Вдохновение 0" in await sheet_of(anya)
    assert "Вдохновение +3" in (await table.gm.taps("3", on=form)).text


async def test_a_toggle_that_was_there_counts_both_taps(table, anya):
    card = await anya.says("/check лов 15")

    await anya.double_taps("+1", on=card)
    await anya.double_taps("Помеха", on=card)
    await table.stage.pass_time(70)

    assert "+ 2 (ситуация)" in card.text


async def test_the_next_turns_card_is_not_under_the_gms_finger_in_time(table):
    scene = Scene(table)
    await scene.gather()
    await table.stage.pass_time(70)
    await scene.begin()
    await table.stage.pass_time(70)
    card = scene.card

    second = await table.gm.double_taps("Конец хода", on=card)
    assert ("двойное нажатие" in second.text, scene.card) == (True, card)
    await table.stage.pass_time(0.4)

    assert scene.acting == "Торн"


async def test_a_double_next_goes_one_step_on(table, anya):
    wizard = await anya.whispers("/new Лея")

    second = await anya.double_taps("Далее", on=wizard)

    assert "двойное нажатие" in second.text
    assert "Шаг 3 из 6" in wizard.text


async def test_a_card_that_has_just_come_under_the_finger_does_not_take_the_tap(table, anya):
    await anya.presses("Проверка", await anya.says("/start"))
    await table.stage.pass_time(0.2)
    card = table.last

    second = await anya.presses_at_once("Тело", card)

    assert "двойное нажатие" in second.text
    table.dice.will_roll(9)
    assert "9 + 0" in (await anya.taps("Тело", on=card)).text


async def test_taps_that_waited_out_an_outage_all_count(table, anya):
    first, second = await anya.says("/check лов 15"), await anya.says("/check воля 15")
    await table.stage.pass_time(70)
    await table.stage.stop_bot()
    table.dice.will_roll(7, 8)
    anya.person.press(first, "Бросить")
    anya.person.press(second, "Бросить")

    await table.stage.start_bot()
    await table.stage.pass_time(70)

    assert ("d20: 7" in first.text, "d20: 8" in second.text) == (True, True)
