"""The seven actions besides the attack."""

import pytest

from tests.fights.scene import mention, mentioned

OTHER = "Другое действие"


@pytest.mark.parametrize(
    "action", ["Изучение", "Влияние", "Поиск", "Сопротивление", "Подготовка", "Взаимодействие"]
)
async def test_each_is_an_action_or_a_bonus_action(fight, action):
    card = await fight.anya.taps(OTHER, "Бонусным Действием", action, on=fight.card)
    assert f"Мира: {action} (Бонусное Действие)" in card.text
    assert "Осталось: Действие, 5 м" in card.text

    await fight.anya.taps(OTHER, action, on=card)

    assert "Осталось: 5 м" in card.text
    assert (await fight.anya.presses(OTHER, on=card)).alert


async def test_what_was_declared_is_still_on_the_next_card(fight):
    await fight.anya.taps(OTHER, "Поиск", "Конец хода", on=fight.card)

    assert fight.card.text.startswith("▫️ Мира: Поиск")


async def test_preparation_gives_advantage_next_turn_and_only_then(fight):
    await fight.anya.taps(OTHER, "Бонусным Действием", "Подготовка", on=fight.card)
    now = await fight.attack(fight.anya, "Босс", 2)
    await fight.anya.taps("Конец хода", on=now)
    await fight.pass_turns(3)

    then = await fight.attack(fight.anya, "Босс", 2, 3)
    await fight.anya.taps("Конец хода", on=then)
    await fight.pass_turns(3)
    later = await fight.attack(fight.anya, "Босс", 2)

    assert ["Преимуществом" in each.text for each in (now, then, later)] == [False, True, False]


async def test_a_plain_check_that_uses_up_a_preparation_takes_it_off_the_card(fight):
    await fight.anya.taps(OTHER, "Подготовка", on=fight.card)
    await fight.pass_turns(4)
    assert "Преимущество на первую" in fight.card.text
    fight.dice.will_roll(2, 3)

    await fight.anya.says("/roll лов 15")

    assert "Преимущество на первую" not in fight.card.text


async def test_preparation_outlasts_a_delay(fight):
    await fight.anya.taps(OTHER, "Подготовка", on=fight.card)
    await fight.pass_turns(4)
    await fight.anya.taps("Отложить", on=fight.card)
    await fight.pass_turns(3)

    assert "Преимуществом" in (await fight.attack(fight.anya, "Босс", 2, 3)).text


async def test_resistance_ends_the_chosen_effect_once_a_reroll_succeeds(fight):
    await fight.gm.says("/effect Мира Страх 3 раунда")
    await fight.gm.says("/effect Мира Путы 3 раунда")
    await fight.gm.says("/inspire Мира")
    await fight.anya.taps(OTHER, "Сопротивление", "Страх", on=fight.card)
    check = fight.last
    assert "Осталось: Бонусное Действие" in fight.card.text
    fight.dice.will_roll(9, 10)

    await fight.anya.taps("Воля", on=check)
    assert "Страх" in fight.line("Мира")
    await fight.anya.taps("Переброс", on=check)

    assert fight.line("Мира") == "▶ 🔵 Мира · ОЗ 47/47 · Путы (3 раунда)"
    await fight.anya.taps("Конец хода", on=check)
    assert fight.acting == "Торн"


async def test_a_team_action_joins_two_turns_and_each_ends_their_own(fight):
    await fight.anya.taps(OTHER, "Бонусным Действием", "Командное действие", on=fight.card)
    card = fight.card
    assert fight.acting == "Мира, Торн"
    assert mentioned(card) == [mention(fight.anya), mention(fight.borya)]
    assert (await fight.anya.presses("Конец хода · Торн", on=card)).alert

    fight.dice.will_roll(2)
    result = await fight.anya.taps("Атака · Мира", "Босс", on=card)
    await fight.anya.taps("Конец хода", on=result)
    assert (await fight.anya.presses("Конец хода", on=result)).alert

    assert fight.card is card
    assert await fight.pass_turns(4) == ["Торн", "Бандит", "Босс", "Мира"]


async def test_an_enemy_in_between_forbids_a_team_action_until_beaten(scene):
    await scene.begin(initiative=(19, 10, 15, 3))
    menu = await scene.anya.taps(OTHER, on=scene.card)
    assert (await scene.anya.presses("Командное действие", on=menu)).alert
    await scene.anya.taps("Назад", on=menu)
    assert "Осталось: Действие" in scene.card.text

    await scene.gm.says("/damage Бандит 26")
    await scene.anya.taps(OTHER, "Командное действие", on=scene.card)

    assert scene.acting == "Мира, Торн"


async def test_a_mechanic_adds_an_action(fight):
    added = await fight.gm.whispers("/trait Мира Спешка")
    menu = await fight.gm.taps("Механика", "➕ Механика", on=added)
    await fight.gm.taps("Действия", "+1", on=menu)
    assert "Осталось: Действие ×2, Бонусное Действие" in fight.card.text

    first = await fight.attack(fight.anya, "Босс", 2)
    await fight.anya.taps("К Ходу", on=first)
    second = await fight.attack(fight.anya, "Босс", 3)
    await fight.anya.taps("К Ходу", on=second)

    assert "Осталось: Бонусное Действие, 5 м" in fight.card.text


async def test_a_stunned_fighter_keeps_only_the_bonus_action(fight):
    await fight.gm.says("/effect Торн Оглушение")
    assert (await fight.borya.presses("Реакция", on=fight.card)).alert

    await fight.pass_turns(1)

    assert "Осталось: Бонусное Действие, 5 м" in fight.card.text
