import pytest

REROLL, GIVE = "✨ Переброс", "🎁 Подарить"


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня", username="anya", agility="B")


@pytest.fixture
async def borya(table):
    return await table.player("Захар", name="Боря")


async def points(actor):
    return int((await actor.says("/sheet")).text.partition("Вдохновение ")[2].split()[0])


async def test_a_grant_opens_the_failed_roll_and_survives_a_restart(stage, table, anya):
    table.dice.will_roll(3, 5, 17)
    card = await anya.taps("Преимущество", "Бросить", on=await anya.says("/check лов 15"))
    assert REROLL not in card.buttons
    await table.gm.says("/inspire Мира")
    await stage.restart_bot()

    await anya.taps("Переброс", "d20: 3", on=card)
    assert card.text.endswith("17, 5\n17 + 2 (Ловкость) = 19\n✅ Успех")
    assert REROLL not in card.buttons
    assert await points(anya) == 0


async def test_one_chosen_die_is_rerolled_and_the_new_face_stands(table, anya):
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(2, 5, 1)
    card = await anya.says("/r 2к6+3")
    await anya.taps("Переброс", "Назад", "Переброс", "d6: 5", on=card)
    assert card.text.endswith("5 → 1 на кубике\n[2, 1] + 3 = 6")


@pytest.mark.parametrize("failures", [0, 2])
async def test_a_double_tap_spends_one_point_even_if_the_send_fails(table, anya, failures):
    await table.gm.says("/inspire Мира 2")
    table.dice.will_roll(4, 17)
    card = await anya.says("/roll лов 15")
    table.telegram.fail_next("editMessageText", 502, times=failures)
    anya.person.press(card, "Переброс")
    await anya.presses("Переброс", on=card)
    await table.stage.pass_time(60)
    assert "17 + 2 (Ловкость) = 19" in card.text
    assert await points(anya) == 1


async def test_a_later_check_closes_a_roll_but_a_free_roll_does_not(table, anya):
    await table.gm.says("/inspire Мира 2")
    table.dice.will_roll(4, 5, 6, 7)
    old, card = await anya.says("/roll лов 15"), await anya.says("/roll воля 15")
    await anya.says("/roll d6")
    assert (await anya.presses("Переброс", on=old)).alert
    await anya.taps("Переброс", on=card)
    assert "5 → 7" in card.text


async def test_nobody_rerolls_another_players_die(table, anya, borya):
    await table.gm.says("/inspire все")
    table.dice.will_roll(4)
    assert (await borya.presses("Переброс", on=await anya.says("/roll лов 15"))).alert
    assert (await points(anya), await points(borya)) == (1, 1)


async def test_a_player_rerolls_an_npcs_open_roll(table, anya):
    await table.gm.says("/npc Страж C")
    table.dice.will_roll(19, 2)
    card = await table.gm.says("/roll Страж инт 15")
    await table.gm.says("/inspire Мира")
    await anya.taps("Переброс", on=card)
    assert "Провал" in card.text
    assert await points(anya) == 0


async def test_a_gift_is_paid_for_only_when_taken(table, anya, borya):
    table.dice.will_roll(4, 17)
    card = await anya.says("/roll лов 15")
    await table.gm.says("/inspire Захар")
    assert (await anya.presses("Подарить", on=card)).alert
    await borya.taps("Подарить", on=card)
    await anya.taps("Отказаться", on=card)
    assert await points(borya) == 1

    await borya.taps("Подарить", on=card)
    assert (await borya.presses("Принять", on=card)).alert
    await anya.taps("Принять", on=card)
    assert "Захар дарит Вдохновение: 4 → 17" in card.text
    assert (await points(anya), await points(borya)) == (0, 0)
    assert not {REROLL, GIVE} & set(card.buttons)


async def test_an_offer_lapses_when_the_point_is_spent_elsewhere(table, anya, borya):
    await table.gm.says("/inspire Захар")
    table.dice.will_roll(4, 5, 6)
    card = await borya.taps("Подарить", on=await anya.says("/roll лов 15"))
    await borya.taps("Переброс", on=await borya.says("/roll воля"))
    assert (await anya.presses("Принять", on=card)).alert


async def test_ways_to_grant(table, anya, borya):
    hello = borya.person.send(table.group, "привет")
    for typed, options, told in [
        ("Мире", {}, ["Мира: Вдохновение +1, всего 1"]),
        ("@ANYA 2 за 2 шутки", {}, ["Мира: Вдохновение +2, всего 3 — за 2 шутки"]),
        ("−1 Аня", {}, ["Мира: Вдохновение −1, всего 2"]),
        ("Мира, за план", {}, ["Мира: Вдохновение +1, всего 3 — за план"]),
        ("Борис", {"mentions": {"Борис": borya.person}}, ["Захар: Вдохновение +1, всего 1"]),
        ("за Миру", {"reply_to": hello}, ["Захар: Вдохновение +1, всего 2 — за Миру"]),
        ("Мире и Захару", {}, ["Мира: Вдохновение +1, всего 4", "Захар: Вдохновение +1, всего 3"]),
        ("всем -9", {}, ["Мира: Вдохновение −4, всего 0", "Захар: Вдохновение −3, всего 0"]),
    ]:
        answer = await table.gm.says(f"/inspire {typed}", **options)
        assert answer.text.splitlines() == [f"✨ {line}" for line in told]


@pytest.mark.parametrize(("typed", "ending"), [("", "всего 2"), ("за шутку", "всего 2 — за шутку")])
async def test_with_no_name_buttons_ask_whom_and_how_many(table, anya, borya, typed, ending):
    answer = await table.gm.taps("Мира", "2", on=await table.gm.says(f"/inspire {typed}"))
    assert answer.text == f"✨ Мира: Вдохновение +2, {ending}"


async def test_bad_grants_change_nothing(table, anya):
    await table.gm.says("/npc Страж C")
    assert "только Мастер" in (await anya.says("/inspire Мира")).text
    for typed, reason in [
        ("Зоя", "«Зоя»"),
        ("@nobody", "@nobody"),
        ("Страж", "без игрока"),
        ("Мира 0", "Ноль"),
        ("Мира 1.5", "целое число"),
        ("Мира -1", "нет Вдохновения"),
        ("Мира 1000001", "предел"),
    ]:
        assert reason in (await table.gm.says(f"/inspire {typed}")).text
    assert await points(anya) == 0


async def test_points_belong_to_the_player(table, anya):
    await table.gm.says("/inspire Мира 2")
    await anya.taps("Увести", "Увести", on=await anya.says("/chars"))
    await anya.says("/new Кира C C C C C C")
    assert await points(anya) == 2


async def test_anti_inspiration_is_a_house_rule_and_the_gms_to_spend(table, anya, borya):
    assert "/settings" in (await table.gm.says("/anti Мира")).text
    await table.gm.taps("Анти-Вдохновение", on=await table.gm.says("/settings"))
    await table.gm.says("/anti Мира")
    table.dice.will_roll(18, 18, 2)
    assert "🌑 Анти-Вдохновение" not in (await borya.says("/roll лов 15")).buttons
    card = await anya.says("/roll лов 15")
    assert (await anya.presses("Анти-Вдохновение", on=card)).alert

    await table.gm.taps("Анти-Вдохновение", on=card)
    assert card.text.endswith("2 + 2 (Ловкость) = 4\n❌ Провал")
    assert "🌑 Анти-Вдохновение" not in card.buttons
