import pytest

from rules.errors import Denied, Reason
from rules.exhaustion import Penalty
from rules.health import Health, Method
from rules.house import HouseRules, RankRule
from rules.limits import Limit, LimitExceeded
from rules.ranks import Rank, Stat, overall_rank, read_rank
from rules.sheet import Sheet
from tests.support.dice import ScriptedDice


def ranks(text):
    return [Rank(each) for each in text.split()]


def sheet(text, **fields):
    return Sheet(name="Мира", ranks=dict(zip(Stat, ranks(text), strict=True)), **fields)


def test_modifiers():
    assert {rank.value: rank.modifier for rank in Rank} == {
        "FFF": -10, "FF": -8, "F": -6, "E": -4, "D": -2, "C": 0,
        "B": 2, "A": 4, "S": 6, "SS": 8, "SSS": 10,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "rank"),
    [
        *zip(
            ["a", "sss", "Ff", "А", "в", "с", "Е", "б", "Д", "ф", "фф"],
            ["A", "SSS", "FF", "A", "B", "C", "E", "B", "D", "F", "FF"],
            strict=True,
        ),
        *((word, None) for word in ("", "G", "AA", "CC", "SSSS", "B+", "5")),
    ],
)
def test_typed_ranks(typed, rank):
    assert read_rank(typed) == rank


@pytest.mark.parametrize(("typed", "latin"), [("СС", "SS"), ("ссс", "SSS")])
def test_a_repeated_cyrillic_es_is_ambiguous(typed, latin):
    with pytest.raises(Denied) as refusal:
        read_rank(typed)
    assert (refusal.value.reason, refusal.value.subject) == (Reason.AMBIGUOUS_RANK, latin)


@pytest.mark.parametrize(
    ("six", "overall"),
    [("A B B C C E", "B"), ("E E E S S A", "E"), ("F E D C B A", "A"), ("S S S SS SS SS", "SS")],
)
def test_a_characters_rank_is_the_commonest_and_then_the_highest(six, overall):
    assert overall_rank(ranks(six)) == overall


@pytest.mark.parametrize(
    ("body", "base", "dice", "average"),
    [
        ("FFF", 1, 0, 1), ("FF", 1, 0, 1), ("F", 1, 0, 1), ("E", 5, 1, 11), ("D", 15, 2, 26),
        ("C", 30, 3, 47), ("B", 50, 4, 72), ("A", 90, 5, 118), ("S", 150, 6, 183),
        ("SS", 240, 7, 279), ("SSS", 360, 8, 404),
    ],
)  # fmt: skip
def test_the_table_of_hit_points(body, base, dice, average):
    assert Health().formula(Rank(body)) == (base, dice)
    assert sheet(f"{body} C C C C C").max_hp == average


@pytest.mark.parametrize(("count", "sides", "dice", "average"), [(1, 6, 4, 64), (2, 8, 8, 86)])
def test_other_health_dice(count, sides, dice, average):
    health = Health(die_count=count, die_sides=sides)
    assert (health.formula(Rank.B), health.average(Rank.B)) == ((50, dice), average)


def test_no_health_die_is_ever_rolled_twice():
    health, dice = Health(method=Method.ROLLED), ScriptedDice(1, 2, 3, 10, 6, 6, 6)

    def points(body, sides=10):
        health.set_die(1, sides)
        health.roll_missing(body, dice)
        return health.maximum(body)

    assert [points(body) for body in ranks("C E B C")] == [36, 6, 66, 36]
    assert [points(Rank.C, sides) for sides in (6, 10, 6)] == [48, 36, 48]
    with pytest.raises(Denied):
        health.choose(Method.AVERAGE)


@pytest.mark.parametrize(("die", "limit"), [((1, 10_001), Limit.SIDES), ((63, 6), Limit.DICE)])
def test_a_health_die_keeps_to_the_limits_at_any_body(die, limit):
    with pytest.raises(LimitExceeded) as refusal:
        Health().set_die(*die)
    assert refusal.value.limit is limit


def test_damage_stays_when_body_changes():
    mira = sheet("C C C C C C", health=Health(damage=7))
    mira.ranks[Stat.BODY] = Rank.B
    assert (mira.hp, mira.max_hp) == (65, 72)


@pytest.mark.parametrize(
    ("six", "defence"), [("C B S S S S", 12), ("A S C C C C", 20), ("FFF FF C C C C", -8)]
)
def test_defence_has_no_floor(six, defence):
    assert sheet(six).defence == defence


@pytest.mark.parametrize(
    ("six", "step"),
    [("C B A C B E", 9), ("B S E S E S", 7), ("E E E E S E", 11), ("F S F S F S", 1)],
)
def test_the_exhaustion_step_comes_from_body_mind_or_will(six, step):
    assert sheet(six).fatigue(HouseRules()).step == step


@pytest.mark.parametrize(
    ("points", "stage", "threshold", "penalties"),
    [(8, 0, 9, 0), (9, 1, 18, 1), (17, 1, 18, 1), (18, 2, 27, 3), (27, 3, 27, 4), (99, 3, 27, 4)],
)
def test_a_stage_starts_on_its_threshold_and_stages_add_up(points, stage, threshold, penalties):
    fatigue = sheet("C B A C B E", exhaustion=points).fatigue(HouseRules())
    assert (fatigue.stage, fatigue.next_threshold) == (stage, threshold)
    assert [each for each in Penalty if fatigue.causes(each)] == list(Penalty)[:penalties]


@pytest.mark.parametrize(
    ("rule", "allowed", "refused"),
    [(RankRule.SET, "E C B A B C", "A A B C C E"), (RankRule.CAP, "A A A A A F", "S F F F F F")],
)
def test_house_rules_on_ranks(rule, allowed, refused):
    HouseRules(rank_rule=rule).check_ranks(ranks(allowed))
    with pytest.raises(Denied):
        HouseRules(rank_rule=rule).check_ranks(ranks(refused))
