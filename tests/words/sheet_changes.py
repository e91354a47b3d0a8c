"""How a sheet has changed, in the notation of careless_lines.toml."""

import re

from msgspec.structs import asdict

from rules.entries import PHYSICAL, Ability, Cost, Duration, Effect, Gauge, Item, Shell, Usable

_ENTRY_LISTS = {"traits", "abilities", "items", "effects", "shells", "resources"}
_FIGURES = {"ranks", "health", "exhaustion", "defence_shift", "base_speed"}


def newcomer(sheet, row):
    ranks = list(sheet.ranks.values())
    words = [row["role"], ranks[0] if len(set(ranks)) == 1 else "".join(ranks)]
    words += ["important"] * row["important"] + [row["standing"]] * (row["standing"] != "active")
    return [" ".join(words), *(_entry(entry, _details(entry)) for entry in sheet.entries())]


def changes(old, new, was_hit):
    """What a blow or healing does to ОЗ and shells is already told by its own fact."""
    yield from (f"{stat} {rank}" for stat, rank in new.ranks.items() if rank != old.ranks[stat])
    if new.exhaustion != old.exhaustion:
        yield f"exhaustion {new.exhaustion - old.exhaustion:+}"
    if new.defence_shift != old.defence_shift:
        yield f"defence {new.defence}"
    if new.base_speed != old.base_speed:
        yield f"speed {new.speed}"
    if new.health.damage != old.health.damage and not was_hit:
        yield f"hp {new.hp}"
    if (new.health.method, new.health.fixed) != (old.health.method, old.health.fixed):
        yield f"maxhp {new.max_hp}"
    if new.health.life != old.health.life:
        yield new.health.life
    for field, value in asdict(new).items():
        if field not in _ENTRY_LISTS | _FIGURES and value != getattr(old, field):
            yield f"{field} {value}"
    yield from _entries(old, new, was_hit)


def _entries(old, new, was_hit):
    held = {(entry.section, entry.name): entry for entry in old.entries()}
    for entry in new.entries():
        before = held.pop((entry.section, entry.name), None)
        if before is None:
            yield _entry(entry, _details(entry))
        elif before != entry and not (was_hit and isinstance(entry, Shell)):
            known = _details(before)
            details = [each for each in _details(entry) if each not in known]
            is_last = isinstance(entry, Item) and entry.count == 1 < before.count
            yield _entry(entry, ["x1"] * is_last + details)
    yield from (f"no {section} {name}" for section, name in held)


def _entry(entry, details):
    return " ".join([entry.section, entry.name, *details])


def _details(entry):
    """Descriptions are left out, and so are the mechanics that an effect's name brings."""
    details = [entry.rank]
    if isinstance(entry, Effect):
        return [f"{entry.rounds}r" if entry.duration is Duration.ROUNDS else entry.duration]
    if isinstance(entry, Item):
        details += [entry.count != 1 and f"x{entry.count}", entry.weapon and "weapon"]
    if isinstance(entry, Usable):
        kind = entry.damage_type != PHYSICAL and entry.damage_type
        details += [re.sub(r"\b1d", "d", entry.roll).replace(" ", ""), kind, entry.stat]
    if isinstance(entry, Ability):
        cost = entry.cost is not Cost.NOTHING and f"{entry.resource or entry.cost}:{entry.price}"
        details += [entry.heals and "heals", entry.area and "area", cost]
    if isinstance(entry, Gauge):
        details += [f"{entry.current}/{entry.maximum}", *getattr(entry, "stops", [])]
    for each in entry.mechanics:
        limits = filter(None, [*each.stats, each.situation])
        details.append("/".join([f"{each.kind}{each.value:+}", *limits]))
    return [each for each in details if each]
