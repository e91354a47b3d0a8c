import pytest

from rules import conflict
from rules.checks import Check, Origin, Term
from rules.errors import Denied
from rules.plays import Contest, Play, Roll
from tests.support.dice import ScriptedDice


def contest(sides, defender):
    rolls = [
        Roll(name="Сторона", check=Check(faces=[face], terms=[Term(modifier, Origin.CARD)]))
        for face, modifier in sides
    ]
    return Play(rolls=rolls, contest=Contest(defender))


@pytest.mark.parametrize(
    ("sides", "defender", "again", "winner"),
    [
        ([(12, 2), (13, 0)], 1, [], 0),
        ([(12, 2), (14, 0)], 1, [], 1),
        ([(12, 2), (14, 0)], 0, [], 0),
        ([(20, -6), (19, 10)], 1, [], 0),
        ([(2, -6), (1, 10)], 1, [], 0),
        ([(20, 2), (20, 0)], 1, [], 0),
        ([(1, 2), (1, 0)], 1, [], 0),
        ([(20, 0), (20, 0)], 1, [], 1),
        ([(15, 0), (15, 0), (15, 0)], 2, [], 2),
        ([(15, 0), (13, 2), (14, 0)], 2, [9, 7, 3, 4], 1),
        ([(15, 0), (15, 0), (15, 0)], None, [9, 2, 9, 5, 4], 0),
    ],
)
def test_who_wins(sides, defender, again, winner):
    play, dice = contest(sides, defender), ScriptedDice(*again)
    conflict.decide(play, dice)
    assert (play.contest.winner, dice.left) == (winner, [])


def test_nobody_wins_until_all_have_rolled():
    play = contest([(20, 6)], 0)
    play.rolls.append(Roll(name="Страж"))
    conflict.decide(play, ScriptedDice())
    assert play.contest.winner is None


def test_a_tie_break_is_kept_while_the_tie_stands_and_dropped_when_it_goes():
    play = contest([(10, 0), (10, 0)], None)
    conflict.decide(play, ScriptedDice(3, 8))
    conflict.decide(play, ScriptedDice())
    assert play.contest.winner == 1

    play.rolls[0].check.faces = [11]
    conflict.decide(play, ScriptedDice())
    assert (play.contest.winner, [roll.tie_breaks for roll in play.rolls]) == (0, [[], []])


@pytest.mark.parametrize("sign", [1, -1])
def test_a_modifier_is_at_most_six_either_way(sign):
    conflict.check_modifier(6 * sign)
    with pytest.raises(Denied):
        conflict.check_modifier(7 * sign)
