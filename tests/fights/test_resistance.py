"""An ability that its target resists at a set Difficulty."""

import pytest

FIREBALL = "/ability Шар 4к6 по области, спасбросок Ловкости 14, при успехе половина"
GAZE = "/ability Босс Взгляд, цель кидает Волю против 16, иначе Страх на 2 раунда"


async def test_each_target_rolls_at_once_and_a_success_halves_the_damage(fight):
    await fight.anya.says(FIREBALL)

    fight.dice.will_roll(6, 5, 4, 2, 15, 12)
    card = await fight.anya.says("/use Шар Бандит, Босс")

    assert "Бандит сопротивляется (Ловкость против 14): d20: 15 → 15 − 2 = 13" in card.text
    assert "Бандит получает 17 урона" in card.text
    assert "Босс получает 8 урона" in card.text
    assert not any("Реакция" in label for label in card.buttons)


@pytest.mark.parametrize(
    ("words", "hp"),
    [("", 47), (", при успехе половина", 44), (", иначе Страх на 2 раунда", 40)],
)
async def test_what_a_success_spares_follows_the_words(scene, words, hp):
    await scene.anya.says(f"/ability Игла 2к6, спас Тела 12{words}")

    scene.dice.will_roll(3, 4, 12)
    await scene.anya.says("/use Игла Торн")

    sheet = (await scene.borya.says("/sheet")).text
    assert f"ОЗ {hp}/47" in sheet
    assert "Страх" not in sheet


async def test_it_takes_no_reaction_and_inspiration_rerolls_it(fight):
    await fight.gm.says(GAZE)
    await fight.gm.says("/inspire Торн")
    fight.dice.will_roll(3)
    card = await fight.gm.says("/use Босс Взгляд Торн")
    assert "Торн получает Эффект: Страх (2 раунда)" in card.text

    fight.dice.will_roll(18)
    await fight.borya.taps("Переброс", on=card)

    assert "Страх" not in (await fight.borya.says("/sheet")).text
    assert (
        "Осталось Реакций в этом Раунде: 1"
        in (await fight.borya.taps("Реакция", on=fight.card)).text
    )


async def test_a_bonus_against_what_is_resisted_counts_unasked(scene):
    await scene.gm.says(GAZE)
    await scene.borya.says("/trait Храбрец +3 к Воле против страха")
    await scene.borya.says("/trait Трезвенник +5 к Воле против вина")

    scene.dice.will_roll(13)
    card = await scene.gm.says("/use Босс Взгляд Торн")

    assert "13 + 0 (Воля) + 3 (Храбрец) = 16" in card.text
    assert "получает Эффект" not in card.text


async def test_the_effect_is_shaken_off_with_the_same_check(fight):
    await fight.gm.says(GAZE)
    fight.dice.will_roll(3)
    await fight.gm.says("/use Босс Взгляд Мира")

    await fight.anya.taps("Другое", "Сопротивление", on=fight.card)

    assert "Мира — Воля, Сложность 16" in fight.last.text


async def test_a_miss_has_nothing_to_resist_until_it_is_rerolled_into_a_hit(scene):
    await scene.anya.says("/ability Укус, атака 1к6, спас Тела 12 иначе Отравление")
    await scene.gm.says("/inspire Мира")
    scene.dice.will_roll(2)
    card = await scene.anya.says("/use Укус Торн")
    assert "сопротивляется" not in card.text

    scene.dice.will_roll(15, 4, 5)
    card = await scene.anya.taps("Переброс", on=card)

    assert "Торн получает 4 урона" in card.text
    assert "Торн получает Эффект: Отравление" in card.text


async def test_someone_who_is_down_does_not_resist(scene):
    await scene.gm.says(GAZE)
    await scene.gm.says("/damage Торн 47")

    card = await scene.gm.says("/use Босс Взгляд Торн")

    assert "сопротивляется" not in card.text
    assert "Торн получает Эффект: Страх" in card.text


async def test_the_gm_corrects_its_difficulty(scene):
    await scene.gm.says(GAZE)
    scene.dice.will_roll(13)
    card = await scene.gm.says("/use Босс Взгляд Торн")

    await scene.gm.taps("Поправить", "Сложность", "12", on=card)

    assert "(Воля против 12)" in card.text
    assert "Страх" not in (await scene.borya.says("/sheet")).text
