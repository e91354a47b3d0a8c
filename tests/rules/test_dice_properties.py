import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import BadNotation, DiceRoll, parse, roll
from rules.errors import RuleError

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)

TERMS = ["d6", "2К20kh", "4dF", "3d6!dl1", "d%", "7", "0", "body", "D"]
SCRAPS = [*TERMS, *"dкxх+-—*/()!%,: \n\u00a019²", " - ", "3x", "kh", "атака"]
well_formed = st.recursive(
    st.sampled_from(TERMS),
    lambda inner: (
        st.tuples(inner, st.sampled_from(["+", " − ", "*", "÷"]), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("-{}".format)
    ),
    max_leaves=8,
)
scraps = st.lists(st.sampled_from(SCRAPS), max_size=10).map("".join)


class HighestDice:
    def roll(self, sides):
        return sides


@quick
@given(st.text() | scraps | st.tuples(well_formed, scraps).map("".join))
def test_any_text_is_rolled_or_refused(text):
    try:
        expression, label = parse(text)
        result = roll(expression, HighestDice(), dict.fromkeys(expression.names, 2))
    except BadNotation as error:
        assert error.fragment
        assert text.startswith(error.fragment, error.position)
    except RuleError:
        pass
    else:
        assert text.strip().endswith(label)
        assert len(result.faces()) <= 500
        assert parse(str(expression)) == (expression, "")
        assert msgspec.json.decode(msgspec.json.encode(result), type=DiceRoll) == result


@quick
@given(st.sampled_from(["", "3x", "2х "]), well_formed)
def test_both_spellings_read_back(prefix, text):
    expression, label = parse(f"{prefix}({text})")

    assert label == ""
    assert parse(str(expression)) == parse(expression.show(str)) == (expression, "")
