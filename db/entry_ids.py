"""The ids within a sheet that comes from outside: from a file, a text or a prepared scene."""

from collections.abc import Iterator

from rules.entries import Entry
from rules.mechanics import Mechanic
from rules.sheet import Sheet


def numbered_parts(sheet: Sheet) -> Iterator[Entry | Mechanic]:
    return (part for entry in sheet.entries() for part in entry.numbered())


def highest_entry_id(sheet: Sheet) -> int:
    return max((each.id for each in numbered_parts(sheet)), default=0)


def number_parts(sheet: Sheet) -> None:
    """A sheet written by hand may leave the ids out."""
    unnumbered = [each for each in numbered_parts(sheet) if not each.id]
    for number, each in enumerate(unnumbered, highest_entry_id(sheet) + 1):
        each.id = number
