"""The secrets of a sheet that has left its campaign."""

from msgspec.structs import replace

from rules.documents import clone
from rules.entries import Secret
from rules.sheet import LISTS, Sheet


def make_own(sheet: Sheet) -> None:
    """For a sheet that a person brings as a file or a text: they have read all of it."""
    for entry in sheet.entries():
        entry.secret = entry.secret and Secret.PLAYER


def copy_for_its_player(sheet: Sheet) -> Sheet:
    """One GM's secrets do not go to another's table."""
    lists = {
        name: [each for each in sheet.section(section) if each.secret is not Secret.MASTER]
        for section, name in LISTS.items()
    }
    return clone(replace(sheet, **lists))
