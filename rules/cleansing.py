"""Removing effects and Exhaustion."""

from rules import harm
from rules.character import Character
from rules.entries import Secret
from rules.on_use import Cleansing, Relief
from rules.table import Table
from rules.words import mentions


def cleanse(table: Table, character: Character, cleansing: Cleansing) -> None:
    """What the GM keeps secret is removed only by its name."""
    effects = [each for each in character.sheet.effects if not each.sustains]
    if cleansing.effect:
        ending = [each for each in effects if mentions(each.name, cleansing.effect)]
    else:
        ending = [e for e in effects if e.is_unwelcome and e.secret is not Secret.MASTER]
        ending = ending if cleansing.every else ending[-1:]
    for effect in ending:
        harm.end_effect(table, character, effect)


def relieve(table: Table, character: Character, relief: Relief) -> None:
    if points := character.sheet.exhaustion:
        harm.exhaust(table, character, -(relief.points or points), spent=False)
