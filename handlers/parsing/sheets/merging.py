"""Bringing a draft up to date with a sheet that has grown, keeping what was edited by hand."""

from dataclasses import replace

from rules.character import Character, Place
from rules.documents import clone
from rules.entries import AnyEntry, Section
from rules.sheet import Sheet
from rules.words import fold


def merged(draft: Character, before: Sheet, after: Sheet) -> Character:
    """A copy with whatever differs between the two readings, but for the ranks."""
    copy = replace(draft, sheet=clone(draft.sheet))
    sheet = copy.sheet
    for field in ("name", "archetype", "exhaustion"):
        if getattr(after, field) != getattr(before, field) and getattr(after, field):
            setattr(sheet, field, getattr(after, field))
    for field in before.health.__struct_fields__:
        value = getattr(after.health, field)
        # A roll is final.
        is_open = not draft.sheet.health.rolled or field not in ("method", "rolled", "fixed")
        if value != getattr(before.health, field) and is_open:
            setattr(sheet.health, field, clone(after.health).rolled if field == "rolled" else value)
    for field in ("description", "backstory"):
        own, old, new = (getattr(each, field) for each in (sheet, before, after))
        added = new.removeprefix(old).strip() if new != old else ""
        setattr(sheet, field, new if own == old else "\n".join(filter(None, [own, added])))
    for section in Section:
        earlier, later = _by_name(before.section(section)), _by_name(after.section(section))
        held = sheet.section(section)
        held[:] = [
            each for each in held if fold(each.name) in later or fold(each.name) not in earlier
        ]
        put(copy, [entry for name, entry in later.items() if entry != earlier.get(name)])
    return copy


def put(character: Character, entries: list[AnyEntry]) -> None:
    """Each entry replaces its namesake, or else is added last."""
    places = {
        (section, fold(each.name)): place
        for section in Section
        for place, each in reversed(list(enumerate(character.sheet.section(section))))
    }
    for entry in entries:
        held = character.sheet.section(entry.section)
        place = places.setdefault((entry.section, fold(entry.name)), len(held))
        held[place : place + 1] = [character.adopt(entry)]


def accepted(sheet: Sheet, proposals: list[AnyEntry]) -> Sheet:
    """A copy with the mechanics that were found in its descriptions."""
    copy = Character(0, clone(sheet), Place())
    put(copy, proposals)
    return copy.sheet


def _by_name(entries: list[AnyEntry]) -> dict[str, AnyEntry]:
    return {fold(entry.name): entry for entry in entries}
