"""A grant reaches everyone it names, and nobody else."""

import re

import pytest

from tests.support.sheets import set_rule, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня")


@pytest.fixture
async def borya(table, anya):
    borya = await table.player("Торвальд", name="Боря", username="boris")
    await table.player("Лиана", name="Вера")
    await table.gm.says("/npc Страж C")
    return borya


def paid(message):
    return {n: int(c) for n, c in re.findall(r"✨ (\w+): Вдохновение \+(\d+)", message.text)}


def reason(message):
    return message.text.splitlines()[0].partition(" — ")[2]


async def test_every_name_gets_its_amount_and_the_rest_is_the_reason(table, borya):
    for typed, expected, why in [
        ("Мира Торвальд 2", {"Мира": 2, "Торвальд": 2}, ""),
        ("Мира Торвальд Лиана", {"Мира": 1, "Торвальд": 1, "Лиана": 1}, ""),
        ("Мире Торвальду за план", {"Мира": 1, "Торвальд": 1}, "за план"),
        ("2 Мира Торвальд", {"Мира": 2, "Торвальд": 2}, ""),
        ("Мире и Торвальду по 2 за план", {"Мира": 2, "Торвальд": 2}, "за план"),
        ("Мира 2 Торвальд 3", {"Мира": 2, "Торвальд": 3}, ""),
        ("Мира 2, Торвальд", {"Мира": 2, "Торвальд": 1}, ""),
        ("Мира + Торвальд", {"Мира": 1, "Торвальд": 1}, ""),
        ("Мира x2", {"Мира": 2}, ""),
        ("Мира @boris молодцы", {"Мира": 1, "Торвальд": 1}, "молодцы"),
        ("Мира, Торвальд молодцы", {"Мира": 1, "Торвальд": 1}, "молодцы"),
        ("всем кроме Миры 2", {"Торвальд": 2, "Лиана": 2}, ""),
        ("всем по 2, кроме Миры и Лианы за план", {"Торвальд": 2}, "за план"),
        ("Мире за Торвальда", {"Мира": 1}, "за Торвальда"),
        ("Мире за 2 шутки", {"Мира": 1}, "за 2 шутки"),
        ("Мира все смеялись", {"Мира": 1}, "все смеялись"),
        ("Мира Стража обманула", {"Мира": 1}, "Стража обманула"),
        ("Мира, молодец", {"Мира": 1}, "молодец"),
    ]:
        answer = await table.gm.says(f"/inspire {typed}")
        assert (paid(answer), reason(answer)) == (expected, why), typed


async def test_a_name_that_is_not_a_players_stops_the_whole_grant(table, anya, borya):
    for typed, cause in [
        ("Мира Торвальл 2", "«Торвальл»"),
        ("Мира торвальл", "«торвальл»"),
        ("Мира и Зоя", "«Зоя»"),
        ("Мира, Зоя за план", "«Зоя»"),
        ("Мира Страж 2", "без игрока"),
        ("всем кроме Зои", "«Зои»"),
    ]:
        assert cause in (await table.gm.says(f"/inspire {typed}")).text, typed
    assert "Вдохновение 0" in await sheet_of(anya)


@pytest.mark.parametrize(
    ("choice", "expected", "why"),
    [("тоже", {"Мира": 1, "Торвальд": 1}, "спасла"), ("причина", {"Мира": 1}, "Торвальда спасла")],
)
async def test_a_name_that_may_begin_the_reason_is_asked_about(table, borya, choice, expected, why):
    answer = await table.gm.taps(choice, on=await table.gm.says("/inspire Мира Торвальда спасла"))

    assert (paid(answer), reason(answer)) == (expected, why)


@pytest.mark.parametrize(
    ("typed", "choice", "expected", "why"),
    [
        ("Торвальда спасла", "Мира", {"Мира": 1}, "Торвальда спасла"),
        ("Торвальда спасла", "Торвальд", {"Торвальд": 1}, "спасла"),
        ("все смеялись", "Мира", {"Мира": 1}, "все смеялись"),
        ("все смеялись", "отряд", {"Мира": 1, "Торвальд": 1, "Лиана": 1}, "смеялись"),
        ("2 Торвальда спасла", "Мира", {"Мира": 2}, "Торвальда спасла"),
        ("Торвальду 3 за план", "Мира", {"Мира": 3}, "за план"),
    ],
)
async def test_a_reply_and_a_name_that_disagree_are_asked_about(
    table, anya, borya, typed, choice, expected, why
):
    joke = anya.person.send(table.group, "шутка")

    question = await table.gm.says(f"/inspire {typed}", reply_to=joke)

    assert "Вдохновение 0" in await sheet_of(borya)
    answer = await table.gm.taps(choice, on=question)
    assert (paid(answer), reason(answer)) == (expected, why)


async def test_a_reply_that_agrees_or_points_at_nobody_asks_nothing(table, anya, borya):
    joke, own = anya.person.send(table.group, "шутка"), table.gm.person.send(table.group, "итак")
    for typed, message, expected in [
        ("Мира спасла всех", joke, {"Мира": 1}),
        ("Мире и Торвальду", joke, {"Мира": 1, "Торвальд": 1}),
        ("2 отличная шутка", joke, {"Мира": 2}),
        ("Торвальд", own, {"Торвальд": 1}),
        ("Торвальд", table.card, {"Торвальд": 1}),
    ]:
        assert paid(await table.gm.says(f"/inspire {typed}", reply_to=message)) == expected, typed


async def test_the_character_who_was_named_is_the_one_who_is_told(table, anya):
    await anya.says("/new Ольга C C C C C C")

    assert paid(await table.gm.says("/inspire Мира")) == {"Мира": 1}
    assert paid(await table.gm.says("/set Мира вдохновение 3")) == {"Мира": 2}
    assert paid(await table.gm.says("/inspire Аня")) == {"Ольга": 1}


async def test_a_reply_to_a_rolls_card_pays_the_roller(table, anya, borya):
    table.dice.will_roll(20, 5)
    card, npcs = await anya.says("/r лов"), await table.gm.says("/r Страж лов")

    answer = await table.gm.says("/inspire за крит", reply_to=card)

    assert (paid(answer), reason(answer)) == ({"Мира": 1}, "за крит")
    assert "Кому" in (await table.gm.says("/inspire Торвальда спасла", reply_to=card)).text
    assert (await table.gm.says("/inspire", reply_to=npcs)).text == "Кому?"


async def test_a_reply_to_a_shared_card_asks_among_those_who_have_rolled(table, anya, borya):
    card = await table.gm.says("/ask все воля 12")
    table.dice.will_roll(3, 4)
    await anya.taps("Бросить", on=card)
    await borya.taps("Бросить", on=card)

    question = await table.gm.says("/inspire", reply_to=card)

    assert question.buttons == ["Мира (Аня)", "Торвальд (Боря)", "Все", "✖ Отмена"]
    assert paid(await table.gm.taps("Все", on=question)) == {"Мира": 1, "Торвальд": 1}


async def test_one_who_is_passed_over_at_the_cap_is_named(table, borya):
    await set_rule(table, "Предел Вдохновения", "1")
    await table.gm.says("/inspire Мира")

    answer = await table.gm.says("/inspire Мира Торвальд")

    assert paid(answer) == {"Торвальд": 1}
    assert "Мира: Вдохновение уже на пределе" in answer.text


@pytest.mark.parametrize("line", ["/undo", "/inspire Мира -1", "/set Мира вдохновение 0"])
async def test_the_buttons_go_with_the_last_point(table, anya, borya, line):
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(3, 4, 5, 6)
    cards = [await anya.says(each) for each in ("/r лов", "/r d6", "/r d8")]
    others = await borya.says("/r лов")
    assert all("✨ Переброс" in card.buttons for card in cards) and "🎁 Подарить" in others.buttons

    await table.gm.says(line)

    assert [card for card in cards if "✨ Переброс" in card.buttons] == []
    assert "🎁 Подарить" not in others.buttons
