import pytest


@pytest.fixture
async def anya(table):
    return await table.player("Мира", agility="B")


async def test_the_card_becomes_the_result(table, anya):
    card = await anya.says("/check ловкость 15")
    assert card.text == "🎲 Мира — Ловкость, Сложность 15 · шанс 40%"
    for _tap in range(2):
        await anya.presses("Преимущество", on=card)
    assert "шанс 60%" in card.text
    assert card.buttons[:3] == ["Помеха", "Обычно", "✓ Преимущество"]

    table.dice.will_roll(7, 15)
    await anya.taps("+1", "+1", "−1", "Бросить", on=card)
    assert card.text.splitlines()[1:] == [
        "d20 с Преимуществом: 7, 15",
        "15 + 2 (Ловкость) + 1 (ситуация) = 18",
        "✅ Успех",
    ]
    assert table.last is card


async def test_a_check_by_buttons_alone(table, anya):
    card = await anya.taps("Проверка", "Сложность", "20", "Сложность", "15", on=table.card)
    assert "Ловкость +2 · 40%" in card.buttons
    assert "🎲 Бросить" not in card.buttons
    table.dice.will_roll(12)
    await anya.taps("Ловкость", on=card)
    assert card.text.endswith("12 + 2 (Ловкость) = 14\n❌ Провал")


async def test_a_card_opened_by_a_slip_is_closed_by_its_owner(table, anya):
    card = await anya.taps("Проверка", on=table.card)
    assert (await table.guest("Гость").presses("Отмена", on=card)).alert
    await anya.taps("Отмена", on=card)
    assert card.deleted


async def test_arguments_in_any_order_and_spelling(table, anya):
    for typed in (
        "лов 15 -1 преим",
        "ПРЕИМ −1 15 Ловкости",
        "ловкость\n15\xa0 —1  с преимуществом",
        "15, лов, – 1, преимущество",
        "лов-1 сл15 преим",
        "на ловкость сложность: 15 +2 -3 преим",
        "Мира лов. 15 -1 преим",
        "d20+лов-1 с преимуществом 15",
        "преим к20-1+лов сл 15",
        "d20+лов-1 сл 15 преим",
    ):
        table.dice.will_roll(7, 14)
        assert (await anya.says(f"/roll {typed}")).text.splitlines() == [
            "🎲 Мира — Ловкость, Сложность 15",
            "d20 с Преимуществом: 7, 14",
            "14 + 2 (Ловкость) − 1 (ситуация) = 15",
            "✅ Успех",
        ], typed


async def test_what_follows_the_arguments_is_a_label(anya):
    for typed, heading, label in [
        ("лов 15 за 2 хода", "Ловкость, Сложность 15 · шанс 40%", "за 2 хода"),
        ("воля в темноте", "Воля", "в темноте"),
        ("воли сл B на краю помеха", "Воля, Сложность 12 · шанс 25,75%", "на краю"),
        ("на льду", "Проверка", "на льду"),
        ("инт 3й этаж", "Интуиция", "3й этаж"),
        ("«2d6»", "Проверка", "«2d6»"),
    ]:
        card = await anya.says(f"/check {typed}")
        assert card.text.splitlines()[:2] == [f"🎲 Мира — {heading}", label]


async def test_criticals(table, anya):
    for typed, faces, ending in [
        ("30", [20], "= 22\n🌟 Критическая удача"),
        ("2", [1], "= 3\n💀 Критическая неудача"),
        ("10 преим", [1, 20], "Критическая неудача\n1 на кубике перебивает Преимущество."),
        ("10 с помехой", [20, 3], "Критическая удача\n20 на кубике перебивает Помеху."),
        ("", [19], "19 + 2 (Ловкость) = 21"),
    ]:
        table.dice.will_roll(*faces)
        assert (await anya.says(f"/roll лов {typed}")).text.endswith(ending)


async def test_the_card_says_why_advantage_lowers_the_chance(anya):
    card = await anya.says("/check лов 4")
    assert card.text.endswith("шанс 95%")
    await anya.taps("Преимущество", on=card)
    assert "шанс 90,25%" in card.text
    assert "снижает шанс" in card.text


async def test_a_card_is_for_its_owner_and_the_gm(table, anya):
    borya, card = await table.player("Борис"), await anya.says("/check лов 15")
    for label in ("Помеха", "+1", "Бросить"):
        tap = await borya.presses(label, on=card)
        assert (tap.alert, tap.text) == (True, "Это не ваш бросок. Бросает Мира.")
    assert (card.edits, table.last) == (0, card)
    assert "не ваш персонаж" in (await borya.says("/roll Мира лов")).text

    table.dice.will_roll(13)
    await table.gm.taps("Бросить", on=card)
    assert "13 + 2 (Ловкость) = 15" in card.text


async def test_a_double_tap_rolls_once_and_a_late_toggle_changes_nothing(table, anya):
    card = await anya.says("/check лов 15")
    table.dice.will_roll(4)
    taps = [anya.person.press(card, label) for label in ("Бросить", "Бросить", "Преимущество")]
    await table.stage.settle()
    assert [tap.alert for tap in taps] == [False, True, True]
    assert "d20: 4\n" in card.text


async def test_the_dying_make_no_checks_unless_the_gm_rolls(table, anya):
    await anya.says("/damage 47")
    assert "ничего не может" in (await anya.says("/roll воля")).text
    card = await table.gm.says("/ask Мира воля 12")
    assert (await anya.presses("Бросить", on=card)).alert
    table.dice.will_roll(12)
    assert "Успех" in (await table.gm.taps("Бросить", on=card)).text


async def test_the_gm_corrects_the_difficulty_and_the_die_stays(table, anya):
    table.dice.will_roll(10)
    card = await anya.says("/roll лов 15")
    assert (await anya.presses("Поправить", on=card)).alert
    await table.gm.taps("Поправить", "Сложность", "12", on=card)
    assert card.text.endswith("Сложность 12\nd20: 10\n10 + 2 (Ловкость) = 12\n✅ Успех")


async def test_the_result_explains_itself_in_an_alert(table, anya):
    table.dice.will_roll(3, 5)
    tap = await anya.presses("❓", on=await anya.says("/roll лов 15 преим"))
    assert tap.alert
    assert "Сумма 7, а нужно не меньше 15 — не хватает" in tap.text


async def test_a_card_works_days_and_a_restart_later(stage, anya):
    card = await anya.taps("Помеха", on=await anya.says("/check лов 15"))
    await stage.pass_time(3 * 24 * 3600)
    await stage.restart_bot()
    stage.dice.will_roll(18, 6)
    await anya.taps("Бросить", on=card)
    assert "6 + 2 (Ловкость) = 8" in card.text


class TestWithRateLimits:
    @pytest.fixture
    def stage_options(self):
        return {"rate_limits": True}

    @pytest.mark.parametrize("apart", [0, 0.3])
    async def test_25_quick_taps_and_then_the_roll(self, stage, apart):
        table = await stage.table(newgame=False)
        anya = table.guest("Аня")
        for actor, text in ((table.gm, "/newgame"), (anya, "/new Мира C B A C B E")):
            await actor.says(text)
            await stage.pass_time(5)
        card = await anya.says("/check лов 15")

        for label in ["Преимущество", "Помеха"] * 12 + ["Преимущество"]:
            await anya.presses(label, on=card)
            await stage.pass_time(apart)
        stage.dice.will_roll(7, 15)
        await anya.presses("Бросить", on=card)
        await stage.pass_time(2)

        result = card.text
        assert "d20 с Преимуществом: 7, 15" in result
        await stage.pass_time(120)
        assert card.text == result
