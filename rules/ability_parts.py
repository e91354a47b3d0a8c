"""Handing each part of an ability to the module that carries it out."""

from rules import cleansing, tallies, warding
from rules.character import Character
from rules.entries import Secret, Shell
from rules.on_use import Cleansing, Directed, Relief, Tally, Warding
from rules.plays import Deed
from rules.table import Table


def carry_out(table: Table, deed: Deed, character: Character, amount: int, *, own: bool) -> None:
    """Those for the user, or those for a target. `amount` is what the deed's dice came to."""
    for part in deed.on_use:
        if not isinstance(part, Directed) or _is_own(deed, part) != own:
            continue
        match part:
            # The user's own is a price, which is paid on a miss too.
            case Tally():
                tallies.count(table, character, part, deed.secret if own else None)
            case Cleansing() if deed.landed:
                cleansing.cleanse(table, character, part)
            case Relief() if deed.landed:
                cleansing.relieve(table, character, part)
            case Warding() if deed.landed:
                points = amount if part.points is None else part.points
                shell = Shell(name=deed.name, stops=[*part.stops])
                shell.secret = secret_of_a_mark(character, deed, deed.name)
                warding.ward(table, character, shell, points)


def _is_own(deed: Deed, part: Directed) -> bool:
    """Nobody means the shell of «2к6 урона, оболочка 5» for the foe."""
    is_a_boon = isinstance(part, Relief | Warding)
    return part.own or not deed.targets or (is_a_boon and deed.harms)


def secret_of_a_mark(bearer: Character, deed: Deed, name: str) -> Secret | None:
    """What a secret deed leaves on someone else shows, unless it bears the deed's own name."""
    if bearer.id == deed.actor:
        return deed.secret
    return Secret.MASTER if deed.secret and name == deed.name else None
