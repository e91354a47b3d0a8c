"""Lines as people say them, rather than as the help writes them."""

import pytest

ONLY_TEXT = "Пока это только текст"


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


@pytest.mark.parametrize(
    ("line", "heading"),
    [
        ("/r на ловкость против 12", "Ловкость, Сложность 12\nd20"),
        ("/r лов vs 12 +1", "Ловкость, Сложность 12\nd20"),
        ("/r лов против 3 гоблинов", "Ловкость\nпротив 3 гоблинов\n"),
        ("/r воля против страха", "Воля\nпротив страха\n"),
        ("/r инта", "Интуиция\n"),
    ],
)
async def test_checks(table, anya, line, heading):
    table.dice.will_roll(10)
    assert (await anya.says(line)).text.startswith(f"🎲 Мира — {heading}")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/damage мире 5 хп", "💥 Мира получает 5 урона · ОЗ 32/47"),
        ("/damage миру на 5", "💥 Мира получает 5 урона · ОЗ 32/47"),
        ("/heal миру на 5", "ОЗ 42/47"),
        ("/exhaust у миры +1", "Истощение 1/5 (+1)"),
        ("/npc Орк ранг б", "👤 Орк выходит на сцену"),
    ],
)
async def test_the_masters_lines(table, anya, line, answer):
    await table.gm.says("/damage Мира 10")
    assert answer in (await table.gm.says(line)).text


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("/item Топор, ранг B, урон 2к8", "Топор — ранг B; оружие; урон 2d8"),
        ("/item Лук 2д8 ловкость", "Лук — ранг C; оружие (Ловкость); урон 2d8"),
        ("/ability Подсечка B 1 истощение", "Подсечка — ранг B (+2); Истощение +1"),
        (
            "/ability Искра 2к6 маг истощение 1",
            "Искра — Истощение +1; урон 2d6 (магический)",
        ),
        ("/shell 10 Психика", "Психика 10/10 — держит урон: психический; жизненно важная"),
        ("/ability Рывок тратит 2 истощения", "Рывок — Истощение +2"),
    ],
)
async def test_entries(anya, line, entry):
    assert (await anya.says(line)).text.endswith(f": {entry}")


async def test_a_typed_bonus_acts_and_typing_it_again_replaces_it(table, anya):
    await anya.says("/trait Острый глаз +2 к интуиции")
    await anya.says("/trait Острый глаз +3 инт")
    table.dice.will_roll(10, 10)

    assert "(Интуиция) + 3 (Острый глаз) = 13" in (await anya.says("/r инт")).text
    assert "Острый глаз" not in (await anya.says("/r лов")).text
    # The ready trait of that name has a toggle, which must not have come along.
    assert not any("Острый глаз" in key for key in (await anya.says("/check инт")).buttons)


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("/ability Рывок B: иногда тратит Истощение", True),
        ("/trait Трус: может быть Помеха", True),
        ("/trait Трус: Помеха против страха", False),
        ("/trait Ветеран: служил в 3-м полку", False),
        ("/trait Острый глаз +2 к интуиции", False),
    ],
)
async def test_words_that_look_like_a_rule_are_said_to_be_only_text(anya, line, warned):
    assert (ONLY_TEXT in (await anya.says(line)).text) is warned


async def test_ranks_may_be_named_in_any_order(table):
    line = "/new Зоя лов е, тело д, разум а, инт б, влияние с, воля б"
    sheet = (await table.guest("Зоя").says(line)).text
    assert "Тело D (−2) · Ловкость E (−4)\nРазум A (+4) · Интуиция B (+2)\nВоля B (+2)" in sheet


async def test_a_second_character_of_the_same_name_is_asked_about(table, anya):
    question = await anya.says("/new мира C C C C C C")
    assert (await table.gm.says("/party")).text.lower().count("мира") == 1

    await anya.taps("Создать тёзку", on=question)
    assert (await table.gm.says("/party")).text.lower().count("мира") == 2


@pytest.mark.parametrize(
    "line", ["/attack орк миру", "/attack орк по мире", "/attack орк бьёт миру"]
)
async def test_the_master_names_the_attacker_first(table, anya, line):
    await table.gm.says("/npc Орк C")
    table.dice.will_roll(2)
    assert (await table.gm.says(line)).text.startswith("⚔️ Орк — Атака\nЦель: Мира")


async def test_a_player_cannot_name_another_attacker(table, anya):
    await table.gm.says("/npc Орк C")
    assert "⚔️" not in (await anya.says("/attack орк миру")).text


@pytest.mark.parametrize("line", ["/attack миру орком", "/attack миру"])
async def test_a_doubtful_attacker_is_asked_about(table, anya, line):
    await table.gm.says("/npc Орк C")
    table.dice.will_roll(19, 5, 2)
    await table.gm.says("/fight начать")

    result = await table.gm.taps("Орк", on=await table.gm.says(line))

    assert result.text.startswith("⚔️ Орк — Атака\nЦель: Мира")


async def test_a_player_is_asked_before_attacking_their_own_character(anya):
    assert (await anya.says("/attack миру")).text == "Атаковать своего же персонажа?"
