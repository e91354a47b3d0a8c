"""Keywords count wherever they stand, and ordinary words stay in the label."""

import pytest


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира")


@pytest.mark.parametrize(
    "typed", ["инт 14 засада скрыто", "инт 14 засада, скрыто в кустах", "d20+2 засада скрытый"]
)
async def test_a_roll_is_hidden_wherever_that_is_said(table, anya, typed):
    table.dice.will_roll(17)

    assert "17" not in (await anya.says(f"/r {typed}")).text
    assert "17" in table.gm.last.text


@pytest.mark.parametrize("command", ["/ask все", "/check Мира"])
async def test_so_is_a_check(table, anya, command):
    card = await table.gm.says(f"{command} инт 14 засада скрыто")
    table.dice.will_roll(17)
    await anya.taps("Бросить", on=card)

    assert ("засада" in card.text, "17" in card.text, "14" in card.text) == (True, False, False)


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("лов прыжок с помехой", "d20 с Помехой: 4, 15"),
        ("d20+1 удар с преимуществом в спину", "d20 с Преимуществом: 4, 15"),
        ("d20 adv", "d20 с Преимуществом: 4, 15"),
    ],
)
async def test_an_edge_counts_after_a_label_and_in_either_language(table, anya, typed, line):
    table.dice.will_roll(4, 15)

    assert line in (await anya.says(f"/r {typed}")).text


@pytest.mark.parametrize(
    "label", ["ищу скрытый ход", "обхожу помеху", "надпись «всё скрыто»", "#дело скрыто"]
)
async def test_ordinary_or_quoted_words_stay_in_the_label(table, anya, label):
    table.dice.will_roll(17)

    text = (await anya.says(f"/r инт 14 {label}")).text

    assert (label in text, "d20: 17" in text) == (True, True)


async def test_an_edge_on_other_dice_is_refused_and_not_left_in_the_label(table, anya):
    assert "только у Проверки" in (await anya.says("/r 2d6 удар с помехой")).text


async def test_other_dice_may_have_a_label_that_begins_like_an_edge(table, anya):
    table.dice.will_roll(2, 3)

    assert "помеха для врага\n[2, 3] = 5" in (await anya.says("/r 2d6 помеха для врага")).text
