"""Words after dice, a rank or a number that must not be lost in a label or a name."""

import pytest

from tests.scenes.crypt import answer
from tests.support.sheets import sheet_of
from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_plain_meanings import check


async def test_dice_explode_by_a_word(fixed):
    assert "2d6! + 1" in (await fixed.says(MIRA, "/r 2к6+1 взрывные")).text
    assert "2d6!" not in (await fixed.says(MIRA, "/r 2к6 взрывные стрелы")).text
    for dice in ("2к6+к4", "2к1", "4dF"):
        assert (await fixed.asks(MIRA, f"/r {dice} взрывные")).buttons[0] == "Это просто текст"


@pytest.mark.parametrize("words", ["перебросить единицы", "переброс 1", "перебрасываю единички"])
async def test_a_reroll_by_face_is_refused_by_name(fixed, words):
    assert "переброс отдельных граней" in (await fixed.asks(MIRA, f"/r 2к6 {words}")).text


async def test_words_after_an_npcs_rank(fixed):
    assert "в начале боя" in (await fixed.asks(GM, "/npc Лучник D союзник")).text
    assert "🙈 За сценой" in (await fixed.asks(GM, "/npc Лучник D невидимый")).buttons
    await check(fixed, GM, "/npc Невидимый союзник D => Невидимый союзник: npc D")


async def test_a_count_of_people_is_no_damage(fixed):
    await check(fixed, GM, "/damage Мира 5, стража 3 человека => Мира: takes 5")
    await check(fixed, GM, "/damage Мира 5, стража 3 => Мира: takes 5; Страж: takes 3")


async def test_denied_piercing_asks_nothing_and_pierces_nothing(fixed):
    answer = await fixed.says(GM, "/damage Торвальд 5 физ не сквозь броню")

    assert "Доспех" in answer.text and "Это просто текст" not in answer.buttons


async def test_a_scenes_loot_may_be_a_list_and_its_coins_are_one_stack(table):
    anya = await table.player("Мира")
    await anya.says("/item Монеты x12")
    screen = await table.gm.whispers("/scene Мельница")
    typed = "Мешок муки, 30 монет, Ключ от плотины\nхлеб и соль"

    asked = await answer(table.gm, screen, "Добыча", "Добавить", typing=typed)
    listed = await table.gm.taps("Несколько", "Один", on=asked)

    assert listed.text.splitlines()[1:] == [
        "1. Мешок муки",
        "2. монеты ×30",
        "3. Ключ от плотины",
        "4. хлеб и соль",
    ]
    await table.gm.taps("Назад", "Начать сцену", "добычу", on=listed)
    await anya.says("/item взять 30 монет")
    assert "Монеты ×42" in await sheet_of(anya)


async def test_too_long_a_list_is_not_offered_as_things(table):
    anya = await table.player("Мира")

    assert "Несколько" in str((await anya.says("/item " + ", ".join(["мел"] * 20))).buttons)
    assert "Несколько" not in str((await anya.says("/item " + ", ".join(["мел"] * 21))).buttons)


@pytest.mark.parametrize(
    ("words", "notation"),
    [
        ("худший убрать", "4d6dl1"),
        ("лучший кубик убрать", "4d6dh1"),
        ("меньший отбросить", "4d6dl1"),
        ("- худший", "4d6dl1"),
        ("лучший оставить", "4d6kh1"),
        ("лучший минус 2", "4d6kh1 − 2"),
    ],
)
async def test_the_verb_may_follow_the_die(fixed, words, notation):
    assert (await fixed.says(MIRA, f"/r 4к6 {words}")).text.splitlines()[0].endswith(notation)


async def test_a_count_that_the_sum_has_taken_is_asked_about(fixed):
    assert "Это просто текст" in (await fixed.asks(MIRA, "/r 4к6 минус 1 худший")).buttons


@pytest.mark.parametrize("line", ["/damage Мира 3 каждый ход", "/heal Мира 1к6 каждый раунд"])
async def test_what_repeats_is_no_single_blow(fixed, line):
    assert "один раз" in (await fixed.asks(GM, line)).text


async def test_listed_loot_keeps_its_mechanics(table):
    screen = await table.gm.whispers("/scene Склеп")
    asked = await answer(table.gm, screen, "Добыча", "Добавить", typing="Зелье лечения x2, Фонарь")

    listed = await table.gm.taps("Несколько", on=asked)

    assert "1. Зелье лечения ×2 — расходуется; лечит 2d6 + 2" in listed.text


async def test_coins_typed_as_an_item_go_to_their_counter(table):
    anya = await table.player("Мира")
    for line in ("/counter Монеты 20", "/item +7 монет", "/item -3 монеты"):
        await anya.says(line)

    assert "Монеты 24" in await sheet_of(anya)
