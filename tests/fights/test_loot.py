"""The stash and the gear of the fallen."""

import asyncio
import json
import re

import pytest

from tests.fights.scene import Scene, data_of


@pytest.fixture
async def scene(table):
    """A fight is over, and two guards lie there."""
    scene = Scene(table)
    scene.anya = await table.player("Мира", name="Аня")
    scene.borya = await table.player("Торн", name="Боря")
    gm = table.gm
    await gm.says("/npc Охранник x2 D")
    for line in (
        "/item Охранник-1 Пистолет 2к6: табельный",
        "/item Охранник-1 Кредиты x41",
        "/item Охранник-2 Зелье лечения",
        "/item Охранник-2 Жучок скрыто",
    ):
        await gm.whispers(line)
    await scene.begin()
    await gm.says("/damage всем охранникам 99")
    await gm.says("/fight конец")
    return scene


async def items_of(actor):
    return [line[2:] for line in (await actor.says("/item")).text.splitlines() if "•" in line]


async def test_the_gear_of_the_fallen_is_offered_by_name_alone(scene):
    card = scene.last

    assert card.text.splitlines()[2:] == [
        "Охранник-1",
        "• Пистолет",
        "• Кредиты ×41",
        "",
        "Охранник-2",
        "• Зелье лечения",
    ]
    await scene.anya.taps("Пистолет", on=card)
    assert card.text.endswith("🎒 Охранник-1 → Мира: Пистолет")
    assert await items_of(scene.anya) == ["Пистолет — оружие; урон 2d6"]
    assert "Охранник" not in (await scene.gm.says("/party")).text


async def test_two_who_tap_for_the_last_potion_get_one_between_them(scene):
    card, people = scene.last, (scene.anya, scene.borya)
    data = data_of("Зелье", card)

    taps = [each.person.press_data(card, data) for each in people]
    await scene.stage.settle()

    assert [tap.text for tap in taps] == [
        "🎒 Охранник-2 → Мира: Зелье лечения",
        "Это уже забрали.",
    ]
    assert [len(await items_of(each)) for each in people] == [1, 0]


async def test_so_do_two_in_different_chats(scene):
    for each in (scene.anya, scene.borya):
        each.person.send(each.private, "/item взять зелье")
    await asyncio.sleep(0)
    await scene.stage.settle()

    assert sum([len(await items_of(each)) for each in (scene.anya, scene.borya)]) == 1


async def test_money_is_split_evenly_into_purses_of_either_kind_and_undone(scene):
    card = scene.last
    await scene.anya.says("/counter Кредиты 5")

    await scene.borya.taps("Разделить", "Кредиты", on=card)

    assert "• Кредиты 25" in (await scene.anya.says("/sheet")).text
    assert await items_of(scene.borya) == ["Кредиты ×20"]
    assert "• Кредиты\n" in card.text
    await scene.gm.says("/undo")
    assert "• Кредиты ×41" in card.text
    assert await items_of(scene.borya) == []


async def test_lines_as_people_type_them(scene):
    anya, gm = scene.anya, scene.gm
    for actor, line, expected in (
        (anya, "/item взять Пистолет у Охранника-1", "Охранник-1 → Мира: Пистолет"),
        (anya, "/item забрать у охранника 1 10 кредитов", "Охранник-1 → Мира: Кредиты ×10"),
        (anya, "/item положить пистолет в общак", "Мира → Общий запас: Пистолет"),
        (anya, "/item Кредиты 4 в тайник", "Мира → Общий запас: Кредиты ×4"),
        (anya, "/item достать пистолет из общего", "Общий запас → Мира: Пистолет"),
        (anya, "/item взять Меч", "«Меч»: такого здесь нет"),
        (anya, "/item взять Жучок у Охранника-2", "«Жучок»: такого здесь нет"),
        (anya, "/item взять Зелье у Торна", "нечего взять"),
        (anya, "/item взять зелье Торну", "не ваш"),
        (anya, "/loot обыскать охранника 2", "Добыча"),
        (anya, "/loot забрать всё у охранников", "Охранник-2 → Мира: Зелье лечения"),
        (gm, "/loot + Аптечка х3", "Добыча идёт в общий запас: Аптечка ×3"),
        (gm, "/loot взять 2 аптечки Торну", "Общий запас → Торн: Аптечка ×2"),
        (anya, "/loot поделить аптечку поровну", "есть 1, нужно хотя бы 2"),
        (gm, "/item разделить 301 жетон на всех", "Общий запас → Торн: жетон ×150"),
        (gm, "/item все Кредиты +200", "Торн · Предмет: Кредиты ×200"),
        (gm, "/item каждому по 2 факела", "Торн · Предмет: факел ×2"),
        (gm, "/loot убрать аптечку", "Выброшено: Аптечка"),
    ):
        assert expected in (await actor.says(line)).text, line
    assert "Кредиты ×237" in await items_of(anya)


async def test_by_buttons_alone(scene):
    card, anya, gm = scene.last, scene.anya, scene.gm

    await anya.taps("Всё в запас", on=card)
    await anya.taps("Кредиты", "3", on=card)
    await anya.taps("Положить", "Кредиты", "1", on=card)
    await gm.taps("Пистолет", "Торн", on=card)
    await gm.taps("Мастер", "Выдать каждому", "Паёк", "2", on=card)
    await gm.taps("Мастер", "Выбросить", "Зелье", "Готово", on=card)

    assert await items_of(anya) == ["Кредиты ×2", "Паёк ×2"]
    assert card.text.splitlines()[2:5] == ["Общий запас", "• Кредиты ×39", ""]
    assert "Жучок" in (await gm.whispers("/loot")).text


async def test_the_loot_travels_in_the_campaigns_file(scene, stage):
    await scene.anya.says("/item взять 5 кредитов")
    await scene.anya.says("/loot положить 5 кредитов")
    file = (await scene.gm.whispers("/export кампания")).document
    assert "stash" in [each["place"]["role"] for each in json.loads(file)["characters"]]

    await scene.gm.taps("Загрузить", on=await scene.gm.sends_file(file, "campaign.json"))
    other = await stage.table(gm=scene.gm, newgame=False)
    await other.gm.taps("Туманные земли", on=await other.gm.says("/import"))

    text = (await other.gm.says("/loot")).text
    assert "• Кредиты ×36" in text
    assert "Общий запас\n• Кредиты ×5" in text


@pytest.mark.parametrize(
    ("details", "line", "faces"),
    [
        ("3к6", "/attack Торн гранатой", (15, 1, 1, 1)),
        ("3к6 по области", "/use граната Торн", (1, 1, 1)),
        ("оружие 3к6 по области", "/use граната Торн", (1, 1, 1)),
    ],
)
async def test_a_thrown_grenade_is_spent(table, details, line, faces):
    anya = await table.player("Мира")
    await table.player("Торн")
    await anya.says(f"/item Осколочная граната x2 {details}")
    await anya.says("/item Нож 1к4")

    table.dice.will_roll(*faces)
    assert "Осколочная граната −1, осталось 1" in (await anya.says(line)).text
    table.dice.will_roll(2)
    assert "Нож" in (await anya.says("/attack Торн")).text


async def test_a_forged_button_does_not_take_a_secret_item(scene):
    card = await scene.anya.says("/loot")
    shown = data_of("Зелье", card)

    for item_id in range(6, 0, -1):
        await scene.stage.pass_time(2)
        await scene.late_tap(scene.anya, card, re.sub(r"\.\d+", f".{item_id}", shown))

    sheet = (await scene.gm.whispers("/sheet Мира")).text
    assert ("Зелье" in sheet, "Жучок" in sheet) == (True, False)


@pytest.mark.parametrize(
    ("line", "taps"),
    [
        ("/loot беру пистолет, зелье и 3 кредита", ()),
        ("/loot взять пистолет и зелье, кредиты", ("3",)),
    ],
)
async def test_several_things_are_taken_in_one_line(scene, line, taps):
    await scene.anya.taps(*taps, on=await scene.anya.says(line))

    held = sorted(each.split(" — ")[0] for each in await items_of(scene.anya))
    assert held == ["Зелье лечения", "Кредиты ×3", "Пистолет"]


async def test_each_listed_thing_goes_to_whoever_is_named_with_it(scene):
    await scene.table.gm.says("/loot взять зелье Торну и 5 кредитов Мире")
    await scene.table.gm.says("/loot взять 2 кредита и пистолет Торну")

    assert await items_of(scene.anya) == ["Кредиты ×5"]
    held = [each.split(" — ")[0] for each in await items_of(scene.borya)]
    assert held == ["Зелье лечения", "Кредиты ×2", "Пистолет"]


async def test_each_listed_thing_has_its_own_questions(scene):
    await scene.table.gm.says("/loot + Стрелы x9")
    piles = await scene.anya.says("/loot взять 1 кредит у охранника и зелье у охранника")
    await scene.anya.taps("Охранник-1", "Охранник-2", on=piles)

    await scene.anya.taps("40", "2", on=await scene.anya.says("/loot взять кредиты и стрелы"))

    held = [each.split(" — ")[0] for each in await items_of(scene.anya)]
    assert held == ["Кредиты ×41", "Зелье лечения", "Стрелы ×2"]


async def test_a_secret_thing_put_in_the_stash_is_marked(scene):
    stocked = await scene.table.gm.whispers("/loot + Печать скрыто")

    assert "общий запас: Печать 🔒" in stocked.text
