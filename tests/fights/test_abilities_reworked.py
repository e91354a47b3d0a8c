"""What abilities do, when a reroll, a cancellation or a late Reaction changes the past."""

import json

import pytest


async def sheet_of(actor, name=""):
    return (await actor.whispers(f"/sheet {name}")).text


async def boss_uses(fight, line, *faces):
    await fight.gm.whispers(f"/ability Босс Вой {line}")
    fight.dice.will_roll(*faces)
    return await fight.gm.says("/use Босс Вой Торн")


async def reacts_late(fight, card, face):
    await fight.gm.says("/damage Торн 1")
    fight.dice.will_roll(face)
    await fight.borya.taps("Реакция", on=card)


async def test_a_late_reaction_leaves_a_secret_namesake_alone(fight):
    await fight.gm.whispers("/effect Торн Страх, 5 раундов, тайно")
    card = await boss_uses(fight, "накладывает Страх на 2 раунда")

    await reacts_late(fight, card, 19)

    sheet = json.loads((await fight.gm.whispers("/export Торн")).document)["sheet"]
    assert [(each["rounds"], each["secret"]) for each in sheet["effects"]] == [(5, "master")]


async def test_a_late_reaction_spares_the_parts_too_until_it_is_corrected(fight):
    await fight.gm.says("/effect Торн Благословение")
    await fight.borya.says("/counter Стресс 1/9")
    card = await boss_uses(
        fight, "1к6 по области, цель получает 2 Стресса, снимает Благословение", 4
    )

    await reacts_late(fight, card, 12)
    sheet = await sheet_of(fight.borya)
    assert ("Стресс 1/9" in sheet, "Благословение" in sheet) == (True, True)
    await fight.gm.says("/set Торн бросок -5")

    sheet = await sheet_of(fight.borya)
    assert ("Стресс 3/9" in sheet, "Благословение" in sheet) == (True, False)


async def test_a_late_reaction_does_not_bring_back_a_rerolled_shell(fight):
    await fight.anya.says("/ability Пузырь, оболочка 2к6")
    await fight.gm.says("/inspire Мира")
    blast = await boss_uses(fight, "1к6 по области", 4)
    fight.dice.will_roll(1, 1, 6, 19)
    await fight.anya.taps("Переброс", on=await fight.anya.says("/use Пузырь Торн"))

    await fight.borya.taps("Реакция", on=blast)

    sheet = await sheet_of(fight.borya)
    assert (sheet.count("Пузырь"), "Пузырь 7/7" in sheet, "ОЗ 45/47" in sheet) == (1, True, True)


async def test_a_reroll_does_not_bring_back_a_creature_that_has_left(fight):
    await fight.anya.says("/ability Кости, проверка Воли 10, призывает скелета ранга E на 1 раунд")
    await fight.gm.says("/inspire Мира")
    fight.dice.will_roll(15)
    card = await fight.anya.says("/use Кости")
    assert await fight.pass_turns(2) == ["Мира", "Скелет"]

    fight.dice.will_roll(16)
    await fight.anya.taps("Переброс", on=card)

    assert "16 + 0" in card.text
    assert "Скелет" not in await fight.pass_turns(5)


@pytest.mark.parametrize("line", ["/companion позвать волка на 3 раунда", "/use Призыв волка"])
async def test_a_dead_pet_is_not_summoned_back_to_life(scene, line):
    for each in ("/companion Волк D", "/ability Призыв волка", "/damage Волк 99", "/damage Волк 1"):
        await scene.anya.says(each)

    await scene.anya.says(line)

    assert "ОЗ 0/26" in await sheet_of(scene.anya, "Волк")


async def test_a_secret_resource_that_runs_short_is_not_told(scene):
    await scene.gm.whispers("/resource Мира Мана 7/20, тайно")
    await scene.gm.whispers("/ability Мира Луч, стоит 10 маны")

    assert (await scene.anya.says("/use Луч")).text == "На «Луч» сейчас не хватает сил или средств."
