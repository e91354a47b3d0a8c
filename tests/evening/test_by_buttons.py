"""A first evening for a GM and three players who type nothing but their characters' names."""

from tests.fights.scene import acting, line_of, order, turn_cards


async def test_an_evening_by_buttons(stage):
    table = await stage.table(newgame=False, admin=True)
    players = await session_zero(table)
    await checks(table, *players)
    await a_check_for_all_and_a_gift(table, *players)
    await a_hidden_check_and_a_conflict(table, players[0])
    await a_fight_on_a_map(table, *players)
    await a_rest_and_the_next_session(table, players[0])

    people = {actor.person for actor in (table.gm, *players)}
    chats = (table.group, *(person.private for person in people))
    typed = [m.text for chat in chats for m in chat.history if m.sender in people]
    # A link button sends its own /start.
    assert sorted(text for text in typed if text and not text.startswith("/start ")) == [
        "Лиана",
        "Мира",
        "Тор",
    ]


async def make_character(table, player, name, preset, *, die="Далее", gear=()):
    actor = table.guest(player)
    await actor.taps("Создать персонажа", on=table.card)
    ranks = await actor.whispers(name)
    await actor.taps(preset, "Далее", die, "среднее", *gear, "Далее", "Готово", on=ranks)
    assert table.last.text.startswith(f"👋 {name} присоединяется к отряду")
    return actor


async def session_zero(table):
    gm = table.gm
    await gm.taps("Начать кампанию", on=table.last)
    table.card = table.last
    sword = ("Инвентарь", "Добавить", "Меч", "Назад", "Назад")
    fire = ("Способности", "Добавить", "Огненная", "Назад", "Назад")
    players = (
        await make_character(table, "Аня", "Мира", "Ловкач", gear=sword),
        await make_character(table, "Борис", "Тор", "Воин", die="d12"),
        await make_character(table, "Вера", "Лиана", "Мудрец", die="d6", gear=fire),
    )
    await gm.taps("Мастер", "NPC", "Бандит", "D", "2", on=table.card)
    opened = await gm.taps("Мастер", "Открыть сессию", on=table.card)
    assert opened.text.splitlines() == [
        "📖 Начинается сессия 1",
        "",
        "Мира (Аня) · ОЗ 47/47 · СЗ 14 · Ранг B",
        "Тор (Борис) · ОЗ 123/123 · СЗ 16 · Ранг B",
        "Лиана (Вера) · ОЗ 41/41 · СЗ 6 · Ранг B",
        "👤 Бандит-1 · без ран",
        "👤 Бандит-2 · без ран",
    ]
    return players


async def checks(table, anya, boris, vera):
    for actor, labels, faces, ending in (
        (anya, ["Ловкость"], [11], "11 + 4 (Ловкость) = 15"),
        (anya, ["Преимущество", "Интуиция"], [6, 14], "14 + 2 (Интуиция) = 16"),
        (anya, ["Преимущество", "Ловкость"], [1, 19], "1 + 4 (Ловкость) = 5\n💀"),
        (boris, ["Сложность", "15", "Тело"], [11], "11 + 4 (Тело) = 15\n✅ Успех"),
        (boris, ["Помеха", "Разум"], [20, 2], "20 − 4 (Разум) = 16\n🌟"),
        (vera, ["+1", "+1", "Разум"], [9], "9 + 4 (Разум) + 2 (ситуация) = 15"),
        (vera, ["Сложность", "12", "Ловкость"], [15], "15 − 4 (Ловкость) = 11\n❌ Провал"),
    ):
        table.dice.will_roll(*faces)
        assert ending in (await actor.taps("Проверка", *labels, on=table.card)).text


async def a_check_for_all_and_a_gift(table, anya, boris, vera):
    gm = table.gm
    await gm.taps("Мастер", "Вдохновение", "Тор", "1", on=table.card)
    asked = await gm.taps("Мастер", "Назначить", "Весь", "Воля", "15", "Обычно", on=table.card)
    table.dice.will_roll(5, 15, 12, 19)
    for actor in (anya, boris, vera):
        await actor.taps("Бросить", on=asked)
    await boris.taps("Подарить → Мира", on=asked)
    await anya.taps("Принять", on=asked)
    assert asked.text.splitlines()[1:] == [
        "Мира: d20: 19 → 19 − 4 (Воля) = 15 · ✅\xa0Успех",
        "🎁 Тор дарит Вдохновение: 5 → 19 на кубике",
        "Тор: d20: 15 → 15 + 2 (Воля) = 17 · ✅\xa0Успех",
        "Лиана: d20: 12 → 12 + 2 (Воля) = 14 · ❌\xa0Провал",
    ]


async def a_hidden_check_and_a_conflict(table, anya):
    gm = table.gm
    console = await gm.taps("Мастер", "Пульт", on=table.card)
    in_full = await gm.taps("Назначить", "Мира", "Интуиция", "12", "Скрыто", on=console)
    table.dice.will_roll(8)
    masked = await anya.taps("Бросить", on=table.last)
    assert masked.text == "🙈 Мира — Интуиция\nБросок сделан. Результат знает только Мастер."
    assert "8 + 2 (Интуиция) = 10\n❌ Провал" in in_full.text

    sides = ("Бандит-1", "Ловкость", "Интуиция")
    conflict = await anya.taps("Действия", "Конфликт", *sides, on=table.card)
    table.dice.will_roll(9, 14)
    await anya.taps("Бросить", on=conflict)
    await gm.taps("Бросить", on=conflict)
    assert conflict.text.splitlines()[1:] == [
        "Мира: d20: 9 → 9 + 4 (Ловкость) = 13",
        "Бандит-1 (защищается): d20: 14 → 14 − 2 = 12",
        "🏆 Побеждает Мира",
    ]


async def a_fight_on_a_map(table, anya, boris, vera):
    gm, dice = table.gm, table.dice

    def card():
        return turn_cards(table.group)[-1]

    dice.will_roll(18, 12, 19, 10, 5)
    await gm.taps("Мастер", "Бой", "Сетка", "Начать бой", on=table.card)
    assert order(card()) == ["Мира", "Лиана", "Тор", "Бандит-1", "Бандит-2"]
    dice.will_roll(14, 9, 8)
    await anya.taps("Перемещение", "e6", "e4", "Атака", "Бандит-1", "Конец хода", on=card())
    assert line_of("Мира", card()) == "🔵 Мира · ОЗ 47/47 · e4"
    dice.will_roll(12, 3, 4, 5)
    await vera.taps("Способности", "Бандит-1", "Бандит-2", "Применить", "Конец хода", on=card())
    await boris.taps("Другое действие", "Подготовка", "Конец хода", on=card())
    assert acting(card()) == ["Бандит-2"]

    await gm.taps("Мастер", "Состояние", "Лиана", "Урон", "30", on=table.card)
    dice.will_roll(15, 6, 6)
    await gm.taps("Атака", "Лиана", "Конец хода", on=card())
    assert "при смерти" in line_of("Лиана", card())
    await anya.taps("Другое действие", "Помочь", "Конец хода", on=card())
    await vera.taps("Конец хода", on=card())
    dice.will_roll(3, 11, 5, 5, 5, 5, 5)
    last_blow = await boris.taps("Атака", "Бандит-2", on=card())
    assert "d20 с Преимуществом: 3, 11\nПреимущество: Подготовка" in last_blow.text

    assert "Цель: Бандит-2 (7 м), СЗ 6" in last_blow.text
    maps = [message for message in table.group.bot_messages if message.photo]
    assert maps == [], "each went with its turn card"

    summary = await gm.taps("Закончить бой", "Закончить бой", on=last_blow)
    assert summary.text.splitlines() == [
        "🏁 Бой окончен: 2 раунда",
        "Мира: ОЗ 47/47",
        "Лиана: ОЗ 1/41",
        "Тор: ОЗ 123/123",
        "Бандит-1: вне боя",
        "Бандит-2: вне боя",
    ]


async def a_rest_and_the_next_session(table, anya):
    gm = table.gm
    tired = await anya.taps("Действия", "Состояние", "Истощение", "5", on=table.card)
    assert "Истощение 5/10 (+5)\nСтепень 1: Помеха на все Проверки" in tired.text
    asked = await anya.taps("Действия", "Отдых", "30 мин", on=table.card)
    assert "Лиана: ОЗ 1 → 11/41" in (await gm.taps("Отряд отдыхает", on=asked)).text

    recap = await gm.taps("Мастер", "Закрыть сессию", "с долгим отдыхом", on=table.card)
    assert recap.text.splitlines()[2:] == [
        "🎲 21 Проверка",
        "🌟 Критические удачи: Тор",
        "💀 Критические неудачи: Мира",
        "✨ Вдохновение:",
        "• Тор +1",
        "⚔️ 1 бой (2 раунда)",
        "✖ Повержены: Бандит-1, Бандит-2",
        "🩸 Были при смерти: Лиана",
    ]
    assert table.last.text.splitlines()[1:] == [
        "Мира: Истощение 5 → 0",
        "Тор: без изменений",
        "Лиана: ОЗ 11 → 41/41; Истощение 2 → 0",
    ]
    opened = await gm.taps("Мастер", "Открыть сессию", on=table.card)
    assert opened.text.startswith("📖 Начинается сессия 2")
    assert "Бандит" not in opened.text
