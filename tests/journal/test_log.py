async def test_the_log_tells_events_in_order(table):
    anya = await table.player("Мира", agility="B")
    table.dice.will_roll(14)
    await anya.says("/roll лов 15 через стену")
    await table.gm.says("/damage Мира 7")
    await table.gm.says("/inspire Мира за шутку")

    log = await anya.says("/log")

    assert log.text.split("\n") == [
        "📖 Журнал",
        "",
        "15 января 2027\u202fг.",
        "👋 Мира присоединяется к отряду",
        "🎲 Мира: через стену · Ловкость 15 · d20: 14 → 14 + 2 (Ловкость) = 16 · ✅\xa0Успех",
        "💥 Мира получает 7 урона · ОЗ 40/47",
        "✨ Мира: Вдохновение +1, всего 1 — за шутку",
    ]


async def test_the_log_pages_back_and_loses_nothing(table):
    await table.player("Мира", body="S")
    for amount in range(1, 16):
        await table.gm.says(f"/damage Мира {amount}")

    log = await table.gm.says("/log")
    assert "получает 4 урона" in log.text and "получает 3 урона" not in log.text

    await table.gm.taps("Раньше", on=log)
    assert "получает 3 урона" in log.text and "получает 4 урона" not in log.text
    assert "присоединяется" in log.text
    assert "◀ Раньше" not in log.buttons

    await table.gm.taps("К последним", on=log)
    assert "получает 15 урона" in log.text


async def test_the_log_filters_by_character(table):
    await table.player("Мира")
    await table.player("Борис")
    await table.gm.says("/damage Мира 3")
    await table.gm.says("/damage Борис 5")

    typed = await table.gm.says("/log Бориса")
    tapped = await table.gm.taps("По персонажу", "Борис", on=await table.gm.says("/log"))

    assert "Борис получает 5" in typed.text and "Мира" not in typed.text
    assert tapped.text == typed.text


async def test_an_undone_change_stays_in_the_log_marked(table):
    await table.player("Мира")
    await table.gm.says("/damage Мира 3")
    await table.gm.says("/undo")

    log = await table.gm.says("/log")

    assert "(отменено) 💥 Мира получает 3 урона" in log.text
    assert "Изменение отменено" in log.text


async def test_hidden_rolls_and_npc_numbers_stay_the_gms(table):
    anya = await table.player("Мира")
    await table.gm.whispers("/npc Тролль A")
    await table.gm.whispers("/npc Убийца B скрыто")
    await table.gm.says("/damage Тролль 7")
    table.dice.will_roll(19)
    await anya.says("/roll инт 12 скрыто")
    await anya.whispers("/start")

    for seen in (await table.gm.says("/log"), await anya.whispers("/log")):
        assert "Тролль получает 7 урона · лёгкие раны" in seen.text
        assert not any(secret in seen.text for secret in ("111", "118", "d20", "Убийца"))
    file = (await anya.says("/log файл")).document.decode("utf-8-sig")
    assert "Тролль получает 7" in file
    assert not any(secret in file for secret in ("111", "d20", "Убийца"))

    full = await table.gm.whispers("/log")
    assert "ОЗ 111/118" in full.text and "d20: 19" in full.text and "Убийца" in full.text


async def test_the_file_is_plain_text_with_names_as_typed(table):
    await table.player("стёпа >_<")
    await table.gm.says("/damage стёпа 2")

    sent = await table.gm.taps("Файлом", on=await table.gm.says("/log"))

    assert sent.document.decode("utf-8-sig").splitlines()[-2:] == [
        "08:00  👋 стёпа >_< присоединяется к отряду",
        "08:00  💥 стёпа >_< получает 2 урона · ОЗ 45/47",
    ]


async def test_a_revealed_roll_reaches_the_groups_log(table):
    anya = await table.player("Мира")
    await table.gm.whispers("/start")
    table.dice.will_roll(19)
    await anya.says("/roll инт 12 скрыто")

    await table.gm.taps("Показать группе", on=table.gm.last)

    assert "Мастер раскрывает бросок. Мира: Интуиция 12 · d20: 19" in (await anya.says("/log")).text


async def test_the_log_says_when_a_reroll_takes_damage_back(table):
    anya = await table.player("Мира")
    await table.gm.says("/npc Волк C")
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(15, 9, 9, 2)
    await anya.taps("Переброс", "d20: 15", on=await anya.says("/attack Волк"))

    log = await anya.says("/log")

    assert log.text.split("\n")[-1] == "↪️ Прежний исход больше не действует"


async def test_undoing_a_check_that_used_an_effect_takes_the_roll_back_too(table):
    anya = await table.player("Мира")
    await anya.says("/effect Прицеливание")
    table.dice.will_roll(4, 17)
    card = await anya.says("/roll лов 15")

    await table.gm.says("/undo")

    assert card.text == "Мира: отменено Мастером"
    assert "Прицеливание" in (await anya.says("/sheet")).text


async def test_a_characters_own_log_has_the_inspiration_that_they_earned(table):
    await table.player("Мира")
    await table.player("Тор")
    await table.gm.says("/inspire Мира за шутку")

    assert "Вдохновение +1, всего 1 — за шутку" in (await table.gm.says("/log Мира")).text
    assert "Вдохновение" not in (await table.gm.says("/log Тор")).text
