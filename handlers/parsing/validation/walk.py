"""Going through a file, and applying to each part the checks of its kind."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any

from msgspec import Struct

from db.transfer.files import AnyFile, Figure, Record
from handlers.parsing.flaws import Flaw
from handlers.parsing.validation import campaigns, scenes, sheets
from handlers.parsing.validation.values import (
    JOURNAL_NUMBER,
    NUMBER,
    within,
)
from locales import N_
from rules.errors import RuleError
from rules.limits import Limit, LimitExceeded
from rules.scenes import Scene
from rules.words import clean

# A label is a whole message.
_JOURNAL_TEXT = 4096
_NUMBERS = (int, float)
_ALWAYS_FIT = (NoneType, bool, Enum)
_RANGES = sheets.RANGES | scenes.RANGES | campaigns.RANGES
_CHECKS = sheets.CHECKS | scenes.CHECKS | campaigns.CHECKS


def validate(part: AnyFile | Figure | Record | Scene, path: str = "") -> None:
    _check(part, path, (-NUMBER, NUMBER), in_journal=False)


@cache
def _ranges_of(kind: type) -> dict[str, tuple[float, float]]:
    return {name: ends for base in kind.__mro__ for name, ends in _RANGES.get(base, {}).items()}


def _check(value: Any, path: str, ends: tuple[float, float], *, in_journal: bool) -> None:
    """Parts before wholes, so that a whole's own check may use its methods."""
    if isinstance(value, str):
        _check_text(value, path, _JOURNAL_TEXT if in_journal else Limit.TEXT.maximum)
    elif isinstance(value, _NUMBERS):
        within(value, *ends, path)
    elif isinstance(value, dict):
        for key, each in value.items():
            _check(each, f"{path}.{key}", ends, in_journal=in_journal)
    elif isinstance(value, Struct):
        in_journal = in_journal or isinstance(value, Record)
        most, ranges = JOURNAL_NUMBER if in_journal else NUMBER, _ranges_of(type(value))
        prefix, usual = f"{path}." if path else "", (-most, most)
        for name in value.__struct_fields__:
            each = getattr(value, name)
            if not isinstance(each, _ALWAYS_FIT):
                _check(each, prefix + name, ranges.get(name, usual), in_journal=in_journal)
        if check := _check_of(type(value)):
            try:
                check(value)
            except Flaw as flaw:
                flaw.path = (prefix + flaw.path).rstrip(".")
                raise
            except RuleError as error:
                raise Flaw(error, path) from None
    else:
        for index, each in enumerate(value):
            _check(each, f"{path}[{index}]", ends, in_journal=in_journal)


def _check_text(text: str, path: str, longest: int) -> None:
    if len(text) > longest:
        raise Flaw(LimitExceeded(Limit.TEXT), path)
    # The dots keep `clean` from stripping the ends.
    if not text.isprintable() and len(clean(f".{text}.")) != len(text) + 2:
        raise Flaw(N_("The text holds control characters."), path)


@cache
def _check_of(kind: type) -> Callable[[Any], None] | None:
    return next((_CHECKS[base] for base in kind.__mro__ if base in _CHECKS), None)
