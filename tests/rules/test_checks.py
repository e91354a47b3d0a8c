from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules.checks import Check, Edge, Origin, Outcome, Term, Throw
from rules.house import HouseRules
from rules.plans import Plan, prepare
from rules.ranks import Rank, Stat
from rules.sheet import Sheet

UP, PLAIN, DOWN = Edge.ADVANTAGE, Edge.NONE, Edge.DISADVANTAGE


def check(edge, faces, modifier=0, difficulty=10, **throw):
    terms = [Term(modifier, Origin.CARD)]
    return Check(difficulty=difficulty, terms=terms, throw=Throw(edge=edge, **throw), faces=faces)


@pytest.mark.parametrize(
    ("edge", "faces", "kept", "outcome", "overridden"),
    [
        (UP, [7, 15], 15, Outcome.SUCCESS, False),
        (UP, [20, 3], 20, Outcome.CRITICAL_SUCCESS, False),
        (UP, [1, 17], 1, Outcome.CRITICAL_FAILURE, True),
        (UP, [1, 20], 1, Outcome.CRITICAL_FAILURE, True),
        (UP, [1, 1], 1, Outcome.CRITICAL_FAILURE, False),
        (UP, [18, 1, 20], 1, Outcome.CRITICAL_FAILURE, True),
        (DOWN, [7, 15], 7, Outcome.FAILURE, False),
        (DOWN, [1, 17], 1, Outcome.CRITICAL_FAILURE, False),
        (DOWN, [20, 3], 20, Outcome.CRITICAL_SUCCESS, True),
        (DOWN, [1, 20], 20, Outcome.CRITICAL_SUCCESS, True),
        (DOWN, [2, 1, 20], 20, Outcome.CRITICAL_SUCCESS, True),
    ],
)
def test_a_critical_on_any_die_beats_the_edge(edge, faces, kept, outcome, overridden):
    for order in (faces, faces[::-1]):
        made = check(edge, order)
        assert (made.kept, made.outcome, made.overridden) == (kept, outcome, overridden)


@pytest.mark.parametrize(("edge", "kept"), [(UP, 20), (DOWN, 1)])
def test_the_house_rule_keeps_the_plain_best_or_worst(edge, kept):
    assert check(edge, [1, 20], criticals_override=False).kept == kept


@pytest.mark.parametrize(
    ("face", "modifier", "difficulty", "outcome"),
    [
        (13, 2, 15, Outcome.SUCCESS),
        (12, 2, 15, Outcome.FAILURE),
        (20, -10, 30, Outcome.CRITICAL_SUCCESS),
        (1, 10, 5, Outcome.CRITICAL_FAILURE),
        (19, 2, None, None),
        (20, 2, None, Outcome.CRITICAL_SUCCESS),
    ],
)
def test_verdicts(face, modifier, difficulty, outcome):
    assert check(PLAIN, [face], modifier, difficulty).outcome is outcome


@pytest.mark.parametrize(
    ("modifier", "difficulty", "ways"),
    [(2, 15, [160, 240, 88]), (0, 30, [20, 37, 39]), (6, 8, [380, 361, 363])],
)
def test_exact_odds(modifier, difficulty, ways):
    chances = [Throw(edge=edge).chance(modifier, difficulty) for edge in (PLAIN, UP, DOWN)]
    assert chances == [Fraction(each, 400) for each in ways]


def test_advantage_hurts_only_where_nothing_but_a_one_or_two_fails():
    assert [need for need in range(1, 22) if Throw(edge=UP).advantage_hurts(0, need)] == [1, 2]


@pytest.mark.parametrize(
    ("edge", "third_die", "ranges", "override"),
    list(product(Edge, (False, True), ((1, 20), (3, 18), (0, 21)), (True, False))),
)
def test_odds_agree_with_icepool(edge, third_die, ranges, override):
    """The reference never picks a die: it counts the dice that pass and the criticals."""
    worst, best = ranges
    count = 1 if edge is PLAIN else 2 + third_die
    throw = Throw(
        edge=edge,
        third_die=third_die,
        failure_to=worst,
        success_from=best,
        criticals_override=override,
    )
    for needed in range(-1, 24):

        def tally(face, needed=needed):
            passes = face >= best or (face > worst and face >= needed)
            return icepool.Vector([int(passes), int(face <= worst), int(face >= best)])

        def succeeds(passes, fumbles, triumphs):
            if edge is UP:
                return passes > 0 and not (override and fumbles)
            return passes == count or bool(override and triumphs)

        reference = (count @ icepool.d20.map(tally)).map(succeeds, star=True)
        assert throw.chance(3, needed + 3) == reference.probability(True)


@pytest.mark.parametrize(
    ("own", "masters", "tired", "edge", "dice"),
    [
        (UP, UP, False, UP, 2),
        (UP, DOWN, False, PLAIN, 1),
        (PLAIN, DOWN, False, DOWN, 2),
        (UP, PLAIN, True, PLAIN, 1),
        (UP, UP, True, UP, 2),
        (UP, DOWN, True, DOWN, 2),
        (DOWN, DOWN, True, DOWN, 2),
    ],
)
def test_the_side_with_more_sources_wins_and_never_stacks(own, masters, tired, edge, dice):
    sheet = Sheet(name="Мира", exhaustion=5 * tired)
    throw = prepare(sheet, Plan(stat=Stat.WILL, edge=own, master_edge=masters), HouseRules()).throw
    assert (throw.edge, throw.count) == (edge, dice)


def test_a_rank_as_a_difficulty():
    assert [rank.difficulty for rank in (Rank.F, Rank.C, Rank.B, Rank.SSS)] == [4, 10, 12, 20]
