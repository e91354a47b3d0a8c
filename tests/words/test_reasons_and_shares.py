"""Words round a figure: whose it is, why it changes, and which dice count. Model-labelled."""

import pytest

from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_plain_meanings import check, did

LIANA, TORVALD = "Лиана", "Торвальд"


async def test_each_target_has_its_own_amount_however_it_is_named(fixed):
    await check(
        fixed,
        GM,
        """
/damage первому орку 9, второму 4 => Орк-1: takes 9; Орк-2: takes 4
/damage 9 первому орку и 4 второму => Орк-1: takes 9; Орк-2: takes 4
/damage бандиту-1 9, второму и третьему 4 => Бандит-1: takes 9; Бандит-2, Бандит-3: takes 4
/damage бандиту 2 9, остальным по 4 => Бандит-2: takes 9; Бандит-1, Бандит-3: takes 4
/damage Мире 9, второму орку 4 => Мира: takes 9; Орк-2: takes 4
/damage Мире 9 и шаману 4 огнём => Мира: takes 9; Гоблин-шаман: takes 4 огонь
/heal Мире 9, торв 4 => Мира: heals 9; Торвальд: heals 4
/damage Мира 5 второй удар 4 => Мира: takes 5
/damage Мира 5 падение 3 метра => Мира: takes 5
""",
    )
    assert "кобольду" in (await fixed.asks(GM, "/damage Мире 9, кобольду 4")).text


async def test_a_copys_number_may_come_first(fixed):
    await check(
        fixed,
        GM,
        """
/damage 2 бандиту 7 => Бандит-2: takes 7
/heal 2 орку 2к4 => Орк-2: heals 6
/damage 2 бандиту 3 => Бандит-3: takes 2
""",
    )


@pytest.mark.parametrize(
    ("line", "answer"),
    [("/damage Мире 15 из них 5 огнём", "два числа"), ("/damage Мире 3 яд каждый ход", "/effect")],
)
async def test_damage_that_is_not_one_blow_is_not_dealt(fixed, line, answer):
    assert answer in (await fixed.asks(GM, line)).text


async def test_a_verb_before_an_amount_is_no_name(fixed):
    await check(fixed, MIRA, "/heal отдышалась 6 => heals 6\n/damage упала 4 => takes 4")


async def test_a_reason_after_a_change_is_no_bonus_to_checks(fixed):
    await check(
        fixed,
        LIANA,
        """
/resource мана -2 на искру => resource Мана 6/12
/resource -3 маны на огненный шар => resource Мана 5/12
/resource мана +2 от зелья => resource Мана 10/12
/resource восстановила 2 маны медитацией => resource Мана 10/12
/resource мана +2 к проверкам страха => resource Мана bonus+2/страх
/shell барьер -3 в бою > Количество => shell Барьер 5/8
""",
    )
    await check(
        fixed,
        TORVALD,
        """
/item -5 золота на пиво => item Золото x5
/item верёвка -1 на мост > Количество => no item Верёвка
""",
    )
    answer = await fixed.says(MIRA, "/counter Стресс +2 от страха")
    assert "Стресс 0 → 2 (+2) — от страха" in answer.text


async def test_words_say_which_dice_count(fixed):
    await check(
        fixed,
        MIRA,
        """
/r 4к6 без меньшего => 4d6=12
/r 4к6 два лучших +1 => 4d6=9
/r 2к20 берём худший => d20=7 dis
/r 3к20 убрать больший => 2d20=19 dis
/r 2к20+3 выбираю больший против 15 => d20=15 dc15 adv
/r 2к20 лучший удар => 2d20=19
/r 2к6 пополам > (2d6) ÷ 2 => 2d6=4
""",
    )
    await fixed.asks(MIRA, "/r 2к6 три лучших")


async def test_a_label_may_go_on_after_the_difficulty(fixed):
    await check(fixed, TORVALD, "/r тело атлетика 12 лезу на стену => body dc12 +2")


async def test_a_counted_thing_is_named_in_the_nominative(fixed):
    await check(fixed, LIANA, "/item 3 свитка огня => item свиток огня x3")


async def test_what_was_not_bought_is_asked_about(fixed):
    assert "не лук" in (await fixed.asks(LIANA, "/item купила не лук")).text
    assert await did(fixed, LIANA, "/item купила не очень острый нож", "Часть названия")
