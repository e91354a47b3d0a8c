"""Who is in a Conflict or on the scene, and what an entry inflicts. Model-labelled."""

import pytest

from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_plain_meanings import check


async def test_a_sides_words_stand_on_either_side_of_its_name(fixed):
    usual = "vs agility; Страж: vs intuition defends"
    await check(
        fixed,
        MIRA,
        f"""
/vs моя ловкость против интуиции стража => {usual}
/vs моя ловкость против Страж инт => {usual}
/vs лов против интуиции стража => {usual}
/vs Мира лов против интуиции стража => {usual}
/vs ловкость стража против моей воли => Страж: vs agility; vs will defends
/vs Мира и Страж по телу => vs body; Страж: vs body defends
/vs я с орком 2 тело => vs body; Орк-2: vs body defends
/vs Мира против Стража инт > Ловкость => {usual}
""",
    )


async def test_everyone_is_called_after_a_preposition(fixed):
    await check(fixed, GM, "/ask у всех проверка воли 15 => party: called will dc15")


async def test_a_finishing_blow_is_an_attack(fixed):
    await check(fixed, MIRA, "/attack добиваю пса => uses Сабля at Пёс; Пёс: takes 10")


async def test_words_after_an_npcs_rank_are_not_its_name(fixed):
    await check(
        fixed,
        GM,
        """
/npc Лучник D скрытно => Лучник: npc D offstage
/npc Лучник d спрятан => Лучник: npc D offstage
/npc Тролль A босс => Тролль: npc A important
/npc Тролль босс A => Тролль босс: npc A
""",
    )


async def test_a_stat_block_has_its_rank_in_either_case(fixed):
    for line, read in {
        "Волк d, ОЗ 20, укус 1к6": "Волк · ранг D · ОЗ 20",
        "волк с, оз 20": "Волк · ранг C · ОЗ 20",
        "волк х2 b укус 2к6": "Волк ×2 · ранг B",
        "вожак a b c c b d, оз 40": "Вожак · A B C C B D · ОЗ 40",
        "Волк с клыками D, ОЗ 20": "Волк с клыками · ранг D",
    }.items():
        assert read in (await fixed.people[GM].whispers(f"/npc {line}")).text


async def test_a_verb_names_the_effect(fixed):
    stun = "Эффект: Оглушение (1 раунд) (−1 к числу Действий"
    for line, read in {
        "/ability Удар щитом 1к6 оглушает на раунд": f"Удар щитом — урон d6; {stun}",
        "/ability Таран 1к6, оглушает": stun,
        "/ability Таран 1к6, накладывает оглушение на раунд": stun,
        "/ability Таран: оглушает на раунд": f"В описании есть механика: {stun}",
        "/ability Вспышка ослепляет цель на 2 раунда": "Вспышка — Эффект: Ослепление (2 раунда)",
        "/ability Рывок, +2 к скорости, ускоряет на 3 раунда": "Ускорение (3 раунда) (+2 м",
        "/item Дубинка 1к6 оглушает на раунд": "Дубинка — оружие; урон d6",
    }.items():
        assert read in (await fixed.says(MIRA, line)).text
    assert "Эффект" not in (await fixed.says(MIRA, "/ability Таран 1к6, не оглушает")).text


@pytest.mark.parametrize(
    "line",
    ["/trait Чешуя оболочка 6", "/effect Оберег оболочка 6", "/effect Кора 10 временных хп"],
)
async def test_a_shell_on_what_cannot_hold_one_is_asked_about(fixed, line):
    assert "/shell" in (await fixed.asks(MIRA, line)).text


async def test_a_clause_after_damage_each_turn_is_how_long_it_lasts(fixed):
    line = "/effect Кровотечение 2 урона в ход пока не перевяжут"
    answer = await fixed.says(MIRA, line, "3 раунда")
    assert "(3 раунда)" in answer.text
    assert "2 урона каждый Ход" in answer.text.splitlines()
