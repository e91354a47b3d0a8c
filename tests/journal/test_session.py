async def test_opening_shows_where_the_party_stands(table):
    await table.player("Мира", name="Аня")
    await table.gm.says("/damage Мира 7")

    opened = await table.gm.says("/session")

    assert opened.text == "📖 Начинается сессия 1\n\nМира (Аня) · ОЗ 40/47 · СЗ 10 · Ранг C"


async def test_closing_gives_a_recap_and_a_long_rest(table):
    anya = await table.player("Мира")
    borya = await table.player("Борис")
    await table.gm.says("/npc Волк F")
    await table.gm.says("/session")
    table.dice.will_roll(20, 1, 20, 15, 10, 5)
    await anya.says("/roll лов 15")
    await borya.says("/roll воля 10")
    await anya.says("/roll инт 10 скрыто")
    await table.gm.says("/inspire Мира 2 за шутку")
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))
    await table.gm.says("/damage Волк 1")
    await table.gm.says("/damage Борис 50")
    await anya.says("/aid")
    await table.gm.says("/fight конец")

    recap = await table.gm.says("/session закрыть")

    assert recap.text.split("\n") == [
        "📕 Сессия 1 окончена",
        "",
        "🎲 5 Проверок",
        "🌟 Критические удачи: Мира",
        "💀 Критические неудачи: Борис",
        "✨ Вдохновение:",
        "• Мира +2 — за шутку",
        "⚔️ 1 бой (1 раунд)",
        "✖ Повержены: Волк",
        "🩸 Были при смерти: Борис",
    ]
    assert "Борис: ОЗ 1 → 47/47" in table.last.text
    assert "Начинается сессия 2" in (await table.gm.says("/session")).text


async def test_the_recap_leaves_out_what_was_rerolled_or_undone(table):
    anya = await table.player("Мира")
    await table.gm.says("/inspire Мира")
    await table.gm.says("/npc Волк F")
    await table.gm.says("/session")
    await table.gm.says("/damage Мира 70")
    await table.gm.says("/undo")
    table.dice.will_roll(20, 3, 3, 1)
    attack = await anya.says("/attack Волк")
    await anya.taps("Переброс", "d20: 20", on=attack)

    recap = await table.gm.says("/session без отдыха")

    assert recap.text.split("\n")[2:] == ["🎲 1 Проверка", "💀 Критические неудачи: Мира"]
    assert table.last is recap


async def test_taking_back_the_rest_leaves_the_session_closed(table):
    anya = await table.player("Мира")
    await table.gm.says("/session")
    await table.gm.says("/damage Мира 7")
    await table.gm.says("/session закрыть")

    await table.gm.says("/undo")

    assert "ОЗ 40/47" in (await anya.says("/sheet")).text
    assert "Сессия не открыта" in (await table.gm.says("/session закрыть")).text


async def test_a_session_can_close_in_the_middle_of_a_fight(table):
    await table.player("Мира")
    await table.gm.says("/npc Волк D")
    await table.gm.says("/session")
    await table.gm.says("/damage Мира 7")
    table.dice.will_roll(15, 5)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))

    recap = await table.gm.says("/session закрыть")

    assert "отдыха не будет" in recap.text
    assert "Мира · ОЗ 40/47" in (await table.gm.says("/fight")).text


async def test_from_the_console_the_group_hears_of_it(table):
    await table.player("Мира")
    await table.gm.says("/npc Тролль A")
    console = await table.gm.whispers("/gm")

    await table.gm.taps("Открыть сессию", on=console)

    assert "Начинается сессия 1" in table.last.text and "118" not in table.last.text
    assert "ОЗ 118/118" in console.text


async def test_a_double_tap_does_not_open_and_close(table):
    console = await table.gm.whispers("/gm")

    taps = [table.gm.person.press(console, "Открыть сессию") for _ in range(2)]
    await table.stage.settle()

    assert "Начинается сессия 1" in table.last.text
    assert taps[1].text == "Сессия 1 уже идёт."


async def test_only_the_gm_opens_a_session(table):
    anya = await table.player("Мира")

    assert (await anya.says("/session")).text == "Это может только Мастер."


async def test_a_second_bare_session_asks_before_it_closes(table):
    anya = await table.player("Мира")
    await table.gm.says("/session")
    await table.gm.says("/damage Мира 7")

    question = await table.gm.says("/session")

    assert question.text == "Закрыть сессию 1?"
    assert "ОЗ 40/47" in (await anya.says("/sheet")).text
    assert "Сессия 1 окончена" in (await table.gm.taps("с долгим отдыхом", on=question)).text
    assert "ОЗ 47/47" in (await anya.says("/sheet")).text
