"""A Conflict: several sides roll, and the highest wins."""

from rules.checks import Check, Origin, Outcome
from rules.dice import Dice
from rules.documents import clone
from rules.errors import Denied, Reason
from rules.plays import Play, Roll

MAX_MODIFIER = 6
_TIERS = {Outcome.CRITICAL_SUCCESS: 1, Outcome.CRITICAL_FAILURE: -1, None: 0}


def check_modifier(modifier: int) -> None:
    """The one limit that binds the GM too."""
    if abs(modifier) > MAX_MODIFIER:
        raise Denied(Reason.CONFLICT_MODIFIER)


def set_modifier(roll: Roll, modifier: int) -> None:
    """The GM's word is the side's whole modifier, in place of whatever its player had added."""
    check_modifier(modifier)
    roll.plan.bonus, roll.plan.master_bonus = 0, modifier
    for check in roll.checks:
        check.terms = [term for term in check.terms if term.origin is not Origin.CARD]
        check.set_master_modifier(modifier)


def strength(check: Check) -> tuple[int, int]:
    return _TIERS[check.critical], check.total


def decide(play: Play, dice: Dice) -> None:
    """Names the winner once every side has rolled. Tie-breaks already rolled are kept."""
    assert play.contest
    rolls, defender = play.rolls, play.contest.defender
    play.contest.winner = None
    if not all(roll.made for roll in rolls):
        return
    tied, attempt = list(range(len(rolls))), 0
    while True:
        for roll in (rolls[side] for side in tied):
            if len(roll.checks) <= attempt:
                roll.tie_breaks.append(clone(roll.checks[0]))
                roll.tie_breaks[-1].roll(dice)
        best = max(strength(rolls[side].checks[attempt]) for side in tied)
        leaders = [side for side in tied if strength(rolls[side].checks[attempt]) == best]
        decided = len(leaders) == 1 or defender in leaders
        for side in tied:
            if decided or side not in leaders:
                del rolls[side].tie_breaks[attempt:]
        if decided:
            play.contest.winner = defender if defender in leaders else leaders[0]
            return
        tied, attempt = leaders, attempt + 1
