"""A toggle on a shared card counts for every roll that its presser makes."""

import pytest


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира")
    await anya.says("/trait Следопыт A")
    await table.gm.says("/npc Бандит x2 C")
    return anya


async def test_the_gms_toggle_reaches_all_of_the_gms_rolls(table, anya):
    card = await table.gm.says("/ask Бандит-1, Бандит-2, Мира инт 13")
    table.dice.will_roll(15, 3, 16, 4, 9)

    toast = await table.gm.presses("Помеха", on=card)
    await table.gm.taps("Бросить", on=card)
    await anya.taps("Бросить", on=card)

    assert toast.text == "Помеха: Бандит-1, Бандит-2"
    assert "Бандит-1: d20 с Помехой: 15, 3" in card.text
    assert "Бандит-2: d20 с Помехой: 16, 4" in card.text
    assert "Мира: d20: 9" in card.text


async def test_so_does_that_of_a_player_with_two_characters(table, anya):
    await anya.says("/new Ольга C C C C C C")
    card = await table.gm.says("/ask все инт 13")
    table.dice.will_roll(15, 3, 16, 4)

    await anya.taps("Преимущество", "Бросить", on=card)

    assert "Мира: d20 с Преимуществом: 15, 3" in card.text
    assert "Ольга: d20 с Преимуществом: 16, 4" in card.text


async def test_with_several_rolls_the_traits_are_those_of_the_one_chosen(table, anya):
    await anya.says("/new Ольга C C C C C C")
    card = await table.gm.says("/ask Ольга, Мира инт 13")
    table.dice.will_roll(5, 6)

    await anya.taps("Черты", "Мира", "Следопыт", on=card)
    await anya.taps("Бросить", on=card)

    assert "5 + 0 (Интуиция) = 5" in card.text
    assert "6 + 0 (Интуиция) + 4 (Следопыт) = 10" in card.text


@pytest.mark.parametrize("typed", [False, True])
async def test_toggles_set_under_traits_count_however_the_roll_is_made(table, anya, typed):
    card = await table.gm.says("/ask Мира, Бандит-1 инт 13")
    own = await anya.taps("Черты", "Следопыт", "+1", "Преимущество", on=card)
    table.dice.will_roll(5, 8)

    result = await (anya.says("/r инт") if typed else anya.taps("Бросить", on=card))

    assert "5, 8 → 8 + 0 (Интуиция) + 4 (Следопыт) + 1 (ситуация) = 13" in result.text
    assert own.deleted


async def test_the_shared_cards_toggle_counts_on_the_personal_one(table, anya):
    card = await table.gm.says("/ask Мира, Бандит-1 инт 13")
    own = await anya.taps("Черты", on=card)
    table.dice.will_roll(5, 8)

    await anya.taps("Помеха", on=card)
    assert "✓ Помеха" in own.buttons
    await anya.taps("Бросить", on=own)

    assert "d20 с Помехой: 5, 8" in card.text


async def test_cancelling_the_personal_card_takes_its_toggles_back(table, anya):
    card = await table.gm.says("/ask Мира, Бандит-1 инт 13")
    await anya.taps("Черты", "Следопыт", "Отмена", on=card)
    table.dice.will_roll(5)

    await anya.taps("Бросить", on=card)

    assert "5 + 0 (Интуиция) = 5" in card.text


async def test_a_second_tap_on_traits_leaves_one_personal_card(table, anya):
    card = await table.gm.says("/ask Мира, Бандит-1 инт 13")

    await anya.double_taps("Черты", on=card)

    assert sum("Следопыт +4" in each.buttons for each in table.group.bot_messages) == 1


@pytest.mark.parametrize("names", ["Мира, Зоя", "Мира и Зоя", "Мира Зоя", "Мира, Бондит-1"])
async def test_a_call_with_an_unknown_name_calls_nobody(table, anya, names):
    refusal = await table.gm.says(f"/ask {names} инт 13")

    assert f"«{names.split()[-1]}»" in refusal.text
    assert refusal.buttons == []


async def test_the_gm_is_told_whom_a_toggle_has_reached(table, anya):
    card = await table.gm.says("/ask Мира, Бандит-1 лов 10")

    assert (await table.gm.presses("Помеха", on=card)).text == "Помеха: Бандит-1"


async def test_a_second_name_is_never_swallowed_by_a_label_or_a_title(table, anya):
    await table.player("Торн")
    for line in (
        "/damage Мира d4, Торн d6",
        "/heal Мира 3 Торн d6",
        "/ask Мира лов 12 Торн воля 14",
        "/check Мира, Торн лов 12",
    ):
        assert "отдельной командой" in (await table.gm.says(line)).text, line

    for line, bearers in (("Мира Торн Сон", ["Мира", "Торн"]), ("все кроме Миры Страх", ["Торн"])):
        told = (await table.gm.says(f"/effect {line}")).text.splitlines()
        assert [each.split()[1] for each in told] == bearers
        assert all(f": {line.split()[-1]} (" in each for each in told)
