"""Each target's chance is their own, and what followed a blow changes with it."""

import pytest

from tests.fights.scene import Scene, data_of
from tests.support.sheets import sheet_of
from tests.transfer.evening import bring_campaign, export_of

GIVEN_BACK = "Мира всё-таки остаётся на ногах. Пропущенный Ход возвращается"
BOSS_FIRST, MIRA_LAST = (15, 12, 5, 19), (2, 15, 12, 19)


async def burn(scene, initiative=BOSS_FIRST, *, before=(), targets="Мира, Торн"):
    """Босс goes first and rolls 14 in all, for 13 damage."""
    await scene.gm.whispers("/ability Босс Огненная волна")
    for line in before:
        await scene.gm.says(line)
    await scene.begin(initiative=initiative)
    scene.dice.will_roll(12, 6, 6, 1)
    return await scene.gm.says(f"/use Огненная волна {targets}")


async def fell_mira(scene, initiative=BOSS_FIRST, *more):
    """She had 9 ОЗ, so half of the blow would leave her 3."""
    return await burn(scene, initiative, before=["/set Мира оз 9", *more])


async def dodge(scene, actor, name, blow, face=14):
    scene.dice.will_roll(face)
    await actor.taps(f"): {name}", on=blow)


async def test_a_reaction_that_takes_back_a_fall_gives_back_the_turn(scene):
    blow = await fell_mira(scene)
    await scene.gm.says("/next")
    assert scene.acting == "Торн"
    assert "при смерти, осталось 2" in scene.line("Мира")

    await dodge(scene, scene.anya, "Мира", blow)

    assert scene.line("Мира") == "🔵 Мира · ОЗ 3/47"
    assert GIVEN_BACK in scene.last.text
    assert "Дальше: Мира" in scene.card.text
    assert await scene.pass_turns(6) == ["Торн", "Мира", "Бандит", "Босс", "Мира", "Торн"]


async def test_so_does_a_correction(scene):
    blow = await fell_mira(scene)
    await scene.gm.says("/next")

    await scene.gm.taps("Поправить", "Урон", "0", on=blow)

    assert scene.line("Мира") == "🔵 Мира · ОЗ 9/47"
    assert GIVEN_BACK in scene.chat
    assert await scene.pass_turns(3) == ["Торн", "Мира", "Бандит"]


async def test_so_does_a_reroll(scene):
    blow = await fell_mira(scene, BOSS_FIRST, "/inspire Торн")
    await scene.gm.says("/next")
    scene.dice.will_roll(2)

    await scene.borya.taps("Переброс", "d20: 12", on=blow)

    assert GIVEN_BACK in scene.chat
    assert await scene.pass_turns(3) == ["Торн", "Мира", "Бандит"]


async def test_a_fall_is_not_taken_back_from_under_a_second_one(fight):
    await fight.gm.says("/set Торн оз 2")
    blow = await fight.attack(fight.anya, "Торн", 15, 5, 5)
    await fight.gm.says("/heal Торн 1")
    await fight.gm.says("/damage Торн 9")

    assert "Нет открытого броска" in (await fight.gm.presses("Поправить", on=blow)).text
    assert "при смерти" in await sheet_of(fight.borya)


async def test_a_beaten_npc_gets_its_turn_back_with_the_tick_that_it_missed(scene):
    await scene.gm.says("/effect Бандит Отравление")
    await scene.begin(initiative=(19, 5, 15, 1))
    scene.dice.will_roll(15, 1, 1)
    await scene.anya.says("/attack Бандит")
    await scene.gm.says("/set урон 26")
    await scene.anya.says("/next")
    assert scene.acting == "Торн"

    await scene.gm.says("/set Мира урон 10")

    assert await scene.pass_turns(2) == ["Торн", "Бандит"]
    assert "ОЗ 14/26" in (await scene.gm.whispers("/sheet Бандит")).text


async def test_a_turn_lost_at_the_end_of_a_round_comes_beside_the_new_rounds_own(scene):
    blow = await fell_mira(scene, MIRA_LAST)
    await scene.pass_turns(3)
    assert (scene.acting, "Раунд 2" in scene.card.text) == ("Босс", True)

    await dodge(scene, scene.anya, "Мира", blow)
    await scene.pass_turns(1)
    await scene.anya.says("/move 5")

    assert await scene.pass_turns(3) == ["Мира", "Торн", "Бандит"]
    assert scene.acting == "Мира"
    assert "Действие, Бонусное Действие, 5 м" in scene.card.text


async def test_a_turn_given_back_neither_ticks_nor_wears_an_effect_twice(scene):
    effects = ("/effect Мира Отравление", "/effect Мира Благословение 1 раунд")
    blow = await fell_mira(scene, BOSS_FIRST, *effects)
    await scene.gm.says("/next")

    await dodge(scene, scene.anya, "Мира", blow)
    await scene.pass_turns(1)

    assert "с учётом всего, что было после удара: ОЗ 1/47" in scene.chat
    during = "▶ 🔵 Мира · ОЗ 1/47 · Отравление (3 раунда) · Благословение (1 раунд)"
    assert scene.line("Мира") == during
    await scene.pass_turns(1)
    assert scene.line("Мира") == "🔵 Мира · ОЗ 1/47 · Отравление (2 раунда)"


async def test_no_turn_comes_back_to_one_whom_the_poison_would_have_felled(scene):
    blow = await burn(scene, before=["/set Мира оз 8", "/effect Мира Отравление"])
    await scene.gm.says("/next")

    await dodge(scene, scene.anya, "Мира", blow)

    assert "при смерти, осталось 3" in scene.line("Мира")
    assert GIVEN_BACK not in scene.chat


async def test_a_failed_reaction_gives_nothing_back(scene):
    blow = await fell_mira(scene)
    await scene.gm.says("/next")

    await dodge(scene, scene.anya, "Мира", blow, face=13)

    assert "при смерти, осталось 2" in scene.line("Мира")
    assert await scene.pass_turns(2) == ["Торн", "Бандит"]


async def test_undoing_the_reaction_takes_the_turn_away_again(scene):
    blow = await fell_mira(scene, BOSS_FIRST, "/effect Мира Отравление")
    await scene.gm.says("/next")
    await dodge(scene, scene.anya, "Мира", blow)

    await scene.gm.says("/undo")

    assert "при смерти" in scene.line("Мира")
    assert any("): Мира" in label for label in blow.buttons)
    assert await scene.pass_turns(2) == ["Торн", "Бандит"]


@pytest.mark.parametrize(
    ("meanwhile", "mira"),
    [("/next", 39), ("/item Мира Факел -1", 41), ("/damage Мира 5", 36), ("/heal Мира 10", 47)],
)
async def test_what_befalls_one_target_closes_nobodys_chance(scene, meanwhile, mira):
    before = ["/effect Мира Отравление", "/item Мира Факел"]
    blow = await burn(scene, before=before, targets="Мира, Торн, Бандит")
    await scene.gm.says(meanwhile)

    await dodge(scene, scene.borya, "Торн", blow)
    await dodge(scene, scene.gm, "Бандит", blow, face=16)
    await dodge(scene, scene.anya, "Мира", blow)

    assert f"ОЗ {mira}/47" in scene.line("Мира")
    assert "ОЗ 41/47" in scene.line("Торн")
    assert "ОЗ 20/26" in (await scene.gm.whispers("/sheet Бандит")).text
    assert blow.text.count("получает 6 урона") == 3
    assert "13 урона" not in blow.text


async def test_a_late_reaction_can_be_rerolled_and_changes_only_its_maker(scene):
    blow = await burn(scene, before=["/inspire Мира"])
    await scene.gm.says("/damage Мира 5")
    await dodge(scene, scene.anya, "Мира", blow, face=3)
    scene.dice.will_roll(17)

    await scene.anya.taps("Переброс · Мира", on=blow)

    assert "ОЗ 36/47" in scene.line("Мира")
    assert "ОЗ 34/47" in scene.line("Торн")


async def test_a_late_reaction_lifts_the_effect_which_has_no_say_in_the_roll(fight):
    await fight.anya.says("/ability Оглушающий удар")
    fight.dice.will_roll(15, 4)
    blow = await fight.anya.taps("Способности", "Босс", on=fight.card)
    await fight.gm.says("/damage Босс 1")

    await dodge(fight, fight.gm, "Босс", blow, face=13)

    sheet = (await fight.gm.whispers("/sheet Босс")).text
    assert ("ОЗ 67/72" in sheet, "Оглушение" in sheet + blow.text) == (True, False)


async def test_the_gm_may_change_the_characteristic_for_as_long_as_anyone_may_react(scene):
    blow = await burn(scene)
    await scene.gm.says("/damage Торн 1")

    await scene.gm.taps("Поправить", "Реакции", "Воля", on=blow)

    assert "⚡ Реакция (Воля): Мира" in blow.buttons
    assert "бросок уже закрыт" in (await scene.gm.says("/set бросок -9")).text


async def test_a_tick_does_not_stop_the_gm_from_correcting_the_damage(scene):
    blow = await fell_mira(scene, BOSS_FIRST, "/effect Торн Отравление")
    await scene.gm.says("/next")

    await scene.gm.says("/set Босс урон 4")

    assert ("ОЗ 5/47" in scene.line("Мира"), "ОЗ 41/47" in scene.line("Торн")) == (True, True)
    assert blow.text.count("получает 4 урона") == 2
    assert await scene.pass_turns(3) == ["Торн", "Мира", "Бандит"]


@pytest.mark.parametrize("meanwhile", [(), ("/effect Торн Отравление",)])
async def test_a_fall_that_comes_back_takes_its_turn_and_its_clock_along(scene, meanwhile):
    await fell_mira(scene, BOSS_FIRST, *meanwhile)
    await scene.gm.says("/next")

    await scene.gm.says("/set Босс урон 0")
    await scene.gm.says("/set Босс урон 13")

    assert "при смерти, осталось 2" in scene.line("Мира")
    await scene.borya.says("/aid Мира")
    assert await scene.pass_turns(2) == ["Торн", "Бандит"]


async def test_a_blow_from_off_the_scene_can_be_dodged_without_naming_it(fight):
    for line in ("/npc Убийца B скрыто", "/ability Убийца Огненная волна"):
        await fight.gm.whispers(line)
    fight.dice.will_roll(12, 6, 6, 1, 14)
    await fight.gm.whispers("/use Убийца Огненная волна Торн")

    await fight.borya.taps("Реакция", "Уклониться (Ловкость): Атака", on=fight.card)

    assert "ОЗ 41/47" in fight.line("Торн")
    assert "Убийца" not in fight.chat and "волна" not in fight.chat


async def test_the_chance_lasts_until_both_the_round_and_her_turn_are_over(scene):
    blow = await burn(scene)
    await scene.pass_turns(3)
    assert scene.acting == "Бандит"
    await dodge(scene, scene.borya, "Торн", blow)
    react = data_of("): Мира", blow)

    await scene.pass_turns(1)

    assert (await scene.late_tap(scene.anya, blow, react)).alert
    assert ("ОЗ 34/47" in scene.line("Мира"), "ОЗ 41/47" in scene.line("Торн")) == (True, True)


@pytest.mark.parametrize("fallen", [False, True])
async def test_the_turn_card_offers_the_open_dodge(scene, fallen):
    await (fell_mira(scene) if fallen else burn(scene))
    await scene.gm.says("/next")
    for _ in range(31):
        scene.dice.will_roll(1)
        await scene.borya.says("/r d6")

    question = await scene.anya.taps("Реакция", on=scene.card)
    assert question.buttons == ["🎲 Уклониться (Ловкость): Огненная в…", "✖ Отмена"]
    scene.dice.will_roll(14)
    result = await scene.anya.taps("Уклониться", on=question)

    assert "Мира получает 6 урона" in result.text
    assert f"ОЗ {3 if fallen else 41}/47" in scene.line("Мира")
    assert scene.chat.count("Огненная волна\nЦели") == 1


async def burn_last_in_the_round(scene):
    await scene.gm.whispers("/ability Босс Огненная волна")
    await scene.begin()
    await scene.pass_turns(3)
    scene.dice.will_roll(12, 6, 6, 1)
    return await scene.gm.says("/use Огненная волна Мира, Торн")


async def test_a_dodge_is_charged_to_the_round_of_the_attack(scene):
    blow = await burn_last_in_the_round(scene)
    await scene.gm.says("/next")

    await dodge(scene, scene.borya, "Торн", blow)

    left = await scene.borya.taps("Реакция", on=scene.card)
    assert "Осталось Реакций в этом Раунде: 1" in left.text


async def test_the_new_round_lends_no_reaction_to_the_old_one(scene):
    blow = await burn_last_in_the_round(scene)
    react = data_of("): Торн", blow)
    await scene.borya.taps("Реакция", "Заявить", on=await scene.borya.says("/fight"))
    await scene.gm.says("/next")

    assert (await scene.late_tap(scene.borya, blow, react)).alert
    assert "ОЗ 34/47" in await sheet_of(scene.borya)


async def test_a_campaign_file_carries_a_turn_that_is_owed(scene):
    blow = await fell_mira(scene)
    await scene.gm.says("/next")
    await dodge(scene, scene.anya, "Мира", blow)

    new = await bring_campaign(scene.stage, await export_of(scene.gm), scene.gm)

    assert await Scene(new).pass_turns(3) == ["Торн", "Мира", "Бандит"]
