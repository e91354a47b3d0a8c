"""When an ability's uses come back."""

from collections.abc import Iterable

from rules.character import Character
from rules.entries import Ability, Recharge

BY_A_SHORT_REST = (Recharge.FIGHT, Recharge.SHORT_REST)
BY_A_LONG_REST = (*BY_A_SHORT_REST, Recharge.LONG_REST)


def recharge(characters: Iterable[Character], *kinds: Recharge) -> list[Ability]:
    """Returns those that had been used."""
    abilities = (each for character in characters for each in character.sheet.every_ability())
    spent = [each for each in abilities if each.uses_spent and each.recharge in kinds]
    for ability in spent:
        ability.uses_spent = 0
    return spent
