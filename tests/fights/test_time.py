"""What passing turns do to effects and to the dying, and that the table gets to see it."""

from tests.fights.scene import acting


async def test_an_effect_counts_its_bearers_full_turns(fight):
    await fight.gm.says("/effect Мира, Торн Страх 2 раунда")

    await fight.pass_turns(4)
    assert "Страх (2 раунда)" in fight.line("Мира")
    assert "Страх (1 раунд)" in fight.line("Торн")

    await fight.pass_turns(2)
    assert "Страх (1 раунд)" in fight.line("Мира")
    assert "Страх" not in fight.line("Торн")


async def test_an_expired_effect_stays_in_the_chat_after_the_card_is_gone(fight):
    await fight.gm.says("/effect Торн Страх 1 раунд")
    await fight.pass_turns(2)

    result = await fight.attack(fight.gm, "Мира", 2)
    await fight.gm.taps("Конец хода", on=result)
    await fight.pass_turns(2)

    assert fight.chat.count("Торн: Эффект «Страх» заканчивается") == 1


async def test_poison_bites_once_in_a_delayed_turn(fight):
    await fight.gm.says("/effect Торн Отравление")
    await fight.pass_turns(1)
    await fight.borya.taps("Отложить", on=fight.card)
    await fight.pass_turns(3)

    assert fight.line("Торн") == "🔵 Торн · ОЗ 45/47 · Отравление (2 раунда)"


async def test_the_dying_miss_three_turns_and_die_in_plain_sight(fight):
    await fight.gm.says("/damage Торн 47")

    await fight.pass_turns(1)
    assert "при смерти, осталось 2 хода" in fight.line("Торн")
    await fight.pass_turns(3)
    assert "при смерти, остался 1 ход" in fight.line("Торн")
    assert await fight.pass_turns(6) == ["Бандит", "Босс", "Мира"] * 2

    assert "погиб" in fight.line("Торн")
    assert fight.chat.count("Торн пропускает Ход: 0 ОЗ") == 2
    assert "💀 Торн погибает" in fight.chat


async def test_even_a_miss_takes_a_turn_off_the_clock(fight):
    await fight.pass_turns(2)
    await fight.gm.says("/damage Торн 47")

    result = await fight.attack(fight.gm, "Торн", 2)

    assert "осталось 2 хода" in result.text


async def test_a_delayed_turn_counts_against_someone_felled_meanwhile(fight):
    await fight.anya.taps("Отложить", on=fight.card)
    await fight.gm.says("/damage Мира 47")

    await fight.pass_turns(3)

    # The delayed turn, and the first of the new round.
    assert "остался 1 ход" in fight.line("Мира")


async def test_falling_in_ones_own_turn_ends_it_and_undo_gives_it_back(fight):
    await fight.gm.says("/damage Мира 70")
    assert fight.acting == "Торн"
    assert "осталось 3 хода" in fight.line("Мира")

    await fight.gm.says("/undo")

    assert fight.line("Мира") == "▶ 🔵 Мира · ОЗ 47/47"


async def test_aid_costs_the_action_and_the_fallen_act_again(fight):
    await fight.gm.says("/damage Торн 47")

    card = await fight.anya.taps("Другое действие", "Помочь", on=fight.card)

    assert "Осталось: Бонусное Действие, 5 м" in card.text
    assert fight.line("Торн") == "🔵 Торн · ОЗ 1/47"
    assert await fight.pass_turns(3) == ["Мира", "Торн", "Бандит"]
    assert "🤝 Мира" in fight.chat


async def test_aid_is_refused_without_an_action(fight):
    fall = await fight.gm.says("/damage Торн 47")
    await fight.anya.taps("Другое действие", "Поиск", on=fight.card)

    assert (await fight.anya.presses("Помочь", on=fall)).alert
    assert "при смерти" in fight.line("Торн")


async def test_stage_two_takes_movement_and_the_bonus_action(fight):
    await fight.gm.says("/exhaust Мира +10")

    assert "Осталось: Действие\n" in fight.card.text
    assert (await fight.anya.presses("Перемещение", on=fight.card)).alert
    menu = await fight.anya.taps("Другое действие", on=fight.card)
    assert "Бонусным Действием…" not in menu.buttons


async def test_the_unconscious_are_skipped_with_the_reason(fight):
    await fight.gm.says("/exhaust Торн +15")

    assert await fight.pass_turns(3) == ["Мира", "Бандит", "Босс"]
    assert "Торн пропускает Ход: без сознания" in fight.chat


async def test_with_everyone_down_the_gm_steps_through_the_clocks(fight):
    await fight.gm.says("/damage Бандит, Босс, Мира, Торн 99")
    assert "Действовать некому" in fight.card.text

    await fight.pass_turns(2)

    assert acting(fight.card) == ["Мира"]
    assert "осталось 2 хода" in fight.line("Мира")
    assert "осталось 2 хода" in fight.line("Торн")


async def test_the_recap_counts_a_fall_once_however_long_the_clock_ran(fight):
    await fight.gm.says("/session")
    await fight.gm.says("/damage Торн 99")
    await fight.anya.says("/next")
    await fight.gm.says("/fight конец")

    assert "🩸 Были при смерти: Торн\n" in (await fight.gm.says("/session закрыть")).text + "\n"
