"""Why a text cannot be rolled."""

from enum import Enum, auto

from rules.errors import RuleError


class Problem(Enum):
    JUNK = auto()
    DANGLING_OPERATOR = auto()
    UNCLOSED_BRACKET = auto()
    NO_DICE = auto()
    NO_SIDES = auto()
    ENDLESS_EXPLOSION = auto()
    BAD_KEEP = auto()


class NoExpression(RuleError):
    """The text does not even start like an expression, so it may be something else."""


class BadNotation(RuleError):
    """`fragment` is the offending part as typed, and `position` its index in the text."""

    def __init__(self, problem: Problem, fragment: str, position: int) -> None:
        self.problem = problem
        self.fragment = fragment
        self.position = position


class DivisionByZero(RuleError):
    """A divisor came to zero."""
