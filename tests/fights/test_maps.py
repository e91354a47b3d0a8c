"""Maps with walls, doors and difficult ground."""

import json
import re

import pytest

CRYPT = """@..#..!
@..#..!
...+...
.~~#..."""


@pytest.fixture
async def fight(scene):
    """Мира is at a1, Торн at a2, Бандит at g1 and Босс at g2."""
    await scene.gm.whispers("/map\n" + CRYPT)
    await scene.begin()
    return scene


def places(fight):
    lines = [fight.line(name) for name in ("Мира", "Торн", "Бандит", "Босс")]
    return [re.search(r"\b[a-z]\d+\b", line)[0] for line in lines]


async def test_a_map_waits_unseen_for_the_next_fight_and_places_its_sides(scene):
    before = scene.chat
    assert "3 ...+..." in (await scene.gm.whispers("/map\n" + CRYPT)).text
    assert scene.chat == before
    assert "..." not in (await scene.gm.says("/map")).text
    assert (
        json.loads((await scene.gm.whispers("/export")).document)["next_map"]["rows"][2]
        == "...+..."
    )

    await scene.begin()

    assert places(scene) == ["a1", "a2", "g1", "g2"]
    assert scene.card.photo
    await scene.gm.says("/fight конец")
    assert "ещё нет" in (await scene.gm.whispers("/map")).text


async def test_it_is_undone(scene):
    await scene.gm.whispers("/map\n" + CRYPT)
    await scene.gm.whispers("/undo")

    assert "ещё нет" in (await scene.gm.whispers("/map")).text


async def test_a_move_costs_what_the_way_does(fight):
    assert "стена" in (await fight.anya.says("/move d1")).text
    assert "5 м" in (await fight.anya.says("/move e1")).text

    await fight.anya.says("/move d3")

    assert places(fight)[0] == "d3"
    assert "Осталось: Действие, Бонусное Действие, 1 м" in fight.card.text


async def test_only_the_gm_moves_someone_where_there_is_no_way(fight):
    await fight.gm.says("/map\n" + CRYPT.replace("+", "#"))
    assert "не пройти" in (await fight.anya.says("/move e1")).text

    await fight.gm.says("/move Мира e1")

    assert places(fight) == ["e1", "a2", "g1", "g2"]


async def test_one_tap_goes_next_to_a_target_or_as_far_as_the_turn_allows(fight):
    await fight.anya.taps("Перемещение", "Бандит", on=fight.card)
    assert places(fight)[0] == "e3"
    await fight.pass_turns(4)

    await fight.anya.says("/move к Бандиту")

    assert places(fight)[0] == "f2"
    assert "уже рядом" in (await fight.anya.says("/move к Бандиту")).text


async def test_an_attack_warns_of_a_wall_and_of_range(fight):
    await fight.anya.says("/item Праща 1к4, дальность 5 м")
    aim = await fight.anya.taps("Атака", on=fight.card)
    assert any(each.startswith("🧱 Бандит") and "⚠️ 6 м" in each for each in aim.buttons)

    fight.dice.will_roll(15, 3)
    card = await fight.anya.taps("Бандит", on=aim)

    assert "⚠️ За стеной: Бандит" in card.text
    assert "⚠️ Слишком далеко: Бандит" in card.text


async def test_a_target_in_sight_and_in_range_gets_no_warning(fight):
    await fight.anya.says("/item Праща 1к4, дальность 6 м")
    await fight.gm.says("/map\n" + CRYPT.replace("#", "."))

    assert "⚠️" not in (await fight.attack(fight.anya, "Бандит", 15, 3)).text


@pytest.mark.parametrize(
    "typed",
    [
        "```\n@..#..!\n@..#..!\n...+...\n.~~#...\n```",
        "@ . . # . . !\n@ . . # . . !\n\n. . . + . . .\n. ~ ~ # . . .  ",
        "@..№..!\r\n@..№..!\r\n…+…\r\n.~~№…",
    ],
)
async def test_a_map_as_phones_type_it(scene, typed):
    clean = await scene.gm.whispers("/map\n" + CRYPT)

    assert (await scene.gm.whispers("/map " + typed)).text == clean.text


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("....\n....\n...", "Строка 3: ..."),
        ("....\n.x..\n....", "Строка 2: .x.."),
        ("." * 27 + "\n...\n...", "Строка 1"),
        ("...\n" * 900, "Строка 27"),
        ("....\n....", "не меньше 3"),
    ],
)
async def test_a_bad_map_is_refused_by_its_line(scene, typed, named):
    assert named in (await scene.gm.whispers("/map\n" + typed)).text


async def test_a_map_is_drawn_by_buttons(scene):
    gm = scene.gm
    editor = await gm.taps("Рисовать карту", "10×10", on=await gm.whispers("/map"))
    await gm.taps("a2", "b2", "дверь", "c2", "➡️", "⬇️", "старт отряда", "j10", "Готово", on=editor)

    rows = json.loads((await gm.whispers("/export")).document)["next_map"]["rows"]

    assert (rows[0], rows[1], rows[9]) == ("." * 10, "##+.......", ".........@")


async def test_a_wall_drawn_in_a_fight_moves_only_whoever_stood_there(fight):
    await fight.anya.says("/move b1")
    await fight.gm.says("/move Торн b2")
    await fight.manage("Поле боя", "Рисовать карту")

    await fight.gm.taps("b2", "Готово", on=fight.gm.last)

    assert places(fight) == ["b1", "a1", "g1", "g2"]


async def test_a_player_draws_nothing(scene):
    await scene.anya.says("/map\n" + CRYPT)

    assert "ещё нет" in (await scene.gm.whispers("/map")).text


async def test_a_map_typed_in_the_group_is_not_called_a_secret(scene):
    laid = await scene.gm.says("/map\n" + CRYPT)
    assert laid.text.startswith("🗺 Карта для следующего боя готова\n")

    dropped = await scene.gm.says("/map нет")
    assert dropped.text == "🗺 Карта для следующего боя убрана"

    await scene.gm.taps("Отменить", on=dropped)
    assert "3 ...+..." in (await scene.gm.whispers("/map")).text


async def test_an_approach_that_falls_short_says_by_how_much(fight):
    await fight.anya.says("/move к Бандиту")

    assert "(5 м, осталось пройти 1 м)" in fight.card.text
