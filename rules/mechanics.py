"""The one vocabulary of mechanics, shared by everything a character carries."""

from enum import StrEnum

from msgspec import Struct

from rules.ranks import Stat


class Kind(StrEnum):
    BONUS = "bonus"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    # With advantage when the value is positive, with disadvantage when it is negative.
    THIRD_DIE = "third_die"
    # The value is how many faces the critical range gains.
    CRITICAL_SUCCESS = "crit_success"
    CRITICAL_FAILURE = "crit_failure"
    DAMAGE = "damage"
    DEFENCE = "defence"
    SPEED = "speed"
    MAX_HEALTH = "max_health"
    ACTIONS = "actions"
    BONUS_ACTIONS = "bonus_actions"
    REACTIONS = "reactions"
    DAMAGE_EACH_TURN = "turn_damage"
    HEALING_EACH_TURN = "turn_healing"
    # The value is how many dice are added, or taken away.
    DIE = "die"
    DAMAGE_DIE = "damage_die"
    # The value is by how many ranks its characteristics move.
    RANK = "rank"
    # The value is the modifier of the rank that they have instead.
    SET_RANK = "set_rank"
    # The bearer may spend a Reaction to take a blow meant for an ally.
    GUARD = "guard"


ON_CHECKS = frozenset(
    {
        Kind.BONUS,
        Kind.ADVANTAGE,
        Kind.DISADVANTAGE,
        Kind.THIRD_DIE,
        Kind.CRITICAL_SUCCESS,
        Kind.CRITICAL_FAILURE,
        Kind.DIE,
    }
)
ON_DAMAGE = frozenset({Kind.DAMAGE, Kind.DAMAGE_DIE})
ON_RANKS = frozenset({Kind.RANK, Kind.SET_RANK})
OF_DICE = frozenset({Kind.DIE, Kind.DAMAGE_DIE})


class Scope(StrEnum):
    AUTOMATIC = "auto"
    SITUATIONAL = "toggle"
    # Only while the weapon or ability that carries it is being used.
    OWN_USE = "own"


class Mechanic(Struct, kw_only=True):
    id: int = 0
    kind: Kind
    value: int = 0
    scope: Scope = Scope.AUTOMATIC
    # The checks it concerns; all of them when empty.
    stats: list[Stat] = []
    situation: str = ""
    # Of the dice that it adds.
    sides: int = 0

    def concerns(self, stat: Stat | None) -> bool:
        return not self.stats or stat in self.stats
