"""The mechanics that an entry's description tells of. They act only once they are accepted."""

from dataclasses import replace

from msgspec.structs import asdict

from handlers.parsing.details.applying import ability_of, apply, is_alike, scoped
from handlers.parsing.details.merging import subject_of
from handlers.parsing.details.model import Details, TypedMechanic
from handlers.parsing.details.prose import read_prose
from handlers.parsing.details.scanner import Known, Scanner
from handlers.presentation.quoting import is_inert, is_spent_by_its_name
from rules.documents import clone
from rules.entries import Ability, Effect, Entry, Item
from rules.limits import Limit
from rules.mechanics import OF_DICE, ON_RANKS
from rules.on_use import Resistance, Summoning, Warding, first

# A field that is set keeps these as they are, too.
_TOGETHER = {
    "cost": {"price", "resource"},
    "uses": {"uses_spent", "recharge"},
    "trial": {"difficulty"},
    "duration": {"rounds"},
}


def proposed(entry: Entry, known: Known | None = None) -> Entry | None:
    """A copy with what its description adds; None if nothing. What is set already stays."""
    if not entry.text:
        return None
    says, on_others = read_prose(Scanner(entry.text, entry.section, known))
    result = clone(entry)
    if isinstance(entry, Ability | Item):
        says = _with_its_effect(says, on_others, entry)
    elif not isinstance(entry, Effect):
        says = replace(says, duration=None, rounds=None)
    apply(replace(_unset_only(says, entry), mechanics=[]), result)
    for mechanic in (scoped(each, result) for each in says.mechanics):
        is_new = not any(is_alike(mechanic, each) for each in result.mechanics)
        if is_new and not is_inert(mechanic) and len(result.mechanics) < Limit.ENTRIES.maximum:
            result.mechanics.append(mechanic)
    if isinstance(result, Item) and isinstance(entry, Item) and not is_spent_by_its_name(entry):
        result.consumable |= is_spent_by_its_name(result)
    return None if result == entry else result


def _with_its_effect(
    says: Details, on_others: list[TypedMechanic], entry: Ability | Item
) -> Details:
    """What lasts for a time, or is done to the target, is an effect that it puts on."""
    held = ability_of(entry)
    said = [*says.on_use, *(held.on_use if held else [])]
    if first(said, Summoning):
        # The dice are the creature's.
        says = replace(says, roll=None, heals=None, damage_type=None)
    boosts = [each for each in says.mechanics if each.mechanic.kind in OF_DICE | ON_RANKS]
    lasting = on_others or (says.mechanics if says.duration else boosts)
    own = [each for each in says.mechanics if each not in lasting]
    lasting = [each for each in lasting if not is_inert(each.mechanic)]
    takes_time = any(isinstance(each, Resistance | Warding) for each in said)
    takes_time |= first(says.on_use, Summoning) is not None
    holder = clone(entry)
    if (lasting or takes_time) and says.effect is None:
        apply(replace(_unset_only(says, entry), mechanics=lasting), holder)
    ability = ability_of(holder)
    effect = says.effect or (ability.effect if ability else None)
    summons = first(ability.on_use, Summoning) if ability else None
    parts = [summons if summons and isinstance(e, Summoning) else e for e in says.on_use]
    own += boosts if not (effect or says.duration or on_others) else []
    return replace(says, mechanics=own, effect=effect, on_use=parts, duration=None, rounds=None)


def _unset_only(says: Details, entry: Entry) -> Details:
    """The details without those that the entry has set already."""
    parts = [entry, entry.ability] if isinstance(entry, Item) and entry.ability else [entry]
    taken = set[str]()
    for part in parts:
        blank = asdict(type(part)(name=""))
        taken |= {key for key, value in asdict(part).items() if value != blank[key]}
    held = [each for part in parts if isinstance(part, Ability) for each in part.on_use]
    subjects = {*map(subject_of, held)}
    says = replace(says, on_use=[e for e in says.on_use if subject_of(e) not in subjects])
    taken = taken - {"on_use"} | (set() if first(says.on_use, Resistance) else {"taken"})
    for leader, followers in _TOGETHER.items():
        taken |= followers if leader in taken else set()
    if (
        "roll" in taken
        and says.roll
        and says.roll not in (getattr(each, "roll", "") for each in parts)
    ):
        # Other dice are about something else, and so is what is said of them.
        taken |= {"heals", "damage_type"}
    has_dice = says.roll or "roll" in taken or "weapon" in taken
    taken |= set() if has_dice else {"heals", "damage_type", "pierces", "area"}
    taken |= set() if "weapon" in taken or says.roll or says.weapon else {"quick"}
    taken |= set() if has_dice or says.trial else {"stat"}
    taken |= {"heals"} if "weapon" in taken or "damage_type" in taken else set()
    return Details(**{key: value for key, value in says.given().items() if key not in taken})
