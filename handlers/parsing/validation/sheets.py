"""What a sheet and its entries have to be like."""

from db.entry_ids import number_parts, numbered_parts
from db.transfer.files import CharacterFile
from handlers.parsing.flaws import Flaw
from handlers.parsing.validation.values import (
    COUNTER,
    DICE_NAMES,
    FILE_ID,
    NUMBER,
    ROW_ID,
    Checks,
    Ranges,
    check_count,
    check_line,
    check_name,
    limited,
    require,
    unique,
    within,
)
from locales import N_
from rules import dice
from rules.entries import Ability, Effect, Entry, Gauge, Item, Shell, Usable
from rules.entries import Counter as CounterEntry
from rules.errors import RuleError
from rules.exhaustion import MOST_STAGES, Scale, Stage
from rules.health import Health, Method
from rules.limits import Limit
from rules.mechanics import OF_DICE, Mechanic
from rules.on_use import Cleansing, Relief, Summoning, Tally, Warding
from rules.ranks import Stat
from rules.sheet import LISTS, Sheet

RANGES: Ranges = {
    # A speed or a maximum that the GM has set is stored less its bonuses, so may be negative.
    Sheet: {"exhaustion": (0, NUMBER)},
    Health: {
        "die_count": (1, Limit.DICE.maximum),
        "die_sides": (1, Limit.SIDES.maximum),
        # The sheet as a whole decides how much there can be.
        "damage": (0, ROW_ID),
        "turns_left": (0, NUMBER),
        "blows": (0, NUMBER),
        "falls": (0, COUNTER),
    },
    Scale: {"step": (1, NUMBER)},
    Entry: {"id": (0, COUNTER)},
    Mechanic: {"id": (0, COUNTER), "sides": (0, Limit.SIDES.maximum)},
    Relief: {"points": (1, NUMBER)},
    Warding: {"points": (1, NUMBER)},
    Summoning: {"count": (1, Limit.COMPANIONS.maximum), "rounds": (0, NUMBER)},
    Effect: {"rounds": (0, NUMBER)},
    Gauge: {"maximum": (1, NUMBER), "current": (0, NUMBER)},
    CounterEntry: {"maximum": (1, NUMBER)},
    Ability: {"price": (0, NUMBER), "uses": (0, NUMBER), "uses_spent": (0, NUMBER)},
    Item: {"count": (0, NUMBER), "weight": (0, NUMBER)},
    Usable: {"reach": (0, NUMBER)},
}


def _sheet(sheet: Sheet) -> None:
    check_name(sheet.name)
    check_line(sheet.archetype, "archetype")
    require(FILE_ID.fullmatch(sheet.portrait), "portrait")
    for stat in Stat:
        if stat not in sheet.ranks:
            raise Flaw(N_("This field is missing."), f"ranks.{stat}")
    for section in LISTS.values():
        limited(Limit.ENTRIES, getattr(sheet, section), section)
    unique((each.id for each in numbered_parts(sheet) if each.id), "id")
    number_parts(sheet)
    sheet.check_limits()
    health, body = sheet.health, sheet.ranks[Stat.BODY]
    within(health.damage, 0, max(NUMBER, sheet.max_hp), "health.damage")
    if health.method is Method.ROLLED:
        _base, needed = health.formula(body)
        check_count(health.faces(body), needed, Limit.DICE.maximum, "health.rolled")


def _health(health: Health) -> None:
    health.set_die(health.die_count, health.die_sides)
    for sides, faces in health.rolled.items():
        within(sides, 1, Limit.SIDES.maximum, "rolled")
        limited(Limit.DICE, faces, "rolled")
        for face in faces:
            within(face, 1, sides, f"rolled.{sides}")


def _entry(entry: Entry) -> None:
    check_name(entry.name)
    require(entry.inner is None or entry.inner.secret is None, "secret")
    limited(Limit.ENTRIES, entry.mechanics, "mechanics")
    if isinstance(entry, Gauge | CounterEntry) and entry.maximum is not None:
        within(entry.current, 0, entry.maximum, "current")
    if isinstance(entry, Shell):
        limited(Limit.ENTRIES, entry.stops, "stops")
    if isinstance(entry, Ability):
        check_line(entry.resource, "resource")
    if isinstance(entry, Item):
        check_line(entry.proficiency, "proficiency")
    if isinstance(entry, Usable):
        limited(Limit.ENTRIES, entry.pierces, "pierces")
        _notation(entry.roll)


def _notation(notation: str) -> None:
    if not notation:
        return
    try:
        expression, label = dice.parse(notation)
    except RuleError as error:
        raise Flaw(error, "roll") from None
    require(not label and expression.names <= DICE_NAMES, "roll")


def _mechanic(mechanic: Mechanic) -> None:
    check_line(mechanic.situation, "situation")
    unique(mechanic.stats, "stats")
    require(mechanic.sides or mechanic.kind not in OF_DICE, "sides")


def _scale(scale: Scale) -> None:
    if scale.stages is not None:
        check_count(scale.stages, 1, MOST_STAGES, "stages")


def _stage(stage: Stage) -> None:
    check_line(stage.name, "name")
    unique(stage.penalties, "penalties")


def _character(file: CharacterFile) -> None:
    limited(Limit.COMPANIONS, file.companions, "companions")
    require(not (file.npc and file.companions), "companions")


CHECKS: Checks = {
    Sheet: _sheet,
    Health: _health,
    Entry: _entry,
    Mechanic: _mechanic,
    Cleansing: lambda part: check_line(part.effect, "effect"),
    Warding: lambda part: limited(Limit.ENTRIES, part.stops, "stops"),
    Tally: lambda part: check_name(part.name),
    Summoning: lambda part: check_name(part.name),
    Scale: _scale,
    Stage: _stage,
    CharacterFile: _character,
}
