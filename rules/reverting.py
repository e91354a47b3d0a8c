"""Taking one change out of a sheet that has been changed again since."""

from typing import Any

from msgspec.structs import replace

from rules.documents import clone
from rules.entries import Counter, Gauge, Item, Section
from rules.limits import Limit
from rules.sheet import LISTS, Sheet


class Entangled(Exception):
    """A later change was made to the same thing."""


def reverted(before: Sheet, after: Sheet, later: Sheet) -> Sheet:
    """`later` as it would be had `before` never become `after`."""
    sheet = clone(later)
    for name in set(Sheet.__struct_fields__) - {*LISTS.values(), "ranks"}:
        setattr(sheet, name, _part(*(getattr(each, name) for each in (before, after, sheet))))
    for stat in sheet.ranks:
        sheet.ranks[stat] = _part(before.ranks[stat], after.ranks[stat], sheet.ranks[stat])
    for section in Section:
        _revert_entries(before.section(section), after.section(section), sheet.section(section))
    return clone(sheet)


def _part(before: Any, after: Any, later: Any) -> Any:
    if before == after:
        return later
    if later != after:
        raise Entangled
    return before


def _revert_entries(before: list[Any], after: list[Any], later: list[Any]) -> None:
    old, new = ({each.id: each for each in entries} for entries in (before, after))
    for entry_id in old | new:
        was, became = old.get(entry_id), new.get(entry_id)
        if was == became:
            continue
        place = next((i for i, each in enumerate(later) if each.id == entry_id), None)
        now = None if place is None else later[place]
        restored = _entry(was, became, now) if was and became and now else _part(was, became, now)
        if place is None:
            later.insert(before.index(was), restored)
        else:
            later[place : place + 1] = [restored] if restored else []


def _entry(before: Any, after: Any, later: Any) -> Any:
    """An amount is taken back by its difference, if that leaves it within its bounds."""
    amount = "count" if isinstance(later, Item) else "current"
    fields = {
        name: _part(*(getattr(each, name) for each in (before, after, later)))
        for name in later.__struct_fields__
        if name != amount
    }
    entry = replace(later, **fields)
    if isinstance(entry, Item | Gauge | Counter):
        value = getattr(later, amount) + getattr(before, amount) - getattr(after, amount)
        most = getattr(entry, "maximum", None)
        least = -Limit.NUMBER.maximum if isinstance(entry, Counter) and not most else 0
        if not least + isinstance(entry, Item) <= value <= (most or Limit.NUMBER.maximum):
            raise Entangled
        setattr(entry, amount, value)
    return entry
