"""What abilities do besides damage and healing."""

import pytest


async def sheet_of(actor, name=""):
    return (await actor.says(f"/sheet {name}")).text


async def test_parts_combine_and_one_undo_takes_all_of_them_back(scene):
    anya = scene.anya
    await anya.says("/ability Эгида, лечит 1к8, оболочка 15, снимает Страх, снимает 2 истощения")
    for line in ("/damage Торн 9", "/exhaust Торн 3", "/effect Торн Страх 3 раунда"):
        await scene.gm.says(line)
    before = await sheet_of(scene.borya)

    scene.dice.will_roll(5)
    card = await anya.says("/use Эгида Торн")

    assert "Торн получает Оболочку: Эгида 15" in card.text
    sheet = await sheet_of(scene.borya)
    assert all(each in sheet for each in ("ОЗ 43/47", "Истощение 1/", "Эгида 15/15"))
    assert "Страх" not in sheet
    await scene.gm.says("/undo")
    assert await sheet_of(scene.borya) == before


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("снимает яд", ["Сглаз", "Благословение"]),
        ("снимает один вредный эффект", ["Отравление", "Благословение"]),
        ("снимает все негативные эффекты", ["Благословение"]),
    ],
)
async def test_which_effects_are_removed(scene, words, left):
    await scene.anya.says(f"/ability Отвар, {words}")
    effects = ["Отравление", "Сглаз", "Благословение"]
    for name in effects:
        await scene.gm.says(f"/effect Торн {name} 3 раунда")
    await scene.gm.whispers("/effect Торн Метка, вредный, тайно")

    await scene.anya.says("/use Отвар Торн")

    sheet = await sheet_of(scene.borya)
    assert [each for each in effects if each in sheet] == left
    assert "Метка" in (await scene.gm.whispers("/sheet Торн")).text


async def test_with_nothing_to_remove_the_card_says_so(scene):
    await scene.anya.says("/ability Отвар, снимает Отравление")

    assert "На вид ничего не изменилось" in (await scene.anya.says("/use Отвар Торн")).text


async def test_a_rolled_shell_is_rerolled_and_does_no_damage(scene):
    await scene.anya.says("/ability Пузырь, оболочка 2к6 от магии")
    await scene.gm.says("/inspire Мира")
    scene.dice.will_roll(1, 1)
    card = await scene.anya.says("/use Пузырь Торн")

    scene.dice.will_roll(6)
    await scene.anya.taps("Переброс", on=card)

    sheet = await sheet_of(scene.borya)
    assert "ОЗ 47/47" in sheet
    assert "Пузырь 7/7 — держит урон: магический; временная" in sheet


async def test_a_timed_shell_goes_with_its_effect_and_a_second_use_renews_it(fight):
    await fight.anya.says("/ability Кожа, оболочка 8 на себя, 1 раунд, бонусное действие")
    await fight.anya.says("/use Кожа")
    await fight.gm.says("/damage Мира 5")
    await fight.gm.says("/use Мира Кожа")
    assert (await sheet_of(fight.anya)).count("Кожа 8/8") == 1

    await fight.pass_turns(5)

    assert "Кожа 8/8" not in await sheet_of(fight.anya)


async def test_the_shell_of_a_harmful_ability_is_its_users(scene):
    await scene.anya.says("/ability Пиявка 1к6 урона, оболочка 5")

    scene.dice.will_roll(4)
    card = await scene.anya.says("/use Пиявка Бандит")

    assert "Мира получает Оболочку: Пиявка 5" in card.text


async def test_an_added_die_counts_in_the_chance_and_in_one_roll(scene):
    await scene.anya.says("/ability Подсказка, +1к4 к следующей проверке")
    await scene.anya.says("/use Подсказка Торн")
    assert "шанс 67,5%" in (await scene.gm.says("/ask Торн тело 10")).text

    scene.dice.will_roll(7, 3, 7)
    first, second = [await scene.borya.says("/roll тело") for _ in range(2)]

    assert "7 + 0 (Тело) + [3] (Подсказка) = 10" in first.text
    assert "7 + 0 (Тело) = 7" in second.text


async def test_a_secret_die_is_added_without_its_name(scene):
    await scene.borya.whispers("/trait Чип, +1к4 к Воле, тайно")

    scene.dice.will_roll(7, 3)

    assert "7 + 0 (Воля) + [3] (d4) = 10" in (await scene.borya.says("/roll воля")).text


@pytest.mark.parametrize(
    ("line", "faces"), [("/attack Бандит", (15, 1, 1)), ("/use Луч Бандит", (2,))]
)
async def test_a_die_for_damage_is_spent_by_the_next_blow(scene, line, faces):
    await scene.anya.says("/ability Луч 1к6")
    await scene.anya.says("/ability Кара, +2к8 к урону, раз за бой")
    await scene.anya.says("/use Кара")

    scene.dice.will_roll(*faces, 8, 7)
    card = await scene.anya.says(line)

    assert "+ [8, 7] (Кара) = 17" in card.text
    assert "Кара (на один бросок) —" not in await sheet_of(scene.anya)


async def test_a_raised_rank_moves_checks_and_defence_but_not_hit_points(fight):
    await fight.anya.says("/ability Сила, Тело +2 ранга на 1 раунд")
    await fight.anya.says("/use Сила")

    fight.dice.will_roll(10)
    assert "10 + 0 (Тело) + 4 (Сила) = 14" in (await fight.anya.says("/roll тело")).text
    sheet = await sheet_of(fight.anya)
    assert all(
        each in sheet for each in ("ОЗ 47/47", "СЗ 14", "Тело C (+0)", "Сейчас: Тело A (+4)")
    )
    await fight.pass_turns(5)
    assert "СЗ 10" in await sheet_of(fight.anya)


@pytest.mark.parametrize(
    ("effects", "modifier"),
    [
        (["Воля +9 рангов"], 10),
        (["Воля +9 рангов", "Воля −5 рангов"], 8),
        (["Воля −1 ранг", "Воля становится S"], 4),
    ],
)
async def test_shifts_add_up_and_stop_at_the_end_of_the_scale(scene, effects, modifier):
    for name, words in zip(("Альфа", "Бета"), effects, strict=False):
        await scene.gm.says(f"/effect Мира {name}, {words}, 3 раунда")

    scene.dice.will_roll(5)

    assert f"= {5 + modifier}" in (await scene.anya.says("/roll воля")).text


async def test_once_a_fight_comes_back_with_the_next_fight(fight):
    await fight.anya.says("/ability Рывок, раз за бой, свободное действие")
    await fight.anya.says("/use Рывок")
    assert "в этом бою применений больше нет" in (await fight.anya.says("/use Рывок")).text

    await fight.manage("Закончить бой", "Закончить")

    assert "применений 1/1 за бой" in await sheet_of(fight.anya)


async def test_once_a_session_outlasts_a_rest(scene):
    await scene.anya.says("/ability Связи, раз за сессию")
    await scene.anya.says("/use Связи")
    await scene.gm.says("/rest долгий")
    assert "/session" in (await scene.anya.says("/use Связи")).text

    await scene.gm.says("/session начать")

    assert "применений 1/1 за сессию" in await sheet_of(scene.anya)


async def test_counters_are_raised_paid_from_and_refilled(scene):
    anya = scene.anya
    for line in ("/counter Кредиты 70", "/resource Мана 2/10", "/counter Стресс 9/10"):
        await anya.says(line)
    await anya.says("/ability Сделка, стоит 50 кредитов, себе: Мана +3, +2 стресса")

    await anya.says("/use Сделка")

    sheet = await sheet_of(anya)
    assert all(each in sheet for each in ("Кредиты 20", "Мана 5/10", "Стресс 10/10"))
    assert "Кредиты (есть 20, нужно 50)" in (await anya.says("/use Сделка")).text


async def test_a_target_with_no_such_counter_gets_one(scene):
    await scene.gm.says("/ability Босс Шёпот, цель получает 2 Стресса")

    assert "Торн: Стресс 0 → 2" in (await scene.gm.says("/use Босс Шёпот Торн")).text


async def test_a_summons_brings_creatures_into_the_fight_for_its_time(fight):
    await fight.anya.says("/ability Кости, призывает 2 скелетов ранга E на 1 раунд, 2 истощения")

    card = await fight.anya.says("/use Кости")

    assert "Скелет-2 появляется (1 раунд)" in card.text
    assert sorted((await fight.pass_turns(4))[1:3]) == ["Скелет-1", "Скелет-2"]
    assert "Скелет" not in fight.card.text.partition("\n\n")[0].partition("🐾")[0]


async def test_a_summons_is_undone_and_cancelled_whole(fight):
    await fight.anya.says("/companion Волк D призываемый")
    await fight.anya.says("/ability Призыв волка, 2 истощения")
    await fight.gm.taps("Анти-Вдохновение", on=await fight.gm.whispers("/settings"))
    await fight.gm.says("/anti Мира")

    await fight.gm.taps("Сорвать", on=await fight.anya.says("/use Призыв волка"))
    assert "Волк" not in await fight.pass_turns(4)
    await fight.anya.says("/use Призыв волка")
    assert "Волк" in fight.line("Волк")
    await fight.gm.says("/undo")

    assert await fight.pass_turns(2) == ["Мира", "Торн"]
    assert "Истощение 0/" in await sheet_of(fight.anya)


async def test_a_summons_with_nobody_to_call_costs_nothing(scene):
    await scene.anya.says("/ability Призыв волка, 2 истощения")

    assert "спутника «Волк» нет" in (await scene.anya.says("/use Призыв волка")).text
    assert "Истощение 0/" in await sheet_of(scene.anya)


async def test_what_no_mechanic_covers_reaches_the_gm_with_the_usual_outcomes(scene):
    await scene.gm.whispers("/start")
    await scene.anya.says("/ability Сплетня: портит репутацию врага в городе")

    await scene.anya.says("/use Сплетня Торн")

    notice = scene.gm.last
    assert "портит репутацию врага в городе" in notice.text
    await scene.gm.taps("Истощение", "2", on=notice)
    assert "Истощение 2/" in await sheet_of(scene.borya)


@pytest.mark.parametrize(
    "outcome", ["Урон", "Лечение", "Эффект", "Оболочка", "Истощение", "Счётчик", "Проверка"]
)
@pytest.mark.parametrize("target", ["", "Торн"])
async def test_every_outcome_asks_the_gm_something_and_refuses_a_player(scene, outcome, target):
    await scene.anya.says("/ability Сплетня: портит репутацию")
    card = await scene.anya.says(f"/use Сплетня {target}")
    assert "Мастер" in (await scene.anya.presses("Исход", on=card)).text

    question = await scene.gm.taps("Исход", outcome, on=card)

    assert ("Мира" in " ".join(question.buttons)) == (not target)
    assert len(question.buttons) > 1


@pytest.mark.parametrize(
    ("taps", "printed"),
    [
        (("Цель сопротивляется", "Воля", "14"), "цель сопротивляется: Воля 14"),
        (("Снимает Эффект", "Все вредные", "Себе"), "себе: снимает все вредные Эффекты"),
        (("Снимает Истощение", "2", "Цели"), "снижает Истощение на 2"),
        (("Даёт Оболочку", "15", "Цели"), "Оболочка 15"),
        (("Меняет счётчик", "Стресс", "+2", "Себе"), "себе: «Стресс» +2"),
        (("Призывает", "Волк", "D", "2", "3 раунда"), "призывает: «Волк» ×2 (ранг D) на 3 раунда"),
    ],
)
async def test_each_part_is_added_and_removed_by_buttons(scene, taps, printed):
    editor = await scene.anya.taps("Механика", on=await scene.anya.whispers("/ability Дар B"))

    editor = await scene.anya.taps("Что ещё делает", *taps, on=editor)

    assert f"ранг B (+2); {printed}" in editor.text
    assert printed not in (await scene.anya.taps("Что ещё делает", "➖", on=editor)).text


@pytest.mark.parametrize(
    ("taps", "printed"),
    [
        (("кубик к Проверкам", "+1", "d6", "Всегда"), "+1d6 к Проверкам"),
        (("± к рангу", "−2", "Воля", "Готово"), "−2 к рангу (Воля)"),
        (("Другой ранг", "SSS", "Тело", "Готово"), "ранг становится SSS (Тело)"),
        (("Принимает удар",), "принимает удар за союзника"),
    ],
)
async def test_each_mechanic_is_added_by_buttons(scene, taps, printed):
    editor = await scene.anya.taps("Механика", on=await scene.anya.whispers("/trait Дар"))

    assert printed in (await scene.anya.taps("➕ Механика", *taps, on=editor)).text


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("/ability Рой, призывает 21 осу ранга F", "не больше 20"),
        ("/trait Удача +101к4 к проверкам", "не больше 100 кубиков"),
        ("/ability Отвар, снимает " + ", ".join(f"«{each}»" for each in range(13)), "не больше 12"),
    ],
)
async def test_limits(scene, line, refusal):
    assert refusal in (await scene.anya.says(line)).text


async def test_limits_count_what_is_there_already(scene):
    anya = scene.anya
    await anya.says("/trait Удача +60к4 к проверкам")
    await anya.says("/ability Отвар, снимает " + ", ".join(f"«{each}»" for each in range(12)))

    assert "не больше 100 кубиков" in (await anya.says("/trait Фарт +41к4 к проверкам")).text
    assert "не больше 12" in (await anya.says("/ability Отвар, оболочка 5")).text
