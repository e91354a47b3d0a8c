import pytest


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира", name="Аня", intuition="B")


def everything_in(chat):
    return "\n".join(each.text + " ".join(each.buttons) for each in chat.bot_messages)


@pytest.mark.parametrize("who", ["Мира", "все"])
async def test_only_the_gm_learns_a_hidden_result(table, anya, who):
    await table.player("Борис")
    await table.gm.says("/inspire все")
    await table.gm.whispers(f"/ask {who} инт 14 скрыто")
    card = table.last
    table.dice.will_roll(17)
    await anya.taps("Бросить", on=card)

    assert "17 + 2 (Интуиция) = 19" in everything_in(table.gm.private)
    for command in ("/log", "/stats"):
        for ask in (anya.says, anya.whispers, table.gm.says):
            await ask(command)
    seen = everything_in(table.group) + everything_in(anya.private)
    for secret in ("17", "19", "Сложность 14", "Успех", "шанс 45", "Переброс", "Подарить", "❓"):
        assert secret not in seen


async def test_what_the_gm_rolls_in_secret_for_a_character_is_not_her_players_to_read(table, anya):
    table.dice.will_roll(17)
    await table.gm.whispers("/roll Мира инт 14 засада")

    assert "засада" in (await table.gm.whispers("/log")).text
    assert "засада" not in (await anya.whispers("/log")).text
    assert (await anya.whispers("/stats")).text == "Здесь ещё никто не бросал d20."


async def test_the_group_sees_the_same_whatever_was_rolled(table, anya):
    shown = []
    for face in (1, 20):
        table.dice.will_roll(face)
        card = await anya.says("/roll инт 14 скрыто")
        shown.append((card.text, card.keyboard))
    assert shown[0] == shown[1]


async def test_the_gm_may_show_a_hidden_roll(table, anya):
    table.dice.will_roll(17)
    card = await anya.says("/roll инт 14 скрыто")
    await table.gm.taps("Показать группе", on=table.gm.last)
    assert card.text.endswith("17 + 2 (Интуиция) = 19\n✅ Успех")


@pytest.mark.parametrize("typed", ["скрыто 2d6", "2d6 скрыто"])
async def test_any_dice_may_be_hidden(table, anya, typed):
    table.dice.will_roll(5, 6)
    assert "11" not in (await anya.says(f"/roll {typed}")).text
    assert table.gm.last.text.endswith("[5, 6] = 11")


async def test_a_secret_roll_goes_to_the_roller_and_the_gm(table, anya):
    await anya.whispers("/start")
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(13, 18)
    card = await anya.says("/secret 1d20 краду кошель")
    assert (card.text, card.buttons) == ("🙈 Мира делает тайный бросок.", [])
    assert "[13] = 13" in anya.last.text

    await anya.taps("Переброс", on=anya.last)
    assert "[18] = 18" in table.gm.last.text
    await anya.says("/log")
    for secret in ("13", "18", "кошель"):
        assert secret not in everything_in(table.group)


async def test_a_secret_waits_behind_a_link_for_someone_who_never_opened_the_chat(table, anya):
    table.dice.will_roll(13)
    await anya.says("/secret 1d20")
    assert "13" not in everything_in(table.group)
    await anya.taps("Открыть чат", on=table.last)
    assert "[13] = 13" in everything_in(anya.private)


async def test_a_players_roll_in_private_is_no_part_of_the_game(table, anya):
    await table.gm.says("/inspire Мира")
    last = table.last, table.gm.last
    table.dice.will_roll(13)
    result = await anya.whispers("/roll инт 14")
    assert "= 15" in result.text
    assert "✨ Переброс" not in result.buttons
    assert (table.last, table.gm.last) == last


async def test_a_stranger_cannot_correct_a_roll_made_outside_a_campaign(stage):
    anya, stranger = stage.person("Аня"), stage.person("Чужой")
    stage.dice.will_roll(4, 9)
    card = await anya.whispers("/secret d20 преим мой секрет")
    before = card.text

    answer = await stranger.whispers("/set бросок +5")

    assert stranger.private.bot_messages == [answer]
    assert "секрет" not in answer.text
    assert card.text == before


async def test_an_ambiguous_ability_of_an_npc_is_not_listed_in_the_group(table):
    await table.player("Мира")
    await table.gm.says("/npc Босс C")
    await table.gm.whispers("/ability Босс Огонь из пасти 2к6")
    await table.gm.whispers("/ability Босс Огонь возрождения")

    answer = await table.gm.says("/use Босс огонь")

    assert answer.buttons == []
    assert "возрождения" not in answer.text


async def test_a_blow_from_off_the_scene_is_felt_but_its_dealer_stays_unknown(table):
    await table.player("Мира")
    await table.gm.says("/damage Мира 40")
    await table.gm.whispers("/npc Убийца C скрыто")
    table.dice.will_roll(15, 5, 5)

    await table.gm.whispers("/attack Убийца Миру")

    assert table.last.text.startswith("💥 Мира получает 10 урона · ОЗ 0/47\n🩸 Мира — при смерти")
    assert "🤝 Помочь: Мира" in table.last.buttons
    assert not any("Убийца" in message.text for message in table.group.bot_messages)
    for line in ("/vs Мира инт Убийца лов", "/ask Убийца лов 12"):
        assert "Убийца сейчас не на сцене" in (await table.gm.whispers(line)).text


async def test_a_player_reads_what_the_gm_has_done_to_her_own_secret_roll(table, anya):
    table.dice.will_roll(13)
    await anya.says("/secret лов 12 кошель")

    await table.gm.whispers("/set бросок -5")

    assert "Провал" in (await anya.whispers("/log")).text
    assert "кошель" not in (await anya.says("/log")).text


async def test_a_players_damage_type_meets_a_hidden_shell_in_any_form_of_the_word(table, anya):
    await table.gm.says("/npc Босс C")
    await table.gm.whispers("/shell Босс 50 радиация Свинец")
    editor = await anya.taps("Механика", on=await anya.whispers("/item Бластер 2d6"))
    assert "радиац" not in " ".join((await anya.taps("Тип урона", on=editor)).buttons).lower()
    await anya.whispers("радиацией")

    table.dice.will_roll(18, 3, 3)
    await anya.says("/attack Босс Бластер")

    sheet = (await table.gm.whispers("/sheet Босс")).text
    assert ("44/50" in sheet, "47/47" in sheet) == (True, True)
