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
