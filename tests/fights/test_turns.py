"""The turn card, and who may pass the turn."""

import pytest

from tests.fights.scene import Scene, data_of, mention, mentioned, turn_cards


async def test_the_card_shows_the_round_the_order_and_what_is_left(fight):
    await fight.gm.says("/effect Торн Яд 3 раунда")
    await fight.gm.says("/damage Торн 7")

    assert fight.card.text.splitlines() == [
        "⚔️ Раунд 1",
        "▶ 🔵 Мира · ОЗ 47/47",
        "🔵 Торн · ОЗ 40/47 · Яд (3 раунда)",
        "🔴 Бандит · без ран",
        "🔴 Босс · без ран",
        "",
        "Ходит Мира",
        "Осталось: Действие, Бонусное Действие, 5 м",
        "Дальше: Торн",
    ]


async def test_each_turn_is_one_new_message_that_mentions_its_player(fight):
    first = fight.card
    assert mentioned(first) == [mention(fight.anya)]

    second = await fight.anya.taps("Конец хода", on=first)
    assert mentioned(second) == [mention(fight.borya)]
    third = await fight.borya.says("/next")

    assert mentioned(third) == [mention(fight.gm)]
    assert turn_cards(fight.group) == [third]


async def test_only_the_player_or_the_gm_can_act(fight):
    stranger = fight.table.guest("Гость")
    for label in ("Атака", "Другое действие", "Перемещение", "Проверка", "Отложить", "Конец хода"):
        for person in (fight.borya, stranger):
            assert (await person.presses(label, on=fight.card)).alert, label
    assert "Мира" in (await fight.borya.says("/next")).text
    await fight.borya.says("/attack Бандит")

    assert fight.card.edits == 0
    assert await fight.pass_turns(2) == ["Мира", "Торн"]


@pytest.mark.parametrize("label", ["Конец хода", "Отложить"])
async def test_a_double_tap_passes_one_turn_even_for_the_gm(fight, label):
    taps = [fight.gm.person.press(fight.card, label) for _ in range(2)]
    await fight.stage.settle()

    assert [bool(tap.text) for tap in taps] == [False, True]
    assert fight.acting == "Торн"


async def test_last_rounds_result_cannot_end_this_rounds_turn(fight):
    result = await fight.attack(fight.anya, "Босс", 2)
    await fight.anya.taps("Конец хода", on=result)
    await fight.pass_turns(3)

    assert (await fight.anya.presses("Конец хода", on=result)).alert
    assert fight.acting == "Мира"


async def test_an_attack_left_open_dies_with_its_turn(fight):
    aim = await fight.anya.taps("Атака", on=fight.card)
    await fight.gm.says("/next")
    await fight.pass_turns(3)

    assert (await fight.anya.presses("Бандит", on=aim)).alert
    assert "Осталось: Действие" in fight.card.text


async def test_a_card_of_an_earlier_fight_does_nothing_in_the_next(fight):
    result = await fight.attack(fight.anya, "Босс", 2)
    await fight.gm.says("/fight конец")
    await fight.begin()

    assert (await fight.anya.presses("Конец хода", on=result)).alert
    assert fight.acting == "Мира"


async def test_killing_someone_earlier_in_the_order_leaves_the_next_one_next(scene):
    await scene.begin(initiative=(15, 10, 20, 3))
    await scene.gm.says("/damage Бандит 20")
    await scene.pass_turns(1)

    result = await scene.attack(scene.anya, "Бандит", 15, 3, 3)
    await scene.anya.taps("Конец хода", on=result)

    assert await scene.pass_turns(3) == ["Торн", "Босс", "Мира"]


async def test_delay_goes_to_the_end_of_this_round_only_and_only_once(fight):
    await fight.anya.taps("Отложить", on=fight.card)
    await fight.borya.taps("Отложить", on=fight.card)
    assert await fight.pass_turns(2) == ["Бандит", "Босс"]

    assert "Отложить" not in fight.card.buttons
    assert await fight.pass_turns(5) == ["Мира", "Торн", "Мира", "Торн", "Бандит"]


async def test_a_turn_that_has_begun_cannot_be_delayed(fight):
    card, delay = fight.card, data_of("Отложить", fight.card)
    await fight.anya.taps("Перемещение", "1", on=card)

    assert (await fight.late_tap(fight.anya, card, delay)).alert
    assert fight.acting == "Мира"


async def test_there_is_no_delaying_behind_the_beaten(fight):
    await fight.gm.says("/damage Босс 99")
    await fight.pass_turns(2)

    assert fight.acting == "Бандит"
    assert "Отложить" not in fight.card.buttons


async def test_anyone_reaches_the_card_while_an_attack_has_taken_its_place(fight):
    aim = await fight.anya.taps("Атака", on=fight.card)
    assert turn_cards(fight.group) == []

    card = await fight.borya.taps("Действия", "Чей", on=fight.table.card)
    assert "⚡ Реакция" in card.buttons

    fight.dice.will_roll(2)
    await fight.anya.taps("Босс", on=aim)
    again = await fight.borya.taps("К Ходу", on=aim)
    assert turn_cards(fight.group) == [again]
    assert "Осталось: Бонусное Действие, 5 м" in again.text


async def test_backing_out_of_every_screen_brings_the_card_back(fight):
    card, text = fight.card, fight.card.text
    for label in ("Атака", "Другое действие", "Перемещение"):
        await fight.anya.taps(label, "Назад", on=card)
        assert card.text == text, label


async def test_a_fight_rests_for_a_week_and_through_a_restart(fight):
    await fight.stage.pass_time(7 * 24 * 3600)
    await fight.stage.restart_bot()
    old = fight.card

    await fight.anya.taps("Конец хода", on=old)

    assert fight.acting == "Торн"
    # A message this old cannot be deleted.
    assert (old.deleted, old.buttons) == (False, [])


@pytest.mark.parametrize("new_chat_first", [False, True])
async def test_the_group_becomes_a_supergroup_mid_fight(stage, new_chat_first):
    fight = Scene(await stage.table(supergroup=False))
    await fight.gather()
    await fight.begin()
    await fight.gm.says("/effect Торн Яд 3 раунда")
    result = await fight.attack(fight.anya, "Бандит", 15, 3, 4)
    await fight.anya.taps("Конец хода", on=result)
    await fight.pass_turns(4)

    fight.group.upgrade(new_chat_first=new_chat_first)
    await fight.stage.settle()

    assert fight.card.origin["type"] == "supergroup"
    assert "Раунд 2" in fight.card.text
    assert fight.line("Торн") == "▶ 🔵 Торн · ОЗ 47/47 · Яд (2 раунда)"
    result = await fight.attack(fight.borya, "Бандит", 15, 10, 9)
    await fight.borya.taps("Конец хода", on=result)
    assert fight.acting == "Босс"


async def test_undo_goes_back_across_turns_and_rounds(fight):
    await fight.gm.says("/effect Торн Яд 1 раунд")
    result = await fight.attack(fight.anya, "Бандит", 15, 3, 4)
    await fight.anya.taps("Конец хода", on=result)
    await fight.pass_turns(3)
    assert "Яд" not in fight.card.text

    for name in ("Босс", "Бандит", "Торн", "Мира"):
        await fight.gm.says("/undo")
        assert fight.acting == name
    assert "Раунд 1" in fight.card.text
    assert "Яд (1 раунд)" in fight.line("Торн")
    assert "Осталось: Бонусное Действие" in fight.card.text

    await fight.gm.says("/undo")

    assert "без ран" in fight.line("Бандит")
    assert "Осталось: Действие" in fight.card.text
    assert len(turn_cards(fight.group)) == 1
    assert await fight.pass_turns(2) == ["Мира", "Торн"]


async def test_a_fight_loaded_from_a_file_goes_on_in_another_group(fight):
    await fight.pass_turns(1)
    saved = await fight.gm.whispers("/export")
    await fight.gm.taps("Загрузить", on=await fight.gm.sends_file(saved.document, "game.json"))
    moved = Scene(await fight.stage.table(gm=fight.gm, newgame=False))
    await moved.gm.taps("Туманные земли", on=await moved.gm.says("/import"))

    await moved.gm.says("/fight")

    assert await moved.pass_turns(4) == ["Торн", "Бандит", "Босс", "Мира"]
