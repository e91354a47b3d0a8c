"""Giving a shell."""

from msgspec.structs import replace

from rules.character import Character
from rules.entries import Section, Shell
from rules.events import ShellGained
from rules.table import Table


def ward(table: Table, bearer: Character, shell: Shell, points: int) -> None:
    """Gives a temporary shell, in place of what is left of an earlier one of its name."""
    if points <= 0:
        return
    earlier = bearer.sheet.namesake(Section.SHELLS, shell.name, shell.secret)
    if earlier and earlier.temporary:
        bearer.sheet.shells.remove(earlier)
    bearer.add(replace(shell, current=points, maximum=points, temporary=True))
    table.record(ShellGained(bearer.who, shell.name, points, shell.secret))
