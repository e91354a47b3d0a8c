"""What stays above the tabs, and what is offered under it."""

import pytest


def pressing(view):
    return [each for each in view["open"] if each["isPressing"]]


async def test_a_blow_at_a_player_gives_way_to_their_turn(table, anya, fight):
    for _ in range(3):
        await table.gm.says("/next")
    table.dice.will_roll(1)
    await table.gm.says("/attack Мира")
    assert ["Цель: Мира" in each["text"] for each in pressing(await anya.looks())] == [True]

    await table.gm.says("/next")

    assert pressing(await anya.looks()) == []


@pytest.fixture
async def check(table, anya, borya):
    await table.gm.says("/inspire все")
    table.dice.will_roll(4)
    card = await anya.actor.says("/roll тело 15")
    await borya.actor.taps("Подарить", on=card)
    return card


async def test_a_gift_stands_apart_from_ones_own_point(table, anya, check):
    [roll] = pressing(await anya.looks())
    take, decline = roll["calls"]
    assert (take["label"], decline["label"]) == ("🎁 Принять: Переброс · d20: 4", "Отказаться")
    assert [each["label"] for each in roll["rerolls"]] == ["✨ Переброс · d20: 4"]
    table.dice.will_roll(17)

    await anya.sends(take["action"])

    assert "Борис дарит Вдохновение: 4 → 17 на кубике" in check.text


async def test_a_gift_is_declined(anya, check):
    [roll] = pressing(await anya.looks())

    await anya.sends(roll["calls"][1]["action"])

    assert "предлагает" not in check.text and pressing(await anya.looks()) == []
