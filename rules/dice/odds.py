"""The exact odds of a small sum of plain dice."""

from collections import Counter
from functools import lru_cache

from rules.dice.expression import Expression
from rules.dice.tokens import DiceTerm, Symbol

# Past this the work grows faster than the answer is worth.
_MOST_FACES = 200


@lru_cache(maxsize=64)
def ways_to_total(expression: Expression) -> Counter[int] | None:
    """In how many ways each total can fall. None if it is more than dice added and taken away."""
    if sum(term.count * term.sides for term in expression.dice_terms) > _MOST_FACES:
        return None
    ways, sign = Counter({0: 1}), 1
    for token in expression.tokens:
        if isinstance(token, Symbol) and token.text in "+−":
            sign = -sign if token.text == "−" else sign
        elif isinstance(token, DiceTerm) and token == DiceTerm(token.count, token.sides):
            for _ in range(token.count):
                ways = _with_a_die(ways, token.sides, sign)
            sign = 1
        else:
            return None
    return ways


def _with_a_die(ways: Counter[int], sides: int, sign: int) -> Counter[int]:
    more = Counter[int]()
    for total, count in ways.items():
        for face in range(1, sides + 1):
            more[total + sign * face] += count
    return more
