"""Dashes, colons, brackets and smiles are no signs, and no part of a name."""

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
/damage Мира -1к4+10 > Оставить => Мира: takes 7
/heal Мира -1к4+10 => Мира: heals 7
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
    assert not (await fixed.says(GM, "/heal Мира -2к6")).buttons


async def test_a_dash_that_may_be_either_is_asked_about(fixed):
    await check(
        fixed,
        GM,
        """
/exhaust Мира — 1 > 1 => Мира: exhaustion +1
/exhaust Мира - 1 > −1 => Мира: exhaustion -1
/exhaust Орк-1 — 1 > 1 => Орк-1: exhaustion +1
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
/r d20+5, порча - 1к4 > Вычесть => d20+d4=14
/r атака d20+5, урон - 2к6 > Ещё => d20=17; 2d6=8
/attack Страж саблей - 8 => uses Сабля at Страж -8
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


async def test_a_minus_after_the_bearer_is_kept(fixed):
    penalty = await fixed.says(GM, "/effect Мира - 2 к СЗ", "−2")
    die = await fixed.says(GM, "/effect Мира - 1к4 к атаке")

    assert penalty.text.endswith("\n−2 к СЗ")
    assert "Не могу сделать" in die.text


async def test_marks_around_an_amount_are_no_part_of_the_name(fixed):
    await check(
        fixed,
        MIRA,
        """
/item золото = 35 => item Золото x35
/item золото=35 => item Золото x35
/item золото 50 -> 40 => item Золото x40
/item Стрелы: 15 => item Стрелы x15
/item Золото: +20 => item Золото x70
/item Факел: -1 => item Факел x2
/item нашла ключ)) => item ключ
/resource мана = 2 > Сейчас => resource Мана 2/10
/loot положить: факел - 2 шт => item Факел x1; stash: stash C; stash: item Факел x2
""",
    )
    assert "\n4512" in (await fixed.says(MIRA, "/item Лук: 4512")).text
    assert "Не понимаю «->»" in (await fixed.asks(MIRA, "/item факел -> Торвальд")).text
    assert "«факел -1»" in (await fixed.asks(MIRA, "/item стрелы -2\nфакел -1")).text
    assert "Карта -> клад" in (await fixed.says(MIRA, '/item "Карта -> клад"')).text


async def test_colons_brackets_and_smiles_between_words(fixed):
    await check(
        fixed,
        GM,
        """
/effect Страж: оглушение) => Страж: effect Оглушение 1r
/effect Мира: отравление - снять => Мира: no effect Отравление
/set Мира: оз = 25 => Мира: hp 25
/inspire Мира: +1, Лиана: +2 => Мира: inspiration +1; Лиана: inspiration +2
/damage Мира 5)) => Мира: takes 5
/rest короткий (30 мин.) => party: rests 30
/use Лиана Искра: Страж => Лиана: uses Искра at Страж; Страж: takes 8 magical
""",
    )
    blow = await fixed.says(MIRA, "/attack Страж (лук, преим.)")
    assert blow.text.splitlines()[:3] == [
        "⚔️ Мира — Лук",
        "Цель: Страж, СЗ 10",
        "d20 с Преимуществом: 12, 7",
    ]


async def test_arrows_signs_and_emoji(fixed):
    await check(
        fixed,
        GM,
        """
/damage Мира 5, Страж 3, Торвальд 9 => Мира: takes 5; Страж: takes 3; Торвальд: takes 9
/damage Мира: 5, Страж: 8 => Мира: takes 5; Страж: takes 8
/attack Орк-1 -> Мира => Орк-1: uses at Мира; Мира: takes 12
/attack Пёс: кусает Лиану => Пёс: uses at Лиана; Лиана: takes 12
/vs Мира (лов) - Страж (инт) => Мира: vs agility; Страж: vs intuition defends
/rest короткий 30... 😴 => party: rests 30
/effect Мира -отравление => Мира: no effect Отравление
/effect Страж + оглушение => Страж: effect Оглушение 1r
/effect Страж оглушение 💫 => Страж: effect Оглушение 1r
/heal вылечить Миру на 5 => Мира: heals 5
""",
    )
    await check(
        fixed,
        MIRA,
        """
/item стрелы: 20 -> 17 => item Стрелы x17
/trait Взлом: A -> S => trait Взлом S
/attack Страж!!! луком 🔥 => uses Лук at Страж; Страж: takes 5
/r брошу два кубика д6 => 2d6=8
/r 3 кубика к6 => 3d6=12
""",
    )


async def test_free_text_keeps_its_dashes(fixed):
    assert "# - тест -" in (await fixed.says(MIRA, "/r d20 # - тест -")).text
