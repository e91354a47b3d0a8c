async def test_ways_to_name_a_character(table):
    for name in ("Мира", "Мирон", "Агент", "Агент 47", "Пётр Ильич", "Ловкач", "Волк"):
        await table.player(name)
    await table.player("Зоя", username="zoya_k")
    await table.gm.says("/npc Бандит C")
    for typed, name in [
        ("мира", "Мира"),
        ("Мире", "Мира"),
        ("Мирону", "Мирон"),
        ("агент 47", "Агент 47"),
        ("Агенту  47", "Агент 47"),
        ("Агент", "Агент"),
        ("петр\nильич", "Пётр Ильич"),
        ("пё", "Пётр Ильич"),
        ("ловка", "Ловкач"),
        ("бандита", "Бандит"),
        ("@Zoya_K", "Зоя"),
    ]:
        card = await table.gm.says(f"/ask {typed} воля 15")
        assert card.text.startswith(f"🎲 {name} — Воля, Сложность 15"), typed


async def test_a_keyword_beats_the_beginning_of_a_name(table):
    anya = await table.player("Ловкач")
    assert (await anya.says("/check лов 15")).text.startswith("🎲 Ловкач — Ловкость")


async def test_an_ambiguous_name_gets_buttons(table):
    await table.player("Мирон")
    await table.player("Мирослава")
    question = await table.gm.says("/ask миро воля 15")
    assert question.buttons[:2] == ["Мирон", "Мирослава"]
    card = await table.gm.taps("Мирослава", on=question)
    assert card.text.startswith("🎲 Мирослава — Воля, Сложность 15")


async def test_namesakes_are_told_apart_by_their_players(table):
    await table.player("Мира", name="Аня")
    olya = await table.player("Мира", name="Оля")
    await table.gm.taps("Мира (Оля)", on=await table.gm.says("/inspire Мира"))
    assert "Вдохновение 1" in (await olya.says("/sheet")).text


async def test_a_reply_names_the_players_character(table):
    anya = await table.player("Мира")
    said = anya.person.send(table.group, "лезу на стену")
    card = await table.gm.says("/ask лов 12", reply_to=said)
    assert card.text.startswith("🎲 Мира — Ловкость, Сложность 12")


async def test_markup_in_a_name_is_shown_as_typed_everywhere(stage):
    name = "стёпа >_< &amp;"
    table = await stage.table(name)
    stepa = await table.player(name, name=name)
    await table.gm.says("/npc Страж C")
    stage.dice.will_roll(4, 5, 6)
    shown = [table.card.text, (await table.gm.says("/inspire степа")).text]
    for command in ("/sheet", "/party", "/check", "/chars", "/vs лов Страж инт", "/secret", "/r"):
        shown.append((await stepa.says(command)).text)
    shown.append((await stepa.taps("Переброс", on=table.last)).text)
    card = await table.gm.says("/ask степа воля")
    shown += [card.text, (await table.guest("Гость").presses("Бросить", on=card)).text]
    assert [text for text in shown if name not in text] == []


async def test_a_copys_number_may_be_typed_apart(table):
    gm = table.gm
    await gm.says("/npc Бандит x3 D")

    await gm.says("/damage бандиту 2 7")
    await gm.says("/damage бандит 1 и бандит 3 5")
    unsure = await gm.says("/damage бандит 3")

    assert {"Бандит-1", "Бандит-2", "Бандит-3"} <= set(unsure.buttons)
    party = (await gm.whispers("/party")).text
    for line in ("Бандит-1 · ОЗ 21/26", "Бандит-2 · ОЗ 19/26", "Бандит-3 · ОЗ 21/26"):
        assert line in party
