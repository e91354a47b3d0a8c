"""The form in which an entry is edited: its fields, and reading what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from db.transfer.files import CharacterFile
from handlers.framework.error_texts import explain
from handlers.framework.refusals import BadInput
from handlers.framework.text import labelled, plain
from handlers.parsing.details.damage import read_roll
from handlers.parsing.flaws import Flaw
from handlers.parsing.validation.walk import validate
from handlers.presentation.entries import notation_text
from handlers.presentation.terms import (
    COSTS,
    DAMAGE_TYPES,
    DURATIONS,
    MECHANIC_KINDS,
    RECHARGES,
    REFILLS,
    SCOPES,
    STATS,
    TIMINGS,
    TONES,
    TRIALS,
)
from locales import N_, _
from rules.documents import clone
from rules.entries import (
    ENTRY_TYPES,
    Cost,
    Counter,
    Duration,
    Entry,
    Gauge,
    Item,
    Refill,
    Trial,
    Usable,
)
from rules.errors import RuleError
from rules.mechanics import OF_DICE, ON_CHECKS, ON_DAMAGE, ON_RANKS, Kind, Mechanic, Scope
from rules.ranks import Rank
from rules.sheet import Sheet
from rules.words import one_line, visible
from webapp.json_types import Json

E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Field:
    label: str
    # "line", "text", "number", "flag" or "choice".
    kind: str
    options: Mapping[Any, str] | None = None
    # It is shown only while this other field has one of these values.
    needs: tuple[str, tuple[object, ...]] | None = None


_NONE = "—"
_ARMED = ("weapon", (True,))
# By the entry's own attribute. An entry's form has those that it has.
_FIELDS = {
    "name": Field(N_("Title"), "line"),
    "text": Field(N_("Description"), "text"),
    "rank": Field(N_("Rank"), "choice", {None: _NONE, **{each: each for each in Rank}}),
    "current": Field(N_("Now"), "number"),
    "maximum": Field(N_("Maximum"), "number"),
    "refill": Field(N_("Refill"), "choice", {Refill.USUAL: N_("By the rules"), **REFILLS}),
    "swallows": Field(N_("Swallows the last blow"), "flag"),
    "vital": Field(N_("Vital"), "flag"),
    "temporary": Field(N_("Temporary"), "flag"),
    "tone": Field(N_("Good or bad"), "choice", TONES),
    "duration": Field(
        N_("Duration"), "choice", {Duration.ROUNDS: N_("for some rounds"), **DURATIONS}
    ),
    "rounds": Field(N_("Rounds"), "number", needs=("duration", (Duration.ROUNDS,))),
    "count": Field(N_("Count"), "number"),
    "weight": Field(N_("Weight"), "number"),
    "worn": Field(N_("Worn or in hand"), "flag"),
    "consumable": Field(N_("Consumable"), "flag"),
    "weapon": Field(N_("Weapon"), "flag"),
    "quick": Field(N_("Quick"), "flag", needs=_ARMED),
    "natural": Field(N_("Part of the body"), "flag", needs=_ARMED),
    "timing": Field(N_("Kind of action"), "choice", TIMINGS),
    "cost": Field(N_("Cost"), "choice", COSTS),
    "resource": Field(N_("Resource"), "line", needs=("cost", (Cost.RESOURCE,))),
    "price": Field(N_("How many?"), "number", needs=("cost", (Cost.RESOURCE, Cost.EXHAUSTION))),
    "uses": Field(N_("Uses"), "number"),
    "recharge": Field(N_("What gives them back?"), "choice", RECHARGES),
    "trial": Field(N_("Check"), "choice", TRIALS),
    "difficulty": Field(N_("Difficulty"), "number", needs=("trial", (Trial.CHECK,))),
    "stat": Field(N_("Characteristic"), "choice", {None: N_("By default"), **STATS}, _ARMED),
    "roll": Field(N_("Damage or healing"), "line", needs=_ARMED),
    "heals": Field(N_("Heals"), "flag"),
    "damage_type": Field(N_("Damage type"), "choice", DAMAGE_TYPES, _ARMED),
    "reach": Field(N_("Range"), "number", needs=_ARMED),
    "area": Field(N_("Area"), "flag"),
}
_VALUELESS = (Kind.ADVANTAGE, Kind.DISADVANTAGE, Kind.GUARD)
_MECHANIC_FIELDS = {
    "kind": Field(N_("What does it change?"), "choice", MECHANIC_KINDS),
    "value": Field(
        N_("By how much?"), "number", needs=("kind", tuple(e for e in Kind if e not in _VALUELESS))
    ),
    "sides": Field(N_("Sides of the die"), "number", needs=("kind", tuple(sorted(OF_DICE)))),
    "scope": Field(
        N_("When does it apply?"), "choice", SCOPES, ("kind", tuple(sorted(ON_CHECKS | ON_DAMAGE)))
    ),
    "situation": Field(N_("The toggle's caption"), "line", needs=("scope", (Scope.SITUATIONAL,))),
    "stats": Field(
        N_("With which characteristics? None ticked means all."),
        "several",
        STATS,
        ("kind", tuple(sorted(ON_CHECKS | ON_RANKS))),
    ),
}


def description() -> Json:
    return {
        "fields": [_field_json(key, each) for key, each in _FIELDS.items()],
        "mechanicFields": [_field_json(key, each) for key, each in _MECHANIC_FIELDS.items()],
        "blanks": {section: values_of(kind(name="")) for section, kind in ENTRY_TYPES.items()},
        "blankMechanic": Mechanic(kind=next(iter(MECHANIC_KINDS)), value=1, sides=6),
    }


def values_of(entry: Entry) -> Json:
    values = {key: getattr(entry, key) for key in _FIELDS if hasattr(entry, key)}
    if isinstance(entry, Usable) and entry.roll:
        values["roll"] = notation_text(entry.roll, whole=True)
    return values | {"mechanics": entry.mechanics}


def filled(entry: E, changes: Json) -> E:
    """A copy with the fields that were changed in the form, checked as a file's would be."""
    known = {key: each for key, each in changes.items() if key in values_of(entry)}
    try:
        copy = msgspec.convert(msgspec.to_builtins(entry) | known, type(entry))
    except msgspec.ValidationError as error:
        raise _wrong(
            str(error).rpartition("$.")[2].strip("`"), N_("This field cannot have such a value.")
        ) from None
    copy.name, copy.text = one_line(copy.name), visible(copy.text)
    if isinstance(copy, Usable) and "roll" in known:
        copy.roll = read_roll(copy.roll) if copy.roll.strip() else ""
    if isinstance(copy, Gauge | Counter) and "current" not in known:
        copy.fill(copy.current)
    # An id that is not this entry's may be another's.
    own = {each.id for each in entry.mechanics}
    for mechanic in copy.mechanics:
        mechanic.id = mechanic.id if mechanic.id in own else 0
        mechanic.situation = one_line(mechanic.situation)
        if mechanic not in entry.mechanics:
            _drop_what_was_not_shown(mechanic)
        own.discard(mechanic.id)
    _check(copy)
    return copy


def _drop_what_was_not_shown(mechanic: Mechanic) -> None:
    """A field that was filled and then hidden by another choice must not count unseen."""
    blank = Mechanic(kind=mechanic.kind)
    for key, field in _MECHANIC_FIELDS.items():
        if field.needs and getattr(mechanic, field.needs[0]) not in field.needs[1]:
            setattr(mechanic, key, getattr(blank, key))


def _check(entry: Entry) -> None:
    alone = Sheet(name="?")
    alone.section(entry.section).append(clone(entry))
    try:
        validate(CharacterFile(sheet=alone))
    except Flaw as flaw:
        field = flaw.path.partition("].")[2]
        raise _wrong(field, flaw.cause, **flaw.parameters) from None
    if isinstance(entry, Item) and not entry.count:
        raise _wrong("count", N_("This field cannot have such a value."))


def _wrong(path: str, cause: str | RuleError, **parameters: object) -> BadInput:
    key = path.rpartition(".")[2]
    field = (_MECHANIC_FIELDS if "mechanics" in path else _FIELDS).get(key)
    text = _(cause, **parameters) if isinstance(cause, str) else explain(cause)
    return BadInput(labelled(_(field.label).rstrip("?"), text) if field else text)


def _field_json(key: str, field: Field) -> Json:
    options = [
        {"value": value, "label": plain(_(label))} for value, label in (field.options or {}).items()
    ]
    return {
        "key": key,
        "label": plain(_(field.label)),
        "kind": field.kind,
        "options": options,
        "needs": field.needs,
    }
