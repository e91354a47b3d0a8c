"""Starting a fight, changing who is in it, and ending it."""

from tests.fights.scene import acting, data_of, order, turn_cards


async def test_one_tap_rolls_initiative_for_the_party_and_the_scene(scene):
    roster = await scene.gm.says("/fight")
    assert roster.buttons[:8] == ["✓ Мира", "🔵", "✓ Торн", "🔵", "✓ Бандит", "🔴", "✓ Босс", "🔴"]

    scene.dice.will_roll(5, 17, 12, 10)
    await scene.gm.taps("Начать бой", on=roster)

    assert "17 + 0 (Ловкость) = 17" in roster.text
    assert "12 − 2 = 10" in roster.text
    assert order(scene.card) == ["Торн", "Босс", "Бандит", "Мира"]
    assert scene.acting == "Торн"


async def test_the_gm_unticks_one_and_puts_another_on_the_partys_side(scene):
    roster = await scene.gm.says("/fight")
    await scene.gm.taps("Торн", on=roster)
    for _ in range(2):
        await scene.late_tap(scene.gm, roster, roster.keyboard[2][1]["callback_data"])
    scene.dice.will_roll(19, 12, 3)
    await scene.gm.taps("Начать бой", on=roster)

    assert order(scene.card) == ["Мира", "Бандит", "Босс"]
    assert scene.line("Бандит").startswith("🔵")


async def test_a_three_way_tie_is_rolled_again_until_it_breaks(scene):
    shown = await scene.begin(initiative=(18, 18, 20, 13, 7, 7, 16, 2, 11))

    assert shown.text.count("Спор за очередь") == 5
    assert await scene.pass_turns(5) == ["Бандит", "Торн", "Мира", "Босс", "Бандит"]


async def test_a_double_tap_starts_one_fight(scene):
    roster = await scene.gm.says("/fight")
    begin = data_of("Начать бой", roster)
    scene.dice.will_roll(19, 15, 12, 3)

    await scene.late_tap(scene.gm, roster, begin)
    second = await scene.late_tap(scene.gm, roster, begin)

    assert second.alert
    assert len(turn_cards(scene.group)) == 1


async def test_a_player_can_neither_start_nor_end_a_fight(scene):
    assert (await scene.anya.says("/fight")).buttons == []
    roster = await scene.gm.says("/fight")
    for label in ("Мира", "Сетка", "Отмена", "Начать бой"):
        assert (await scene.anya.presses(label, on=roster)).alert
    await scene.begin()

    await scene.anya.says("/fight конец")

    assert (await scene.anya.presses("Мастер", on=scene.card)).alert
    assert scene.acting == "Мира"


async def test_a_fight_takes_two_and_the_roster_can_be_dropped(scene):
    roster = await scene.gm.taps("Мира", "Торн", "Бандит", on=await scene.gm.says("/fight"))
    assert "Выбрано: 1" in roster.text
    assert (await scene.gm.presses("Начать бой", on=roster)).alert

    await scene.gm.taps("Отмена", on=roster)

    assert roster.deleted


async def test_rerolled_initiative_moves_the_fighter(scene):
    await scene.gm.says("/inspire Торн")
    shown = await scene.begin(initiative=(19, 2, 12, 3))
    scene.dice.will_roll(17)

    await scene.borya.taps("Переброс", "✨ Переброс · Торн", on=shown)

    assert order(scene.card) == ["Мира", "Торн", "Бандит", "Босс"]
    assert await scene.pass_turns(4) == ["Мира", "Торн", "Бандит", "Босс"]


async def test_a_quick_reinforcement_acts_this_round_and_nobody_twice(fight):
    await fight.pass_turns(1)
    await fight.gm.says("/npc Волк C")
    fight.dice.will_roll(20)

    await fight.manage("Подкрепление", "Ввести в бой")

    assert await fight.pass_turns(6) == ["Торн", "Волк", "Бандит", "Босс", "Волк", "Мира"]


async def test_when_the_current_fighter_leaves_the_next_one_acts(fight):
    await fight.manage("Вывести из боя", "Мира")

    assert await fight.pass_turns(4) == ["Торн", "Бандит", "Босс", "Торн"]
    assert "Мира покидает бой" in fight.chat


async def test_leaving_and_coming_back_buys_no_second_turn(fight):
    await fight.pass_turns(1)
    await fight.manage("Вывести из боя", "Мира")
    fight.dice.will_roll(20)

    await fight.manage("Подкрепление", "Ввести в бой")

    assert await fight.pass_turns(4) == ["Торн", "Бандит", "Босс", "Мира"]


async def test_reordering_neither_repeats_nor_skips_a_turn(fight):
    await fight.pass_turns(1)

    await fight.manage("Порядок", "Мира", "В самый конец")
    await fight.manage("Порядок", "Босс", "Торн")

    assert order(fight.card) == ["Босс", "Торн", "Бандит", "Мира"]
    assert "Дальше: Босс" in fight.card.text
    assert await fight.pass_turns(7) == ["Торн", "Босс", "Бандит", "Босс", "Торн", "Бандит", "Мира"]


async def test_the_gm_changes_a_side_mid_fight(fight):
    await fight.manage("Сменить сторону", "Бандит", "🟡")

    assert fight.line("Бандит").startswith("🟡")


async def test_the_end_gives_a_summary_and_clears_the_beaten_away(fight):
    await fight.gm.says("/damage Бандит 26")
    await fight.gm.says("/damage Мира 7")
    await fight.pass_turns(3)

    summary = await fight.gm.says("/FIGHT  Конец")

    assert summary.text.splitlines()[:3] == [
        "🏁 Бой окончен: 2 раунда",
        "Мира: ОЗ 40/47",
        "Торн: ОЗ 47/47",
    ]
    assert turn_cards(fight.group) == []
    assert (await fight.gm.says("/fight")).buttons[:6:2] == ["✓ Мира", "✓ Торн", "✓ Босс"]


async def test_the_summary_offers_aid_to_whoever_is_still_dying(fight):
    await fight.gm.says("/damage Торн 47")
    summary = await fight.gm.says("/fight конец")

    aided = await fight.anya.taps("Помочь: Торн", on=summary)

    assert "Торн: ОЗ 1" in aided.text


async def test_the_card_offers_the_end_once_one_side_is_left(fight):
    assert "🏁 Закончить бой" not in fight.card.buttons
    await fight.gm.says("/damage Бандит, Босс 99")

    assert (await fight.anya.presses("Закончить бой", on=fight.card)).alert
    summary = await fight.gm.taps("Закончить бой", "Закончить бой", on=fight.card)

    assert "Бой окончен: 1 раунд" in summary.text


async def test_undoing_the_end_brings_the_fight_and_the_beaten_back(fight):
    await fight.gm.says("/damage Бандит 26")
    await fight.pass_turns(1)
    await fight.gm.says("/fight конец")

    await fight.gm.says("/undo")

    assert order(fight.card) == ["Мира", "Торн", "Бандит", "Босс"]
    assert acting(fight.card) == ["Торн"]


async def test_a_fight_that_everyone_has_left_can_be_joined_again(fight):
    for name in ("Мира", "Торн", "Бандит", "Босс"):
        await fight.manage("Вывести из боя", name)
    assert (await fight.gm.says("/next")).text == "На ногах никого не осталось."
    fight.dice.will_roll(3, 19, 12, 2)

    await fight.manage("Подкрепление", "Ввести в бой")

    assert "Раунд 2" in fight.card.text
    assert await fight.pass_turns(4) == ["Торн", "Бандит", "Босс", "Мира"]


async def test_a_player_who_leaves_the_campaign_in_their_turn_does_not_stall_the_fight(fight):
    warning = await fight.anya.whispers("/forget")

    await fight.anya.taps("Мира", "Увести из кампании", on=warning)

    assert len(turn_cards(fight.group)) == 1
    assert await fight.pass_turns(4) == ["Торн", "Бандит", "Босс", "Торн"]
