"""Handing each part of an ability to the module that carries it out."""

from typing import cast

from rules import cleansing, tallies, traces, warding
from rules.character import Character
from rules.documents import clone
from rules.entries import Secret, Section, Shell
from rules.events import Consequence, Counted, EffectEnded
from rules.on_use import Cleansing, Directed, Relief, Tally, Warding
from rules.plays import Deed
from rules.table import Table
from rules.words import fold


def carry_out(table: Table, deed: Deed, character: Character, amount: int, *, own: bool) -> None:
    """Does the parts meant for the user, or for a target. `amount` is the deed's dice total."""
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


def settle_late(table: Table, deed: Deed, target: Character, *, is_spared: bool) -> None:
    """For a target whose late Reaction has come out otherwise. It is told with the deed."""
    if not is_spared:
        with table.watching() as events:
            carry_out(table, deed, target, 0, own=False)
        del table.events[len(table.events) - len(events) :]
        deed.consequences += cast(list[Consequence], events)
        return
    counted = {fold(each.name) for each in deed.on_use if isinstance(each, Tally) and not each.own}
    before = traces.part_before(deed, target)
    for event in [each for each in deed.consequences if each.who.id == target.id]:
        if isinstance(event, Counted) and fold(event.name) in counted:
            if figure := target.sheet.figure_named(event.name):
                figure.fill(figure.current - (event.new - event.old))
            deed.consequences.remove(event)
        elif isinstance(event, EffectEnded):
            named = Section.EFFECTS, event.name, event.secret
            if (effect := before.namesake(*named)) and not target.sheet.namesake(*named):
                target.sheet.effects.append(clone(effect))
            deed.consequences.remove(event)


def _is_own(deed: Deed, part: Directed) -> bool:
    """Whether it is for the user, as the shell in «2к6 урона, оболочка 5» plainly is."""
    is_a_boon = isinstance(part, Relief | Warding)
    return part.own or not deed.targets or (is_a_boon and deed.harms)


def secret_of_a_mark(bearer: Character, deed: Deed, name: str) -> Secret | None:
    """What a secret deed leaves on someone else shows, unless it bears the deed's own name."""
    if bearer.id == deed.actor:
        return deed.secret
    return Secret.MASTER if deed.secret and name == deed.name else None
