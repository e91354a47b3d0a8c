import re

import pytest


@pytest.fixture
async def party(table):
    return await table.player("Мира", will="B"), await table.player("Агент 47", will="D")


async def test_everyone_rolls_from_one_card(table, party):
    anya, borya = party
    card = await table.gm.says("/ask все воля 15 против страха")
    assert card.text == "🎲 Воля, Сложность 15\nпротив страха\nЖдём броска: Мира, Агент 47"
    mentioned = [each["user"]["id"] for each in card.entities if each["type"] == "text_mention"]
    assert mentioned == [anya.person.id, borya.person.id]

    tap = await anya.presses("Преимущество", on=card)
    assert (tap.text, card.edits) == ("Преимущество", 0)
    table.dice.will_roll(16, 2, 13)
    await borya.taps("Бросить", on=card)
    *_heading, line, waiting = card.text.splitlines()
    assert re.fullmatch(r"Агент 47: d20: 16\W+16 − 2 \(Воля\) = 14\W+Провал", line)
    assert waiting == "Ждём броска: Мира"
    assert (await borya.presses("Бросить", on=card)).alert
    assert (await table.guest("Гость").presses("Бросить", on=card)).alert

    await anya.taps("Бросить", on=card)
    assert re.search(r"Мира: d20 с Преимуществом: 2, 13\W+13 \+ 2 \(Воля\) = 15\W+Успех", card.text)
    assert "Ждём" not in card.text
    assert "🎲 Бросить" not in card.buttons


@pytest.mark.parametrize(("label", "faces"), [("Обычно", "4, 9"), ("Преимущество", "4")])
async def test_the_gms_disadvantage_can_only_be_cancelled(table, party, label, faces):
    card = await table.gm.says("/ask Мира воля 15 помеха")
    table.dice.will_roll(*map(int, faces.split(", ")))
    await party[0].taps(label, "Бросить", on=card)
    assert card.text.splitlines()[1].endswith(f": {faces}")
    assert "Помеха: Мастер" in card.text


async def test_a_personal_card_rolls_onto_the_shared_one(table, party):
    card = await table.gm.says("/ask все воля 15 +1")
    own = await party[0].taps("Черты", "+1", on=card)
    assert "шанс 50%\nМодификатор: +2 (Воля) + 1 (Мастер) + 1 (ситуация)" in own.text
    table.dice.will_roll(11)
    await party[0].taps("Бросить", on=own)
    assert "11 + 2 (Воля) + 1 (Мастер) + 1 (ситуация) = 15" in card.text
    assert own.deleted


async def test_the_gm_rolls_for_the_absent_after_choosing_them(table, party):
    card = await table.gm.says("/ask все воля 15")
    table.dice.will_roll(8)
    await table.gm.taps("Бросить", "Мира", "Готово", on=card)
    assert "8 − 2 (Воля) = 6" in card.text
    assert card.text.endswith("Ждём броска: Мира")


async def test_a_player_who_has_left_does_not_hold_the_card_for_ever(table, party):
    card = await table.gm.says("/ask все воля 15")
    await party[0].taps("Увести", "Увести", on=await party[0].says("/chars"))
    table.dice.will_roll(8, 9)
    await table.gm.taps("Бросить", "Готово", on=card)
    assert "Ждём" not in card.text


async def test_ways_to_name_several(table, party):
    for typed in (
        "Мира, Агент 47 воля 15",
        "Миру и агента 47 15 воли",
        "Мира Агент 47 воля 15",
        "всех на волю 15",
        "воля 15 все",
        "воля 15 Мира, Агент 47",
    ):
        card = await table.gm.says(f"/ask {typed}")
        assert card.text == "🎲 Воля, Сложность 15\nЖдём броска: Мира, Агент 47", typed


async def test_a_call_by_buttons_alone(table, party):
    path = ("Мастер", "Назначить Проверку", "Весь отряд", "Воля", "12", "Помеха")
    card = await table.gm.taps(*path, on=table.card)
    assert card.text.startswith("🎲 Воля, Сложность 12 · Помеха")


async def test_a_name_alone_is_asked_the_rest(table, party):
    card = await table.gm.taps("Воля", "15", "Обычно", on=await table.gm.says("/ask Мира"))
    assert card.text == "🎲 Мира — Воля, Сложность 15 · шанс 40%"


async def test_a_call_from_private_goes_to_the_group(table, party):
    own = await table.gm.whispers("/ask все воля 15")
    table.dice.will_roll(13)
    await party[0].taps("Бросить", on=table.last)
    assert "13 + 2 (Воля) = 15" in own.text


async def test_refusals(table, party):
    assert "только Мастер" in (await party[0].says("/ask все воля")).text
    assert "«Зоя»" in (await table.gm.says("/ask Зоя воля")).text


async def test_a_crowded_card_folds_its_reroll_buttons(table, party):
    for name in ("Зоя", "Ян"):
        await table.player(name)
    await table.gm.says("/inspire все")
    table.dice.will_roll(3, 4, 5, 6, 18, 19)
    card = await table.gm.says("/ask все воля 15")
    await table.gm.taps("Бросить", "Готово", on=card)
    assert len(card.keyboard) == 2

    await party[0].taps("Переброс", "Переброс · Мира", on=card)
    await party[1].taps("Подарить", "Подарить → Мира", on=card)
    await party[0].taps("Принять", on=card)
    assert "19 + 2 (Воля) = 21" in card.text


async def test_a_large_party_is_paged(table):
    players = [await table.player(f"Воин {n} " + "я" * 50) for n in range(20)]
    await table.gm.says("/inspire все")
    card = await table.gm.says("/ask все воля 15")
    table.dice.will_roll(*range(1, 21))
    await players[0].taps("Бросить", on=card)
    await table.gm.taps("Бросить", "Готово", on=card)
    assert "20 + 0 (Воля) = 20" in card.text
    assert "Воин 0 " not in card.text
