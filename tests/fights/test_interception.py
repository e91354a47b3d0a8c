"""Taking a blow meant for an ally."""

import re

import pytest

from tests.fights.scene import data_of

OATH = "/ability Клятва, принимает удар за союзника, 1 истощение, раз за бой"


async def health(fight):
    """Of Мира and Торн."""
    party = (await fight.gm.says("/party")).text
    return [int(each) for each in re.findall(r"ОЗ (\d+)/47", party)]


async def strike_mira(fight):
    """Бандит hits her for 9 in his turn."""
    await fight.pass_turns(2)
    return await fight.attack(fight.gm, "Мира", 17, 4, 5)


async def test_one_tap_moves_the_blow_and_pays_for_it(fight):
    await fight.borya.says(OATH)
    blow = await strike_mira(fight)

    await fight.borya.taps("Принять удар: Торн", on=blow)

    assert "Удар принимает Торн, а не Мира" in blow.text
    assert await health(fight) == [47, 38]
    sheet = (await fight.borya.says("/sheet")).text
    assert "Истощение 1/" in sheet
    assert "применений 0/1 за бой" in sheet
    assert not any("Принять удар" in label for label in blow.buttons)


async def test_undo_gives_back_the_blow_and_its_price(fight):
    await fight.borya.says(OATH)
    await fight.borya.taps("Принять удар", on=await strike_mira(fight))

    await fight.gm.says("/undo")

    assert await health(fight) == [38, 47]
    assert "применений 1/1 за бой" in (await fight.borya.says("/sheet")).text


async def test_an_ally_who_was_felled_by_it_is_on_their_feet_again(fight):
    await fight.borya.says("/trait Телохранитель, закрывает собой")
    await fight.gm.says("/damage Мира 40")
    blow = await strike_mira(fight)
    assert "при смерти" in blow.text
    await fight.gm.taps("К Ходу", on=blow)

    await fight.borya.taps("Реакция", "Принять удар: Бандит → Мира", on=fight.card)

    assert await health(fight) == [7, 38]


async def test_it_takes_the_reaction_so_a_second_blow_lands(fight):
    await fight.borya.says("/trait Телохранитель, закрывает собой")
    await fight.borya.taps("Принять удар", on=await strike_mira(fight))
    await fight.gm.says("/next")

    second = await fight.attack(fight.gm, "Мира", 17, 1, 1, 1)

    assert not any("Принять удар" in label for label in second.buttons)


async def test_it_is_the_guards_to_decide_and_only_while_the_blow_stands(fight):
    await fight.borya.says(OATH)
    blow = await strike_mira(fight)
    press = data_of("Принять удар", blow)

    assert "не ваш" in (await fight.anya.presses("Принять удар", on=blow)).text
    await fight.gm.says("/heal Мира 2")
    assert "сейчас нет удара" in (await fight.late_tap(fight.borya, blow, press)).text


@pytest.mark.parametrize("foe", ["Бандит", "Босс"])
async def test_nobody_is_offered_a_foes_blow(fight, foe):
    await fight.borya.says(OATH)

    blow = await fight.attack(fight.anya, foe, 19, 4, 5)

    assert "получает 9 урона" in blow.text
    assert not any("Принять удар" in label for label in blow.buttons)


async def test_a_secret_guard_has_no_button_and_uses_the_ability_in_private(fight):
    await fight.borya.whispers(OATH + ", тайно")
    assert "нет удара" in (await fight.borya.whispers("/use Клятва")).text
    blow = await strike_mira(fight)
    assert not any("Принять удар" in label for label in blow.buttons)

    await fight.borya.whispers("/use Клятва")

    assert "Удар принимает Торн, а не Мира" in blow.text
    assert "Клятва" not in fight.chat
    assert "применений" not in fight.chat.lower()


async def test_a_stance_guards_for_its_time_at_no_further_cost(fight):
    await fight.borya.says("/ability Стена, урон по союзнику идёт в меня, 2 раунда, 2 истощения")
    await fight.pass_turns(1)
    await fight.borya.says("/use Стена")
    await fight.borya.says("/next")

    await fight.borya.taps("Принять удар", on=await fight.attack(fight.gm, "Мира", 17, 4, 5))

    sheet = (await fight.borya.says("/sheet")).text
    assert ("ОЗ 38/47" in sheet, "Истощение 2/" in sheet) == (True, True)


async def test_a_fright_is_no_blow(scene):
    await scene.borya.says(OATH)
    await scene.gm.says("/ability Босс Рык, накладывает Страх на 2 раунда")

    card = await scene.gm.says("/use Босс Рык Мира")

    assert "получает Эффект" in card.text
    assert not any("Принять удар" in label for label in card.buttons)


async def test_outside_a_fight_it_is_open_until_the_target_changes(scene):
    await scene.borya.says(OATH)
    scene.dice.will_roll(17, 4, 5)
    blow = await scene.gm.says("/attack Бандит Мира")
    press = data_of("Принять удар", blow)

    await scene.gm.says("/heal Мира 2")

    assert "сейчас нет удара" in (await scene.late_tap(scene.borya, blow, press)).text
