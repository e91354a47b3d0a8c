"""The GM's side of a fight: the console, secrets, and a crowd."""

import random
import re

from tests.fights.scene import acting, line_of, order, turn_cards


async def test_an_npcs_attack_and_end_of_turn_take_three_taps_in_the_group(fight):
    await fight.pass_turns(2)
    fight.dice.will_roll(12, 3, 4)

    await fight.gm.taps("Атака", "Мира", "Конец хода", on=fight.card)

    assert "ОЗ 40/47" in fight.line("Мира")
    assert fight.acting == "Босс"


async def test_a_whole_fight_is_run_from_the_console(scene):
    console = await scene.gm.whispers("/gm")
    scene.dice.will_roll(5, 4, 20, 10)
    await scene.gm.taps("Бой", "Начать бой", on=console)
    assert "Инициатива" in scene.chat
    assert line_of("Бандит", scene.gm.last) == "▶ 🔴 Бандит · ОЗ 26/26 · СЗ 6"
    scene.dice.will_roll(12, 3, 4)

    await scene.gm.taps("Атака", "Мира", "Конец хода", on=scene.gm.last)

    assert "Мира получает 7 урона" in scene.chat
    assert acting(scene.gm.last) == acting(scene.card) == ["Босс"]
    await scene.pass_turns(1)
    assert [acting(card) for card in turn_cards(scene.gm.private)] == [["Мира"]]

    await scene.gm.taps("Мастер", "Закончить бой", "Закончить бой", on=scene.gm.last)

    assert "Бой окончен" in scene.last.text
    assert turn_cards(scene.group) == turn_cards(scene.gm.private) == []


async def test_ending_a_turn_in_both_chats_ends_it_once(fight):
    await fight.pass_turns(2)
    in_console, in_group = await fight.gm.whispers("/fight"), fight.card

    taps = [fight.gm.person.press(card, "Конец хода") for card in (in_console, in_group)]
    await fight.stage.settle()

    assert sorted(tap.alert for tap in taps) == [False, True]
    assert fight.acting == "Босс"


async def test_an_npc_waiting_off_the_scene_is_offered_only_in_private(fight):
    await fight.gm.whispers("/npc Дракон S скрыто")
    assert not any("Дракон" in label for label in (await fight.manage("Подкрепление")).buttons)
    assert "Дракон" not in fight.chat
    fight.dice.will_roll(2)

    card = await fight.gm.whispers("/fight")
    await fight.gm.taps("Мастер", "Подкрепление", "Дракон", "Ввести в бой", on=card)

    assert order(fight.card) == ["Мира", "Торн", "Бандит", "Дракон", "Босс"]


async def test_no_number_of_an_npc_ever_reaches_the_group(scene):
    await scene.gm.whispers("/shell Босс 91 магический Барьер")
    await scene.gm.whispers("/effect Босс Отравление")
    await scene.gm.whispers("/damage Босс 4 магический")
    start = len(scene.table.telegram.calls)
    await scene.begin()
    assert "СЗ" not in scene.card.text

    result = await scene.attack(scene.anya, "Босс", 15, 3, 4)
    await scene.anya.taps("Конец хода", on=result)
    assert "СЗ 14" in scene.line("Босс")
    assert "СЗ" not in scene.line("Бандит")
    await scene.pass_turns(2)
    await scene.attack(scene.gm, "Мира", 2)
    assert "ОЗ 63/72" in (await scene.gm.whispers("/fight")).text
    await scene.gm.says("/undo")
    await scene.gm.says("/undo")
    await scene.gm.says("/fight конец")

    calls = scene.table.telegram.calls[start:]
    shown = [c.params["text"] for c in calls if is_text_for(scene.group, c)]
    untagged = re.sub(r"<[^>]*>", "", "\n".join(shown))
    assert "Босс получает 2 урона" in untagged
    assert re.findall(r"\b(?:72|65|63|26|91|87)\b", untagged) == []


def is_text_for(chat, call):
    return "text" in call.params and str(call.params.get("chat_id")) == str(chat.id)


async def test_a_player_in_private_sees_no_more_than_the_group(fight):
    card = await fight.anya.whispers("/fight")

    assert line_of("Босс", card) == "🔴 Босс · без ран"


async def test_a_name_with_markup_is_shown_as_typed(table):
    await table.player("стёпа >_<")
    await table.gm.says("/npc <b>Вор&amp;Ко D")
    table.dice.will_roll(15, 5)

    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))

    assert order(table.last) == ["стёпа >_<", "<b>Вор&amp;Ко"]


async def test_sixty_fighters_with_the_longest_names(table):
    gm, stem = table.gm, "Ж" * 61
    faces = random.Random(4)
    table.dice.roll = lambda sides: faces.randint(1, sides)
    await gm.whispers(f"/npc {stem} x61 C")
    roster = await gm.says("/fight")
    assert len({label for label in roster.buttons if "Ж" in label}) == 12
    assert "60" in (await gm.presses("Начать бой", on=roster)).text
    await gm.taps("Снять отметки", on=roster)
    assert "Выбрано: 0" in roster.text
    await gm.taps("Отметить всех", "Сетка", on=roster)
    await gm.taps(roster.buttons[0], "Начать бой", on=roster)
    assert (await gm.says("/map")).photo
    await gm.whispers("/fight")

    had_a_turn = []
    for _ in range(60):
        card = turn_cards(table.group)[-1]
        assert "Раунд 1" in card.text
        had_a_turn += acting(card)
        await gm.taps("Конец хода", on=card)
    assert sorted(had_a_turn) == sorted(f"{stem}-{number}" for number in range(2, 62))

    for _ in range(6):
        card = turn_cards(table.group)[-1]
        other = next(label for label in card.buttons if "Другое" in label)
        await gm.taps(other, "Командное действие", on=card)
    assert len(acting(turn_cards(table.group)[-1])) == 7
    assert "Бой окончен: 2 раунда" in (await gm.says("/fight конец")).text
