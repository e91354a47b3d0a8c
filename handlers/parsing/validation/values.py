"""Checks of one value. Each raises a `Flaw` that names the field."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sized
from typing import Any, TypeAlias

from handlers.framework.refusals import BadInput
from handlers.parsing.flaws import Flaw
from handlers.parsing.new_character import read_name
from locales import N_
from rules.limits import Limit, LimitExceeded
from rules.ranks import Stat
from rules.sheet import RANK_VALUES

# By kind of struct: the ends of its numbers by field, and the check of the whole.
Ranges: TypeAlias = dict[type, dict[str, tuple[float, float]]]
Checks: TypeAlias = dict[type, Callable[[Any], None]]

WRONG = N_("This field cannot have such a value.")
NUMBER = Limit.NUMBER.maximum
COUNTER = 2**31 - 1
ROW_ID = 2**63 - 1
# The journal holds what was worked out as well as what was typed.
JOURNAL_NUMBER = 10**Limit.EXPRESSION.maximum
FILE_ID = re.compile(r"[A-Za-z0-9_-]{0,256}")
DICE_NAMES = {*RANK_VALUES, *Stat}


def within(number: float, low: float, high: float, path: str) -> None:
    if not low <= number <= high:
        raise Flaw(N_("The number has to be from {low} to {high}."), path, low=low, high=high)


def check_count(items: Sized, low: int, high: int, path: str) -> None:
    if not low <= len(items) <= high:
        raise Flaw(
            N_("The list has to hold from {low} to {high} entries."), path, low=low, high=high
        )


def require(holds: object, path: str) -> None:
    if not holds:
        raise Flaw(WRONG, path)


def limited(limit: Limit, items: Sized, path: str) -> None:
    if len(items) > limit.maximum:
        raise Flaw(LimitExceeded(limit), path)


def unique(values: Iterable[object], path: str) -> None:
    if twice := [value for value, count in Counter(values).items() if count > 1]:
        raise Flaw(N_("{value} occurs twice here."), path, value=twice[0])


def check_line(text: str, path: str) -> None:
    limited(Limit.NAME, text, path)
    require("\n" not in text, path)


def check_name(text: str) -> None:
    check_line(text, "name")
    try:
        read_name(text)
    except BadInput:
        raise Flaw(N_("A name cannot be empty."), "name") from None
