"""Reading one number or one dice term."""

import re

from rules.dice.errors import BadNotation, Problem
from rules.dice.tokens import DiceTerm, Selection, SelectionMode
from rules.limits import Limit

LETTER = r"[^\W\d_]"
DIE_LETTER = "[dкд]"
# An F that goes on as a word is not a Fate die.
SIDES = rf"[0-9]+|%|[fф](?=[kd][hl]|(?!{LETTER}))"
DICE_TERM = re.compile(
    rf"""
    (?: (?P<count>[0-9]+) \s* )? {DIE_LETTER} (?P<sides>{SIDES})
    (?P<explosion>!)?
    (?: (?:\s+(?=[kd][hl][0-9]*(?!{LETTER})))? (?P<mode>[kd][hl]) (?P<selected>[0-9]*) )?
    (?(explosion) | (?P<late_explosion>!)? )
    """,
    re.IGNORECASE | re.VERBOSE,
)

_MODES: dict[str, SelectionMode] = {"kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl"}
_NAMED_SIDES = {"%": "100", "f": "3", "ф": "3"}
_DIGITS_PAST_EVERY_LIMIT = 12


def read_number(digits: str, limit: Limit) -> int:
    number = _to_int(digits)
    limit.check(number)
    return number


def read_dice_term(typed: re.Match[str]) -> DiceTerm:
    """Check and convert a match of DICE_TERM."""
    sides = typed["sides"].lower()
    mode = typed["mode"]
    selected = _to_int(typed["selected"] or "1")
    term = DiceTerm(
        count=read_number(typed["count"] or "1", Limit.DICE),
        sides=read_number(_NAMED_SIDES.get(sides, sides), Limit.SIDES),
        fate=sides.isalpha(),
        exploding=bool(typed["explosion"] or typed["late_explosion"]),
        selection=Selection(_MODES[mode.lower()], selected) if mode else None,
    )
    if problem := _problem_with(term):
        raise BadNotation(problem, typed[0], typed.start())
    return term


def _problem_with(term: DiceTerm) -> Problem | None:
    if term.count == 0:
        return Problem.NO_DICE
    if term.sides == 0:
        return Problem.NO_SIDES
    if term.exploding and term.sides == 1:
        return Problem.ENDLESS_EXPLOSION
    if term.selection and not 1 <= term.selection.kept_among(term.count) <= term.count:
        return Problem.BAD_KEEP
    return None


def _to_int(digits: str) -> int:
    # int() refuses thousands of digits, and the first few already show that it is too much.
    return int(digits.lstrip("0")[:_DIGITS_PAST_EVERY_LIMIT] or "0")
