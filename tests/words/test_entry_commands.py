"""Typed entries through the bot: amounts, lists of bearers, durations and «Принять»."""

import pytest

from tests.support.sheets import add, edit, sheet_of


@pytest.fixture
def stage_options():
    """Scripted dice, in place of this folder's known ones."""
    return {}


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня")


@pytest.fixture
async def guards(table, anya):
    await table.gm.says("/npc Охранник C x2")
    await table.gm.whispers("/start")


async def test_amounts_add_up(anya):
    for line in ("Золото 100", "Золото +50", "золота -30", "Стрелы 20", "стрелу -1"):
        await anya.says(f"/item {line}")
    await anya.says("/item добавить Стрелы 2")
    await anya.taps("Столько добавить", on=await anya.says("/item 5 стрел"))

    assert (await sheet_of(anya)).endswith("• Золото ×120\n• Стрелы ×26")


@pytest.mark.parametrize("space", [" ", "\u00a0"])
async def test_a_space_between_thousands_does_not_end_the_number(anya, space):
    for line in (
        "Золото ×1_500",
        "Золото +1_500",
        "золота -1_000",
        "1_500 долларов",
        "два кинжала",
    ):
        await anya.says("/item " + line.replace("_", space))

    assert "• Золото ×2000\n• доллар ×1500\n• Кинжал ×2 — " in await sheet_of(anya)


@pytest.mark.parametrize(
    ("answer", "shown"),
    [("Количество", "• Меч ×2"), ("К урону", "+1 к урону (при"), ("Часть названия", "• «Меч +1»")],
)
async def test_a_held_sword_plus_one_asks(stage, anya, answer, shown):
    await anya.says("/item Меч")
    before = await sheet_of(anya)
    question = await anya.says("/item Меч +1")
    await stage.restart_bot()
    assert (await anya.whispers("/sheet")).text.endswith(before.splitlines()[-1])

    await anya.taps(answer, on=question)

    assert shown in await sheet_of(anya)


async def test_a_held_name_is_a_name_whatever_it_looks_like(anya):
    await anya.says("/item #Агент 47")
    await anya.says("/item Агент 47 +2")

    assert (await anya.says("/item Агент 47")).text == "«Агент 47» ×3"


async def test_each_in_a_list_gets_a_copy_and_loses_it(table, guards):
    await table.gm.says("/item Охранник-1, Охранник-2 Пистолет C 2к8")
    await table.gm.says("/resource Мира Охранник-2 Заряд 5")
    sheets = [(await table.gm.whispers(f"/sheet Охранник-{n}")).text for n in (1, 2)]

    assert all("• Пистолет — ранг C; оружие; урон 2d8" in each for each in sheets)
    assert ["Заряд 5/5" in each for each in sheets] == [False, True]
    await table.gm.says("/item Охранник-1 и Охранник-2 убрать Пистолет")
    assert "Пистолет" not in (await table.gm.whispers("/sheet Охранник-2")).text


async def test_a_trait_may_start_with_somebodys_name(table, anya):
    sila = await table.player("Сила")
    shown = "Черта: Сила воли — +2 к Проверкам (Воля)"

    assert (await anya.says("/trait Сила воли +2 к воле")).text == f"➕ Мира · {shown}"
    assert (await sila.says("/trait Сила воли +2 к воле")).text == f"➕ Сила · {shown}"
    assert "Мира · Черта: Сила духа" in (await table.gm.says("/trait Мира Сила духа")).text
    assert "Сила · Черта: Упрямство" in (await table.gm.says("/trait Сила Упрямство")).text


async def test_an_effect_until_the_end_of_the_fight_ends_with_it(table, anya, guards):
    table.dice.will_roll(20, 10, 5)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))
    await table.gm.says("/effect Мира Страх до конца боя")
    await table.gm.says("/effect Мира Клеймо")
    assert "Страх (до конца боя)" in await sheet_of(anya)

    await table.gm.says("/fight конец")

    sheet = await sheet_of(anya)
    assert ("Страх" in sheet, "Клеймо" in sheet) == (False, True)


async def test_a_rolled_duration_is_shown(table, anya):
    table.dice.will_roll(3)

    told = await anya.says("/effect Яд 1d4 раунда 2 урона каждый ход")

    assert told.text.splitlines() == [
        "🔹 Мира получает Эффект: Яд (3 раунда)",
        "🎲 d4: 3 → 3 раунда",
        "2 урона каждый Ход",
    ]


async def test_a_time_that_cannot_be_counted_is_asked_about(anya):
    await anya.taps("до долгого отдыха", on=await anya.says("/effect Порча до рассвета"))

    assert (await sheet_of(anya)).endswith("• Порча (до долгого отдыха)\nдо рассвета")


async def test_details_typed_at_a_renewal_are_added(anya):
    for line in ("/effect Порча -1 к СЗ", "/effect Порча помеха 2 раунда", "/shell 10 Лёд"):
        await anya.says(line)
    await anya.says("/shell Лёд 12 временная")

    sheet = await sheet_of(anya)
    assert "• Порча (2 раунда) — −1 к СЗ; Помеха" in sheet
    assert "• Лёд 12/12 — временная" in sheet


async def test_a_description_acts_once_its_owner_accepts_it(table, anya):
    borya = await table.player("Торн")
    told = await anya.says("/item Плащ: тёплый, даёт +1 к СЗ и +2 к воле")
    assert told.text.endswith("💡 В описании есть механика: +1 к СЗ; +2 к Проверкам (Воля)")
    shown_again = await anya.says("/item Плащ")

    assert "не ваш персонаж" in (await borya.presses("Принять", on=told)).text
    assert "СЗ 10" in await sheet_of(anya)
    await anya.taps("Принять", on=told)
    assert (await anya.presses("Принять", on=shown_again)).text == "Ничего не изменилось."
    sheet = await sheet_of(anya)
    assert "СЗ 11" in sheet
    assert "• Плащ — +1 к СЗ; +2 к Проверкам (Воля)\n" in sheet


async def test_the_editor_reads_details_and_proposes_and_the_gm_is_told(table, anya):
    await table.gm.whispers("/start")
    assert "ранг B (+2); урон 2d6" in (await add(anya, "Способность", "Искра B 2к6")).text

    screen = await edit(anya, "Описание", "«Тратит 1 истощение.»", "Принять")

    assert "Истощение +1" in screen.text
    assert not any("Принять" in each for each in screen.buttons)
    assert "Искра — ранг B (+2); Истощение +1" in table.gm.last.text


async def test_one_tap_accepts_for_hidden_npcs_and_tells_the_group_nothing(table, guards):
    told = await table.gm.says("/trait Охранник-1, Охранник-2 Щит: даёт +7 к СЗ")
    accepted = await table.gm.taps("Принять", on=told)

    assert "+7" not in told.text + accepted.text
    for number in (1, 2):
        assert "Щит — +7 к СЗ" in (await table.gm.whispers(f"/sheet Охранник-{number}")).text


async def test_a_condition_that_nothing_toggles_is_said_to_be_by_hand(anya):
    assert "вручную" in (await anya.says("/item Павеза +2 к СЗ против стрел")).text
    assert "СЗ 10" in await sheet_of(anya)


@pytest.mark.parametrize(
    ("line", "taps", "shown"),
    [
        ("/item минус 3 стрелы", [], "Стрелы ×17"),
        ("/item стрелы плюс 3", [], "Стрелы ×23"),
        ("/item стрелы - 15", ["Столько отнять"], "Стрелы ×5"),
        ("/item стрелы - 15", ["Столько всего"], "Стрелы ×15"),
        ("/resource -1 мана", [], "Мана 9/10"),
        ("/shell 25 Броня", [], "Броня 25/25"),
        ("/item стрелы убрать", [], "«Стрелы» — больше нет"),
        ("/item Грязь: не забыть убрать", [], "➕ Мира · Предмет: Грязь"),
        ("/item зуб охранника", [], "Предмет: зуб охранника"),
        ("/item письмо охраннику", ["Часть названия"], "Предмет: письмо охраннику"),
    ],
)
async def test_a_figure_or_a_verb_may_stand_on_either_side(anya, guards, line, taps, shown):
    await anya.says("/item Стрелы 20")
    await anya.says("/resource Мана 10")

    answer = await anya.says(line)

    assert shown in (await anya.taps(*taps, on=answer) if taps else answer).text


@pytest.mark.parametrize(
    ("line", "taps", "bearer"),
    [
        ("на миру Немота 2 раунда", [], "Мира"),
        ("Немота на Миру на 2 раунда", ["Получатель"], "Мира"),
        ("2 раунда Немота второму охраннику", ["Получатель"], "Охранник-2"),
    ],
)
async def test_a_bearer_may_follow_a_preposition_or_the_name(table, guards, line, taps, bearer):
    answer = await table.gm.says(f"/effect {line}")

    told = await table.gm.taps(*taps, on=answer) if taps else answer
    assert told.text == f"🔹 {bearer} получает Эффект: Немота (2 раунда)"
