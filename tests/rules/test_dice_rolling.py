import msgspec
import pytest

from rules.dice import (
    Constant,
    DiceRoll,
    DivisionByZero,
    Face,
    NamedValue,
    Pool,
    Symbol,
    parse,
    roll,
)
from tests.support.dice import ScriptedDice


def rolled(text, *faces, **values):
    dice = ScriptedDice(*faces)
    result = roll(parse(text)[0], dice, values)
    assert dice.left == []
    return result


def reroll(result, index, *faces):
    dice = ScriptedDice(*faces)
    result.reroll(index, dice)
    assert dice.left == []


def values_of(result):
    return [face.value for face in result.faces()]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d20 + 3d6 + 3", [20, 1, 2, 3], 29),
        ("d20−2", [10], 8),
        ("2+3*4-6/2", [], 11),
        ("10-3-2", [], 5),
        ("7/2*2", [], 6),
        ("-7/2", [], -4),
        ("2*-(d4+1)", [3], -8),
        ("d%", [100], 100),
        ("4dF", [1, 2, 3, 3], 1),
        ("4d6kh3", [3, 1, 6, 4], 13),
        ("2d20kl", [15, 7], 7),
        ("4d6dl1", [3, 1, 6, 4], 13),
        ("4d6dh1", [3, 1, 6, 4], 8),
        ("2d6!", [6, 6, 1, 2], 15),
        ("2d6!kh2", [6, 5, 2], 11),
    ],
)
def test_total(text, faces, total):
    assert rolled(text, *faces).total == total


def test_each_repeat_has_its_own_dice():
    result = rolled("2x d20+1+d4", 20, 1, 7, 4)

    assert (result.totals, result.total) == ([22, 12], 34)
    assert [(face.repeat, face.term) for face in result.faces()] == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert result.notation(str) == "2x d20 + 1 + d4"


def test_pieces_show_the_whole_sum():
    assert rolled("-(2dFkh+body)*2", 1, 3, body=4).sums()[0] == [
        Symbol("−", unary=True),
        Symbol("("),
        Pool([Face(3, -1, True, False, 0, 0), Face(3, 1, True, True, 0, 0)], 1, "2dFkh1"),
        Symbol("+"),
        NamedValue("body", 4),
        Symbol(")"),
        Symbol("×"),
        Constant(2),
    ]


def test_a_reroll_changes_one_die_and_what_is_kept():
    result = rolled("2x 3d6kh2", 1, 1, 1, 2, 3, 4)
    reroll(result, 3, 6)

    assert result.totals == [2, 10]
    assert [face.kept for face in result.faces()] == [True, True, False, True, False, True]


@pytest.mark.parametrize(
    ("index", "faces", "values"),
    [
        (0, [3], [3, 4]),
        (0, [6], [6, 6, 2, 4]),
        (1, [5], [6, 5, 4]),
        (2, [6, 1], [6, 6, 6, 1, 4]),
        (3, [6, 6, 5], [6, 6, 2, 6, 6, 5]),
    ],
)
def test_a_reroll_grows_or_cuts_a_chain(index, faces, values):
    result = rolled("2d6!", 6, 6, 2, 4)
    reroll(result, index, *faces)

    assert values_of(result) == values
    assert [face.exploded for face in result.faces()] == [value == 6 for value in values]


def test_division_by_zero_is_refused_when_rolled():
    with pytest.raises(DivisionByZero):
        rolled("6/(d2-1)", 1)


def test_a_reroll_into_division_by_zero_changes_nothing():
    result = rolled("6/(d2-1)", 2)
    with pytest.raises(DivisionByZero):
        reroll(result, 0, 1)

    assert result == rolled("6/(d2-1)", 2)


def test_explosions_leave_room_for_the_dice_still_to_come():
    result = rolled("d6!+10d4", *[6] * 490, *[1] * 10)
    assert (len(result.faces()), result.capped) == (500, True)

    reroll(result, 489, 6)
    assert (len(result.faces()), result.capped) == (500, True)

    reroll(result, 0, 2)
    assert (result.total, result.capped) == (12, False)


def test_critical_damage_may_pass_the_dice_limit():
    assert roll(parse("500d6")[0].doubled(), ScriptedDice(*[2] * 1000), {}).total == 2000


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("-(1+" * 10 + "d6" + ")" * 10, 4),
        ("1+" * 149 + "d6", 153),
        ("-" * 298 + "d6", 4),
        ("1000000*" * 37 + "d6", 4 * 10**222),
    ],
    ids=["deepest", "longest", "most signs", "largest"],
)
def test_extreme_rolls_survive_storage(text, total):
    stored = msgspec.json.encode(rolled(text, 4))
    assert msgspec.json.decode(stored, type=DiceRoll).total == total


def test_the_stored_form_does_not_change():
    stored = """{
        "expression": {"repeats": 2, "tokens": [
            {"type": "dice", "count": 1, "sides": 6, "exploding": true,
             "selection": {"mode": "kh", "count": 1}},
            {"type": "sym", "text": "+"}, {"type": "name", "key": "body"},
            {"type": "sym", "text": "×"}, {"type": "num", "value": 2}]},
        "values": {"body": 3},
        "chains": [{"repeat": 0, "term": 0, "rolled": [6, 1]},
                   {"repeat": 1, "term": 0, "rolled": [2]}]
    }"""
    result = rolled("2x d6!kh+body*2", 6, 1, 2, body=3, unused=9)
    assert msgspec.json.decode(stored, type=DiceRoll) == result
