"""What a table would otherwise overlook, or type into the void."""


async def test_a_whisper_is_answered_by_just_typing(table):
    anya = await table.player("Мира")
    await anya.whispers("/start")
    await table.gm.whispers("/whisper Мира Ты слышишь шаги")

    await anya.taps("Шёпот", on=await anya.whispers("Прячусь за бочкой"))
    assert table.gm.last.text.endswith("шепчет:\nПрячусь за бочкой")
    assert "Не понимаю" in (await anya.whispers("ой")).text

    await table.gm.taps("Шёпот", on=await table.gm.whispers("Тебя не заметили"))
    assert anya.last.text.endswith("шепчет:\nТебя не заметили")


async def test_a_whisper_to_another_is_not_mine_to_answer(table):
    await table.player("Мира")
    borya = await table.player("Торн")
    await table.gm.whispers("/whisper Мира Ты слышишь шаги")

    assert "Не понимаю" in (await borya.whispers("привет")).text


async def test_a_rest_asks_about_whoever_is_still_dying(table):
    await table.player("Мира")
    await table.gm.says("/damage Мира 47")

    rest = await table.gm.says("/rest короткий 60")

    assert "Помочь: Мира" in str(rest.buttons) and "Минута прошла" in str(rest.buttons)


async def test_a_difficulty_corrected_for_one_shows_on_their_line(table):
    players = [await table.player(each) for each in ("Мира", "Торн")]
    card = await table.gm.says("/ask все тело 30")
    for player in players:
        table.dice.will_roll(6)
        await player.taps("Бросить", on=card)

    await table.gm.says("/set Торн бросок сл 5")

    assert [each.partition(":")[0] for each in card.text.split("\n")] == [
        "🎲 Тело, Сложность 30",
        "Мира",
        "Торн (Сложность 5)",
    ]


async def test_the_gms_list_marks_a_secret_effect(table):
    await table.player("Мира")
    await table.gm.whispers("/effect Мира Порча скрыто")
    await table.gm.whispers("/effect Мира Сон")

    listed = (await table.gm.whispers("/gm")).text

    assert "🔒 Порча" in listed and "🔒 Сон" not in listed
