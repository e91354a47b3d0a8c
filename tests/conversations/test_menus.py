async def test_a_player_cannot_take_the_masters_menu_away(table):
    anya = await table.player("Мира")
    menu = await table.gm.says("/gm")

    for label in ("Состояние", "Бросить за", "✖ Закрыть"):
        assert (await anya.presses(label, on=menu)).alert

    assert (menu.edits, menu.deleted) == (0, False)


async def test_a_report_leads_back_to_the_masters_menu(table):
    await table.player("Мира")

    report = await table.gm.taps("Мастер", "Вдохновение", "Мира", "1", on=table.card)
    menu = await table.gm.taps("🎩 Мастер", on=report)

    assert "🎲 Назначить Проверку" in menu.buttons and not report.deleted


async def test_an_old_menu_answers_at_the_foot_of_the_chat(table):
    anya = await table.player("Мира")
    menu = await anya.taps("Действия", on=table.card)
    await table.gm.says("/party")
    await table.stage.pass_time(600)

    await anya.presses("Кубики", on=menu)

    assert menu.deleted
    assert table.last.text.startswith("Что бросить?")
