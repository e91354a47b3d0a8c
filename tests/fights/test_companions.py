"""Pets, drones and summoned creatures."""

import json

import pytest

from tests.fights.scene import Scene, mention, mentioned, order


@pytest.fixture
async def scene(table):
    """Мира has a drone."""
    scene = Scene(table)
    scene.anya = await table.player("Мира", name="Аня")
    await table.gm.whispers("/start")
    await table.gm.says("/npc Бандит D")
    await scene.anya.says("/companion Дрон D B C C C F")
    await scene.anya.says("/item Дрон Разрядник 1к6")
    return scene


async def names_in(actor):
    return [line.partition(" · ")[0] for line in (await actor.says("/party")).text.splitlines()[1:]]


async def test_it_has_its_own_turn_and_its_player_runs_it_without_switching(scene):
    await scene.begin(initiative=(5, 15, 10))

    assert order(scene.card) == ["Дрон", "Бандит", "Мира"]
    assert mention(scene.anya) in mentioned(scene.card)
    result = await scene.attack(scene.anya, "Бандит", 10, 4)
    assert "Дрон — Разрядник" in result.text
    assert "10 + 2 (Ловкость) = 12" in result.text
    await scene.anya.taps("Конец хода", on=result)
    assert scene.acting == "Бандит"
    assert (await scene.anya.says("/sheet")).text.startswith("Мира")


async def test_it_is_no_member_of_the_party_but_rests_with_it(scene):
    borya = await scene.table.player("Торн")
    await scene.anya.says("/damage Дрон 5")

    assert "Дрон" not in (await scene.gm.says("/counter все Опыт +5")).text
    assert "не ваш" in (await borya.says("/damage Дрон 1")).text
    assert "Дрон: ОЗ 21 → 26/26" in (await scene.gm.says("/rest долгий")).text
    assert not any("Дрон" in label for label in (await scene.anya.whispers("/chars")).buttons)


async def test_by_buttons_it_is_made_called_and_sent_away(scene):
    anya = scene.anya
    listed = await anya.taps("Действия", "Состояние", "Спутники", on=scene.table.card)
    await anya.taps("Добавить", "Волк", "D", "Приходит по призыву", on=listed)

    assert "не здесь" in (await anya.says("/party")).text
    assert "/companion" in (await anya.says("/roll Волк тело")).text
    called = await anya.taps("Позвать: Волк", "2 раунда", on=await anya.says("/companion"))
    assert called.text == "🐾 Волк появляется (2 раунда)"
    gone = await anya.taps("Отпустить: Волк", on=await anya.says("/sheet Волк"))
    assert gone.text == "🐾 Волк уходит"


async def test_a_summoned_one_leaves_when_its_time_ends_and_undo_brings_it_back(scene):
    await scene.begin(initiative=(19, 2, 10))
    await scene.gm.says("/companion Мира Скелет E на 2 раунда")

    assert await scene.pass_turns(6) == ["Мира", "Скелет", "Бандит", "Дрон", "Мира", "Скелет"]
    assert order(scene.card) == ["Мира", "Бандит", "Дрон"]
    assert "🐾 Скелет уходит" in scene.chat
    await scene.gm.says("/undo")
    assert scene.acting == "Скелет"


@pytest.mark.parametrize("ending", ["/rest короткий 10", "/effect Дух снять Призыв"])
async def test_outside_a_fight_its_time_ends_with_a_rest_or_by_hand(scene, ending):
    await scene.anya.says("/companion Дух C на 10 минут")

    assert "🐾 Дух уходит" in (await scene.gm.says(ending)).text


async def test_a_fallen_pet_is_dying_and_a_fallen_summons_comes_back_whole(scene):
    await scene.anya.says("/companion Дух E до конца боя")
    await scene.begin(initiative=(19, 10, 8, 2))

    hurt = await scene.gm.says("/damage Дрон, Дух 99")
    assert "Дрон — при смерти" in hurt.text
    assert "Дух — при смерти" not in hurt.text
    assert "только Мастер" in (await scene.anya.says("/companion отпустить дрона")).text
    assert "Дух уходит" in (await scene.gm.says("/fight конец")).text
    await scene.anya.says("/companion позвать Духа на 3 раунда")
    assert "ОЗ 11/11" in (await scene.anya.says("/sheet Дух")).text


async def test_the_gm_can_undo_a_new_one(scene):
    await scene.anya.whispers("/companion Дракон SSS")

    await scene.gm.taps("Отменить", on=scene.gm.last)

    assert await names_in(scene.anya) == ["Мира (Аня)", "🐾 Дрон (Мира)", "👤 Бандит"]


async def test_it_goes_wherever_its_leader_does(scene, stage):
    anya = scene.anya
    other = await stage.table("Вторая")
    copy = other.guest("Аня", person=anya.person)
    await copy.taps("Мира", on=await copy.says("/chars"))
    assert "Разрядник" in (await copy.says("/sheet Дрон")).text

    await anya.taps("Увести", "Увести", on=await anya.says("/chars"))
    assert await names_in(scene.gm) == ["👤 Бандит"]
    deleted = await anya.taps("Ещё", "Удалить", "Удалить", on=await anya.whispers("/sheet"))
    assert "Спутники: Дрон" in (await anya.taps("Вернуть", on=deleted)).text


async def test_it_is_in_both_kinds_of_file(scene, stage):
    anya, gm = scene.anya, scene.gm
    await anya.says("/companion Волк D призванный")
    file = (await anya.whispers("/export Мира")).document
    assert [each["name"] for each in json.loads(file)["companions"]] == ["Дрон", "Волк"]
    vera = stage.person("Вера")
    sheet = await vera.taps("Загрузить", on=await vera.sends_file(file, "mira.json"))
    assert "Разрядник" in (await vera.taps("Дрон", on=sheet)).text

    file = (await gm.whispers("/export кампания")).document
    await gm.taps("Загрузить", on=await gm.sends_file(file, "campaign.json"))
    other = await stage.table(gm=gm, newgame=False)
    await other.gm.taps("Туманные земли", on=await other.gm.says("/import"))
    again = other.guest("Аня", person=anya.person)
    await again.taps(
        "Занять своё место",
        on=next(m for m in other.group.bot_messages if "Занять" in str(m.buttons)),
    )
    assert await names_in(again) == ["Мира (Аня)", "🐾 Дрон (Мира)", "🐾 Волк (Мира)", "👤 Бандит"]
    assert "появляется" in (await again.says("/companion позвать волка до конца боя")).text


async def test_its_limits_are_named(scene):
    anya = scene.anya

    assert "20" in (await anya.says("/companion Крыса x20 F")).text
    assert "уже есть" in (await anya.says("/companion дрон B")).text
    assert len(await names_in(anya)) == 3
