"""Moving with no map, between zones and on a grid."""

import pytest


@pytest.fixture
async def grid(scene):
    """Мира stands at e9, Торн at f9, Бандит at e2 and Босс at f2."""
    await scene.begin("Сетка")
    return scene


@pytest.mark.parametrize("typed", ["/move 3", "/move 3м", "/move на 3 м", "/move 3 метра"])
async def test_with_no_map_only_metres_are_counted(fight, typed):
    await fight.anya.says(typed)

    assert "Бонусное Действие, 2 м" in fight.card.text


@pytest.mark.parametrize("typed", ["/move 6", "/move 0", "/move -2", "/move c4", "/move туда"])
async def test_a_bad_distance_is_refused_and_costs_nothing(fight, typed):
    answer = await fight.anya.says(typed)

    assert answer.buttons == []
    assert "Бонусное Действие, 5 м" in fight.card.text


async def test_zones_by_buttons_alone(scene):
    await scene.begin("Зоны")
    here, _, far = (
        line.split(":")[0] for line in (await scene.anya.says("/map")).text.split("\n")[::2]
    )
    assert scene.line("Мира").endswith(here)
    menu = await scene.anya.taps("Перемещение", on=scene.card)

    assert (await scene.anya.presses(f"{far} · 10 м", on=menu)).alert
    await scene.anya.taps("· 5 м", on=menu)

    assert "Осталось: Действие, Бонусное Действие\n" in scene.card.text


@pytest.mark.parametrize("start", ["/map зоны", "/map"])
async def test_the_gm_names_zones_and_prices_their_borders(fight, start):
    await fight.gm.says(f"{start} Двор, 2, Ворота, 10 м, Башня <b>")

    await fight.anya.says("/move в ворота")
    assert "Бонусное Действие, 3 м" in fight.card.text
    await fight.anya.says("/move башня")

    assert (await fight.borya.says("/map")).text.splitlines() == [
        "Двор: 🔵 Торн",
        "⇅ 2 м",
        "Ворота: 🔵 Мира (→ Башня <b>)",
        "⇅ 10 м",
        "Башня <b>: 🔴 Бандит, 🔴 Босс",
    ]


@pytest.mark.parametrize("typed", ["/move c6", "/move С6", "/move на c 6", "/move Мира C6"])
async def test_a_cell_is_typed_in_either_alphabet_and_a_diagonal_is_a_metre(grid, typed):
    await grid.anya.says(typed)

    assert grid.line("Мира").endswith("c6")
    assert "Бонусное Действие, 2 м" in grid.card.text


@pytest.mark.parametrize("cell", ["e3", "f9", "k9", "e0", "e11", "9e", "я9", "Торн f8"])
async def test_a_cell_out_of_reach_taken_or_unknown_is_refused(grid, cell):
    answer = await grid.anya.says(f"/move {cell}")

    assert answer.buttons == []
    assert grid.line("Мира").endswith("e9")
    assert grid.line("Торн").endswith("f9")


async def test_a_grid_fight_opens_with_its_map_and_the_keyboard_names_the_nearest_foe(grid):
    assert [each for each in grid.group.bot_messages if each.photo] == [grid.card]
    assert grid.last is grid.card

    keyboard = await grid.anya.taps("Перемещение", on=grid.card)

    assert "Ближайший противник: Бандит, e2 · 7 м" in keyboard.text
    assert keyboard.photo


async def test_the_whole_speed_is_walked_by_buttons(grid):
    card = await grid.anya.taps("Перемещение", "e6", "e4", on=grid.card)

    assert grid.card is card
    assert grid.line("Мира").endswith("e4")
    assert (await grid.anya.presses("Перемещение", on=card)).alert
    await grid.pass_turns(4)
    assert "Бонусное Действие, 5 м" in grid.card.text


async def test_the_gm_puts_anyone_anywhere_and_a_player_only_moves_in_turn(grid):
    await grid.borya.says("/move Торн f8")
    assert grid.line("Торн").endswith("f9")

    await grid.gm.says("/move Торн a1")
    await grid.manage("Переставить", "Босс", "g3")

    assert grid.line("Торн").endswith("a1")
    assert grid.line("Босс").endswith("g3")


async def test_the_map_is_a_picture_that_follows_the_fight(grid):
    card, before = grid.card, grid.card.photo
    await grid.anya.taps("Перемещение", "e7", on=card)
    asked = await grid.borya.says("/map")

    assert before.startswith(b"\x89PNG")
    assert (grid.card, card.photo) == (card, asked.photo)
    assert card.photo != before


async def test_a_result_takes_the_place_of_the_card_and_its_picture(grid):
    result = await grid.attack(grid.anya, "Бандит", 2)

    assert ("Промах" in result.text, grid.last) == (True, result)
    assert [each for each in grid.group.bot_messages if each.photo] == []


@pytest.mark.parametrize("size", ["6x6", "6 х 6", "сетка 6 на 6", "6"])
async def test_a_smaller_grid_moves_only_those_who_fall_off_it(grid, size):
    await grid.gm.says(f"/map {size}")

    assert grid.line("Бандит").endswith("e2")
    assert grid.line("Мира").endswith("c5")


@pytest.mark.parametrize("typed", ["/map 2x2", "/map 99x99", "/map зоны Двор", "/map что-то"])
async def test_a_bad_map_is_refused(grid, typed):
    assert (await grid.gm.says(typed)).photo is None
    assert grid.line("Мира").endswith("e9")


async def test_only_the_gm_takes_the_map_away(grid):
    await grid.anya.says("/map нет")
    assert grid.line("Мира").endswith("e9")

    await grid.gm.says("/map нет")

    assert grid.line("Мира") == "▶ 🔵 Мира · ОЗ 47/47"
    assert "🗺 Карта" not in grid.card.buttons
    assert [each for each in grid.group.bot_messages if each.photo] == []
