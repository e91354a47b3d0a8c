"""A dash with a space after it is punctuation or a minus, and is asked about if it may be both."""

from tests.words.fixed_table import GM
from tests.words.test_dice_lines import MIRA
from tests.words.test_plain_meanings import check, did


async def test_a_dash_before_an_amount_is_no_minus(fixed):
    await check(
        fixed,
        GM,
        """
/damage Мира — 2к6 => Мира: takes 8
/damage Мира - 6, Торвальд - 3 огнём => Мира: takes 6; Торвальд: takes 3 огонь
/damage Мира 10 - 2 => Мира: takes 8
/damage Мира -1+1к6 => Мира: takes 3
/damage Мира -2к6 > Урон => Мира: takes 8
/damage -6 Мире > Урон => Мира: takes 6
/heal Мира – 6 => Мира: heals 6
/set Мира оз — 5/20 => Мира: hp 5; Мира: maxhp 20
/set Мира — тело — A => Мира: body A
/effect Мира — Оглушение 2 раунда => Мира: effect Оглушение 2r
/effect Мира — 2 раунда Оглушение => Мира: effect Оглушение 2r
/npc Тролль — B => Тролль: npc B
/npc Тролль — вор B => Тролль — вор: npc B
""",
    )


async def test_negative_dice_do_not_come_to_nothing(fixed):
    for line in ("/damage Мира -2к6", "/heal Мира -2к6"):
        assert not await did(fixed, GM, line)
        assert "отрицательным" in (await fixed.says(GM, line)).text


async def test_a_dash_that_may_be_either_is_asked_about(fixed):
    await check(
        fixed,
        GM,
        """
/exhaust Мира — 1 > 1 => Мира: exhaustion +1
/exhaust Мира - 1 > −1 => Мира: exhaustion -1
/inspire Мира — 2 > 2 => Мира: inspiration +2
/inspire Мира — 2 > −2 => Мира: inspiration -2
/inspire всем — 1 > 1 => party: inspiration +1
/inspire Мире за шутку - 2 > +2 => Мира: inspiration +2
/inspire Мире за подвиг - 2 орка разом > текст => Мира: inspiration +1
/set Мира оз — 5 > 5 => Мира: hp 5
/set Мира оз - 5 > −5 => Мира: hp 22
/item Мире — 2 факела > 2 => Мира: item Факел x5
/item Мира - 2 факела > −2 => Мира: item Факел x1
/ask Мира воля — 15 > Сложность => Мира: called will dc15
""",
    )


async def test_a_dash_in_a_roll(fixed):
    await check(
        fixed,
        MIRA,
        """
/roll ловкость — 15 > Сложность => agility dc15
/roll ловкость - 7 > Модификатор => agility -7
/roll ловкость - 6 => agility -6
/roll лов 15 - 10 => agility dc15 -10
/r урон - 2к6+3 => 2d6=11
/r атака - d20+5, урон - 2к6 => d20=17; 2d6=8
/r 2d6 огонь - 1d4 => 2d6+d4=5
/attack Страж — саблей => uses Сабля at Страж; Страж: takes 10
/ability Удар 2к6, истощение — 1 => ability Удар 2d6 exhaustion:1
/item Зелье скорости — 2 => item Зелье скорости x2
""",
    )


async def test_a_dash_is_no_part_of_a_label(fixed):
    for line in ("/r урон — 2к6", "/r 2к6 — урон"):
        assert (await fixed.says(MIRA, line)).text.splitlines()[1] == "урон"


async def test_a_figure_with_no_sure_sign_is_not_made_a_count(fixed):
    asked = await fixed.says(MIRA, "/item Кольчуга СЗ — 2")

    assert "Не могу сделать из «СЗ — 2» механику" in asked.text


async def test_a_corrected_amount_after_a_dash_is_no_modifier(fixed):
    blow, gm = await fixed.says(MIRA, "/attack Страж"), fixed.people[GM]

    await gm.taps("7", on=await gm.says("/set урон — 7"))

    assert "получает 7 урона" in blow.text
