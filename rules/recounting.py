"""Counting a fighter's wounds again after one of them has been changed."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from rules import harm
from rules.character import Character
from rules.events import Event
from rules.fight import Fight, Fighter, Side
from rules.health import Health, Life, Method
from rules.sheet import Sheet
from rules.table import Table
from rules.wounds import Aid, AnyWound, Blow, Override, ReactionWindow, TurnStart, Vitals


@dataclass
class Recount:
    # What the changed blow does.
    events: list[Event] = field(default_factory=list)
    # Whether anything after it has left a mark too.
    was_followed: bool = False
    # Whether they would have been on their feet for the last turn that they lost.
    stood_for_the_turn: bool = True


def change_blow(table: Table, character: Character, window: ReactionWindow, blow: Blow) -> Recount:
    """Puts `blow` in place of its deed's earlier one, and brings the sheet in line."""
    window.catch_up(character.sheet)
    place = window.place_of(blow.deed)
    assert place is not None
    window.wounds[place] = replace(blow, max_hp=window.wounds[place].max_hp)

    # On a stand-in, so that nothing but hit points and shells is touched, and nothing is told.
    sheet = Sheet(name=character.name, health=Health(method=Method.FIXED))
    stand_in = Character(character.id, sheet, character.place)
    fight = Fight(fighters=[Fighter(id=character.id, side=Side.PARTY)])
    aside = Table(table.dice, table.rules, characters={character.id: stand_in}, fight=fight)
    window.start.put_on(sheet)
    recount, after_the_blow = Recount(), window.start
    for number, wound in enumerate(window.wounds):
        with aside.watching() as events:
            _suffer(aside, stand_in, wound, window.cancelled)
        if number == place:
            recount.events, after_the_blow = events, Vitals.of(sheet)
        if isinstance(wound, TurnStart) and wound.lost:
            recount.stood_for_the_turn = sheet.health.life is Life.ALIVE

    window.last = Vitals.of(sheet)
    window.last.put_on(character.sheet)
    recount.was_followed = window.last != after_the_blow
    return recount


def _suffer(table: Table, character: Character, wound: AnyWound, cancelled: list[int]) -> None:
    sheet = character.sheet
    if isinstance(wound, Override):
        _override(sheet, wound)
        return
    sheet.health.fixed = wound.max_hp
    match wound:
        case Blow():
            harm.land(table, character, wound)
        case TurnStart():
            ticks = [tick for tick in wound.ticks if tick.entry not in cancelled]
            harm.start_turn(table, character, ticks)
        case Aid() if sheet.health.life in (Life.DYING, Life.OUT):
            harm.set_hp(table, character, 1)


def _override(sheet: Sheet, change: Override) -> None:
    shells = {shell.id: shell for shell in [*sheet.shells, *change.changed_shells]}
    kept = [shell for shell in shells.values() if shell.id not in change.removed_shells]
    Vitals(change.condition or Vitals.of(sheet).condition, kept).put_on(sheet)
