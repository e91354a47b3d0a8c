"""Keeping of a sheet only what a later one lacks, and putting the two together again."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.entries import Entry, Section
from rules.sheet import LISTS, Sheet

# The ids of a section's entries, where the later sheet has others or has them in another order.
Order = dict[Section, list[int]]

_TEXTS = ("archetype", "description", "backstory", "portrait")


def difference(earlier: Sheet, later: Sheet, keep: Callable[[Entry], bool]) -> tuple[Sheet, Order]:
    """`earlier` without its texts, and without the entries that `later` has just the same."""
    part = _emptied(earlier, **dict.fromkeys(_TEXTS, ""))
    order: Order = {}
    for section in Section:
        now = {entry.id: entry for entry in later.section(section)}
        entries = earlier.section(section)
        part.section(section).extend(e for e in entries if now.get(e.id) != e or keep(e))
        if (ids := [entry.id for entry in entries]) != list(now):
            order[section] = ids
    return part, order


def completed(part: Sheet, order: Order, later: Sheet) -> Sheet:
    """It shares its entries with both. One that neither has any more is left out."""
    sheet = _emptied(part, **{name: getattr(later, name) for name in _TEXTS})
    for section in Section:
        now = later.section(section)
        known = {entry.id: entry for entry in [*now, *part.section(section)]}
        ids = order.get(section, [entry.id for entry in now])
        sheet.section(section).extend(known[each] for each in ids if each in known)
    return sheet


def _emptied(sheet: Sheet, **texts: str) -> Sheet:
    return replace(sheet, **{name: [] for name in LISTS.values()}, **texts)
