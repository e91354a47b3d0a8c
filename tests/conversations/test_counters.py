"""Counters, and how resources refill."""

import pytest


async def lines_of(actor, name=""):
    return (await actor.says(f"/sheet {name}")).text.splitlines()


async def test_a_counter_stays_within_its_maximum_and_no_rest_touches_it(table):
    anya = await table.player("Мира")
    await anya.says("/counter Стресс 0/10")

    assert (await anya.says("/counter Стресс +3")).text == "🔢 Мира: Стресс 0 → 3/10 (+3)"
    await table.gm.says("/rest долгий")
    assert "• Стресс 3/10" in await lines_of(anya)
    over = await anya.says("/counter стресс +9 за провал")
    assert over.text == "🔢 Мира: Стресс 3 → 10/10 (+9, предел) — за провал"
    assert "10 → 0/10 (−12, предел)" in (await anya.says("/counter Стресс -12")).text


async def test_one_command_changes_it_for_all_and_one_undo_takes_it_back(table):
    anya, borya = await table.player("Мира"), await table.player("Торн")
    await anya.says("/counter Опыт 20")

    answer = await table.gm.says("/counter все Опыт +50")

    assert answer.text.splitlines() == ["🔢 Мира: Опыт 20 → 70 (+50)", "🔢 Торн: Опыт 0 → 50 (+50)"]
    await table.gm.says("/undo")
    assert "• Опыт 20" in await lines_of(anya)
    assert "Опыт" not in (await borya.says("/sheet")).text
    assert "не ваш" in (await anya.says("/counter все Опыт +50")).text


async def test_lines_as_people_type_them(table):
    anya = await table.player("Мира")
    await table.player("Торн")
    await table.gm.says("/counter Мира, Торн Стресс 2/10")
    for line, expected in {
        "Мира Репутация -2": "Мира: Репутация 0 → −2 (−2)",
        "Мире +5 опыта": "Мира: Опыт 0 → 5 (+5)",
        "дать Мире 50 опыта": "Мира: Опыт 5 → 55 (+50)",
        "Мира и Торн стресс +1": "Торн: Стресс 2 → 3/10 (+1)",
        "всем +1 стресса": "Мира: Стресс 3 → 4/10 (+1)",
        "Мира Стресс 7": "Стресс 7/10",
        "Мира Стресс макс 5": "Стресс 5/5",
        "Мира Стресс без максимума": "Счётчик: Стресс 5\n",
        "Мира Репутация = -4": "Репутация −4",
    }.items():
        assert expected in (await table.gm.says(f"/counter {line}")).text, line
    assert {"• Стресс 5", "• Репутация −4", "• Опыт 55"} <= set(await lines_of(anya))


async def test_a_slip_in_the_name_and_a_debt_are_asked_about(table):
    anya = await table.player("Мира")
    await anya.says("/counter Кредиты 30")

    asked = await anya.says("/counter Кридиты -50")
    debt = await anya.taps("Кредиты", on=asked)

    assert "только 30. Уйти в минус?" in debt.text
    assert "30 → −20" in (await anya.taps("Да, до −20", on=debt)).text


async def test_by_buttons_alone(table):
    anya = await table.player("Мира")
    await table.player("Торн")

    own = await anya.taps("Действия", "Состояние", "Счётчик", "Стресс", "+2", on=table.card)
    assert own.text == "🔢 Мира: Стресс 0 → 2 (+2)"
    everyone = await table.gm.taps(
        "Мастер", "Ещё", "Счётчик", "Готово", "Опыт", "+10", on=table.card
    )
    assert everyone.text.count("Опыт 0 → 10") == 2
    editor = await anya.taps("Изменить", "Счётчики", "Стресс", on=await anya.whispers("/sheet"))
    assert "Стресс 2/5" in (await anya.taps("Максимум", "5", on=editor)).text


async def test_money_in_a_counter_is_paid_to_another(table):
    anya, borya = await table.player("Мира"), await table.player("Торн")
    await anya.says("/counter Кредиты 100")

    await anya.says("/counter дать Торну 30 кредитов")
    await anya.says("/item дать Кредиты 20 Торну")

    assert "• Кредиты 50" in await lines_of(anya)
    assert "• Кредиты 50" in await lines_of(borya)
    assert "есть 50, нужно 51" in (await anya.says("/counter дать Торну 51 кредит")).text


async def test_a_figure_past_the_limit_is_refused(table):
    anya = await table.player("Мира")
    await anya.says("/counter Опыт 1000000")

    assert "1 000 000" in (await anya.says("/counter Опыт +1")).text
    assert "• Опыт 1000000" in await lines_of(anya)


@pytest.mark.parametrize(
    ("words", "after_short", "after_long"),
    [
        ("", 3, 12),
        ("восстанавливается на коротком отдыхе", 12, 12),
        ("только после долгого отдыха", 0, 12),
        ("не восстанавливается", 0, 0),
    ],
)
async def test_a_resource_refills_as_it_is_set_to(table, words, after_short, after_long):
    anya = await table.player("Мира")
    await anya.says(f"/resource Мана 0/12 {words}")

    await table.gm.says("/rest короткий 30")
    assert f"Мана {after_short}/12" in (await anya.says("/sheet")).text
    await table.gm.says("/rest долгий")
    assert f"Мана {after_long}/12" in (await anya.says("/sheet")).text
