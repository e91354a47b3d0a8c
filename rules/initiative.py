"""Initiative: rolling it, breaking ties and finding a fighter's place in the order."""

from collections.abc import Iterable

from rules import rolling
from rules.events import TieBroken
from rules.fight import Fight, Fighter, Status
from rules.plans import Plan
from rules.plays import Initiative, Play, Roll
from rules.ranks import Stat
from rules.table import Table

_PLAN = Plan(stat=Stat.AGILITY)


def roll_for(table: Table, fight: Fight, newcomers: list[Fighter]) -> Play:
    """Rolls for the newcomers and puts them into the order."""
    rolls = [rolling.seat(table, table.character(fighter.id), _PLAN) for fighter in newcomers]
    play = Play(rolls=rolls, initiative=Initiative(fight.round))
    for fighter, roll in zip(newcomers, rolls, strict=True):
        fighter.initiative = [rolling.make_check(table, play, roll).total]
    _place(table, fight, newcomers, play)
    return play


def can_change(table: Table, play: Play, roll: Roll) -> bool:
    """A reroll of initiative matters only until that fighter's first turn is over."""
    assert play.initiative and roll.who
    fight = table.fight
    fighter = fight.find(roll.who.id) if fight else None
    if not (fight and fighter) or fight.round != play.initiative.round:
        return False
    return fighter.status is not Status.DONE


def follow(table: Table, play: Play) -> None:
    """Moves whoever's initiative was rerolled or corrected."""
    fight = table.fight
    assert fight
    for roll in play.rolls:
        fighter = fight.find(roll.who.id) if roll.who else None
        if not (fighter and roll.check and can_change(table, play, roll)):
            continue
        if fighter.initiative[0] != roll.check.total:
            fight.fighters.remove(fighter)
            fighter.initiative = [roll.check.total]
            _place(table, fight, [fighter], play)


def put_before(fight: Fight, fighter: Fighter, other: Fighter | None) -> None:
    """The GM moves a fighter in the order; with no other, to its end."""
    fight.fighters.remove(fighter)
    fight.fighters.insert(fight.fighters.index(other) if other else len(fight.fighters), fighter)


def _place(table: Table, fight: Fight, newcomers: list[Fighter], play: Play) -> None:
    _break_ties(table, fight.fighters + newcomers, {f.id for f in newcomers}, 0, play)
    for fighter in newcomers:
        # Those already in the order keep their places, which the GM may have set by hand.
        slower = (i for i, f in enumerate(fight.fighters) if f.initiative < fighter.initiative)
        fight.fighters.insert(next(slower, len(fight.fighters)), fighter)


def _break_ties(
    table: Table, fighters: Iterable[Fighter], new: set[int], depth: int, play: Play
) -> None:
    assert play.initiative
    by_total: dict[int, list[Fighter]] = {}
    for fighter in fighters:
        by_total.setdefault(fighter.initiative[depth], []).append(fighter)
    for _, tied in sorted(by_total.items(), reverse=True):
        if len(tied) == 1 or not any(fighter.id in new for fighter in tied):
            continue
        for fighter in tied:
            if len(fighter.initiative) == depth + 1:
                character = table.character(fighter.id)
                check = rolling.compose(table, character, _PLAN)
                check.roll(table.dice)
                fighter.initiative.append(check.total)
                play.initiative.tie_breaks.append(TieBroken(character.who, check))
                table.record(play.initiative.tie_breaks[-1])
        _break_ties(table, tied, new, depth + 1, play)
