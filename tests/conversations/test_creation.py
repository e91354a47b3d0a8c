import pytest

from tests.pictures.samples import photo

A_DAY = 24 * 3600


@pytest.fixture
def anya(table):
    return table.guest("Аня", "anya")


@pytest.fixture
async def wizard(table, anya):
    """On the screen of ranks."""
    await anya.taps("Создать персонажа", on=table.card)
    return await anya.whispers("Мира")


async def set_ranks(actor, screen, ranks):
    for row, rank in enumerate(ranks.split()):
        key = next(key for key in screen.keyboard[row] if key["text"].lstrip("✓") == rank)
        actor.person.press_data(screen, key["callback_data"])
        await actor.stage.settle()


async def test_a_character_takes_one_name_and_twelve_taps_in_one_message(table, anya, wizard):
    assert "Шаг 2 из 6" in wizard.text
    assert wizard.text.count(") — ") == 6

    await set_ranks(anya, wizard, "C B A C B E")
    await anya.taps("Далее", "d10", "Взять среднее: 47", "Далее", on=wizard)

    for figure in ("Шаг 6 из 6", "Ранг B", "ОЗ 47/47", "СЗ 12", "Скорость 5 м", "9 / 18 / 27"):
        assert figure in wizard.text
    await anya.taps("Готово", on=wizard)
    assert anya.private.bot_messages == [wizard]
    assert "Мира присоединяется к отряду" in table.last.text
    assert "Истощение 0/9" in table.last.text


async def test_a_preset_fills_in_all_six_ranks(anya, wizard):
    await anya.taps("Воин", "Далее", "2d8", "Взять среднее", "Далее", on=wizard)
    assert "Тело A (+4) · Ловкость B (+2)" in wizard.text
    assert "ОЗ: 90 + 10d8, в среднем 135" in wizard.text


async def test_the_repeated_ranks_are_behind_the_characteristics_own_button(anya, wizard):
    await anya.taps("Тел", "SSS (+10)", on=wizard)
    assert "Тело SSS (+10)" in wizard.text


async def test_back_leads_through_every_step_and_loses_nothing(anya, wizard):
    await anya.taps("Мудрец", "Далее", "d6", "Взять среднее", "Далее", on=wizard)
    preview = wizard.text
    for step in (5, 4, 3, 2, 1):
        await anya.taps("Назад", on=wizard)
        assert f"Шаг {step} из 6" in wizard.text

    await anya.whispers("Кира")
    await anya.taps("Далее", "Далее", "Взять среднее", "Далее", on=wizard)
    assert wizard.text == preview.replace("Мира", "Кира")


async def test_health_dice_are_remembered(table, anya, wizard):
    table.dice.will_roll(1, 2, 3)
    await anya.taps("Далее", "d10", "Бросить", "Назад", on=wizard)
    assert "30 + [1, 2, 3] = 36" in wizard.text
    assert not any("среднее" in label for label in wizard.buttons)

    table.dice.will_roll(10)
    await anya.taps("Назад", "Назад", on=wizard)
    for body in ("E", "B"):
        await set_ranks(anya, wizard, body)
    await anya.taps("Далее", "d10", on=wizard)
    assert "50 + [1, 2, 3, 10] = 66" in wizard.text


async def test_any_health_die_can_be_typed(anya, wizard):
    await anya.taps("Далее", "Другая кость", on=wizard)
    assert "d8 или 2d8" in (await anya.whispers("большая")).text.replace("к8", "d8")
    assert "10 000" in " ".join((await anya.whispers("d10001")).text.split())
    assert "30 + 9d4, в среднем 53" in (await anya.whispers("3 К4")).text


async def test_the_optional_texts_and_the_portrait(anya, wizard):
    screen = await anya.taps("Далее", "d10", "Взять среднее", on=wizard)
    for field, text in (("Архетип", "вор"), ("Описание", "<b>шрам"), ("Предыстория", "Из порта")):
        await anya.taps(field, on=screen)
        screen = await anya.whispers(text)
    await anya.taps("Портрет", on=screen)
    screen = await anya.sends_photo(photo())

    assert screen.buttons[:4] == ["✓ Архетип", "✓ Описание", "✓ Предыстория", "✓ Портрет"]
    preview = await anya.taps("Далее", on=screen)
    for shown in ("Мира · вор", "Описание: <b>шрам", "Предыстория: Из порта"):
        assert shown in preview.text


async def test_too_long_a_text_is_refused_and_the_question_stays_open(anya, wizard):
    await anya.taps("Далее", "d10", "Взять среднее", "Предыстория", on=wizard)
    assert "4000" in (await anya.whispers("я" * 4001)).text
    assert "✓ Предыстория" in (await anya.whispers("я" * 4000)).buttons


@pytest.mark.parametrize(("name", "reason"), [("я" * 65, "64"), ("\u3164", "пуст")])
async def test_a_bad_name_is_asked_for_again(anya, name, reason):
    await anya.whispers("/new")
    assert reason in (await anya.whispers(name)).text
    assert "Шаг 2 из 6" in (await anya.whispers("я" * 64)).text


async def test_ranks_typed_with_the_name_are_taken_as_ranks(anya):
    await anya.whispers("/new")
    screen = await anya.whispers("Мира C B A C B E")
    assert screen.text.startswith("Мира\n")
    assert "Разум A (+4)" in screen.text


@pytest.mark.parametrize("pause", [0, A_DAY])
async def test_the_wizard_goes_on_after_a_restart(stage, table, anya, pause):
    await anya.taps("Создать персонажа", on=table.card)
    await stage.pass_time(pause)
    await stage.restart_bot()
    wizard = await anya.whispers("Мира")
    await anya.taps("Ловкач", "Далее", on=wizard)
    await stage.pass_time(pause)
    await stage.restart_bot()

    await anya.taps("d10", "Взять среднее", "Далее", "Готово", on=wizard)
    assert "Ловкость A (+4)" in table.last.text


@pytest.mark.parametrize("typed", ["/new", "а что дальше?"])
async def test_the_open_step_is_brought_back_down(anya, wizard, typed):
    await anya.taps("Далее", on=wizard)
    assert "40%" in (await anya.whispers("/odds +2 15")).text
    again = await anya.whispers(typed)
    assert "Шаг 3 из 6" in again.text
    assert wizard.deleted


async def test_cancel_ends_the_wizard_but_can_be_taken_back(table, anya, wizard):
    await anya.taps("Воин", on=wizard)
    stopped = await anya.whispers("/cancel")
    assert wizard.deleted
    assert "нет персонажей" in (await anya.whispers("/chars")).text
    assert "/help" in (await anya.whispers("Кира")).text

    path = ("Далее", "d10", "Взять среднее: 118", "Далее", "Готово")
    await anya.taps(stopped.buttons[0], *path, on=stopped)
    assert "Мира присоединяется" in table.last.text


async def test_cancel_on_a_question_only_closes_the_question(anya, wizard):
    await anya.taps("Далее", "d10", "Взять среднее", "Архетип", on=wizard)
    assert "Шаг 5 из 6" in (await anya.whispers("/cancel")).text


async def test_a_double_tap_on_done_makes_one_character(table, anya, wizard):
    await anya.taps("Далее", "d10", "Взять среднее", "Далее", on=wizard)
    anya.person.press(wizard, "Готово")
    await anya.presses_at_once("Готово", on=wizard)
    assert sum("присоединяется" in each.text for each in table.group.bot_messages) == 1


async def test_a_character_outlives_the_campaign_they_were_meant_for(table, anya, wizard):
    await table.gm.taps("Да", on=await table.gm.says("/endgame"))
    await anya.taps("Далее", "d10", "Взять среднее", "Далее", "Готово", on=wizard)
    assert "✓ Мира" in (await anya.whispers("/chars")).buttons


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Мира C B A C B E", "Мира"),
        ("Мира,  с, в, а, с, в, е", "Мира"),
        ("Мира\nc\xa0b a c б e", "Мира"),
        ("Мира CBACBE", "Мира"),
        ("Агент 47 C B A C B E", "Агент 47"),
        ("Иван Б C B A C B E", "Иван Б"),
    ],
)
async def test_a_character_in_one_line(anya, typed, name):
    shown = await anya.says(f"/new {typed}")
    for figure in (f"{name} · Ранг B", "ОЗ 47/47", "СЗ 12", "Истощение 0/9", "Влияние E (−4)"):
        assert figure in shown.text


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Ян A B C", "Здесь их 3"),
        ("Ян A B C C X E", "«X» — не ранг"),
        ("Ян СС B C C C E", "SS"),
        ("C B A C B E", "/new Мира C B A C B E"),
        ("я" * 65 + " C B A C B E", "64"),
    ],
)
async def test_a_bad_line_makes_nobody(anya, typed, reason):
    assert reason in (await anya.says(f"/new {typed}")).text
    assert "нет персонажей" in (await anya.whispers("/chars")).text


@pytest.mark.parametrize(("die", "points"), [("d6", 64), ("2 к8", 86)])
async def test_a_health_die_may_end_the_line(anya, die, points):
    assert f"ОЗ {points}/{points}" in (await anya.says(f"/new Ян B C C C C C {die}")).text


async def test_a_name_may_end_like_a_die(anya):
    assert (await anya.whispers("/new R2 D2")).text.startswith("R2 D2\n")


async def test_a_full_campaign_refuses_a_character_and_the_draft_is_kept(table, anya, wizard):
    await table.gm.says("/npc Крыса x200 F")
    await anya.taps("Далее", "d10", "Взять среднее", "Далее", on=wizard)
    assert "200" in (await anya.presses("Готово", on=wizard)).text
    await table.gm.says("/undo")
    await anya.taps("Готово", on=wizard)
    assert "Мира присоединяется" in table.last.text


async def test_a_house_rule_on_hit_points_takes_a_step_away(table, anya):
    await table.gm.taps("Подсчёт ОЗ", "всегда бросок", on=await table.gm.says("/settings"))
    await anya.taps("Создать персонажа", on=table.card)
    table.dice.will_roll(1, 2, 3)
    screen = await anya.taps("Далее", "d10", on=await anya.whispers("Мира"))
    assert "Шаг 4 из 5" in screen.text
    assert "30 + [1, 2, 3] = 36" in screen.text


async def test_in_a_group_new_is_a_link_to_the_wizard(anya):
    wizard = await anya.taps("Создать персонажа", on=await anya.says("/new"))
    assert wizard.text.startswith("Новый персонаж · Туманные земли")


async def test_one_line_after_the_link_joins_that_campaign_and_closes_the_wizard(table, anya):
    wizard = await anya.taps("Создать персонажа", on=table.card)
    await anya.whispers("/new Мира C B A C B E")
    assert "Мира присоединяется" in table.last.text
    assert wizard.deleted
    assert "/help" in (await anya.whispers("спасибо")).text


async def test_editing_a_finished_character_keeps_the_damage_and_tells_the_gm(table):
    await table.gm.whispers("/start")
    anya = await table.player("Мира")
    await anya.says("/damage 7")
    screen = await anya.taps("Изменить", "Ранги", on=await anya.whispers("/sheet"))
    await set_ranks(anya, screen, "B")
    assert "C → B" in table.gm.last.text

    await anya.taps("Назад", "Имя", on=screen)
    await anya.whispers("Кира")
    sheet = await anya.says("/sheet")
    assert "Кира" in sheet.text
    assert "ОЗ 65/72" in sheet.text
