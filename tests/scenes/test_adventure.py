"""The ready adventure."""

import pytest

from handlers.features.scenes import adventure_text
from locales import LANGUAGES, speaking
from rules import paths
from rules.ground import Tile
from tests.fights.scene import acting, turn_cards
from tests.scenes.crypt import heard

HEROES = ("Рада", "Ярик", "Веста", "Прохор")


class GenerousDice:
    """High, never critical, and never the same twice running, so that ties are broken."""

    def __init__(self):
        self.rolled = 0

    def roll(self, sides):
        self.rolled += 1
        return sides - 1 - self.rolled % 5 if sides == 20 else sides


@pytest.fixture
def stage_options():
    return {"dice": GenerousDice()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_people_have_their_mechanics_in_every_language(language):
    with speaking(language):
        heroes, scenes = adventure_text.heroes(), adventure_text.scenes()

    assert [(e.max_hp, e.defence, e.speed, len(e.abilities)) for e in heroes] == [
        (72, 13, 5, 2),
        (47, 14, 7, 0),
        (26, 8, 5, 1),
        (72, 11, 5, 1),
    ]
    assert all(each.mechanics for hero in heroes for each in hero.traits)
    assert all(each.roll for hero in heroes for each in hero.abilities)
    assert [[npc.sheet.max_hp for npc in each.npcs] for each in scenes] == [[], [14] * 3, [14, 55]]
    people = [*heroes, *(npc.sheet for each in scenes for npc in each.npcs)]
    reaches = [item.reach for each in people for item in each.items if item.weapon]
    assert reaches == [1, None, 1, 1, 1, 1, 1, 1, 1, 3]
    assert [npc.in_ambush for npc in scenes[1].npcs] == [True] * 3
    (toll,) = scenes[2].npcs[1].sheet.abilities
    assert (toll.trial, toll.stat, toll.roll, toll.area, toll.uses) == (
        "attack",
        "will",
        "2d6",
        True,
        2,
    )
    for grid in (each.grid for each in scenes[1:]):
        start = next(cell for cell in grid.cells() if grid.tile(cell) is Tile.PARTY)
        assert set(paths.ways_from(grid, start)) == set(grid.open_cells())


def latest(chat, label):
    return next(e for e in reversed(chat.bot_messages) if any(label in b for b in e.buttons))


async def fight_it_out(table, players):
    """Heroes go up to a foe and strike; foes pass."""
    gm = table.gm
    for _turn in range(40):
        card = turn_cards(table.group)[-1]
        if any("Закончить бой" in each for each in card.buttons):
            return await gm.taps("Закончить бой", "Закончить бой", on=card)
        if player := players.get(acting(card)[0]):
            aim = await player.taps("Атака", on=card)
            foe = next(b for b in aim.buttons if "Болотник" in b or "Звонарь" in b)
            card = await player.taps(foe, on=aim)
        await (player or gm).taps("Конец хода", on=card)
    raise AssertionError("the fight does not end")


async def test_it_is_played_from_start_to_end_by_buttons_alone(table):
    gm, typed = table.gm, len([each for each in table.group.messages if not each.from_bot])
    players = {name: table.guest(f"Игрок {number}") for number, name in enumerate(HEROES)}
    await gm.taps("Мастер", "Пульт", on=table.card)
    await gm.taps("Мастер", "Готовое приключение", on=table.card)
    offer = table.last
    for name, player in players.items():
        await player.presses(name, on=offer)
    await gm.taps("Начать сцену", on=offer)
    assert offer.buttons == []

    for check, onward in (
        ("разговорить", "Старая гать"),
        ("осмотреться", "часовня"),
        ("звона", None),
    ):
        await gm.taps(check, on=latest(gm.private, check))
        call = table.last
        for player in players.values():
            await player.taps("Бросить", on=call)
        panel = latest(gm.private, "Выдать добычу")
        if "⚔️ Начать бой" in panel.buttons:
            await gm.taps("Начать бой", on=panel)
            await fight_it_out(table, players)
        panel = await gm.taps("Выдать добычу", on=latest(gm.private, "Выдать добычу"))
        await gm.taps(*([onward, "Начать сцену"] if onward else ["Закончить сцену"]), on=panel)

    told = heard(table.group)
    assert told.count("Бой окончен") == 2
    assert table.last.text == "🎬 Сцена окончена: Затонувшая часовня"
    loot = await players["Рада"].taps("Действия", "Ещё", "Добыча", on=table.card)
    assert "Монеты ×72" in loot.text and "Серебряный колокольчик" in loot.text
    assert "Ефим" not in told
    assert (
        len([each for each in table.group.messages if not (each.from_bot or each.service)]) <= typed
    )


async def test_it_is_offered_until_it_is_taken_and_only_the_gm_takes_it(table):
    menu = await table.gm.taps("Мастер", on=table.card)
    assert (await table.guest("Аня").presses("Готовое приключение", on=menu)).alert

    await table.gm.taps("Готовое приключение", on=await table.gm.whispers("/scene"))

    assert "Трактир у парома" in table.gm.last.text
    assert "приключение" not in str((await table.gm.taps("Мастер", on=table.card)).buttons)


async def test_a_table_with_a_party_is_asked_about_the_heroes_and_takes_it_once(table):
    await table.player("Мира")

    await table.gm.taps("Готовое приключение", "У нас свои", on=await table.gm.whispers("/scene"))

    assert table.last.buttons == ["▶️ Начать сцену"]
    assert "Рада" not in (await table.gm.whispers("/party")).text


async def test_it_can_be_taken_again_after_an_undo(table):
    await table.gm.taps("Мастер", "Готовое приключение", on=table.card)
    await table.gm.says("/undo")

    await table.gm.taps("Готовое приключение", on=await table.gm.whispers("/scene"))

    assert "🎭 Рада" in table.last.buttons
    assert (await table.gm.whispers("/scene")).buttons.count("Старая гать") == 1


async def test_its_card_follows_an_undo(table):
    await table.gm.taps("Мастер", "Готовое приключение", on=table.card)
    offer = table.last
    await table.guest("Аня").presses("Рада", on=offer)

    await table.gm.says("/undo")
    assert "🎭 Рада" in offer.buttons and not offer.deleted

    await table.gm.whispers("/undo")
    assert offer.deleted


async def test_a_session_opens_without_the_heroes_whom_nobody_took(table):
    await table.gm.taps("Мастер", "Готовое приключение", on=table.card)
    await table.guest("Аня").presses("Рада", on=table.last)

    opened = await table.gm.says("/session")

    assert [name for name in HEROES if name in opened.text] == ["Рада"]
