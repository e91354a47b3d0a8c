"""Setting on an entry what its details say."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from handlers.parsing.details.merging import merge_parts
from handlers.parsing.details.model import (
    ABILITY_FIELDS,
    DICE_FIELDS,
    ITEM_FIELDS,
    Details,
    TypedMechanic,
)
from handlers.parsing.details.summons import timed
from handlers.presentation.presets import preset_named
from handlers.presentation.quoting import has_a_price, is_rolled
from rules.documents import clone
from rules.entries import (
    ENTRY_TYPES,
    Ability,
    AnyEntry,
    Counter,
    Duration,
    Effect,
    Entry,
    Gauge,
    Item,
    Section,
    Shell,
    Tone,
    Trial,
)
from rules.mechanics import OF_DICE, ON_RANKS, Kind, Mechanic, Scope
from rules.on_use import Summoning, Warding, first

_OF_AN_ABILITY = frozenset({*DICE_FIELDS, *ABILITY_FIELDS, "heals"})
_HARMFUL = (Kind.DISADVANTAGE, Kind.DAMAGE_EACH_TURN, Kind.CRITICAL_FAILURE)


def starting_point(section: Section, name: str, *, is_plain: bool = False) -> AnyEntry:
    """The preset of that name, or a blank."""
    preset = None if is_plain else preset_named(section, name)
    return preset or ENTRY_TYPES[section](name=name)


def apply(says: Details, entry: Entry, *, replacing: bool = False) -> None:
    """With `replacing`, typed mechanics take the place of those that a preset has."""
    if isinstance(entry, Ability | Item):
        says = _with_its_time(says, entry)
    entry.rank = says.rank or entry.rank
    entry.secret = says.secret or entry.secret or says.hidden
    match entry:
        case Item():
            _to_item(says, entry)
        case Ability():
            _to_ability(says, entry)
        case Effect():
            _set(says, entry, ("duration", "rounds", "tone"))
        case Gauge():
            _to_gauge(says, entry)
        case Counter():
            _to_counter(says, entry)
    typed = [scoped(each, entry) for each in says.mechanics]
    held = [] if typed and replacing else entry.mechanics
    same = {repr(structs.replace(each, id=0)): each for each in held}
    kept = [each for each in held if not any(is_alike(each, new) for new in typed)]
    entry.mechanics = kept + [same.pop(repr(each), each) for each in typed]


def ability_of(entry: Ability | Item) -> Ability | None:
    return entry.ability if isinstance(entry, Item) else entry


def scoped(typed: TypedMechanic, entry: Entry) -> Mechanic:
    mechanic = clone(typed.mechanic)
    if typed.follows_use and is_rolled(entry):
        mechanic.scope, mechanic.situation = Scope.OWN_USE, ""
    return mechanic


def is_alike(first: Mechanic, second: Mechanic) -> bool:
    """Whether they differ in their value at most."""
    return structs.replace(first, id=second.id, value=second.value) == second


def _set(says: Details, entry: Entry, fields: Iterable[str]) -> None:
    given = says.given()
    for key in given.keys() & fields:
        value = given[key]
        if isinstance(value, list):
            value = list(dict.fromkeys(value))
        setattr(entry, key, clone(value) if isinstance(value, Entry) else value)


def _to_ability(says: Details, ability: Ability, fields: Iterable[str] = _OF_AN_ABILITY) -> None:
    _set(says, ability, set(fields) - {"on_use", "taken", "may_be_relief"})
    merge_parts(says, ability)


def _with_its_time(says: Details, holder: Ability | Item) -> Details:
    if says.duration and first(says.on_use, Summoning) and not says.mechanics:
        parts = [timed(each, says) if isinstance(each, Summoning) else each for each in says.on_use]
        return replace(says, on_use=parts, duration=None, rounds=None)
    if says.duration:
        return _as_an_effect(says, holder)
    boosts = [each for each in says.mechanics if _is_given_by_use(each, says, holder)]
    if not boosts:
        return says
    shifts_a_rank = any(each.mechanic.kind in ON_RANKS for each in boosts)
    duration = Duration.FIGHT if shifts_a_rank else Duration.NEXT_ROLL
    lasting = _as_an_effect(replace(says, mechanics=boosts, duration=duration, rounds=0), holder)
    return replace(lasting, mechanics=[each for each in says.mechanics if each not in boosts])


def _is_given_by_use(typed: TypedMechanic, says: Details, holder: Ability | Item) -> bool:
    """«+1к6 к проверке, раз в бой» has no time, and yet is not meant to act always."""
    mechanic = typed.mechanic
    if typed.is_always or mechanic.scope is not Scope.AUTOMATIC:
        return False
    if mechanic.kind in OF_DICE and (says.roll or says.trial or says.weapon or is_rolled(holder)):
        return False
    is_used_up = says.cost or says.uses or says.on_use or says.consumable or has_a_price(holder)
    return mechanic.kind in OF_DICE | ON_RANKS and bool(is_used_up or isinstance(holder, Ability))


def _as_an_effect(says: Details, holder: Ability | Item) -> Details:
    """What an ability gives for a time is an effect that it puts on its target."""
    ability = ability_of(holder)
    held = says.effect or (ability.effect if ability else None)
    effect = clone(held) if held else Effect(name=holder.name)
    apply(Details(mechanics=says.mechanics, duration=says.duration, rounds=says.rounds), effect)
    if held is None and (effect.mechanics or first(says.on_use, Warding)):
        verdicts = [(each.kind in _HARMFUL) != (each.value < 0) for each in effect.mechanics]
        # A shape that trades one rank for another is taken on by choice.
        is_a_trade = all(each.kind in ON_RANKS for each in effect.mechanics) and not all(verdicts)
        harms = any(verdicts) and not is_a_trade
        effect.tone = Tone.BAD if harms else Tone.GOOD
    return replace(says, effect=effect, mechanics=[], duration=None, rounds=None)


def _to_item(says: Details, item: Item) -> None:
    """Dice make it a weapon, unless the other details are those of an ability."""
    _set(says, item, ITEM_FIELDS)
    item.count += says.change or 0
    if (
        says.trial is Trial.ATTACK
        and says.given().keys() & ABILITY_FIELDS == {"trial"}
        and not says.heals
    ):
        says, item.weapon = replace(says, trial=None), True
    heals = says.heals or (
        says.heals is None and not item.weapon and bool(item.ability and item.ability.heals)
    )
    grants = bool(says.given().keys() & ABILITY_FIELDS) or bool(heals and (says.heals or says.roll))
    if heals or (grants and not item.weapon):
        if grants:
            item.ability = item.ability or Ability(name=item.name)
            _to_ability(says, item.ability)
        return
    item.weapon |= bool(
        says.given().keys() & {"roll", "damage_type", "pierces", "reach", "quick", "proficiency"}
    )
    _set(says, item, DICE_FIELDS)
    if grants:
        item.ability = item.ability or Ability(
            name=item.name, roll=item.roll, damage_type=item.damage_type, stat=item.stat
        )
        _to_ability(says, item.ability, ABILITY_FIELDS)


def _to_gauge(says: Details, gauge: Gauge) -> None:
    if says.maximum is not None:
        gauge.resize(says.maximum)
    gauge.fill((gauge.current if says.current is None else says.current) + (says.change or 0))
    gauge.refill = says.refill or gauge.refill
    if isinstance(gauge, Shell):
        _set(says, gauge, ("stops", "swallows", "vital", "temporary"))


def _to_counter(says: Details, counter: Counter) -> None:
    counter.maximum = None if says.has_no_maximum else says.maximum or counter.maximum
    counter.fill((counter.current if says.current is None else says.current) + (says.change or 0))
