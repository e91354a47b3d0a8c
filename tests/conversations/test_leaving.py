"""Leaving a campaign or its group is no way round the GM."""


async def take_out(player):
    await player.taps("Увести", "Увести", on=await player.says("/chars"))


async def bring_back(player, name):
    return await player.taps(name, on=await player.says("/chars"))


async def test_an_unchanged_character_comes_straight_back(table):
    anya = await table.player("Мира")
    await take_out(anya)

    assert "Мира присоединяется к отряду" in (await bring_back(anya, "Мира")).text


async def test_a_character_raised_outside_waits_for_the_gm(table):
    anya = await table.player("Мира")
    await table.gm.says("/set Мира погибла")
    await take_out(anya)
    await anya.whispers("/set Мира оз 47")

    arrival = await bring_back(anya, "Мира")

    assert "Мира ждёт одобрения Мастера" in arrival.text
    assert (await anya.says("/roll лов")).text == "Мира ждёт одобрения Мастера."
    await table.gm.taps("Одобрить", on=arrival)
    assert "Мира присоединяется к отряду" in arrival.text


async def test_reopening_a_campaign_approves_nobody(table):
    await table.player("Мира")
    await table.gm.taps("Одобрение", on=await table.gm.says("/settings"))
    await table.player("Титан", body="SSS")

    archive = await table.gm.taps("Да, завершить", on=await table.gm.says("/endgame"))
    await table.gm.taps("Вернуть кампанию", on=archive)

    mira, titan = (await table.gm.says("/party")).text.split("\n")[1:]
    assert "ждёт одобрения" in titan and "ждёт одобрения" not in mira


async def test_a_gift_to_someone_who_has_left_is_not_undone_by_halves(table):
    anya, borya = await table.player("Мира"), await table.player("Торн")
    await table.player("Олег")
    await table.gm.says("/damage Олег 3")
    await anya.says("/item Факел x2")
    await anya.says("/item дать Факел Торн")
    await take_out(borya)

    assert "Олег получает 3 урона" in (await table.gm.says("/undo")).text
    assert (await table.gm.says("/undo")).text == "Отменять нечего."
    assert "• Факел" in (await anya.says("/item")).text.split("\n")


async def test_a_guest_who_is_forgotten_leaves_undo_alone(table):
    await table.player("Мира")
    guest = table.guest("Гость")
    table.dice.will_roll(3)
    await guest.says("/r d6")
    await table.gm.says("/damage Мира 70")

    question = await guest.whispers("/forget")
    await guest.taps(question.buttons[0], on=question)

    assert "Мира получает 70 урона" in (await table.gm.says("/undo")).text


async def test_someone_who_left_the_group_can_only_collect_their_character(table):
    anya = await table.player("Мира")
    await table.player("Торн")
    sheet = await anya.whispers("/sheet")
    table.group.leave(anya.person)
    await table.stage.settle()
    said = len(table.group.bot_messages)

    assert "нужна кампания" in (await anya.whispers("/log")).text
    assert "больше нет в группе" in (await anya.presses("Применить", on=sheet)).text
    assert len(table.group.bot_messages) == said

    await anya.taps("Мира", "Ещё", "Увести", "Увести", on=await anya.whispers("/chars"))
    assert table.last.text == "🚪 Мира покидает кампанию"
    assert "ОЗ 47/47" in (await anya.whispers("/sheet")).text


async def test_coming_back_to_the_group_opens_the_campaign_again(table):
    anya = await table.player("Мира")
    table.group.leave(anya.person)
    table.group.join(anya.person)
    await table.stage.settle()

    assert "Мира присоединяется" in (await anya.whispers("/log")).text


async def test_forged_data_cannot_erase_a_result_or_the_campaign_card(table):
    anya = await table.player("Мира")
    menu = await anya.taps("Действия", on=table.card)
    keys = {key["text"]: key.get("callback_data") for row in menu.keyboard for key in row}
    table.dice.will_roll(1)
    result = await anya.says("/roll лов 15")

    anya.person.press_data(result, keys["✖ Закрыть"])
    anya.person.press_data(table.card, keys["📚 Правила"])
    await table.stage.settle()

    assert not result.deleted and "Критическая неудача" in result.text
    assert table.card.text.startswith("🏰 Туманные земли")


async def test_deleting_and_restoring_does_not_get_round_the_approval(table):
    anya = await table.player("Мира")
    await table.gm.says("/set Мира мертва")
    await anya.taps("Ещё", "Увести", "Увести", on=await anya.whispers("/sheet"))
    await anya.whispers("/set Мира жива")
    await anya.taps("Мира", on=await anya.says("/chars"))
    await anya.taps("Ещё", "Удалить", "Удалить", "Вернуть", on=await anya.whispers("/sheet"))

    await anya.taps("Мира", on=await anya.says("/chars"))

    assert any("Одобрить" in label for label in table.last.buttons)
