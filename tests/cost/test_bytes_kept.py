"""A blow keeps what it changed, and no copy of the sheet."""

import pytest
from msgspec.structs import replace

from db.address import read_address
from db.models import CardRow
from db.opening import open_database
from db.rows import change
from game.records import RollRecord
from rules import consequences, deeds, traces
from rules.character import Character, Place
from rules.documents import clone, dump, load
from rules.entries import Ability, Effect, Item, Resource, Shell, Trait
from rules.mechanics import Kind, Mechanic
from rules.plays import Deed
from rules.sheet import Sheet
from rules.table import Player, Table
from tests.faults.process import query
from tests.support.dice import ScriptedDice
from tests.support.sheets import sheet_of

HOUR = 3600
LORE = "Давняя история. " * 20


def character_with(count):
    character = Character(2, Sheet(name="Мира", backstory=LORE), Place())
    for number in range(count):
        for kind in (Trait, Ability, Item, Resource, Shell):
            character.add(kind(name=f"Запись {number}", text=LORE))
    return character


def hit(target):
    attacker = Character(1, Sheet(name="Торн"), Place())
    table = Table(ScriptedDice(15, 3, 4), characters={1: attacker, 2: target})
    aim = deeds.Aim(actor=1, targets=[2])
    return table, deeds.perform(table, aim, Player(1, "GM", is_master=True))


@pytest.mark.parametrize("count", [6, 100])
def test_a_hit_keeps_one_shell_of_a_sheet_and_is_taken_back_whole(count):
    target = character_with(count)
    before = clone(target.sheet)

    table, play = hit(target)

    assert target.sheet != before
    assert len(dump(play.deed.traces).encode()) < 1500
    consequences.annul(table, clone(play).deed)
    assert target.sheet == before


def test_what_a_deed_removes_comes_back_in_its_place_and_what_it_adds_goes():
    character, deed = character_with(3), Deed()
    character.add(Effect(name="Страх"))
    before = clone(character.sheet)
    with traces.tracing(deed, [character]):
        del character.sheet.items[1], character.sheet.effects[0]
        character.add(Effect(name="Яд"))

    assert [each.name for each in deed.traces[2].before.entries()] == ["Запись 1", "Страх"]
    traces.take_back(Table(ScriptedDice(), characters={2: character}), deed)
    assert character.sheet == before


def test_a_sheet_whose_entries_share_an_id_is_kept_whole():
    target = Character(2, Sheet(name="Мира", traits=[Trait(name="А"), Trait(name="Б")]), Place())
    before = clone(target.sheet)

    table, play = hit(target)
    consequences.annul(table, play.deed)

    assert target.sheet == before


def test_a_late_reaction_is_judged_by_the_sheet_as_it_was():
    target = character_with(2)
    target.add(Trait(name="Прыть", mechanics=[Mechanic(kind=Kind.REACTIONS, value=1)]))
    _table, play = hit(target)

    target.sheet.traits.clear()

    assert traces.part_before(play.deed, target).bonus(Kind.REACTIONS) == 1


async def keep_whole_copies(stage, sheets):
    """As the first release did, for each blow in turn."""
    await stage.stop_bot()
    async with open_database(read_address(stage.database_url)):
        for row, sheet in zip(
            await CardRow.filter(kind="play").order_by("id"), sheets, strict=True
        ):
            record = load(row.state, RollRecord)
            [(target, trace)] = record.play.deed.traces.items()
            record.play.deed.traces[target] = replace(trace, before=sheet, order=None)
            await change(row, state=dump(record).replace(',"order":null', ""))
    await stage.start_bot()


async def copies(stage):
    rows = await query(stage.database_url, "SELECT state FROM cards WHERE kind = 'play'")
    return sum("Храбрость" in state for (state,) in rows)


@pytest.fixture
async def old_blows(scene):
    """Мира has taken 3 and then 4, which has closed the first blow."""
    await scene.anya.says("/trait Храбрость")
    blows, sheets = [], []
    for face in (3, 4):
        [(text,)] = await query(
            scene.stage.database_url, "SELECT sheet FROM characters WHERE name = 'Мира'"
        )
        scene.dice.will_roll(face)
        sheets.append(load(text, Sheet))
        blows.append(await scene.gm.says("/damage Мира d6"))
    assert await copies(scene.stage) == 0
    await keep_whole_copies(scene.stage, sheets)
    assert await copies(scene.stage) == 2
    return blows


async def test_old_copies_go_within_an_hour_and_undo_still_reopens_their_rolls(scene, old_blows):
    await scene.stage.pass_time(HOUR + 1)
    assert await copies(scene.stage) == 0

    await scene.gm.says("/undo")
    await scene.gm.taps("Поправить", "0", on=old_blows[0])

    sheet = await sheet_of(scene.anya)
    assert "ОЗ 47/47" in sheet
    assert "Храбрость" in sheet


async def test_an_old_roll_that_undo_cannot_reach_loses_its_copy_too(scene, old_blows):
    await query(scene.stage.database_url, 'UPDATE journal SET undoable = FALSE, "before" = NULL')

    await scene.stage.pass_time(HOUR + 1)

    assert await copies(scene.stage) == 0
    await scene.gm.taps("Поправить", "0", on=old_blows[1])
    assert "ОЗ 44/47" in await sheet_of(scene.anya)


async def test_a_damaged_roll_is_passed_over_and_kept(scene, old_blows, caplog):
    first = "(SELECT min(id) FROM cards WHERE kind = 'play')"
    await query(
        scene.stage.database_url, f"UPDATE cards SET state = state || '}}' WHERE id = {first}"
    )

    await scene.stage.pass_time(HOUR + 1)

    assert await copies(scene.stage) == 1
    assert "is left whole" in caplog.text
