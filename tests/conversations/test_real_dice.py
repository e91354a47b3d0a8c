"""Rolls entered from the table. No test here scripts a die that the bot should not roll."""

import pytest


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", body="B")
    await table.gm.says("/npc Страж C")
    await table.gm.taps("Настоящие кубики", on=await table.gm.says("/settings"))
    return anya


async def test_only_the_gm_may_until_the_house_rule_is_on(table):
    anya = await table.player("Мира", body="B")

    assert "/settings" in (await anya.says("/roll тело 15 выпало 17")).text
    assert "✍️ Выпало…" not in (await anya.says("/check тело 15")).buttons
    card = await table.gm.says("/roll Мира тело 15 выпало 17")

    assert card.text.splitlines()[1:] == [
        "d20: 17 (введено вручную)",
        "17 + 2 (Тело) = 19",
        "✅ Успех",
    ]


async def test_lines_as_people_type_them(anya):
    for line, expected in {
        "/roll выпало 8 ловкость сл 12": "8 + 0 (Ловкость) = 8\n❌ Провал",
        "/roll воля 14, выкинула 20": "Критическая удача",
        "/roll интуиция на кубике 11": "11 + 0 (Интуиция) = 11",
        "/roll лов 13 с преимуществом выпало 4 и 16": "4, 16 (введено вручную)\n16 + 0",
        "/roll разум 12 помеха выпало 18, 3": "18, 3 (введено вручную)\n3 + 0",
        "/roll тело 15 выпало 12 +1": "12 + 2 (Тело) + 1 (ситуация) = 15",
        "/roll тело 15 +1d4 выпало 10 3": "10 + 2 (Тело) + [3] (d4) = 15",
        "/roll 2к6+2 выпало 3 5": "(введено вручную)\n[3, 5] + 2 = 10",
        "/roll выпало 17": "d20: 17 (введено вручную)",
        "/check тело 15 выпало: 13": "13 + 2 (Тело) = 15",
        "/attack по стражу выпала 1": "Критическая неудача",
        "/attack Страж выпало 14, урон 1 2 3": "Урон 3d10 (введено вручную): [1, 2, 3] = 6",
    }.items():
        assert expected in (await anya.says(line)).text, line


async def test_what_cannot_have_fallen_is_refused_and_leaves_no_trace(table, anya):
    for line, cause in {
        "/roll тело 15 выпало 23": "На d20 не может выпасть 23",
        "/roll тело 15 выпало 0": "На d20 не может выпасть 0",
        "/roll 2к6 выпало 3 7": "На d6 не может выпасть 7",
        "/roll 2к6 выпало 9": "2d6 — 2, а чисел у вас — 1",
        "/roll тело преим выпало 17": "2d20 — 2, а чисел у вас — 1",
        "/roll тело выпало 17 15": "1d20 — 1, а чисел у вас — 2",
        "/roll d6! выпало 6": "— 2, а чисел",
        "/roll 4dF выпало 1 1 1 1": "Fate",
        "/roll тело 15, воля 12 выпало 3": "по одному",
        "/attack Страж выпало 2 урон 11 1 1": "На d10 не может выпасть 11",
    }.items():
        assert cause in (await anya.says(line)).text, line
    assert "🎲" not in (await anya.says("/log")).text
    assert "/roll" in (await table.gm.says("/ask Мира воля выпало 17")).text


async def test_an_attack_takes_its_d20_from_the_table_and_rolls_the_rest(table, anya):
    table.dice.will_roll(4, 5, 6)

    card = await anya.says("/attack Страж выпало 17")

    assert "d20: 17 (введено вручную)" in card.text
    assert "Урон 3d10: [4, 5, 6] = 15" in card.text


async def test_by_buttons_on_a_check_a_call_and_an_attack(table, anya):
    await table.player("Торн")
    check = await anya.says("/check тело 15")
    await anya.taps("Преимущество", "Выпало", "7", "13", on=check)
    assert "7, 13 (введено вручную)\n13 + 2 (Тело) = 15" in check.text

    call = await table.gm.says("/ask все воля 12")
    await anya.taps("Выпало", "12", on=call)
    assert "Мира: d20: 12 (введено вручную)" in call.text

    aim = await anya.says("/attack")
    await anya.taps("Выпало", "15", "2", "3", "4", on=aim)
    assert "Настоящие кубики: 15; 2, 3, 4" in aim.text
    assert "[2, 3, 4] = 9" in (await anya.taps("Страж", on=aim)).text


async def test_a_typed_roll_answers_a_call(table, anya):
    call = await table.gm.says("/ask Мира воля 12")

    await anya.says("/roll воля выпало 12")

    assert call.deleted
    assert "12 + 0 (Воля) = 12\n✅ Успех" in table.last.text


async def test_they_stay_out_of_the_statistics_but_a_reroll_counts(table, anya):
    await table.gm.says("/inspire Мира")
    await anya.says("/roll d20 выпало 20")
    card = await anya.says("/roll тело 15 выпало 2")
    assert "никто не бросал" in (await anya.says("/stats")).text.lower()

    table.dice.will_roll(9)
    await anya.taps("Переброс", on=card)

    assert "1 бросок · среднее 9" in (await anya.says("/stats")).text
