"""An ability that summons its user's companions."""

from collections.abc import Iterable

from rules import companions
from rules.character import Character, Standing
from rules.entries import Effect, Tone
from rules.errors import Denied, Reason
from rules.on_use import OnUse, Summoning
from rules.plays import Deed
from rules.table import Table
from rules.words import fold, mentions


def at_hand(table: Table, leader: Character, summoning: Summoning) -> list[Character]:
    """«Скелет» is also «Скелет 2». One of that very name comes first, then those that are away."""
    named = [e for e in table.companions_of(leader) if mentions(e.name, summoning.name)]
    named.sort(
        key=lambda each: (
            fold(each.name) != fold(summoning.name),
            each.place.standing is Standing.ACTIVE,
        )
    )
    return named[: summoning.count]


def choose(table: Table, leader: Character, parts: Iterable[OnUse]) -> list[tuple[int, Summoning]]:
    chosen = []
    for summoning in (each for each in parts if isinstance(each, Summoning)):
        creatures = at_hand(table, leader, summoning)
        if len(creatures) < summoning.count:
            raise Denied(Reason.NO_SUCH_COMPANION, summoning.name)
        chosen += [(each.id, summoning) for each in creatures]
    return chosen


def creatures_of(table: Table, deed: Deed) -> list[Character]:
    return [found for each, _summoning in deed.summoned if (found := table.find(each))]


def times_left(table: Table, deed: Deed) -> dict[int, int | None]:
    """The rounds that each who has been summoned has now; None for one that has left."""
    creatures = creatures_of(table, deed) if deed.landed and deed.traces else []
    held = {each.id: companions.summons_of(each) for each in creatures}
    return {key: summons.rounds if summons else None for key, summons in held.items()}


def settle(table: Table, deed: Deed, left: dict[int, int | None]) -> None:
    """Seats or sends away the creatures. `left` is `times_left` from before a reworking."""
    creatures = creatures_of(table, deed)
    for creature in creatures:
        if (summons := companions.summons_of(creature)) and creature.id in left:
            if (rounds := left[creature.id]) is None:
                creature.sheet.effects.remove(summons)
            summons.rounds = rounds or 0
    companions.settle(table, creatures, join_the_fight=True)


def summon(table: Table, deed: Deed) -> None:
    for creature_id, how in deed.summoned:
        if creature := table.find(creature_id):
            # Anyone may read it there, and an NPC's abilities are as secret as a hidden one.
            name = how.name if deed.secret or creature.is_npc else deed.name
            time = Effect(name=name, tone=Tone.GOOD, duration=how.duration, rounds=how.rounds)
            companions.summon(table, creature, time)
