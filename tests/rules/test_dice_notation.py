import pytest

from rules.dice import BadNotation, NoExpression, Problem, parse
from rules.errors import RuleError
from rules.limits import Limit, LimitExceeded

WORDS = {"тело": "body", "b": "B", "d": "D"}


def read(text):
    expression, label = parse(text, lambda word: WORDS.get(word.lower()))
    return str(expression), label


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("1d20", "d20"),
        ("к20", "d20"),
        ("Д20", "d20"),
        ("D6", "d6"),
        ("2К6+3", "2d6+3"),
        ("2 d8", "2d8"),
        (" 5\u00a0+\n1d10 ", "5+d10"),
        ("d%", "d100"),
        ("4df", "4dF"),
        ("4dFkh2", "4dFkh2"),
        ("d20−2–1 — 3", "d20-2-1-3"),
        ("(d6 + 1) × 2 ÷ -3", "(d6+1)*2/-3"),
        ("+2", "2"),
        ("---2", "-2"),
        ("2d20KL", "2d20kl1"),
        ("4d6dl1", "4d6dl1"),
        ("4d6!kh3", "4d6!kh3"),
        ("4d6kh3!", "4d6!kh3"),
        ("3x d20+2", "3x d20+2"),
        ("3хк20", "3x d20"),
        ("3 X (d6)", "3x (d6)"),
        ("d8+Тело", "d8+body"),
        ("d20 - тело", "d20-body"),
        ("d20+D", "d20+D"),
        ("D+D6", "D+d6"),
        ("007", "7"),
    ],
)
def test_notation(text, canonical):
    assert read(text) == (canonical, "")


@pytest.mark.parametrize(
    ("text", "canonical", "label"),
    [
        ("d20 к силе", "d20", "к силе"),
        ("d20+2 к силе", "d20+2", "к силе"),
        ("1к20 Бросок  кубика\n+ 2 ", "d20", "Бросок  кубика\n+ 2"),
        ("2d6 3 гоблина", "2d6", "3 гоблина"),
        ("d20 (атака)", "d20", "(атака)"),
        ("d20 тело", "d20", "тело"),
        ("d20 — атака", "d20", "— атака"),
        ("d20 - атака", "d20", "- атака"),
        ("d20 – «Меч»", "d20", "– «Меч»"),
        ("d20, атака", "d20", "атака"),
        ("d20: атака", "d20", "атака"),
        ("d20 :)", "d20", ":)"),
        ("5 хитов", "5", "хитов"),
        ("d20 " + "я" * 4000, "d20", "я" * 4000),
    ],
    ids=lambda value: value[:20],
)
def test_label(text, canonical, label):
    assert read(text) == (canonical, label)


@pytest.mark.parametrize("text", ["", " ", "привет", "к силе", "(атака)", "- атака", "٣", "dfoo"])
def test_text_that_is_no_expression(text):
    with pytest.raises(NoExpression):
        read(text)


@pytest.mark.parametrize(
    ("text", "problem", "fragment", "position"),
    [
        ("2d6+x", Problem.JUNK, "x", 4),
        (" 2d6abc атака", Problem.JUNK, "abc", 4),
        ("2d6*1,5", Problem.JUNK, ",5", 5),
        ("d6)", Problem.JUNK, ")", 2),
        ("d6+()", Problem.JUNK, ")", 4),
        ("3d6!!", Problem.JUNK, "!", 4),
        ("d2٣", Problem.JUNK, "٣", 2),
        ("d20 +", Problem.DANGLING_OPERATOR, "+", 4),
        ("d20 - ", Problem.DANGLING_OPERATOR, "-", 4),
        ("d20 + атака", Problem.DANGLING_OPERATOR, "+", 4),
        ("d20+*2", Problem.DANGLING_OPERATOR, "+", 3),
        ("(d20+)", Problem.DANGLING_OPERATOR, "+", 4),
        ("d20+(*2)", Problem.DANGLING_OPERATOR, "*", 5),
        ("3x", Problem.DANGLING_OPERATOR, "3x", 0),
        ("2*(d6+1", Problem.UNCLOSED_BRACKET, "(", 2),
        ("2*(", Problem.UNCLOSED_BRACKET, "(", 2),
        ("0d6", Problem.NO_DICE, "0d6", 0),
        ("0x d6", Problem.NO_DICE, "0x", 0),
        ("d0", Problem.NO_SIDES, "d0", 0),
        ("1+2d", Problem.NO_SIDES, "2d", 2),
        ("d1!", Problem.ENDLESS_EXPLOSION, "d1!", 0),
        ("4d6kh0", Problem.BAD_KEEP, "4d6kh0", 0),
        ("4d6kl5", Problem.BAD_KEEP, "4d6kl5", 0),
        ("4d6dh4", Problem.BAD_KEEP, "4d6dh4", 0),
    ],
)
def test_a_mistake_is_pointed_at(text, problem, fragment, position):
    with pytest.raises(BadNotation) as refusal:
        read(text)
    error = refusal.value
    assert (error.problem, error.fragment, error.position) == (problem, fragment, position)


@pytest.mark.parametrize(
    ("largest", "too_large", "limit"),
    [
        ("500d6", "9999999d999999999", Limit.DICE),
        ("250d6+250d6", "250d6+251d6", Limit.DICE),
        ("20x 25d6", "20x 26d6", Limit.DICE),
        ("d10000", "d10001", Limit.SIDES),
        ("20x d6", "21x d6", Limit.REPEATS),
        ("1000000", "1000001", Limit.NUMBER),
        ("1", "9" * 5000, Limit.NUMBER),
        ("1", "0" * 5000 + "1", Limit.EXPRESSION),
        ("1+" * 149 + "10", "1+" * 149 + "100", Limit.EXPRESSION),
        ("(" * 10 + "1" + ")" * 10, "(" * 11 + "1" + ")" * 11, Limit.BRACKETS),
    ],
    ids=lambda value: str(value)[:20],
)
def test_limits(largest, too_large, limit):
    assert read(largest) == (largest, "")
    with pytest.raises(LimitExceeded) as refusal:
        read(too_large)
    assert refusal.value.limit is limit


def test_the_vocabulary_may_refuse_a_term_but_is_not_asked_about_a_label():
    def refuse(word):
        raise RuleError(word)

    assert parse("d20 тело", refuse)[1] == "тело"
    with pytest.raises(RuleError, match="тело"):
        parse("d20+тело", refuse)


def test_an_expression_describes_itself():
    expression, _ = parse("3x -(2d6-body)*2/B")

    assert (expression.repeats, expression.names, expression.has_dice) == (3, {"body", "B"}, True)
    assert expression.show({"body": "Тело", "B": "ранг B"}.get) == "3x −(2d6 − Тело) × 2 ÷ ранг B"
    assert not parse("2+body")[0].has_dice


def test_doubling_touches_only_the_dice():
    assert str(parse("2x 4d6kh3+d8!+2+body")[0].doubled()) == "2x 8d6kh6+2d8!+2+body"
