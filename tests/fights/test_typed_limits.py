"""What a short line must neither give away nor push past a limit."""


async def test_shooting_in_the_group_does_not_list_a_hidden_npcs_bows(table):
    await table.player("Мира")
    await table.gm.says("/npc Страж C")
    for weapon in ("Меч 1к8", "Лук эльфов 1к8", "Арбалет гномов 1к10"):
        await table.gm.whispers(f"/item Страж {weapon}")
    table.dice.will_roll(2, 19)
    await table.gm.says("/fight начать")
    table.dice.will_roll(1)

    answer = await table.gm.says("/attack стреляю в Миру")

    assert "эльфов" not in f"{answer.text} {answer.buttons}"
    assert "Критическая неудача" in answer.text


async def test_an_effect_is_not_extended_past_the_largest_number(table):
    anya = await table.player("Мира")
    await anya.says("/effect Ярость 999999 раундов")

    assert "предел" in (await anya.says("/effect продлить Ярость на 2 раунда")).text
