"""Checking an imported file for everything that the rest of the code takes for granted."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sized
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType
from typing import Any

from msgspec import Struct

from db.transfer.campaigns import number_parts, numbered_parts
from db.transfer.files import AnyFile, CampaignFile, CharacterFile, Figure, Member, Record
from handlers.features.transfer.flaws import Flaw
from handlers.framework.refusals import BadInput
from handlers.parsing.new_character import read_name
from handlers.presentation.house_rules import Rule
from locales import LANGUAGES, N_
from rules import dice
from rules.character import Place, Role, Standing, Who
from rules.checks import D20, Check, Origin, Term
from rules.dice import DiceRoll, Expression
from rules.dice.tokens import DiceTerm
from rules.editing import Field
from rules.entries import Ability, Effect, Entry, Gauge, Item, Shell, Usable
from rules.entries import Counter as CounterEntry
from rules.errors import RuleError
from rules.events import EntryChanged, FieldChanged, RuleChanged
from rules.exhaustion import MOST_STAGES, Scale, Stage
from rules.fight import Crossing, Fight, Fighter, LostTurn, Spending, Timer
from rules.ground import MAX_SIDE, MAX_ZONES, Grid, Tile, Zone, Zones
from rules.health import Health, Method
from rules.house import HouseRules
from rules.limits import Limit, LimitExceeded
from rules.mechanics import OF_DICE, Mechanic
from rules.on_use import Cleansing, Relief, Summoning, Tally, Warding
from rules.plays import Roll
from rules.ranks import Stat
from rules.sheet import LISTS, RANK_VALUES, Sheet
from rules.story import HandedOut, Said, Whispered
from rules.words import clean

_WRONG = N_("This field cannot have such a value.")
_NUMBER = Limit.NUMBER.maximum
_COUNTER = 2**31 - 1
_ROW_ID = 2**63 - 1
# The journal holds what was worked out as well as what was typed, and a label is a whole message.
_JOURNAL_NUMBER = 10**Limit.EXPRESSION.maximum
_JOURNAL_TEXT = 4096
_YEAR_3000 = 32_503_680_000
_MOST_MEMBERS = 1000
# A critical hit may double the dice.
_MOST_DICE = 2 * Limit.DICE.maximum
_FILE_ID = re.compile(r"[A-Za-z0-9_-]{0,256}")
_NUMBERS = (int, float)
_ALWAYS_FIT = (NoneType, bool, Enum)
_DICE_NAMES = {*RANK_VALUES, *Stat}

_RANGES: dict[type, dict[str, tuple[float, float]]] = {
    # A speed or a maximum that the GM has set is stored less its bonuses, so may be negative.
    Sheet: {"exhaustion": (0, _NUMBER)},
    Health: {
        "die_count": (1, Limit.DICE.maximum),
        "die_sides": (1, Limit.SIDES.maximum),
        # The sheet as a whole decides how much there can be.
        "damage": (0, _ROW_ID),
        "turns_left": (0, _NUMBER),
        "blows": (0, _NUMBER),
        "falls": (0, _COUNTER),
    },
    Scale: {"step": (1, _NUMBER)},
    Entry: {"id": (0, _COUNTER)},
    Mechanic: {"id": (0, _COUNTER), "sides": (0, Limit.SIDES.maximum)},
    Relief: {"points": (1, _NUMBER)},
    Warding: {"points": (1, _NUMBER)},
    Summoning: {"count": (1, Limit.COMPANIONS.maximum), "rounds": (0, _NUMBER)},
    Effect: {"rounds": (0, _NUMBER)},
    Gauge: {"maximum": (1, _NUMBER), "current": (0, _NUMBER)},
    CounterEntry: {"maximum": (1, _NUMBER)},
    Ability: {"price": (0, _NUMBER), "uses": (0, _NUMBER), "uses_spent": (0, _NUMBER)},
    Item: {"count": (0, _NUMBER), "weight": (0, _NUMBER)},
    Usable: {"reach": (0, _NUMBER)},
    HouseRules: {
        "fixed_health": (1, _NUMBER),
        "weight_limit": (0, _NUMBER),
        "inspiration_cap": (0, _NUMBER),
        "turn_seconds": (0, _NUMBER),
    },
    CampaignFile: {"session": (0, _NUMBER), "journal_omitted": (0, _COUNTER)},
    Member: {
        "id": (1, _ROW_ID),
        # A negative one would be a group's.
        "telegram_id": (1, _ROW_ID),
        "inspiration": (0, _NUMBER),
        "anti_inspiration": (0, _NUMBER),
        "chosen_character": (0, _ROW_ID),
    },
    Figure: {"id": (1, _ROW_ID)},
    Place: {"owner": (1, _ROW_ID), "leader": (1, _ROW_ID)},
    Record: {"at": (0, _YEAR_3000), "session": (0, _NUMBER)},
    Fight: {
        "version": (1, 1),
        "round": (1, _NUMBER),
        "turn": (0, _COUNTER),
        "previous": (-_ROW_ID, _ROW_ID),
    },
    Fighter: {
        "id": (-_ROW_ID, _ROW_ID),
        "zone": (0, MAX_ZONES - 1),
        "initiative": (-_ROW_ID, _ROW_ID),
        "counting": (0, _COUNTER),
        "reactions_last_round": (0, _COUNTER),
    },
    LostTurn: {"serial": (0, _COUNTER)},
    Crossing: {"metres": (0, _NUMBER)},
    Spending: dict.fromkeys(Spending.__struct_fields__, (0, _COUNTER)),
    Timer: {"deadline": (0, _YEAR_3000), "missed": (0, _NUMBER)},
    Grid: {"width": (1, MAX_SIDE), "height": (1, MAX_SIDE)},
    Zone: {"border": (0, _NUMBER)},
    Check: {"faces": (1, D20)},
    Expression: {"repeats": (1, Limit.REPEATS.maximum)},
    DiceTerm: {"count": (1, _MOST_DICE), "sides": (1, Limit.SIDES.maximum)},
}


def validate(part: AnyFile | Figure | Record, path: str = "") -> None:
    _check(part, path, (-_NUMBER, _NUMBER), in_journal=False)


@cache
def _ranges_of(kind: type) -> dict[str, tuple[float, float]]:
    return {name: ends for base in kind.__mro__ for name, ends in _RANGES.get(base, {}).items()}


def _check(value: Any, path: str, ends: tuple[float, float], *, in_journal: bool) -> None:
    """Parts before wholes, so that a whole's own check may use its methods."""
    if isinstance(value, str):
        _check_text(value, path, _JOURNAL_TEXT if in_journal else Limit.TEXT.maximum)
    elif isinstance(value, _NUMBERS):
        _within(value, *ends, path)
    elif isinstance(value, dict):
        for key, each in value.items():
            _check(each, f"{path}.{key}", ends, in_journal=in_journal)
    elif isinstance(value, Struct):
        in_journal = in_journal or isinstance(value, Record)
        most, ranges = _JOURNAL_NUMBER if in_journal else _NUMBER, _ranges_of(type(value))
        prefix, usual = f"{path}." if path else "", (-most, most)
        for name in value.__struct_fields__:
            each = getattr(value, name)
            if not isinstance(each, _ALWAYS_FIT):
                _check(each, prefix + name, ranges.get(name, usual), in_journal=in_journal)
        if check := _check_of(type(value)):
            try:
                check(value)
            except Flaw as flaw:
                flaw.path = (prefix + flaw.path).rstrip(".")
                raise
            except RuleError as error:
                raise Flaw(error, path) from None
    else:
        for index, each in enumerate(value):
            _check(each, f"{path}[{index}]", ends, in_journal=in_journal)


def _check_text(text: str, path: str, longest: int) -> None:
    if len(text) > longest:
        raise Flaw(LimitExceeded(Limit.TEXT), path)
    # The dots keep `clean` from stripping the ends.
    if not text.isprintable() and len(clean(f".{text}.")) != len(text) + 2:
        raise Flaw(N_("The text holds control characters."), path)


def _within(number: float, low: float, high: float, path: str) -> None:
    if not low <= number <= high:
        raise Flaw(N_("The number has to be from {low} to {high}."), path, low=low, high=high)


def _count(items: Sized, low: int, high: int, path: str) -> None:
    if not low <= len(items) <= high:
        raise Flaw(
            N_("The list has to hold from {low} to {high} entries."), path, low=low, high=high
        )


def _require(holds: object, path: str) -> None:
    if not holds:
        raise Flaw(_WRONG, path)


def _limited(limit: Limit, items: Sized, path: str) -> None:
    if len(items) > limit.maximum:
        raise Flaw(LimitExceeded(limit), path)


def _unique(values: Iterable[object], path: str) -> None:
    if twice := [value for value, count in Counter(values).items() if count > 1]:
        raise Flaw(N_("{value} occurs twice here."), path, value=twice[0])


def _line(text: str, path: str) -> None:
    _limited(Limit.NAME, text, path)
    _require("\n" not in text, path)


def _name(text: str) -> None:
    _line(text, "name")
    try:
        read_name(text)
    except BadInput:
        raise Flaw(N_("A name cannot be empty."), "name") from None


def _sheet(sheet: Sheet) -> None:
    _name(sheet.name)
    _line(sheet.archetype, "archetype")
    _require(_FILE_ID.fullmatch(sheet.portrait), "portrait")
    for stat in Stat:
        if stat not in sheet.ranks:
            raise Flaw(N_("This field is missing."), f"ranks.{stat}")
    for section in LISTS.values():
        _limited(Limit.ENTRIES, getattr(sheet, section), section)
    _unique((each.id for each in numbered_parts(sheet) if each.id), "id")
    number_parts(sheet)
    sheet.check_limits()
    health, body = sheet.health, sheet.ranks[Stat.BODY]
    _within(health.damage, 0, max(_NUMBER, sheet.max_hp), "health.damage")
    if health.method is Method.ROLLED:
        _base, needed = health.formula(body)
        _count(health.faces(body), needed, Limit.DICE.maximum, "health.rolled")


def _health(health: Health) -> None:
    health.set_die(health.die_count, health.die_sides)
    for sides, faces in health.rolled.items():
        _within(sides, 1, Limit.SIDES.maximum, "rolled")
        _limited(Limit.DICE, faces, "rolled")
        for face in faces:
            _within(face, 1, sides, f"rolled.{sides}")


def _entry(entry: Entry) -> None:
    _name(entry.name)
    _require(entry.inner is None or entry.inner.secret is None, "secret")
    _limited(Limit.ENTRIES, entry.mechanics, "mechanics")
    if isinstance(entry, Gauge | CounterEntry) and entry.maximum is not None:
        _within(entry.current, 0, entry.maximum, "current")
    if isinstance(entry, Shell):
        _limited(Limit.ENTRIES, entry.stops, "stops")
    if isinstance(entry, Ability):
        _line(entry.resource, "resource")
    if isinstance(entry, Item):
        _line(entry.proficiency, "proficiency")
    if isinstance(entry, Usable):
        _limited(Limit.ENTRIES, entry.pierces, "pierces")
        _notation(entry.roll)


def _notation(notation: str) -> None:
    if not notation:
        return
    try:
        expression, label = dice.parse(notation)
    except RuleError as error:
        raise Flaw(error, "roll") from None
    _require(not label and expression.names <= _DICE_NAMES, "roll")


def _mechanic(mechanic: Mechanic) -> None:
    _line(mechanic.situation, "situation")
    _unique(mechanic.stats, "stats")
    _require(mechanic.sides or mechanic.kind not in OF_DICE, "sides")


def _scale(scale: Scale) -> None:
    if scale.stages is not None:
        _count(scale.stages, 1, MOST_STAGES, "stages")


def _stage(stage: Stage) -> None:
    _line(stage.name, "name")
    _unique(stage.penalties, "penalties")


def _campaign(file: CampaignFile) -> None:
    _line(file.title, "title")
    _require(file.title.strip(), "title")
    _limited(Limit.NOTES, file.notes, "notes")
    _require(file.language in LANGUAGES, "language")
    _count(file.members, 0, _MOST_MEMBERS, "members")
    _unique((member.id for member in file.members), "members.id")
    _unique((member.telegram_id for member in file.members), "members.telegram_id")
    _limited(Limit.CHARACTERS, file.characters, "characters")
    _unique((figure.id for figure in file.characters), "characters.id")
    owners = {None, *(member.id for member in file.members)}
    for index, figure in enumerate(file.characters):
        _require(figure.place.owner in owners, f"characters[{index}].place.owner")
    places = {figure.id: figure.place for figure in file.characters}
    for index, place in enumerate(places.values()):
        _require(
            _follows(place, places.get(place.leader or 0)), f"characters[{index}].place.leader"
        )
    for count in Counter(place.leader for place in places.values() if place.leader).values():
        Limit.COMPANIONS.check(count)
    scene = {
        figure.id
        for figure in file.characters
        if figure.place.standing is Standing.ACTIVE and figure.place.role in (Role.PLAYER, Role.NPC)
    }
    _unique((e.place.role for e in file.characters if e.place.role is Role.STASH), "characters")
    for index, fighter in enumerate(file.fight.fighters if file.fight else []):
        _require(fighter.id in scene, f"fight.fighters[{index}].id")


def _follows(place: Place, leader: Place | None) -> bool:
    if place.leader is None:
        return place.standing is not Standing.AWAY
    if leader is None or leader.leader or Role.STASH in (place.role, leader.role):
        return False
    return (leader.role, leader.owner) == (place.role, place.owner)


def _character(file: CharacterFile) -> None:
    _limited(Limit.COMPANIONS, file.companions, "companions")
    _require(not (file.npc and file.companions), "companions")


def _place(place: Place) -> None:
    others = {
        Role.PLAYER: [Standing.PENDING, Standing.AWAY],
        Role.PREPARED: [Standing.AWAY],
        Role.NPC: [Standing.OFFSTAGE, Standing.FALLEN],
    }
    _require(place.standing in (Standing.ACTIVE, *others.get(place.role, [])), "standing")


def _grid(grid: Grid) -> None:
    _require(len(grid.rows) in (0, grid.height), "rows")
    for index, row in enumerate(grid.rows):
        _require(len(row) == grid.width and set(row) <= set(Tile), f"rows[{index}]")


def _fight(fight: Fight) -> None:
    _limited(Limit.FIGHTERS, fight.fighters, "fighters")
    _unique((fighter.id for fighter in fight.fighters), "fighters.id")
    _limited(Limit.CHARACTERS, fight.departed, "departed")
    ground = fight.ground
    for index, fighter in enumerate(fight.fighters):
        path, cell = f"fighters[{index}]", fighter.cell
        _require(fighter.initiative, f"{path}.initiative")
        if isinstance(ground, Grid):
            _require(cell and ground.holds(cell), f"{path}.cell")
        elif cell:
            _require(Grid(MAX_SIDE, MAX_SIDE).holds(cell), f"{path}.cell")
        if isinstance(ground, Zones):
            _within(fighter.zone, 0, len(ground.zones) - 1, f"{path}.zone")
        if crossing := fighter.crossing:
            _require(_is_under_way(ground, fighter.zone, crossing), f"{path}.crossing")


def _is_under_way(ground: Grid | Zones | None, zone: int, crossing: Crossing) -> bool:
    return (
        isinstance(ground, Zones)
        and crossing.toward in {zone - 1, zone + 1} & set(range(len(ground.zones)))
        and crossing.metres < ground.distance(zone, crossing.toward)
    )


def _dice_roll(roll: DiceRoll) -> None:
    expression = roll.expression
    terms = expression.dice_terms
    _limited(Limit.EXPRESSION, expression.tokens, "expression")
    _require(expression.names <= _DICE_NAMES & roll.values.keys(), "values")
    _count(roll.chains, 0, _MOST_DICE, "chains")
    expected = {
        (repeat, number): term.count
        for repeat in range(expression.repeats)
        for number, term in enumerate(terms)
    }
    _require(Counter((chain.repeat, chain.term) for chain in roll.chains) == expected, "chains")
    _require(sum(len(chain.rolled) for chain in roll.chains) <= _MOST_DICE, "chains")
    for chain in roll.chains:
        fit = all(1 <= face <= terms[chain.term].sides for face in chain.rolled)
        _require(chain.rolled and fit, "chains")
    constants = [each.value for each in expression.tokens if isinstance(each, dice.Constant)]
    _require(all(abs(each) <= _NUMBER for each in (*constants, *roll.values.values())), "values")
    signs = (each.text for each in expression.tokens if isinstance(each, dice.Symbol))
    depths = accumulate((sign == "(") - (sign == ")") for sign in signs)
    Limit.BRACKETS.check(max(depths, default=0))
    try:
        total = roll.total
    except IndexError:
        # Its signs and brackets do not make a sum.
        raise Flaw(_WRONG, "expression") from None
    _require(abs(total) <= _JOURNAL_NUMBER, "expression")


_CHECKS: dict[type, Callable[[Any], None]] = {
    Sheet: _sheet,
    Health: _health,
    Entry: _entry,
    Mechanic: _mechanic,
    Cleansing: lambda part: _line(part.effect, "effect"),
    Warding: lambda part: _limited(Limit.ENTRIES, part.stops, "stops"),
    Tally: lambda part: _name(part.name),
    Summoning: lambda part: _name(part.name),
    Scale: _scale,
    Stage: _stage,
    HouseRules: lambda rules: _count(rules.rank_set, len(Stat), len(Stat), "rank_set"),
    CampaignFile: _campaign,
    CharacterFile: _character,
    Member: lambda member: _line(member.name, "name"),
    Place: _place,
    Fight: _fight,
    Grid: _grid,
    Said: lambda said: _line(said.name, "name"),
    Whispered: lambda whisper: _line(whisper.name, "name"),
    HandedOut: lambda handout: _require(_FILE_ID.fullmatch(handout.photo), "photo"),
    Zones: lambda zones: _count(zones.zones, 1, MAX_ZONES, "zones"),
    Zone: lambda zone: _line(zone.name, "name"),
    Record: lambda record: _require(record.events, "events"),
    Who: lambda who: _line(who.name, "name"),
    Roll: lambda roll: _line(roll.name, "name"),
    Check: lambda check: _count(check.faces, 1, 3, "faces"),
    Term: lambda term: _require(term.origin is not Origin.STAT or term.name in list(Stat), "name"),
    DiceRoll: _dice_roll,
    EntryChanged: lambda event: _require(event.old or event.new, "new"),
    FieldChanged: lambda event: _require(event.field in (*Field, *Stat), "field"),
    RuleChanged: lambda event: _require(event.rule in list(Rule), "rule"),
}


@cache
def _check_of(kind: type) -> Callable[[Any], None] | None:
    return next((_CHECKS[base] for base in kind.__mro__ if base in _CHECKS), None)
