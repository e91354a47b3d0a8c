"""Attacks in a fight: their results, rerolls and Reactions."""

import pytest

from tests.fights.scene import data_of


async def test_one_result_goes_from_the_roll_through_a_shell_to_dying(fight):
    await fight.gm.says("/shell Торн 5 Щит")
    await fight.gm.says("/damage Торн 40 психический")
    await fight.gm.says("/shell Торн 4 Кольчуга")
    await fight.pass_turns(3)

    result = await fight.attack(fight.gm, "Торн", 8, 10, 5, 1)

    for part in ("СЗ 10", "8 + 2 = 10", "Успех", "= 16", "Кольчуга 0/4", "ОЗ 0/47", "при смерти"):
        assert part in result.text


async def test_a_weapon_and_advantage_are_chosen_by_buttons(fight):
    await fight.anya.says("/item Меч")
    await fight.anya.says("/item Рапира B 2к8")
    fight.dice.will_roll(3, 14, 8, 2)

    result = await fight.anya.taps("Атака", "Рапира", "Преимущество", "Босс", on=fight.card)

    assert "d20 с Преимуществом: 3, 14" in result.text
    assert "Босс получает 10 урона" in result.text


@pytest.mark.parametrize("typed", ["/attack бандита", "/ATTACK  банд", "/attack\nБандит"])
async def test_a_typed_attack_spends_the_action(fight, typed):
    fight.dice.will_roll(6, 3, 4)

    result = await fight.anya.says(typed)

    assert "Бандит получает 7 урона" in result.text
    assert "Осталось: Бонусное Действие, 5 м" in fight.card.text


async def test_active_defence_shifts_one_attack_and_is_the_gms(fight):
    aim = await fight.anya.taps("Атака", on=fight.card)
    assert (await fight.anya.presses("СЗ ±", on=aim)).alert
    await fight.gm.taps("СЗ ±", "4", on=aim)
    fight.dice.will_roll(9)

    await fight.anya.taps("Бандит", "Конец хода", on=aim)

    assert "СЗ 10 (+4" in aim.text
    assert "Провал" in aim.text
    assert "Успех" in (await fight.attack(fight.borya, "Бандит", 9, 1, 1)).text


async def test_a_second_attack_needs_the_gms_tap_and_a_third_is_refused(fight):
    first = await fight.attack(fight.anya, "Босс", 2)
    second = await fight.anya.taps("К Ходу", "Атака", "Босс", on=first)
    assert (await fight.anya.presses("Разрешить", on=second)).alert
    fight.dice.will_roll(3)

    await fight.gm.taps("Разрешить", "К Ходу", on=second)

    assert "Осталось: 5 м" in fight.card.text
    assert (await fight.anya.presses("Атака", on=fight.card)).alert


async def test_a_rerolled_miss_hits_and_rolls_its_damage(fight):
    await fight.gm.says("/inspire Мира")
    result = await fight.attack(fight.anya, "Бандит", 2)
    fight.dice.will_roll(15, 3, 4)

    await fight.anya.taps("Переброс", on=result)

    assert "Бандит получает 7 урона" in result.text
    assert "ОЗ 19/26" in (await fight.gm.whispers("/fight")).text


async def test_damage_rerolled_after_the_turn_fells_whoever_has_it_now(fight):
    await fight.gm.says("/inspire Торн")
    await fight.gm.says("/damage Бандит 10")
    await fight.pass_turns(1)
    result = await fight.attack(fight.borya, "Бандит", 15, 1, 9)
    await fight.borya.taps("Конец хода", on=result)
    assert fight.acting == "Бандит"
    fight.dice.will_roll(7)

    await fight.borya.taps("Переброс", "d10: 1", on=result)

    assert "Бандит получает 16 урона" in result.text
    assert fight.acting == "Босс"


async def test_an_npcs_hit_rerolled_after_the_turn_puts_the_fallen_back_up(fight):
    await fight.gm.says("/inspire Торн")
    await fight.gm.says("/damage Торн 40")
    await fight.pass_turns(3)
    result = await fight.attack(fight.gm, "Торн", 15, 5, 5, 5)
    await fight.gm.taps("Конец хода", on=result)
    assert "при смерти" in fight.line("Торн")
    fight.dice.will_roll(2)

    await fight.borya.taps("Переброс", "d20: 15", on=result)

    assert fight.line("Торн") == "🔵 Торн · ОЗ 7/47"
    assert await fight.pass_turns(2) == ["Мира", "Торн"]


async def test_a_later_blow_on_the_same_target_closes_the_roll(fight):
    await fight.gm.says("/inspire Мира")
    result = await fight.attack(fight.anya, "Бандит", 15, 1, 1)
    await fight.anya.taps("Конец хода", on=result)
    await fight.attack(fight.borya, "Бандит", 15, 2, 2)

    assert (await fight.anya.presses("Переброс", on=result)).alert


async def burn_the_party(fight):
    """Босс rolls 14 in all, for 13 damage."""
    await fight.gm.whispers("/ability Босс Огненная волна")
    await fight.pass_turns(3)
    card = await fight.gm.whispers("/fight")
    fight.dice.will_roll(12, 6, 6, 1)
    chain = ("Способности", "Мира", "Торн", "Применить")
    await fight.gm.taps(*chain, on=card)
    return card, fight.last


async def test_a_reaction_halves_area_damage_for_whoever_succeeds(fight):
    _, result = await burn_the_party(fight)
    assert (await fight.anya.presses("Торн", on=result)).alert
    fight.dice.will_roll(14, 13)

    await fight.anya.taps("Мира", on=result)
    await fight.borya.taps("Торн", on=result)

    assert "ОЗ 41/47" in fight.line("Мира")
    assert "ОЗ 34/47" in fight.line("Торн")
    assert not any("Реакция (" in label for label in result.buttons)


async def test_a_hasty_end_of_turn_does_not_take_the_reaction_away(fight):
    in_console, result = await burn_the_party(fight)
    await fight.gm.taps("Конец хода", on=in_console)
    assert fight.acting == "Мира"
    fight.dice.will_roll(14)

    await fight.anya.taps("Мира", on=result)

    assert "ОЗ 41/47" in fight.line("Мира")


async def test_once_her_own_turn_is_under_way_it_is_too_late_to_react(fight):
    in_console, result = await burn_the_party(fight)
    await fight.gm.taps("Конец хода", on=in_console)
    await fight.anya.says("/move 1")

    assert (await fight.anya.presses("Мира", on=result)).alert


async def test_a_reaction_cancels_an_effect_but_not_its_blow(fight):
    await fight.anya.says("/ability Оглушающий удар")
    fight.dice.will_roll(15, 4)
    result = await fight.anya.taps("Способности", "Босс", on=fight.card)
    assert "Оглушение" in result.text
    fight.dice.will_roll(13)

    await fight.gm.taps("Реакция (", on=result)

    assert "Оглушение" not in result.text
    assert "Босс получает 4 урона" in result.text


async def test_one_reaction_a_round_and_never_in_ones_own_turn(fight):
    assert (await fight.anya.presses("Реакция", on=fight.card)).alert

    declared = await fight.borya.taps("Реакция", "Заявить Реакцию", on=fight.card)
    assert "Торн заявляет Реакцию" in declared.text
    await fight.pass_turns(2)
    assert (await fight.borya.presses("Реакция", on=fight.card)).alert

    await fight.pass_turns(2)
    renewed = await fight.borya.taps("Реакция", on=fight.card)
    assert "Осталось Реакций в этом Раунде: 1" in renewed.text


async def test_the_gm_may_allow_a_second_reaction(fight):
    await fight.borya.taps("Реакция", "Заявить Реакцию", on=fight.card)

    again = await fight.gm.taps("Реакция", "Торн", "Заявить Реакцию", on=fight.card)

    assert "Торн заявляет Реакцию" in again.text


async def test_a_reaction_declared_in_private_is_announced_to_the_group(fight):
    card = await fight.borya.whispers("/fight")

    await fight.borya.taps("Реакция", "Заявить Реакцию", on=card)

    assert fight.last.text.startswith("⚡ Торн заявляет Реакцию")


async def test_an_old_blow_cannot_be_answered_with_a_later_rounds_reaction(fight):
    _, result = await burn_the_party(fight)
    await fight.gm.taps("Конец хода", on=result)
    await fight.pass_turns(1)

    assert (await fight.anya.presses("Мира", on=result)).alert
    assert "ОЗ 34/47" in fight.line("Мира")


async def test_the_fallen_cannot_reroll_their_attack(fight):
    await fight.gm.says("/inspire Мира")
    result = await fight.attack(fight.anya, "Бандит", 2)
    reroll = data_of("Переброс", result)
    await fight.gm.says("/damage Мира 47")

    assert (await fight.late_tap(fight.anya, result, reroll)).alert
    assert "без ран" in fight.line("Бандит")


async def test_a_cancelled_ability_gives_back_the_inspiration_paid_for_it(fight):
    await fight.gm.taps("Анти-Вдохновение", on=await fight.gm.whispers("/settings"))
    await fight.gm.says("/anti Мира")
    await fight.gm.says("/inspire Мира")
    await fight.anya.says("/ability Оглушающий удар")
    fight.dice.will_roll(15, 4)
    chain = ("Способности", "Вдохновение", "Босс")
    result = await fight.anya.taps(*chain, on=fight.card)
    assert "Вдохновение 0" in (await fight.anya.says("/sheet")).text

    await fight.gm.taps("Сорвать Способность", on=result)

    assert "Вдохновение 1" in (await fight.anya.says("/sheet")).text


async def test_backing_out_of_the_choice_of_an_ability_returns_the_turn_card(fight):
    for ability in ("Оглушающий удар", "Огненная волна"):
        await fight.anya.says(f"/ability {ability}")

    card = await fight.anya.taps("Способности", "Назад", on=fight.card)

    assert not card.deleted
    assert "Ходит Мира" in card.text


@pytest.mark.parametrize("attacker", ["Мира", "Бандит"])
async def test_the_advice_about_extra_damage_works_as_it_is_printed(scene, attacker):
    actor = scene.anya if attacker == "Мира" else scene.gm
    refusal = await actor.says(f"/attack {attacker} Торн +1к8+2 урона")

    await actor.says(refusal.text.split("\n")[1])
    scene.dice.will_roll(18, 3, 4, 7)
    result = await actor.says(f"/attack {attacker} Торн")

    assert "Торн получает 16 урона" in result.text


async def test_a_typed_bonus_action_keeps_the_action(scene):
    await scene.anya.says("/item Зелье лечения")
    await scene.begin()
    scene.dice.will_roll(2, 2, 1)

    await scene.anya.says("/use зелье бонусным")
    attack = await scene.anya.says("/attack бандита кулаком")

    assert "Критическая неудача" in attack.text
    await scene.anya.says("/next пропускаю")
    assert scene.acting == "Торн"


async def test_the_turn_can_be_ended_while_a_die_to_reroll_is_being_chosen(fight):
    await fight.gm.says("/inspire Мира")
    result = await fight.attack(fight.anya, "Бандит", 15, 3, 4)

    await fight.anya.taps("Переброс", "Конец хода", on=result)

    assert fight.acting == "Торн"


async def test_a_reroll_of_damage_names_its_die(fight):
    await fight.gm.says("/inspire Мира")
    result = await fight.attack(fight.anya, "Бандит", 15, 5, 3)
    fight.dice.will_roll(7)

    await fight.anya.taps("Переброс", ": 3", on=result)

    assert "Мира тратит Вдохновение: 3 → 7 на кубике (d10)" in result.text


async def test_the_gm_refuses_an_attack_as_a_bonus_action(fight):
    asked = await fight.anya.says("/attack Бандит бонусным")
    assert (await fight.anya.presses("Не сейчас", on=asked)).alert

    await fight.gm.presses("Не сейчас", on=asked)

    assert "Мастер не разрешает атаку" in fight.chat
    assert "Разрешить" not in str([each.buttons for each in fight.table.group.bot_messages])
    assert "Конец хода" in str(fight.card.buttons)
