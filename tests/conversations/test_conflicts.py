import pytest


@pytest.fixture
async def anya(table):
    await table.gm.says("/npc Страж A")
    return await table.player("Мира", agility="B")


@pytest.mark.parametrize(
    ("faces", "ending"),
    [
        ((13, 10), "Побеждает Мира"),
        ((12, 10), "Побеждает Страж (при равенстве побеждает защита)"),
        ((20, 19), "Побеждает Мира"),
        ((2, 1), "Побеждает Мира"),
    ],
)
async def test_each_side_rolls_from_one_card(table, anya, faces, ending):
    card = await anya.says("/vs Мира лов Страж инт")
    assert card.text.endswith("Мира (Ловкость), Страж (Интуиция, защищается)")
    table.dice.will_roll(*faces)
    await anya.taps("Бросить", on=card)
    assert (await anya.presses("Бросить", on=card)).alert
    await table.gm.taps("Бросить", on=card)
    assert card.text.endswith(ending)
    assert f"{faces[1]} + 4 = {faces[1] + 4}" in card.text


async def test_the_defender_is_changed_on_the_card_before_anyone_rolls(table, anya):
    card = await anya.says("/vs лов против Стража инт за ключ")
    await anya.taps("Кто защищается", "Мира", on=card)
    table.dice.will_roll(12, 10)
    await anya.taps("Бросить", on=card)
    assert (await anya.presses("Кто защищается", on=card)).alert
    await table.gm.taps("Бросить", on=card)
    assert "за ключ" in card.text
    assert "Побеждает Мира" in card.text


async def test_a_tie_without_the_defender_is_rolled_again(table, anya):
    borya = await table.player("Борис")
    card = await table.gm.says("/vs Мира лов Борис воля стр инт")
    table.dice.will_roll(13, 15, 2, 5, 9)
    for actor in (anya, borya, table.gm):
        await actor.taps("Бросить", on=card)
    assert "5 + 2 (Ловкость) = 7" in card.text
    assert card.text.endswith("Побеждает Борис")


async def test_a_label_is_not_taken_for_a_third_side(table, anya):
    await table.player("Захар")
    for label in ("за ключ", "Мира крадётся", "и будь что будет"):
        card = await anya.says(f"/vs Мира лов Страж инт {label}")
        assert card.text.splitlines()[1] == label
        assert "Захар" not in card.text


async def test_no_modifier_goes_past_six_even_for_the_gm(table, anya):
    for sides in ("Мира лов +7 Страж инт", "Мира лов Страж инт −7"):
        assert "от −6 до +6" in (await table.gm.says(f"/vs {sides}")).text
    card = await table.gm.says("/vs Мира лов +6 Страж инт помеха")
    assert "Мира (Ловкость +6), Страж (Интуиция, Помеха, защищается)" in card.text
    own = await anya.taps("Черты", on=card)
    assert (await anya.presses("+1", on=own)).alert
    table.dice.will_roll(5)
    await anya.taps("Бросить", on=own)
    assert "5 + 2 (Ловкость) + 6 (Мастер) = 13" in card.text


async def test_a_players_modifier_is_not_passed_off_as_the_gms(table, anya):
    table.dice.will_roll(5)
    card = await anya.taps("Бросить", on=await anya.says("/vs Мира лов +2 Страж инт"))
    assert "5 + 2 (Ловкость) + 2 (ситуация) = 9" in card.text


async def test_inspiration_can_change_the_winner(table, anya):
    await table.gm.says("/inspire Мира")
    card = await anya.says("/vs Мира лов Страж инт")
    table.dice.will_roll(3, 10, 19)
    await anya.taps("Бросить", on=card)
    await table.gm.taps("Бросить", on=card)
    await anya.taps("Переброс · Мира", on=card)
    assert card.text.endswith("Побеждает Мира")


async def test_a_conflict_by_buttons_alone(table, anya):
    card = await anya.taps("Действия", "Конфликт", "Страж", "Тело", "Воля", on=table.card)
    assert card.text.endswith("Мира (Тело), Страж (Воля, защищается)")

    await table.player("Борис")
    path = ("Мира", "Несколько", "Борис", "Страж", "Готово", "Тело", "Воля", "Разум")
    card = await table.gm.taps(*path, on=await table.gm.says("/vs"))
    assert card.text.endswith("Мира (Тело), Борис (Воля), Страж (Разум, защищается)")


async def test_mistakes(table, anya):
    for typed, reason in [
        ("Мира лов Мира инт", "отдельный персонаж"),
        ("Мира лов Зоя инт", "«Зоя»"),
        ("Мира лов 15 Страж инт", "+2"),
    ]:
        assert reason in (await anya.says(f"/vs {typed}")).text
    assert "/new" in (await table.guest("Гость").says("/vs")).text


async def test_an_undone_roll_takes_the_winner_with_it(table):
    anya, boris = await table.player("Мира"), await table.player("Тор")
    await table.gm.says("/effect Мира Прицеливание")
    card = await table.gm.says("/vs Мира тело Тор тело")
    table.dice.will_roll(15, 4, 5)
    await boris.taps("Бросить", on=card)
    await anya.taps("Бросить", on=card)
    assert "Побеждает Тор" in card.text

    await table.gm.says("/undo")

    assert "Ждём броска: Мира" in card.text
    assert "Побеждает" not in card.text


@pytest.mark.parametrize("tuning", ["-6 помеха", "-1", "помеха", "+2"])
async def test_a_player_cannot_tune_the_other_side(table, tuning):
    vera = await table.player("Лиана")
    await table.gm.says("/npc Атаман B")

    refusal = await vera.says(f"/vs Лиана раз Атаман раз {tuning}")

    assert "чужой стороне (Атаман) назначает только Мастер" in refusal.text
    assert refusal.buttons == []


async def test_the_gm_can_correct_a_players_own_modifier_to_nothing(table):
    vera = await table.player("Лиана")
    await table.gm.says("/npc Атаман C")
    card = await vera.says("/vs Лиана раз +6 Атаман раз")
    table.dice.will_roll(10, 12)
    await vera.taps("Бросить", on=card)
    await table.gm.taps("Бросить", on=card)
    assert "Побеждает Лиана" in card.text

    await table.gm.says("/set Лиана бросок +0")

    assert "10 + 0 (Разум) = 10" in card.text
    assert "Побеждает Атаман" in card.text
